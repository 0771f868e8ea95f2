"""The recipe that a message names by its whole title."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.language.cues import stems
from knowledge.language.entities import Entity
from knowledge.language.signals import signal_words
from knowledge.recipes.ingredient import Span
from knowledge.search.catalogue import Catalogue

LONGEST_TITLE = 14
"""In words."""
_LONGEST_MESSAGE = 60


@dataclass(frozen=True)
class NamedRecipe:
    id: str
    span: Span
    framed: bool
    """It stands where a recipe would, as in "make NAME vegan", and not in "use NAME instead"."""


def named_in(entities: Iterable[Entity]) -> NamedRecipe | None:
    found = (entity["value"] for entity in entities if entity["entity"] == "named_recipe")
    return next(
        (NamedRecipe(v["id"], (v["span"][0], v["span"][1]), v["framed"]) for v in found), None
    )


def named_recipe(text: str, catalogue: Catalogue, household: str | None) -> NamedRecipe | None:
    """The longest title in the text; the household's own recipe, where titles are shared."""
    words = list(re.finditer(r"[\w'’]+|&", text))[:_LONGEST_MESSAGE]
    known = [all(stem in catalogue.title_index for stem in stems(word[0])) for word in words]
    for size in range(min(LONGEST_TITLE, len(words)), 0, -1):
        for at in range(len(words) - size + 1):
            span = words[at].start(), words[at + size - 1].end()
            if not all(known[at : at + size]) or not stems(text[slice(*span)]):
                continue
            for number in catalogue.titled(text[slice(*span)], household):
                before = [w[0].lower() for w in words[:at] if w[0].lower() not in ("the", "my")]
                framed = not before or before[-1] in signal_words("before_title")
                return NamedRecipe(catalogue.spines[number].id, span, framed)
    return None
