"""Techniques and tools, explained. The entries are in data/glossary."""

from __future__ import annotations

from functools import cache

from knowledge.settings import DATA
from knowledge.wording import load_yaml


def definition(term: str) -> str:
    return _entries()[term][0]


@cache
def spellings() -> dict[str, str]:
    """The term for each way of writing one: "folding" and "folded" give "fold"."""
    found: dict[str, str] = {}
    for term, (_, others) in _entries().items():
        for name in (term, *others):
            first, *rest = name.replace("-", " ").split()
            root = first.removesuffix("e")
            forms = [first, f"{first}s", f"{root}ing", f"{root}ed"]
            forms += [f"{first}{first[-1]}ing", f"{first}{first[-1]}ed"]
            found = {" ".join([form, *rest]): term for form in forms} | found
            found[" ".join([first, *rest])] = term
    return found


@cache
def _entries() -> dict[str, tuple[str, list[str]]]:
    """A key is the term and its other names, with commas between them."""
    entries = {}
    for path in sorted((DATA / "glossary").glob("*.yml")):
        for names, text in load_yaml(f"glossary/{path.stem}").items():
            term, *others = names.split(", ")
            entries[term] = (text, others)
    return entries
