"""Text for a cell of a file that a spreadsheet will open."""

from __future__ import annotations

_FORMULA_MARKS = tuple("=+-@＝＋－＠")


def inert(text: str) -> str:
    """Never run as a formula: a spreadsheet takes a cell that starts with an apostrophe as text."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_MARKS) else text
