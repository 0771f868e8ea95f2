"""Adaptation of one case by specialising the generalised query, and by rules (§2.5)."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from knowledge.cbr.choice import cheapest_choice
from knowledge.cbr.conditions import Condition, Conditions
from knowledge.cbr.hierarchy import PRECISION
from knowledge.cbr.index import TIE_BREAK, CaseIndex
from knowledge.cbr.query import Match, Rule, Substitution


class _Value(NamedTuple):
    """A value of the case. One that a rule brought in has a negative entry number."""

    entry: int
    property: str
    name: str
    weight: float


class _Claim(NamedTuple):
    """One way to meet a wanted term: with a value as it is, in its place, or by adding."""

    condition: Condition
    value: _Value | None
    cost: float
    through: str | None = None

    @property
    def weight(self) -> float:
        return self.value.weight if self.value else 0.0


class _Use(NamedTuple):
    rule: Rule
    values: tuple[_Value, ...]


def specialise(index: CaseIndex, case: int, conditions: Conditions) -> Match | None:
    """The cheapest changes that make the case meet the conditions, if any do."""
    values = list(map(_Value._make, index.statements(case)))
    uses = [use for rule in conditions.rules for use in _uses(index, rule, values)]
    best: Match | None = None

    def search(applied: tuple[_Use, ...], start: int) -> None:
        nonlocal best
        if best and sum(use.rule.cost for use in applied) > best.cost + TIE_BREAK:
            return
        match = _match(case, values, applied, conditions)
        if match and (not best or (match.cost, -match.weight) < (best.cost, -best.weight)):
            best = match
        taken = {value for use in applied for value in use.values}
        for position in range(start, len(uses)):
            if taken.isdisjoint(uses[position].values):
                search((*applied, uses[position]), position + 1)

    search((), 0)
    return best


def _uses(index: CaseIndex, rule: Rule, values: Sequence[_Value]) -> Iterator[_Use]:
    """Each way of binding the rule's premise to distinct values of the case."""

    def matching(property: str, name: str) -> list[_Value]:
        properties, names = index.properties.below(property), index.classes.below(name)
        return [value for value in values if value.name in names and value.property in properties]

    if all(matching(*feature) for feature in rule.context):
        for bound in product(*(matching(rule.property, name) for name in rule.replace)):
            if len(set(bound)) == len(bound):
                yield _Use(rule, bound)


def _match(
    case: int, values: Sequence[_Value], applied: Sequence[_Use], conditions: Conditions
) -> Match | None:
    """The best match once exactly these rules have been applied."""
    taken = {value for use in applied for value in use.values}
    kept = [value for value in values if value not in taken]
    brought = [(use, name) for use in applied for name in use.rule.by]
    new = [
        _Value(-number, use.rule.property, name, max(value.weight for value in use.values))
        for number, (use, name) in enumerate(brought, 1)
    ]
    supports = [_covered(condition, kept) for condition in conditions.required]

    def fits(claim: _Claim, earlier: Sequence[_Claim]) -> bool:
        if claim.value and any(claim.value == other.value for other in earlier):
            return False
        replaced = {other.value for other in (*earlier, claim) if other.through}
        return not any(replaced.issuperset(support) for support in supports)

    # Most cases that lead have all that is wanted, and nothing can be cheaper than that.
    as_it_is = [_kept_claims(condition, [*kept, *new]) for condition in conditions.wanted]
    claims = cheapest_choice(as_it_is, _key, fits)
    if claims is None:
        pairs = zip(as_it_is, conditions.wanted, strict=True)
        claims = cheapest_choice(
            [[*had, *_changing(c, case, kept)] for had, c in pairs], _key, fits
        )
    if claims is None or not all(supports):
        return None
    changes = (*map(_by_rule, applied), *_changes(claims, _removals(conditions.unwanted, kept)))
    cost = round(sum(change.cost for change in changes), PRECISION)
    weight = sum(claim.weight for claim in claims)
    weight += sum(max(value.weight for value in support) for support in supports)
    return Match(case, cost, changes, round(weight, 8)) if cost < math.inf else None


def _covered(condition: Condition, values: Sequence[_Value]) -> list[_Value]:
    members, properties = condition.members, condition.properties
    return [value for value in values if value.name in members and value.property in properties]


def _key(claim: _Claim) -> float:
    return claim.cost - TIE_BREAK * claim.weight


def _kept_claims(condition: Condition, values: Sequence[_Value]) -> list[_Claim]:
    return [_Claim(condition, value, 0.0) for value in _covered(condition, values)]


def _changing(condition: Condition, case: int, kept: Sequence[_Value]) -> Iterator[_Claim]:
    criterion = condition.criterion
    near = {
        value: level
        for level in reversed(condition.levels)
        for value in kept
        if value.name in level.members
        and value.property in condition.properties
        and value.name not in condition.members
    }
    for (value, level), price in zip(near.items(), _prices(condition, list(near)), strict=True):
        if price < math.inf:
            yield _Claim(condition, value, level.cost + price, level.value)
    if criterion.addition is not None and criterion.addition[case] < math.inf:
        yield _Claim(condition, None, float(criterion.addition[case].round(PRECISION)))


def _prices(condition: Condition, values: Sequence[_Value]) -> list[float]:
    if condition.criterion.price is None or not values:
        return [0.0] * len(values)
    prices = condition.criterion.price(np.array([value.entry for value in values]))
    return [float(price) for price in prices.round(PRECISION)]


def _removals(unwanted: Sequence[Condition], kept: Sequence[_Value]) -> dict[_Value, float]:
    """The values that have to go, each with its part of the cost."""
    costs: dict[_Value, float] = {}
    for condition in unwanted:
        found = _covered(condition, kept)
        for value, price in zip(found, _prices(condition, found), strict=True):
            costs[value] = costs.get(value, 0.0) + price + condition.removal / len(found)
    return costs


def _changes(claims: Sequence[_Claim], removals: dict[_Value, float]) -> Iterator[Substitution]:
    """A value that is both unwanted and claimed is replaced once, at both costs."""
    for claim in claims:
        criterion, value = claim.condition.criterion, claim.value
        wanted = (criterion.value,)
        if value is None:
            yield Substitution(criterion.property, (), (), wanted, claim.cost)
        elif claim.through or value in removals:
            cost = claim.cost + removals.get(value, 0.0)
            through = claim.through or criterion.value
            yield Substitution(value.property, (value.entry,), (value.name,), wanted, cost, through)
    claimed = {claim.value for claim in claims}
    for value, cost in removals.items():
        if value not in claimed:
            yield Substitution(value.property, (value.entry,), (value.name,), (), cost)


def _by_rule(use: _Use) -> Substitution:
    entries = tuple(value.entry for value in use.values)
    names = tuple(value.name for value in use.values)
    rule = use.rule
    return Substitution(rule.property, entries, names, rule.by, rule.cost, rule=rule)
