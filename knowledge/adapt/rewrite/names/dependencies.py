"""Why a recipe has its name, as RDFS triples, and the name that follows for a new food.

A dependency is <food property value>, <value inEnglish word>, <word subStringOf title>. With the
new food for the old and variables for the rest it is a query (§5.3). Where that has no answer, it
is generalised, cheapest first, until it has one (§5.4).
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.food.ontology import Ontology

ROOT = "property:namingProperty"
TO_SOURCE, TO_SUPERPROPERTY = 0.4, 1.0
"""What each generalisation costs. Lime juice is nearly as green as the lime."""


@dataclass(frozen=True)
class Dependency:
    food: str
    property: str
    word: str


class Dependencies:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self._below: dict[str, list[str]] = {}
        for concept in ontology.of_kind("property"):
            for parent in self._above(concept.id):
                self._below.setdefault(parent, []).append(concept.id)

    def of(self, food: str) -> list[Dependency]:
        """Every word that a title could owe to the food."""
        return list(self._answers(food, ROOT))

    def adapted(self, old: Dependency, food: str, most: float) -> list[Dependency]:
        """The answers to the least general query that has any, at a cost of at most `most`."""
        waiting, seen = [(0.0, food, old.property)], set()
        while waiting and waiting[0][0] <= most:
            cost, subject, property = heapq.heappop(waiting)
            if (subject, property) in seen:
                continue
            seen.add((subject, property))
            if answers := list(self._answers(subject, property)):
                return answers
            for source in self._ontology.texts(subject, "madeFrom"):
                heapq.heappush(waiting, (cost + TO_SOURCE, source, property))
            for wider in self._above(property):
                heapq.heappush(waiting, (cost + TO_SUPERPROPERTY, subject, wider))
        return []

    def _answers(self, food: str, property: str) -> Iterator[Dependency]:
        """A triple with a subproperty entails the same with the property."""
        for value in self._ontology.texts(food, property.partition(":")[2]):
            word = self._ontology.label(value) if value in self._ontology else value
            yield Dependency(food, property, word)
        for narrower in self._below.get(property, ()):
            yield from self._answers(food, narrower)

    def _above(self, property: str) -> tuple[str, ...]:
        return self._ontology.texts(property, "subPropertyOf", inherit=False)
