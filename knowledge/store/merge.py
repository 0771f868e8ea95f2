"""Deciding whether an incoming recipe is new, a duplicate, or an edit of a stored one."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from knowledge.cache import digest
from knowledge.recipes.recipe import Recipe
from knowledge.recipes.record import fingerprint, to_record

ID_LENGTH = 12
Row = dict[str, Any]


@dataclass(frozen=True)
class Incoming:
    recipe: Recipe
    key: str | None = None
    """What it is known by at its source, and stays the same when it is edited there."""


@dataclass(frozen=True)
class Saved:
    ids: tuple[str, ...]
    """For each incoming recipe, the id that it now has."""
    added: tuple[str, ...]
    replaced: tuple[str, ...]

    @property
    def duplicates(self) -> int:
        return len(self.ids) - len(self.added) - len(self.replaced)


class Stored(NamedTuple):
    id: str
    digest: str
    fingerprint: str
    source_key: str | None


def merge(
    incoming: Sequence[Incoming], stored: Sequence[Stored], household: str | None
) -> tuple[Saved, list[Row], list[Row]]:
    """The outcome, the rows to insert and the rows to update.

    One key can stand for several recipes, such as two of one title in a file. So a stored
    recipe is taken as edited only if its text is no longer among the incoming ones.
    """
    rows = [_row(entry) for entry in incoming]
    first_copies: dict[str, Row] = {}
    for row in rows:
        first_copies.setdefault(row["fingerprint"], row)
    by_text = {old.fingerprint: old for old in stored}
    outdated: dict[str | None, list[Stored]] = defaultdict(list)
    for old in stored:
        if old.source_key and old.fingerprint not in first_copies:
            outdated[old.source_key].append(old)

    taken = {old.id for old in stored}
    ids: dict[str, str] = {}
    new_rows: list[Row] = []
    edited_rows: list[Row] = []
    for text, row in first_copies.items():
        if same := by_text.get(text):
            ids[text] = same.id
            # Its notes, tags or rating changed. Only its own source has a say in those.
            is_source = same.source_key and same.source_key == row["source_key"]
            if is_source and same.digest != row["digest"]:
                edited_rows.append({**row, "edited": same.id})
        elif earlier := outdated.get(row["source_key"]):
            ids[text] = earlier.pop(0).id
            edited_rows.append({**row, "edited": ids[text]})
        else:
            ids[text] = _new_id(text, household, taken)
            taken.add(ids[text])
            new_rows.append({**row, "id": ids[text], "household": household})
    saved = Saved(
        ids=tuple(ids[row["fingerprint"]] for row in rows),
        added=tuple(row["id"] for row in new_rows),
        replaced=tuple(row["edited"] for row in edited_rows),
    )
    return saved, new_rows, edited_rows


def _row(entry: Incoming) -> Row:
    record = to_record(entry.recipe)
    body = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return {
        "body": body,
        "digest": digest([body]),
        "fingerprint": fingerprint(entry.recipe),
        "source_key": digest([entry.key.encode(errors="replace")]) if entry.key else None,
    }


def _new_id(text: str, household: str | None, taken: Container[str]) -> str:
    """From the text, so the same everywhere. An edited recipe keeps the id of its first text."""
    candidates = (digest([text, household or "", str(n)])[:ID_LENGTH] for n in count())
    return next(candidate for candidate in candidates if candidate not in taken)
