"""Paprika: one gzipped JSON object for each recipe, in a zip."""

from __future__ import annotations

from typing import Any

from knowledge.recipes.formats.draft import Draft
from knowledge.recipes.formats.fields import draft_of, text_of


def recognises(record: dict[str, Any]) -> bool:
    return "uid" in record and not record.keys().isdisjoint(("photo_hash", "nutritional_info"))


def draft(record: dict[str, Any]) -> Draft:
    found = draft_of(record)
    if uid := text_of(record["uid"]):
        found.key = f"paprika:{uid}"
    return found
