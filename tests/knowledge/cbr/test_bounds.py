"""Bounds only save work: the answers are those of working out every case exactly."""

import math
import random

import numpy as np
import pytest

from knowledge.cbr import specialisation
from knowledge.cbr.conditions import resolve
from knowledge.cbr.hierarchy import Hierarchy
from knowledge.cbr.index import TIE_BREAK, CaseIndex, EdgeCosts, Entries
from knowledge.cbr.query import Criterion, Rule
from knowledge.cbr.retrieval import retrieve
from knowledge.cbr.signs import Sign
from knowledge.cbr.specialisation import specialise

SIZE, VALUES = 900, 3
LEAVES = [f"{family}{n}" for family in "abcd" for n in range(4)]


@pytest.fixture(scope="module")
def index():
    draw = random.Random(0)
    classes = Hierarchy({leaf: [leaf[0]] for leaf in LEAVES} | {f: ["top"] for f in "abcd"})
    values = [classes.number[leaf] for _ in range(SIZE) for leaf in draw.sample(LEAVES, VALUES)]
    weights = np.array([draw.randrange(1000) / 1000 for _ in values])
    cases = np.repeat(np.arange(SIZE), VALUES)
    entries = Entries(cases, np.zeros_like(cases), np.array(values), weights)
    return CaseIndex(SIZE, entries, classes, Hierarchy({"has": []}), EdgeCosts({}))


@pytest.mark.parametrize("seed", range(12))
def test_priced_terms_and_rules_give_every_case_in_the_order_of_its_exact_cost(index, seed):
    draw = random.Random(seed)

    def figures(count):
        return np.array([draw.choice([0, 0.05, 0.2, 0.7, math.inf]) for _ in range(count)])

    def price():
        return draw.choice([None, figures(SIZE * VALUES).take])

    first, second, unwanted, replaced = draw.sample(LEAVES, 4)
    query = [
        Criterion(Sign.WANTED, "has", first, price=price(), addition=figures(SIZE) + 0.1),
        Criterion(Sign.WANTED, "has", second, price=price()),
        Criterion(Sign.UNWANTED, "has", unwanted, price=price()),
    ]
    rules = [
        Rule("has", (replaced,), (first,), 0.03, among=figures(SIZE) < 0.5),
        Rule("has", (unwanted,), (second,), 0.02),
    ][: seed % 3]
    conditions = resolve(query, index, rules)
    exact = filter(None, (specialise(index, case, conditions) for case in range(SIZE)))
    expected = sorted(exact, key=lambda m: (round(m.cost - TIE_BREAK * m.weight, 11), m.case))
    assert len(expected) > SIZE / 4
    assert list(retrieve(index, query, rules)) == expected


@pytest.mark.parametrize("seed", range(4))
def test_rules_that_take_some_of_many_unwanted_values_lose_no_cheaper_way(index, seed, monkeypatch):
    draw = random.Random(seed)
    wanted, *unwanted = draw.sample(LEAVES, len(LEAVES) // 2)
    prices = np.array([draw.choice([0.05, 0.2, 0.7]) for _ in range(SIZE * VALUES)])
    query = [
        Criterion(Sign.WANTED, "has", wanted, addition=np.full(SIZE, 0.3)),
        Criterion(Sign.UNWANTED, "has", "", frozenset(unwanted), prices.take),
    ]
    rules = [
        Rule("has", tuple(draw.sample(unwanted, size)), (wanted,), draw.choice([0.1, 0.3]))
        for size in (1, 1, 1, 1, 2, 2, 2)
    ]
    found = list(retrieve(index, query, rules))
    monkeypatch.setattr(specialisation, "_least_removals", lambda *_: {})
    conditions = resolve(query, index, rules)
    exact = (specialise(index, case, conditions) for case in range(SIZE))
    assert found == sorted(exact, key=lambda m: (round(m.cost - TIE_BREAK * m.weight, 11), m.case))
    assert any(sum(bool(change.rule) for change in match.substitutions) > 1 for match in found)
