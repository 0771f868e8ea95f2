"""A fridge as the fewest classes that cover all that is not in it (§3.1)."""

from __future__ import annotations

from collections.abc import Iterable

from knowledge.cbr.hierarchy import Hierarchy, reachable


def unavailable_cover(
    classes: Hierarchy, root: str, available: Iterable[str], *, with_kinds: bool = True
) -> tuple[str, ...]:
    """The most general classes under `root` that neither hold nor are a kind of anything
    available. Each becomes an unwanted term.

    Without `with_kinds`, having a class says nothing of its kinds, which are then covered too.
    """
    kinds = reachable(available, classes.children) if with_kinds else available
    touched = reachable(kinds, classes.parents)
    absent = classes.below(root) - touched
    return tuple(sorted(name for name in absent if absent.isdisjoint(classes.parents(name))))
