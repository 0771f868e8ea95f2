"""Tandoor: a zip of zips, each with a recipe.json whose steps hold their own ingredients."""

from __future__ import annotations

import re
from typing import Any

from knowledge.recipes.formats.draft import Draft
from knowledge.recipes.formats.fields import add_details, ingredient_text, listed, text_of
from knowledge.recipes.formats.prose import add_steps
from knowledge.recipes.formats.protocol import UnreadableError

_TEMPLATE = re.compile(r"\{\{\s*ingredients\[(\d{1,3})\](?:\.(\w+))?\s*\}\}")


def recognises(record: dict[str, Any]) -> bool:
    return any(
        isinstance(step, dict) and {"instruction", "ingredients"} <= step.keys()
        for step in listed(record.get("steps"))
    )


def draft(record: dict[str, Any]) -> Draft:
    found = Draft()
    if unit := text_of(record.get("servings_text")):
        record = {**record, "servings": f"{text_of(record.get('servings'))} {unit}"}
    add_details(found, record)
    # Tandoor splits the whole time in two, and writes 0 for a part that there is none of.
    if found.prep_time.strip("0") and found.wait_time == "0":
        found.total_time = found.prep_time
    for step in _objects(record["steps"]):
        _add_step(found, step)
    return found


def _add_step(found: Draft, step: dict[str, Any]) -> None:
    group = section = text_of(step.get("name"))
    ingredients = _objects(step.get("ingredients"))
    for ingredient in ingredients:
        if ingredient.get("is_header"):
            group = text_of([ingredient.get("note"), ingredient.get("food")])
        else:
            found.lines.append((_line(ingredient), group))
    if inner := text_of([step.get("step_recipe_data"), step.get("step_recipe")]):
        found.lines.append((inner, group))  # Another recipe, and all that it contains.

    def filled(template: re.Match[str]) -> str:
        if int(template[1]) >= len(ingredients):
            return template[0]
        ingredient = ingredients[int(template[1])]
        return text_of(ingredient.get(template[2])) if template[2] else _line(ingredient)

    add_steps(found, _TEMPLATE.sub(filled, text_of(step.get("instruction"))), section)


def _line(ingredient: dict[str, Any]) -> str:
    amount, unit, food, note = (
        text_of(ingredient.get(part)) for part in ("amount", "unit", "food", "note")
    )
    if "." in amount:
        amount = amount.rstrip("0").rstrip(".")
    if ingredient.get("no_amount") or amount in ("", "0"):
        amount = unit = ""
    return ingredient_text(amount, unit, food, note)


def _objects(value: Any) -> list[dict[str, Any]]:
    if not all(isinstance(item, dict) for item in listed(value)):
        raise UnreadableError("Tandoor's steps and ingredients must be objects")
    return listed(value)
