"""Units of fixed size. The factors stand in data, as importing pint takes half a second."""

from __future__ import annotations

from collections.abc import Mapping

from knowledge.wording import load_yaml


def unit_grams(unit: str | None) -> float | None:
    """Grams in one of a unit of weight; None for any other unit."""
    return _factors("grams").get(unit)


def unit_millilitres(unit: str | None) -> float | None:
    """Millilitres in one of a unit of volume; None for any other unit."""
    return _factors("millilitres").get(unit)


def unit_millimetres(unit: str | None) -> float | None:
    """Millimetres in one of a unit of length; None for any other unit."""
    return _factors("millimetres").get(unit)


def is_measure(unit: str | None) -> bool:
    """Whether it is a unit of weight or of volume."""
    return bool(unit_grams(unit) or unit_millilitres(unit))


def _factors(base: str) -> Mapping[str | None, float]:
    factors: Mapping[str | None, float] = load_yaml("measures/units")[base]
    return factors
