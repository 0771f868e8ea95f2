"""Mealie's recipe JSON, with its keys in snake case (exports) or camel case (its API)."""

from __future__ import annotations

from typing import Any

from knowledge.recipes.formats.draft import Draft
from knowledge.recipes.formats.fields import Fields, draft_of, ingredient_text, listed, text_of


def recognises(record: dict[str, Any]) -> bool:
    return "slug" in record and not record.keys().isdisjoint(
        ("recipe_ingredient", "recipeIngredient")
    )


def draft(record: dict[str, Any]) -> Draft:
    fields = Fields(record)
    settings = fields.named("settings")
    no_amounts = isinstance(settings, dict) and Fields(settings).named("disable amount") is True
    lines = [
        {"text": _line(Fields(each), no_amounts), "group": group}
        if isinstance(each, dict)
        else each
        for each, group in _with_titles(fields.first("lines"))
    ]
    steps = [
        {"steps": each.get("text") or [], "group": group} if isinstance(each, dict) else each
        for each, group in _with_titles(fields.first("steps"))
    ]
    found = draft_of({**record, "ingredients": lines, "steps": steps})
    if identity := text_of(record.get("id")):
        # Early versions count from 1 in every installation; later ones give a UUID.
        found.key = f"mealie:{identity}:{record['slug'] if identity.isdigit() else ''}"
    return found


def _with_titles(items: Any) -> list[tuple[Any, str]]:
    """A title on an item opens a section, which lasts until the next one."""
    titled, title = [], ""
    for item in listed(items):
        title = (text_of(item.get("title")) if isinstance(item, dict) else "") or title
        titled.append((item, title))
    return titled


def _line(fields: Fields, no_amounts: bool) -> str:
    food = text_of([fields.named("food"), fields.named("referenced recipe")])
    unit, note = text_of(fields.named("unit")), text_of(fields.named("note"))
    amount = fields.text("amount")
    # A line that Mealie has not parsed stands whole in the note, with a quantity of 1.
    is_unparsed = not food and not unit and amount == "1"
    if no_amounts or is_unparsed or amount == "0" or fields.named("disable amount") is True:
        amount = ""
    return ingredient_text(amount, unit, food, note) or fields.text("text")
