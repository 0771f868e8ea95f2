"""Times as recipes state them: "PT1H30M", "1:30", "1½ hours", "Prep: 10 min, Cook: 20–25 min"."""

from __future__ import annotations

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from knowledge.wording import load_yaml

_LONGEST_TEXT = 300
_NUMBER = r"(?:\d+\s+\d+/[1-9]\d*|\d+/[1-9]\d*|\d*\s?[¼-¾⅐-⅞]|\d*[.,]\d+|\d+)"
_ISO = re.compile(r"\bp(?=t?\d)(?:0+y)?(?:0+m)?([\d.]+w)?([\d.]+d)?(?:t((?:[\d.]+[hms])*))?\b")
_CLOCK = re.compile(r"\b(\d{1,2}):(\d\d)(?::\d\d)?\b(?:\s*(?:hours?|hrs?|h)\b)?")
_RANGE = r"\s*(?:[-–—]|\bto\b|\bor\b)\s*"
_PART = re.compile(rf"({_NUMBER})(?:{_RANGE}({_NUMBER}))?[\s+-]*([a-z]*)")
_TOTAL_BEFORE = re.compile(r"\btotal(?: time)?\s*:?\s*(~?\s*\d[^\n;:]*)")
_TOTAL_AFTER = re.compile(r"(\d[^\n;,(]*)\b(?:total|start to finish)\b")


@dataclass(frozen=True)
class Duration:
    """Minutes. `most` is None where the text leaves the end open."""

    least: int
    most: int | None


def read_duration(text: str) -> Duration | None:
    """The time that the text adds up to. A bare number is minutes; zero is no time given."""
    if not text or len(text) > _LONGEST_TEXT:
        return None
    text = _spelled_out(text.lower().replace("⁄", "/"))
    if total := _TOTAL_BEFORE.search(text) or _TOTAL_AFTER.search(text):
        text = total[1]
    words = "|".join(load_yaml("importing/words")["open_ended"])
    is_open = (
        re.search(rf"(?:\b(?:{words})\b|\+)(?!\s*\d)|\b(?:at least|over|more than)\b", text)
        is not None
    )
    if re.match(r"[^(]*\d", text):  # Brackets then break the time down, unless they add to it.
        text = re.sub(r"\((?!\s*(?:\+|plus))[^()]*\)", "", text)
    least, most = _added_up(text)
    if most <= 0 or most > 10**7:
        return None
    return Duration(math.ceil(least - 0.01), None if is_open else math.ceil(most - 0.01))


def write_duration(least: int | None, most: int | None) -> str | None:
    """The text that `read_duration` reads back to the same minutes."""
    if most is None:
        return None if least is None else f"at least {least} minutes"
    return f"{most} minutes" if least is None else f"{least} to {most} minutes"


def _spelled_out(text: str) -> str:
    text = _ISO.sub(lambda iso: " ".join(filter(None, iso.groups())), text)
    text = _CLOCK.sub(r"\1 h \2 min", text)
    if re.search(r"\d[^\n]*\bor overnight", text):
        text = text.replace("or overnight", "")
    for phrase, time in load_yaml("importing/words")["time_phrases"].items():
        text = text.replace(phrase, time)
    return text


def _added_up(text: str) -> tuple[float, float]:
    # "45 minutes to 1 hour" is a range of two whole times.
    ends = re.split(rf"(?<=[a-z.]){_RANGE}(?=\d)", text)
    if len(ends) == 2 and ":" not in text:
        low, high = _sum_of_parts(ends[0])[0], _sum_of_parts(ends[1])[1]
        if 0 < low <= high:
            return low, high
    return _sum_of_parts(text)


def _sum_of_parts(text: str) -> tuple[float, float]:
    least = most = 0.0
    for low, high, word in _PART.findall(text):
        if unit := _units().get(word or "min"):
            if high and "/" in high and _value(high) < 1 <= _value(low):  # "1-1/2 hours"
                least += (_value(low) + _value(high)) * unit
                most += (_value(low) + _value(high)) * unit
            else:
                least += min(_value(low), _value(high or low)) * unit
                most += max(_value(low), _value(high or low)) * unit
    return least, most


def _value(number: str) -> float:
    if not number[-1].isdecimal():
        return float(number[:-1].strip() or 0) + unicodedata.numeric(number[-1])
    if "/" in number:
        *whole, above, below = number.replace("/", " ").split()
        return float(whole[0] if whole else 0) + float(above) / float(below)
    return float(number.replace(",", "."))


@cache
def _units() -> dict[str, float]:
    by_minutes = load_yaml("importing/words")["time_units"]
    return {word: minutes for minutes, words in by_minutes.items() for word in words}
