"""Choosing one option from each of several lists, at least cost, with backtracking."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar

Option = TypeVar("Option")

_TOLERANCE = 1e-12


def cheapest_choice(
    lists: Sequence[Sequence[Option]],
    cost: Callable[[Option], float],
    fits: Callable[[Option, Sequence[Option]], bool],
    ceiling: float = math.inf,
    patience: float = math.inf,
) -> tuple[Option, ...] | None:
    """The choice of least total cost in which each option `fits` those before it.

    None where no choice costs less than `ceiling`. Branch and bound: exact, unless more than
    `patience` options have to be tried, when the best choice so far is returned.
    """
    ranked = [sorted(options, key=cost) for options in lists]
    if not all(ranked):
        return None
    # The least that the lists from each position on can cost.
    rest = [*accumulate((cost(options[0]) for options in reversed(ranked)), initial=0.0)][::-1]
    best: tuple[Option, ...] | None = None

    def extend(chosen: tuple[Option, ...], total: float) -> None:
        nonlocal best, ceiling, patience
        if len(chosen) == len(ranked):
            best, ceiling = chosen, total - _TOLERANCE
            return
        for option in ranked[len(chosen)]:
            patience -= 1
            if patience < 0 or total + cost(option) + rest[len(chosen) + 1] >= ceiling:
                return
            if fits(option, chosen):
                extend((*chosen, option), total + cost(option))

    extend((), 0.0)
    return best
