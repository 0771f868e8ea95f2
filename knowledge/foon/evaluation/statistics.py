"""Weighted means and deviations, Student's t-test and TOST (FOON paper, §IV)."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats


@dataclass(frozen=True)
class Sample:
    size: int
    mean: float
    deviation: float

    @classmethod
    def weighted(cls, ratings: Sequence[float], weights: Sequence[float]) -> Sample:
        """Of two or more ratings. The paper's formula for the deviation lacks its square root."""
        size, total = len(ratings), sum(weights)
        pairs = list(zip(weights, ratings, strict=True))
        mean = sum(weight * rating for weight, rating in pairs) / total
        squares = sum(weight * (rating - mean) ** 2 for weight, rating in pairs)
        return cls(size, mean, math.sqrt(squares / ((size - 1) * total / size)))


@dataclass(frozen=True)
class Comparison:
    """Of the first mean less the second."""

    t: float
    p: float
    bound: float
    """The means are equivalent if they surely differ by less than this."""
    interval: tuple[float, float]
    """The confidence interval of the difference at 1 - 2 alpha."""
    tost_p: float
    different: bool
    equivalent: bool


def compare(first: Sample, second: Sample, alpha: float, effect: float) -> Comparison | None:
    """`effect` is the bound as Cohen's d. None where the ratings do not vary at all."""
    freedom = first.size + second.size - 2
    pooled = math.sqrt(sum((s.size - 1) * s.deviation**2 for s in (first, second)) / freedom)
    if pooled < 1e-9:
        return None
    t, p = stats.ttest_ind_from_stats(
        first.mean, first.deviation, first.size, second.mean, second.deviation, second.size
    )
    difference, bound = first.mean - second.mean, effect * pooled
    error = pooled * math.sqrt(1 / first.size + 1 / second.size)
    tost_p = float(stats.t.sf((bound - abs(difference)) / error, freedom))
    margin = float(stats.t.ppf(1 - alpha, freedom)) * error
    interval = (difference - margin, difference + margin)
    return Comparison(float(t), float(p), bound, interval, tost_p, bool(p < alpha), tost_p < alpha)
