"""The moves that concern a task tree, from `read_tree_question`."""

from __future__ import annotations

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from actions.exchange import current_kitchen
from knowledge.foon.asking import TreeQuestion, read_tree_question
from knowledge.foon.library import added_network
from knowledge.foon.ways import is_named
from knowledge.store import codec
from rasa_project.nlu.extractors import UntrainedExtractor
from rasa_project.nlu.featurizer import GIST

_MEANINGS = {
    "had": ("adapt_recipe", "shortcut"),
    "lacking": ("adapt_recipe", "shortcut"),
    "meanwhile": ("next_step", "meanwhile"),
    "tree": ("explain", "task_tree"),
    "plan": ("cook_from_pantry", "task_plan"),
}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class TaskTreeExtractor(UntrainedExtractor):
    """Its patterns match whole sentences, so they settle the intent."""

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        parser = current_kitchen().cases.analyser.parser
        slots = tracker.current_slot_values() if tracker else {}
        for message in messages:
            asked = read_tree_question(message.get(GIST) or message.get(TEXT) or "", parser)
            if asked and _is_meant(asked, message, slots):
                intent, move = _MEANINGS[asked.kind]
                others = [each for each in message.get(ENTITIES, []) if each["entity"] != "move"]
                message.set(ENTITIES, others, add_to_output=True)
                message.set(INTENT, {"name": intent, "confidence": 1.0}, add_to_output=True)
                self.add(message, [{"entity": "move", "value": move, "detail": codec.dumps(asked)}])
        return messages


def _is_meant(asked: TreeQuestion, message: Message, slots: dict[str, Any]) -> bool:
    intent = message.get(INTENT, {}).get("name")
    if intent in ("emergency", "save_recipe", "set_timer"):
        return False
    if asked.goal:
        return _has_no_recipe(asked, message)
    if asked.kind == "tree":
        return True
    # "I want ribs, but I have no barbecue" is a new search.
    if asked.tools and intent == "find_recipe":
        return False
    # At the stove, "the onions are fried" reports the present step done.
    is_progress = slots.get("cooking") and intent == "next_step" and not asked.beforehand
    is_in_hand = bool(slots.get("has_recipe") or slots.get("cooking"))
    return is_in_hand and not (asked.kind == "had" and is_progress)


def _has_no_recipe(asked: TreeQuestion, message: Message) -> bool:
    """What a recipe is named after is planned from that recipe, with its amounts and swaps."""
    goal, entities = asked.goal, message.get(ENTITIES, [])
    if goal is None or any(each["entity"] == "named_recipe" for each in entities):
        return False
    network = added_network(current_kitchen().settings)
    return bool(goal.had) or any(is_named(network.objects[k], goal.name) for k in network.makers)
