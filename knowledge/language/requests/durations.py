"""Time limits: "in 20 minutes", "half an hour", "1 hr 15"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from knowledge.language.requests.lexicon import Senses
from knowledge.language.requests.words import word_lists

_HOURS = r"(?:hours?|hrs?|h)\b"
_MINUTES = r"(?:minutes?|minuts?|mins?|m)\b"
_AT_MOST = (
    r"(?:(?:no|not|nothing|not take|nothing that takes|not want to spend|not have) "
    r"(?:more than|longer than|over)|(?:less|quicker|faster) than) "
)
_AT_LEAST = r"(?:at least|more than|longer than|over) "


def durations(words: Sequence[str]) -> dict[int, tuple[int, Senses]]:
    """By the index of its first word: the end of each duration, and what it asks for."""
    text = " ".join(words)
    found = {}
    for match in _pattern().finditer(text):
        minutes = 60 * _number(match["hours"]) + _number(match["minutes"] or match["rest"])
        minutes += 30 if match["half"] or match["and_half"] else 0
        senses = {"wish": f"+time:{round(minutes)}", "stated": ""}
        if "timer" in words:
            senses = {"filler": ""}
        elif match["least"] or round(minutes) == 0:
            senses = {"unusable": ""}
        start = text.count(" ", 0, match.start())
        found[start] = (start + match.group().count(" ") + 1, senses)
    return found


def _number(words: str | None) -> float:
    if not words:
        return 0
    if words[0].isdigit():
        above, _, below = words.partition("/")
        return float(above) / (float(below or 1) or 1)
    return float(word_lists("names")["numbers"][words])


@cache
def _pattern() -> re.Pattern[str]:
    spelt = sorted(word_lists("names")["numbers"], key=len, reverse=True)
    number = "|".join([r"\d{1,4}(?:[./]\d{1,2})?", *spelt])
    return re.compile(
        rf"(?<!\S)(?:{_AT_MOST}|(?P<least>{_AT_LEAST}))?"
        rf"(?:(?P<hours>{number})(?P<half> and a half)? {_HOURS}"
        rf"(?:(?P<and_half> and a half)|(?: and)? (?P<rest>\d\d)(?: {_MINUTES}|\b))?"
        rf"|(?!an? )(?P<minutes>{number}) {_MINUTES})(?: or less)?"
    )
