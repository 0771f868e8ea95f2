"""Which of a numbered list is meant: "the second one", "number 3", "2", "the last"."""

from __future__ import annotations

import re
from dataclasses import dataclass

from knowledge.recipes.ingredient import Span
from knowledge.wording import load_yaml

LAST = -1
_WORD = re.compile(r"#|\bno\.|[\w'’]+", re.IGNORECASE)
_DIGITS = re.compile(r"([0-9]{1,3})(st|nd|rd|th)?")


@dataclass(frozen=True)
class Position:
    """`number` counts from 1, or is LAST. `alone` is true if the message says nothing more."""

    number: int
    span: Span
    alone: bool


def find_position(text: str) -> Position | None:
    lists = load_yaml("language/positions")
    matches = list(_WORD.finditer(text))
    words = [match.group().lower().replace("’", "'") for match in matches]
    empty = {*lists["fillers"], *lists["labels"]}
    telling = [i for i, word in enumerate(words) if word not in empty]
    for i, word in enumerate(words):
        labelled = i > 0 and words[i - 1] in lists["labels"]
        alone = telling in ([i], [])
        number = _ordinal(word)
        if words[i + 1 : i + 2] == ["one"]:
            number = lists["ends"].get(word, number)
        # "One" is mostly a pronoun, as in "the one", so it counts only after a label or by itself.
        if number is None and (labelled or telling == [i] or len(words) == 1):
            number = _cardinal(word)
        if number is not None:
            return Position(number, matches[i].span(), alone)
    return None


def _ordinal(word: str) -> int | None:
    lists = load_yaml("language/positions")
    if word in lists["ordinals"]:
        return int(lists["ordinals"].index(word)) + 1
    if (digits := _DIGITS.fullmatch(word)) and digits[2]:
        return int(digits[1])
    return LAST if word in lists["last"] else None


def _cardinal(word: str) -> int | None:
    cardinals: list[str] = load_yaml("language/positions")["cardinals"]
    if word in cardinals:
        return cardinals.index(word) + 1
    return int(digits[1]) if (digits := _DIGITS.fullmatch(word)) else None
