"""Files to take away: the shopping list as text or CSV, and a plan as iCalendar (RFC 5545)."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, timezone

from knowledge.cache import digest
from knowledge.errors import LadleError
from knowledge.food.ontology import Ontology
from knowledge.food.rounding import format_number, tidy
from knowledge.plan.items import Item, item_name
from knowledge.plan.shopping import as_text, by_aisle
from knowledge.plan.week import Meal, Week
from knowledge.replies.recipe_text import in_full
from knowledge.replies.reply import Attachment
from knowledge.spreadsheets import inert
from knowledge.wording import load_yaml, say

LONGEST_LINE = 75
"""In octets."""
USUAL_MINUTES, MOST_MINUTES = 45, 240
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def shopping_file(items: Iterable[Item], format: str, ontology: Ontology) -> Attachment:
    name = say("shopping.file")
    if format == "csv":
        return Attachment(f"{name}.csv", "text/csv", as_csv(items, ontology))
    if format == "text":
        return Attachment(f"{name}.txt", "text/plain", as_text(items, ontology) + "\n")
    raise LadleError(say("shopping.unknown_format", name=format))


def week_file(week: Week, owner: str) -> Attachment:
    text = as_icalendar(week, owner, datetime.now(timezone.utc))
    return Attachment(say("week.file"), "text/calendar", text)


def as_csv(items: Iterable[Item], ontology: Ontology) -> str:
    """A row for each amount. Numbers are decimal, since a spreadsheet reads 1/2 as a date."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(load_yaml("wording/shopping")["columns"])
    for aisle, found in by_aisle(items, ontology).items():
        for item in found:
            amounts = [(format_number(a.amount, "g"), a.unit) for a in map(tidy, item.amounts)]
            for number, unit in amounts or [("", None)]:
                name = inert(item_name(item, ontology))
                writer.writerow([aisle, name, number, unit, "yes" if item.ticked else "no"])
    return text.getvalue()


def as_icalendar(week: Week, owner: str, now: datetime) -> str:
    """An event runs from the start of cooking to the meal.

    Times are floating, so 19:00 is 19:00 wherever the calendar is. A meal keeps its UID when
    its recipe changes, so that importing again replaces it."""
    stamp = f"{now.astimezone(timezone.utc):%Y%m%dT%H%M%SZ}"
    events = (line for meal in week.meals for line in _event(meal, owner, stamp))
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Ladle//Meal plan//EN"]
    return "".join(_folded(line) for line in (*lines, *events, "END:VCALENDAR"))


def _event(meal: Meal, owner: str, stamp: str) -> Iterator[str]:
    hour = load_yaml("plan/meals")[meal.name]["hour"]
    served = datetime.fromisoformat(meal.day).replace(hour=hour)
    cooking = timedelta(minutes=min(meal.recipe.case.minutes or USUAL_MINUTES, MOST_MINUTES))
    summary = say("week.event", meal=meal.name.capitalize(), title=meal.recipe.title)
    yield "BEGIN:VEVENT"
    yield f"UID:{digest([owner, *meal.slot])}@ladle"
    yield f"DTSTAMP:{stamp}"
    yield f"DTSTART:{served - cooking:%Y%m%dT%H%M%S}"
    yield f"DTEND:{served:%Y%m%dT%H%M%S}"
    yield f"SUMMARY:{_escaped(summary)}"
    yield f"DESCRIPTION:{_escaped(in_full(meal.recipe))}"
    yield "END:VEVENT"


def _escaped(text: str) -> str:
    return "\\n".join(re.sub(r"([\\;,])", r"\\\1", _CONTROL.sub("", t)) for t in text.splitlines())


def _folded(line: str) -> str:
    """Never within a character."""
    parts, size = [""], 0
    for character in line:
        if (size := size + len(character.encode())) > LONGEST_LINE:
            parts.append(" ")
            size = 1 + len(character.encode())
        parts[-1] += character
    return "".join(f"{part}\r\n" for part in parts)
