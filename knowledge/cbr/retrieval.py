"""Retrieval by least-cost generalisation (§2.4).

The paper relaxes the query step by step and asks the triple store each time. Here each term
gives a vector: the least that it can cost in every case. Their sum is a lower bound, so only
the cases that lead on it are worked out exactly.
"""

from __future__ import annotations

import heapq
import math
import sys
from collections.abc import Iterator, Sequence

import numpy as np

from knowledge.cbr.conditions import Condition, Conditions, helps, resolve
from knowledge.cbr.hierarchy import PRECISION
from knowledge.cbr.index import TIE_BREAK, CaseIndex, Floats, Mask
from knowledge.cbr.query import Criterion, Match, Rule
from knowledge.cbr.specialisation import specialise

_FIRST_BATCH = 32
_KEY_DECIMALS = 11


def retrieve(
    index: CaseIndex,
    query: Sequence[Criterion],
    rules: Sequence[Rule] = (),
    *,
    among: Mask | None = None,
    surcharge: Floats | None = None,
    merit: Floats | None = None,
) -> Iterator[Match]:
    """Every case that can be made to answer the query, cheapest first, each when asked for.

    Equal costs are ordered by how much the values asked for matter in the case, plus its
    `merit`, and then by the case's number. `surcharge` adds to each case's cost.
    """
    conditions = resolve(query, index, rules)
    if conditions.contradictory:
        return
    offset = np.zeros(index.size) if surcharge is None else surcharge.round(PRECISION)
    lead = offset if merit is None else offset - TIE_BREAK * merit
    bounds = (lead + _bounds(index, conditions)).round(_KEY_DECIMALS)
    if among is not None:
        bounds[~among] = math.inf

    exact: list[tuple[float, int, Match]] = []
    for case in _ascending(bounds):
        while exact and exact[0][:2] < (bounds[case], case):
            yield heapq.heappop(exact)[2]
        if match := specialise(index, case, conditions):
            key = (lead[case] + match.cost - TIE_BREAK * match.weight).round(_KEY_DECIMALS)
            cost = round(match.cost + float(offset[case]), PRECISION)
            heapq.heappush(exact, (key, case, Match(case, cost, match.substitutions, match.weight)))
    while exact:
        yield heapq.heappop(exact)[2]


def _ascending(keys: Floats) -> Iterator[int]:
    """The positions of the finite keys, least first, sorting no more of them than is read."""
    # Each column's least key is a cheap estimate of where the first few end.
    columns = keys[: len(keys) // _FIRST_BATCH * _FIRST_BATCH].reshape(-1, _FIRST_BATCH)
    least = np.sort(columns.min(axis=0, initial=math.inf))
    done = -math.inf
    for limit in (least[_FIRST_BATCH // 4], least[-1], math.inf):
        taken = np.flatnonzero((keys > done) & (keys <= min(limit, sys.float_info.max)))
        yield from map(int, taken[np.argsort(keys[taken], kind="stable")])
        done = limit


def _bounds(index: CaseIndex, conditions: Conditions) -> Floats:
    """For each case, a key that its exact one cannot be less than."""
    total = np.zeros(index.size)
    for condition in conditions.required:
        total += index.keys(condition.criterion.property, condition.members)
    for condition in conditions.forbidden:
        total[index.select(condition.criterion.property, condition.members).cases] = math.inf
    relaxable = (*conditions.wanted, *conditions.unwanted)
    for condition in relaxable:
        wanted = condition.criterion.sign.positive
        bound = _wanted(index, condition) if wanted else _unwanted(index, condition)
        for rule in conditions.rules:
            if helps(rule, condition, index):
                # One use of a rule may serve several terms, which then share its cost.
                share = rule.cost / sum(helps(rule, other, index) for other in relaxable)
                np.minimum(bound, share - TIE_BREAK, out=bound, where=_applies(index, rule))
        total += bound
    return total


def _wanted(index: CaseIndex, condition: Condition) -> Floats:
    criterion = condition.criterion
    added = criterion.addition
    bound = np.full(index.size, math.inf) if added is None else added.round(PRECISION)
    for level in condition.levels:
        if criterion.price is None or level.value == criterion.value:
            np.minimum(bound, level.cost + index.keys(criterion.property, level.members), out=bound)
        elif len((found := index.select(criterion.property, level.members)).entries):
            prices = criterion.price(found.entries).round(PRECISION)
            keys = level.cost + prices - TIE_BREAK * index.entries.weight[found.entries]
            least = np.minimum.reduceat(keys, found.starts)
            bound[found.cases] = np.minimum(bound[found.cases], least)
    return bound


def _unwanted(index: CaseIndex, condition: Condition) -> Floats:
    criterion = condition.criterion
    found = index.select(criterion.property, condition.members)
    bound = np.zeros(index.size)
    if criterion.price is None:
        bound[found.cases] = condition.removal
    elif len(found.entries):
        prices = criterion.price(found.entries).round(PRECISION)
        bound[found.cases] = np.add.reduceat(prices, found.starts)
    return bound


def _applies(index: CaseIndex, rule: Rule) -> Mask:
    needed = (*rule.context, *((rule.property, value) for value in rule.replace))
    applies = np.ones(index.size, dtype=bool)
    for property, value in needed:
        applies &= index.having(property, index.classes.below(value))
    return applies
