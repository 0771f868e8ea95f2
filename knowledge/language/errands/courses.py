"""The courses that a message names, each with the words that belong to it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.language.errands.found import Found, details, words


def course_details(text: str) -> Iterator[Found]:
    lists = details()["course_words"]
    named = [
        Found("course", course, match.span())
        for course, expression in details()["courses"].items()
        for match in words(expression).finditer(text)
    ]
    named.sort(key=lambda course: course.span)
    starts, floor = [], 0
    for course in named:
        starts.append(_start(text, course, floor))
        floor = course.span[1]
    for n, course in enumerate(named):
        end = course.span[1]
        if not _follows_its_foods(text, course):
            closing = _marks(lists["closing"], text, end, len(text))
            end = min([len(text), *(mark.start() for mark in closing), *starts[n + 1 :]])
        kept = words(lists["kept"]).search(text[: course.span[0]])
        yield replace(course, role="kept" if kept else None, scope=(starts[n], end))


def _start(text: str, course: Found, floor: int) -> int:
    """ "Oranges and mint for dessert" reaches back over a list; "a chocolate dessert" does not."""
    lists = details()["course_words"]
    limit = lists["opening" if _follows_its_foods(text, course) else "own_phrase"]
    return max([floor, *(mark.end() for mark in _marks(limit, text, floor, course.span[0]))])


def _follows_its_foods(text: str, course: Found) -> bool:
    """Not so where it opens its sentence: "For the dessert, we have oranges"."""
    lists = details()["course_words"]
    said, before = text[slice(*course.span)].lower(), text[: course.span[0]]
    if said.startswith("to ") or said == "first":
        lead = before
    elif link := words(lists["after_its_foods"]).search(before):
        lead = before[: link.start()]
    else:
        return False
    return not re.search(r"(?:^|[.;!?]|\b(?:and|but))\s*$", lead, re.IGNORECASE)


def _marks(expression: str, text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    return re.compile(expression, re.IGNORECASE).finditer(text, start, end)
