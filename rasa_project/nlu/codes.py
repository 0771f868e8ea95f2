"""One-time codes, and the commands /link and /join, which must never be misread."""

from __future__ import annotations

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.constants import INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from knowledge.language.codes import find_code
from rasa_project.nlu.extractors import UntrainedExtractor

_COMMANDS = {"link": "link_household", "join": "join_household"}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CodeExtractor(UntrainedExtractor):
    """A message that holds a code is about joining, whatever else it says, but for an emergency."""

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = message.get(TEXT) or ""
            intent = _COMMANDS.get(text.strip(" .!").lower())
            if code := find_code(text):
                self.add(message, [{"entity": "code", "value": code}])
                intent = "join_household"
            if intent and message.get(INTENT, {}).get("name") != "emergency":
                message.set(INTENT, {"name": intent, "confidence": 1.0}, add_to_output=True)
        return messages
