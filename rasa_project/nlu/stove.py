"""Entities for cooking along and for questions about a recipe, from `QuestionReader`."""

from __future__ import annotations

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from actions.exchange import current_kitchen
from knowledge.language.asked import Asked
from rasa_project.nlu.extractors import UntrainedExtractor

_MOVES = ("start_cooking", "next_step", "previous_step", "repeat")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class StoveExtractor(UntrainedExtractor):
    """It also settles the intent where a figure or a term of the glossary leaves no doubt."""

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        reader = current_kitchen().questions
        slots = tracker.current_slot_values() if tracker else {}
        for message in messages:
            asked = reader.read(message.get(TEXT) or "")
            self.add(message, asked.entities())
            intent = message.get(INTENT, {}).get("name")
            if intent != "emergency" and (settled := _settled(asked, intent, slots)):
                message.set(INTENT, {"name": settled, "confidence": 1.0}, add_to_output=True)
        return messages


def _settled(asked: Asked, intent: str | None, slots: dict[str, Any]) -> str | None:
    question = slots.get("question")
    if question == "timer" and asked.seconds is not None and not asked.food:
        return "set_timer"
    if question == "servings" and asked.servings is not None:
        return "scale_recipe"
    if question == "substitute" and asked.food and len(asked.topic) <= 3 and not asked.cue:
        return "ask_substitute"
    if asked.has("stop"):
        return "goodbye"
    if asked.has("timer_order"):
        return "set_timer"
    if asked.technique and asked.has("meaning"):
        return "explain"
    if intent == "ask_amount" and asked.nutrient and asked.has("held_in"):
        return "ask_nutrition"
    if asked.has("dimension") and slots.get("has_recipe"):
        return "ask_amount"
    if asked.has("only_step") and slots.get("has_recipe") and intent not in _MOVES:
        return "next_step"
    if asked.has("only_afresh") and slots.get("cooking"):
        return "start_cooking"
    return None
