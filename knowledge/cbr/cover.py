"""A fridge as the fewest classes that cover all that is not in it (§3.1)."""

from __future__ import annotations

from collections.abc import Iterable

from knowledge.cbr.hierarchy import Hierarchy, reachable


def unavailable_cover(classes: Hierarchy, root: str, available: Iterable[str]) -> tuple[str, ...]:
    """The most general classes under `root` that neither hold nor are a kind of anything
    available. Each becomes an unwanted term."""
    kinds = reachable(available, classes.children)
    touched = reachable(kinds, classes.parents)
    absent = classes.below(root) - touched
    return tuple(sorted(name for name in absent if absent.isdisjoint(classes.parents(name))))
