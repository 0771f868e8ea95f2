"""How much of each line reaches the plate: frying oil, brine and bones mostly do not."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from knowledge.food.ontology import Ontology
from knowledge.food.weights import grams
from knowledge.recipes.case import Case
from knowledge.recipes.ingredient import Ingredient
from knowledge.wording import load_yaml


@dataclass(frozen=True)
class Portion:
    """The grams of a line's food that are eaten, in the whole recipe; None if not known."""

    line: int
    food: str | None
    grams: float | None


@dataclass(frozen=True)
class _Rule:
    kinds: frozenset[str]
    line: re.Pattern[str]
    steps: re.Pattern[str] | None
    grams: float
    share: float


def portions(case: Case, ontology: Ontology) -> tuple[Portion, ...]:
    """One for each line that is a food."""
    found = []
    for index, ingredient in enumerate(case.ingredients):
        if ingredient.is_food:
            weight = grams(ingredient, ontology)
            if weight and ingredient.food:
                weight *= _share(ingredient, ontology.ancestors(ingredient.food), weight, case)
            found.append(Portion(index, ingredient.food, weight))
    return tuple(found)


def _share(ingredient: Ingredient, classes: tuple[str, ...], weight: float, case: Case) -> float:
    text = f"{ingredient.text}, {ingredient.group or ''}".lower()
    for rule in _rules_for(classes):
        if weight < rule.grams or not rule.line.search(text):
            continue
        if rule.steps is None or any(rule.steps.search(s.text.lower()) for s in case.recipe.steps):
            return rule.share
    return 1.0


@cache
def _rules_for(classes: tuple[str, ...]) -> tuple[_Rule, ...]:
    return tuple(rule for rule in _rules() if not rule.kinds or rule.kinds.intersection(classes))


@cache
def _rules() -> tuple[_Rule, ...]:
    return tuple(
        _Rule(
            frozenset(rule.get("kinds", ())),
            re.compile(rule.get("line", "")),
            re.compile(rule["steps"]) if "steps" in rule else None,
            rule.get("grams", 0),
            rule["share"],
        )
        for rule in load_yaml("measures/eaten")
    )
