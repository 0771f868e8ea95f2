"""The domain knowledge: classes, their superclasses, and what generalising costs (§2.2)."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence

Edge = tuple[str, str]
"""A class and one of its direct superclasses."""

PRECISION = 4
"""Costs are rounded to this many decimals, so that equal sums compare as equal."""


class Hierarchy:
    """Classes in a fixed order, each with any number of parents. Cycles do no harm."""

    def __init__(self, parents: Mapping[str, Sequence[str]]) -> None:
        self.classes = tuple(sorted({*parents, *(p for above in parents.values() for p in above)}))
        self.number = {name: number for number, name in enumerate(self.classes)}
        self._parents = parents
        self._children: dict[str, list[str]] = {}
        for child in self.classes:
            for parent in self.parents(child):
                self._children.setdefault(parent, []).append(child)
        self._below: dict[str, frozenset[str]] = {}

    def parents(self, name: str) -> Sequence[str]:
        return self._parents.get(name, ())

    def children(self, name: str) -> Sequence[str]:
        return self._children.get(name, ())

    def below(self, name: str) -> frozenset[str]:
        """The class and all its subclasses."""
        if name not in self._below:
            self._below[name] = reachable([name], self.children)
        return self._below[name]

    def generalisations(self, name: str, cost: Callable[[Edge], float]) -> dict[str, float]:
        """The class and each superclass, with the least cost of getting there, cheapest first."""
        found: dict[str, float] = {}
        waiting = [(0.0, name)]
        while waiting:
            total, current = heapq.heappop(waiting)
            if current not in found:
                found[current] = total
                for parent in self.parents(current):
                    further = round(total + cost((current, parent)), PRECISION)
                    heapq.heappush(waiting, (further, parent))
        return found


def reachable(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> frozenset[str]:
    """The reflexive and transitive closure of a relation: RDFS's rules r3 and r4."""
    found = set(start)
    waiting = list(found)
    while waiting:
        new = set(neighbours(waiting.pop())) - found
        found |= new
        waiting.extend(new)
    return frozenset(found)
