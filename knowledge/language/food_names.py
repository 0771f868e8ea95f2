"""Finds the ontology's names for foods in a text."""

from __future__ import annotations

from typing import NamedTuple

from knowledge.food.ontology import Ontology
from knowledge.language.tokens import Keys, Tokens, key_set, keys_of
from knowledge.wording import load_yaml

NO_FOOD = ""
"""Stands for the food in a phrase that only sounds like one: "pie weights"."""


class Name(NamedTuple):
    """A food and the tokens that name it, `end` excluded."""

    food: str
    start: int
    end: int


class FoodNames:
    """Every label and synonym, by its folded words."""

    def __init__(self, ontology: Ontology) -> None:
        words = load_yaml("language/food_names")
        foods = ontology.of_kind("food")
        self._foods = {keys_of(phrase): NO_FOOD for phrase in words["not_foods"]}
        self._foods |= {keys_of(name): food.id for food in foods for name in food.synonyms}
        self._foods |= {keys_of(food.label): food.id for food in foods}
        for word in words["too_general"]:
            self._foods.pop(keys_of(word), None)
        self._plural_only = key_set(words["plural_only"])
        self._prefixes = {keys[:n] for keys in self._foods for n in range(1, len(keys) + 1)}
        self._first = {keys[0] for keys in self._foods if keys}

    def get(self, keys: Keys) -> str | None:
        """The food with exactly this name."""
        return self._foods.get(keys) or None

    def at(self, tokens: Tokens, start: int) -> Name | None:
        """The longest name that begins at a token."""
        keys, found = tokens.keys, None
        for end in range(start + 1, len(keys) + 1):
            phrase = tuple(keys[start:end])
            if phrase not in self._prefixes:
                break
            if phrase in self._foods:
                found = Name(self._foods[phrase], start, end)
        if found and found.end == start + 1 and keys[start] in self._plural_only:
            return found if tokens.plural(start) else None
        return found

    def find(self, tokens: Tokens, start: int = 0, *, keep_others: bool = False) -> list[Name]:
        """The names that lie within no longer one. Two may overlap: "pine nut butter".

        With `keep_others`, phrases that only sound like a food are given too, as NO_FOOD.
        """
        found, reach, first = [], start, self._first
        for at in [at for at, key in enumerate(tokens.keys) if key in first and at >= start]:
            name = self.at(tokens, at)
            if name and name.end > reach:
                reach = name.end
                if keep_others or name.food != NO_FOOD:
                    found.append(name)
        return found
