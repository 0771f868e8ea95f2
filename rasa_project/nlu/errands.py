"""The errand of a message about the pantry, the shopping, a plan or a rating, and its details."""

from __future__ import annotations

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from actions.exchange import current_kitchen
from knowledge.language.errands.reader import is_only_stars
from rasa_project.nlu.extractors import UntrainedExtractor


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class ErrandExtractor(UntrainedExtractor):
    """It comes last, since what the words mean depends on the final intent."""

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        asked = tracker.current_slot_values().get("question") if tracker else None
        for message in messages:
            text = message.get(TEXT) or ""
            if asked == "stars" and is_only_stars(text):
                message.set(INTENT, {"name": "rate_recipe", "confidence": 1.0}, add_to_output=True)
            found = current_kitchen().errands.read(text, message.get(INTENT, {}).get("name", ""))
            self.add(message, [each.to_entity() for each in found])
        return messages
