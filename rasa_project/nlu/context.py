"""The intent of a message in its conversation, as a Rasa component."""

from __future__ import annotations

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_project.nlu.classifier import PROBABILITIES, set_intent
from rasa_project.nlu.extractors import UntrainedExtractor
from rasa_project.nlu.intent_model import words_of
from rasa_project.nlu.situations import load_situations, weigh

_NAMES = frozenset({"dish", "ingredient", "title"})


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class IntentInContext(UntrainedExtractor):
    """Applies situations.yml. With no tracker, as in `rasa test nlu`, the words alone decide."""

    def __init__(self) -> None:
        self._situations = load_situations()

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if tracker is None:
            return messages
        for message in filter(_is_open_to_doubt, messages):
            state = tracker.current_slot_values() | {"only_names": _is_only_names(message)}
            probabilities = message.get(PROBABILITIES)
            set_intent(message, weigh(probabilities, message.get(TEXT), state, self._situations))
        return messages


def _is_open_to_doubt(message: Message) -> bool:
    """An extractor that settles the intent by rule gives it a confidence of 1."""
    return bool(message.get(PROBABILITIES)) and message.get(INTENT)["confidence"] < 1


def _is_only_names(message: Message) -> bool:
    """Whether the message names foods or dishes that Ladle knows, and says nothing else."""
    text = message.get(TEXT)
    named = {
        word
        for entity in message.get(ENTITIES, [])
        if entity["entity"] in _NAMES and entity.get("role") in ("required", "wanted")
        for word in words_of(text[entity["start"] : entity["end"]])
    }
    return bool(named) and named.issuperset(words_of(text))
