"""The timers that a message speaks of: how long each runs, and what it is called."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from knowledge.language.asked import Asked
from knowledge.language.durations import durations
from knowledge.wording import load_yaml

LONGEST_NAME = 40
_NEXT_TIMER = re.compile(r",? and (?!a half)|, (?=\d)")
_BARE_MINUTES = re.compile(r"\b(\d{1,3})(?= (?:for|on) |\W*$)")
_BARE_NUMBER = re.compile(
    r"(?:^\W*(?:timer |add )?|, |\b(?:for|make it|make that|it to|meant|one|one to) )(\d{1,3})"
    r"(?=\W*$| for the )"
)


def with_timers(asked: Asked, text: str) -> Asked:
    """Each part of the message that has both a time and a name is a timer of its own."""
    parts = _NEXT_TIMER.split(text)
    if len(parts) > 1:
        first, *rest = (_with_time(asked, _BARE_MINUTES.sub(r"\1 min", p)) for p in parts)
        if all(each.seconds and each.timer_name for each in (first, *rest)):
            further = tuple(f"{each.seconds} {each.timer_name}" for each in rest)
            return replace(first, further_timer=further)
    return _with_time(asked, text)


def _with_time(asked: Asked, text: str) -> Asked:
    marked = re.sub(r"(?<=\d)m\b", " min", text)
    times = durations(marked)
    for time in reversed(times):
        marked = f"{marked[: time.span[0]]}@{marked[time.span[1] :]}"
    if times:
        asked = replace(asked, seconds=times[-1].seconds, upper_seconds=times[-1].upper)
    elif bare := _BARE_NUMBER.search(text):
        asked, marked = (
            replace(asked, seconds=60.0 * int(bare[1])),
            f"{text[: bare.start(1)]}@{text[bare.end(1) :]}",
        )
    name = _timer_name(re.sub(r"@ (?=(?:\w+ ){0,2}timer)", "", marked))
    return replace(asked, timer_name=name, timer_words=_timer_name(text))


def _timer_name(text: str) -> str | None:
    for pattern in _words()["timer_names"]:
        for match in re.finditer(pattern, text):
            words = re.findall(r"[\w'-]+", match[1].partition("@")[0])
            keep = [at for at, word in enumerate(words) if word not in _words()["not_names"]]
            if keep:
                start = keep[0] - (words[keep[0] - 1 : keep[0]] == ["step"])
                return " ".join(words[start : keep[-1] + 1])[:LONGEST_NAME].strip()
    return None


def _words() -> Any:
    return load_yaml("language/questions")
