"""The ways of taking one food out of a recipe: rules, then the hierarchy, then concepts."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from knowledge.adapt import costs
from knowledge.adapt.likeness import ROOT, Likeness
from knowledge.adapt.parts import Parts
from knowledge.adapt.rules import RuleBook, SwapRule
from knowledge.adapt.setting import Setting
from knowledge.adapt.standing import IN_A_STEP, Standing
from knowledge.adapt.swap import Method, Replacement, Swap
from knowledge.adapt.wishes import Wishes
from knowledge.cbr.concepts import companions
from knowledge.cbr.index import CaseIndex
from knowledge.food.ontology import Ontology
from knowledge.terms import Term
from knowledge.wording import say

DOUBTFUL = 0.08
"""For a replacement whose label would have to be checked."""
NEEDLESS = 0.15
"""For a free-from food where nobody has to avoid what it is free from."""
DOUBLED = 0.15
"""For a rule's replacement that the recipe has already, where leaving out would do."""
RARE = 0.12
"""For a replacement that no recipe at hand uses, and that may be hard to buy."""
BY_CONCEPTS = 0.45
MISSED = 0.25
"""Above this weight, a cook who lacks the food would sooner make something else."""
BEST_FEW = 4
CONCEPT_CANDIDATES = 24


@dataclass(frozen=True)
class Target:
    """A food that has to go, or to bring less of `nutrients`."""

    line: int | None
    food: str
    cause: Term | None
    nutrients: tuple[str, ...] = ()
    """The figures that a replacement must not make worse."""
    keep: float | None = None
    """Where a limit is the only objection: the share of its figure that may stay."""
    wanted: bool = False
    """The food was asked for, so it may be had in another state or amount but not replaced."""


class Options:
    def __init__(
        self, ontology: Ontology, rules: RuleBook, likeness: Likeness, index: CaseIndex
    ) -> None:
        self._ontology = ontology
        self._rules = rules
        self._likeness = likeness
        self._index = index
        self._parts = Parts(ontology)

    def of(self, target: Target, setting: Setting, wishes: Wishes) -> list[Swap]:
        """The swaps that a cook would consider, cheapest first."""
        standing = IN_A_STEP if target.line is None else setting.standings[target.line]
        base = costs.replacing(standing.weight)
        ways = list(self._within_the_line(target, setting, wishes))
        if target.wanted:
            same = (swap for swap in ways if swap.added == swap.removed)
            return [replace(swap, cost=swap.cost + costs.CHANGE) for swap in same]
        ways += self._by_rules(target, setting, wishes, standing)
        if not setting.baking and (not ways or target.cause is None or _is_dislike(target)):
            ways += self._by_hierarchy(target, setting, wishes, standing)
        if not setting.baking and wishes.from_pantry:
            ways += self._by_class(target, wishes, standing)
        role = next(iter(self._ontology.texts(target.food, "role")), "")
        if self._ontology.flag(role, "open") and not (setting.baking or ways or standing.defines):
            ways += self._by_concepts(target, setting, wishes)
        swaps = [_priced(swap, base, wishes.leaning(target.food, swap.added)) for swap in ways]
        missed = wishes.from_pantry and target.cause is None and standing.weight > MISSED
        if standing.removal + wishes.leaning(target.food, ()) < math.inf and not missed:
            swaps.append(_swap(target, (), Method.REMOVAL, standing.removal))
        return sorted(swaps, key=lambda swap: swap.cost)

    def _within_the_line(self, target: Target, setting: Setting, wishes: Wishes) -> Iterator[Swap]:
        """The author's own alternative, the food frozen or canned, or less of it."""
        if target.line is None:
            return
        line = setting.case.ingredients[target.line]
        if line.alternatives and line.main:
            for mention in (line.main, *line.alternatives):
                if self._allowed(mention.food, target, wishes):
                    other = (Replacement(mention.food),)
                    yield _swap(target, other, Method.ALTERNATIVE, 0.0, say("adapt.alternative"))
        if target.cause and target.cause == wishes.season:
            for state in self.kept_as(target.food, setting)[:1]:
                kept = (Replacement(target.food, state=state),)
                yield _swap(target, kept, Method.PRESERVED, costs.PRESERVED)
        if target.keep is not None and not setting.standings[target.line].defines:
            seasoning = "role:seasoning" in self._ontology.texts(target.food, "role")[:1]
            share = math.floor(target.keep * 8) / 8
            if share >= (0.25 if seasoning else 0.5) and (seasoning or not setting.baking):
                less = (Replacement(target.food, ratio=share),)
                yield _swap(
                    target, less, Method.REDUCTION, (1 - share) * (0.1 if seasoning else 0.5)
                )

    def kept_as(self, food: str, setting: Setting) -> tuple[str, ...]:
        """The states that would do here. Thawed vegetables are too limp to eat raw."""
        raw = setting.cold and setting.case.flavour == "savoury"
        if raw and self._ontology.flag(food, "raw"):
            return ()
        return self._ontology.texts(food, "keptAs")

    def _by_rules(
        self, target: Target, setting: Setting, wishes: Wishes, standing: Standing
    ) -> Iterator[Swap]:
        for rule in self._rules.replacing(target.food):
            remove = self.binding(rule, target.line, target.food, setting)
            if remove is None:
                continue
            for by, extra in self._conclusions(rule, target, setting, wishes):
                doubled = len(by) == 1 and by[0].food in setting.case.foods
                extra += DOUBLED * (doubled and standing.removal < math.inf)
                if self.keeps_the_dish(rule, by, standing, setting):
                    yield Swap(
                        remove,
                        by,
                        Method.RULE,
                        rule.cost + extra,
                        target.cause,
                        rule.reason,
                        rule.step,
                    )

    def binding(
        self, rule: SwapRule, line: int | None, food: str, setting: Setting
    ) -> tuple[tuple[int | None, str], ...] | None:
        """What the rule would take out along with this food; None if it does not apply here."""
        ontology, ingredients = self._ontology, setting.case.ingredients
        if not rule.holds_in(setting.contexts) or rule.exceptions & set(ontology.ancestors(food)):
            return None
        if rule.role and rule.role != self._parts.played(setting.case, line, food):
            return None
        quantity = None if line is None else ingredients[line].quantity
        if rule.most and quantity and quantity.unit is None and quantity.amount > rule.most:
            return None
        bound: list[tuple[int | None, str]] = [(line, food)]
        for kind in (kind for kind in rule.replace if not ontology.is_a(food, kind)):
            lines = ((n, other.food) for n, other in enumerate(ingredients))
            found = [(n, f) for n, f in lines if f and n != line and ontology.is_a(f, kind)]
            if not found:
                return None
            bound.append(found[0])
        return tuple(bound)

    def keeps_the_dish(
        self, rule: SwapRule, by: tuple[Replacement, ...], standing: Standing, setting: Setting
    ) -> bool:
        """What defines a dish goes only for another of its kind, or by a rule for that dish."""
        if standing.defines is None or not rule.contexts.isdisjoint(setting.case.dishes[:1]):
            return True
        return any(self._ontology.is_a(part.food, standing.defines) for part in by)

    def _conclusions(
        self, rule: SwapRule, target: Target, setting: Setting, wishes: Wishes
    ) -> Iterator[tuple[tuple[Replacement, ...], float]]:
        if len(rule.by) == 1 and not self._likeness.can_be_bought(rule.by[0].food):
            kinds = self._ontology.descendants(rule.by[0].food)
            near = ((0.0, kind) for kind in kinds if kind not in setting.case.foods)
            for cost, kind in self._best(near, target, setting, wishes):
                yield (replace(rule.by[0], food=kind),), cost
        elif all(self._allowed(part.food, target, wishes) for part in rule.by):
            yield rule.by, max((self._drawback(part.food, wishes) for part in rule.by), default=0)

    def _by_hierarchy(
        self, target: Target, setting: Setting, wishes: Wishes, standing: Standing
    ) -> Iterator[Swap]:
        ontology = self._ontology
        generalisations = self._index.generalisations("ingredient", target.food)
        distance: dict[str, tuple[float, str]] = {}
        for family in self._likeness.families(target.food):
            if not standing.defines or ontology.is_a(family, standing.defines):
                way = (generalisations[family], family)
                for kind in ontology.descendants(family):
                    distance[kind] = min(way, distance.get(kind, way))
        # A kind of a food that is already there, or its class, would only double it.
        present = {kind for food in setting.case.foods for kind in ontology.ancestors(food)}
        near = (
            (cost + self._likeness.strain(target.food, kind, standing.weight), kind)
            for kind, (cost, _) in distance.items()
            if kind not in present
        )
        for cost, kind in self._best(near, target, setting, wishes):
            reason = say("adapt.same_kind", kind=ontology.label(distance[kind][1]))
            yield _swap(target, (Replacement(kind),), Method.HIERARCHY, cost, reason)

    def _by_class(self, target: Target, wishes: Wishes, standing: Standing) -> Iterator[Swap]:
        """A pantry that lists just "cheese" has some kind of it, which may do for cheddar."""
        ontology, likeness = self._ontology, self._likeness
        for kind in likeness.families(target.food)[1:3]:
            plain = all(child in wishes.banned for child in ontology.children(kind))
            keeps = not standing.defines or ontology.is_a(kind, standing.defines)
            cost = costs.EDGE_STEP + likeness.penalty(target.food, kind)
            if plain and keeps and cost < math.inf and self._allowed(kind, target, wishes):
                reason = say("adapt.any_kind", kind=ontology.label(kind))
                yield _swap(target, (Replacement(kind),), Method.HIERARCHY, cost, reason)

    def _by_concepts(self, target: Target, setting: Setting, wishes: Wishes) -> Iterator[Swap]:
        """Of the common foods that play the same part, the one most often seen with the rest."""
        case = setting.case
        foods = self._ontology.descendants(ROOT).intersection(self._uses).difference(case.foods)
        fitting = [
            food for food in foods if self._penalty(food, target, setting, wishes) < math.inf
        ]
        fitting.sort(key=lambda food: (-self._uses[food], food))
        lines = sorted(zip(setting.standings, case.ingredients, strict=True), key=_heaviest)
        kept = [line.food for _, line in lines if line.food and line.food not in wishes.banned]
        for food, _ in companions(self._index, "ingredient", kept, fitting[:CONCEPT_CANDIDATES])[
            :2
        ]:
            cost = BY_CONCEPTS + self._penalty(food, target, setting, wishes)
            yield _swap(target, (Replacement(food),), Method.CONCEPTS, cost, say("adapt.goes_with"))

    def _best(
        self, near: Iterator[tuple[float, str]], target: Target, setting: Setting, wishes: Wishes
    ) -> list[tuple[float, str]]:
        priced = (
            (cost + self._penalty(food, target, setting, wishes), food) for cost, food in near
        )
        return sorted(pair for pair in priced if pair[0] <= costs.MOST_FOR_A_SWAP)[:BEST_FEW]

    def _penalty(self, food: str, target: Target, setting: Setting, wishes: Wishes) -> float:
        likeness = self._likeness
        if not (
            self._allowed(food, target, wishes)
            and likeness.can_be_bought(food)
            and not self._ontology.flag(food, "lastResort")
            and likeness.fits(target.food, food, setting.case.flavour, setting.cold)
        ):
            return math.inf
        rarity = RARE / (1 + math.log1p(1000 * self._uses.get(food, 0) / max(self._index.size, 1)))
        return likeness.penalty(target.food, food) + rarity + self._drawback(food, wishes)

    def _drawback(self, food: str, wishes: Wishes) -> float:
        avoided = self._ontology.texts(food, "madeToAvoid")
        needless = bool(avoided) and wishes.banned.keys().isdisjoint(avoided)
        return DOUBTFUL * (food in wishes.doubtful) + NEEDLESS * needless

    def _allowed(self, food: str, target: Target, wishes: Wishes) -> bool:
        if food == target.food or food in wishes.banned or food in wishes.out_of_season:
            return False
        if wishes.leanings and wishes.leaning(target.food, (food,)) == math.inf:
            return False
        for nutrient in target.nutrients:
            old, new = (self._ontology.number(f, nutrient) for f in (target.food, food))
            if old is not None and new is not None and new > old * min(target.keep or 1, 1):
                return False
        return True

    @cached_property
    def _uses(self) -> dict[str, int]:
        """In how many lines each class stands."""
        counts = np.bincount(self._index.entries.value)
        return {self._index.classes.classes[n]: int(counts[n]) for n in np.flatnonzero(counts)}


def _swap(
    target: Target, add: tuple[Replacement, ...], method: Method, cost: float, reason: str = ""
) -> Swap:
    return Swap(((target.line, target.food),), add, method, cost, target.cause, reason)


def _priced(swap: Swap, base: float, leaning: float) -> Swap:
    """A swap that the user likes still costs its `base`, which retrieval takes as a bound."""
    distance = max(swap.cost + leaning, 0.0)
    return replace(swap, cost=base + distance, distance=distance)


def _is_dislike(target: Target) -> bool:
    """For a food that is only disliked or out of season, a near kind may beat a stated rule."""
    return target.cause is not None and target.cause.property in ("ingredient", "season")


def _heaviest(pair: tuple[Standing, object]) -> float:
    return -pair[0].weight
