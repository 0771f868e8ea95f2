"""The days and meals that a message names. A day is given as an ISO date."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, timedelta

from knowledge.language.errands.found import Found, details, number_in, source, words
from knowledge.language.spans import overlap
from knowledge.recipes.ingredient import Span
from knowledge.wording import load_yaml

WORKING_DAYS, WEEKEND = range(5), range(5, 7)


def calendar_details(text: str, today: date) -> Iterator[Found]:
    """`period` is the days to plan, `day` one that is spoken of, `times` how often a food comes."""
    lists = details()["calendar"]
    start = today
    if words(lists["next_week"]).search(text):
        start += timedelta(7 - today.weekday())
    period = _period(text, start)
    if period:
        yield period
    for day in _days(text, start, today):
        if not (period and overlap(period.span, day.span)):
            yield day
    for meal, expression in details()["meals"].items():
        yield from (Found("meal", meal, m.span()) for m in words(expression).finditer(text))
    counts = [(m, n) for n, word in lists["times"].items() for m in words(word).finditer(text)]
    counts += [(m, number_in(m)) for m in words(lists["so_many_times"]).finditer(text)]
    yield from (Found("times", n, m.span(), scope=_clause(text, m.span())) for m, n in counts)


def _period(text: str, start: date) -> Found | None:
    lists = details()["calendar"]
    any_day = f"({source(lists['weekdays'])})"
    if match := words(rf"{any_day} ?(?:{lists['range']}) ?{any_day}").search(text):
        first, last = (_weekday(name) for name in match.groups())
        return _run(_next(start, first), (last - first) % 7 + 1, match.span())
    if match := words(lists["count"]).search(text):
        return _run(start, number_in(match), match.span())
    part = words(f"{lists['working_days']}|{lists['weekend']}").search(text)
    for count, expression in lists["weeks"].items():
        match = words(expression).search(text)
        if match and not (part and overlap(part.span(), match.span())):
            return _run(start, count, match.span())
    for name, weekdays in (("working_days", WORKING_DAYS), ("weekend", WEEKEND)):
        if match := words(lists[name]).search(text):
            begin = start if start.weekday() in weekdays[:-1] else _next(start, weekdays[0])
            days = (begin + timedelta(n) for n in range(7))
            chosen = [day.isoformat() for day in days if day.weekday() in weekdays]
            return Found("period", chosen, match.span())
    return None


def _days(text: str, start: date, today: date) -> Iterator[Found]:
    """A `weekday` is the next such day, unless a plan has another; a `number` counts in a plan."""
    lists = details()["calendar"]

    def found(expression: str, value: date | None, role: str) -> Iterator[Found]:
        for match in words(f"(?:{expression})(?:'s|s)?").finditer(text):
            day = value.isoformat() if value else number_in(match)
            yield Found("day", day, match.span(), role, _clause(text, match.span()))

    for weekday, expression in enumerate(lists["weekdays"]):
        part = lists["working_days" if weekday in WORKING_DAYS else "weekend"]
        yield from found(f"{expression}|{part}", _next(start, weekday), "weekday")
    for offset, expression in enumerate(lists["relative"]):
        yield from found(expression, today + timedelta(offset), "date")
    yield from found(lists["numbered"], None, "number")
    ordinals = load_yaml("language/positions")["ordinals"]
    for match in words(f"({source(ordinals)}) (?:{lists['counted']})").finditer(text):
        number = ordinals.index(match[1].lower()) + 1
        yield Found("day", number, match.span(), "number", _clause(text, match.span()))


def _clause(text: str, span: Span) -> Span:
    ends = list(re.finditer(details()["calendar"]["clause_end"], text, re.IGNORECASE))
    start = max((end.end() for end in ends if end.end() <= span[0]), default=0)
    return start, min((end.start() for end in ends if end.start() >= span[1]), default=len(text))


def _run(first: date, count: int, span: Span) -> Found:
    return Found("period", [(first + timedelta(n)).isoformat() for n in range(count)], span)


def _next(start: date, weekday: int) -> date:
    return start + timedelta((weekday - start.weekday()) % 7)


def _weekday(name: str) -> int:
    weekdays = details()["calendar"]["weekdays"]
    return next(n for n, expression in enumerate(weekdays) if words(expression).fullmatch(name))
