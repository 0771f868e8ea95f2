"""Some days of meals, and what was asked of them. A day is an ISO date."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from knowledge.adapt.adapted import AdaptedRecipe
from knowledge.terms import Request, Term
from knowledge.wording import load_yaml, say

MOST_DAYS = 14
DINNER = "dinner"

Slot = tuple[str, str]
"""A day and one of its meals."""


@dataclass(frozen=True)
class WeekWishes:
    """A wanted food in `request` comes in one meal at least, or as often as `times` says."""

    days: tuple[str, ...] = ()
    meals: tuple[str, ...] = (DINNER,)
    request: Request = field(default_factory=Request)
    by_day: Mapping[str, tuple[Term, ...]] = field(default_factory=dict)
    times: Mapping[str, int] = field(default_factory=dict)
    """By a food's label."""
    servings: int | None = None

    @property
    def slots(self) -> list[Slot]:
        meals = [meal for meal in load_yaml("plan/meals") if meal in self.meals]
        return [(day, meal) for day in sorted(self.days) for meal in meals]

    def over(self, days: Iterable[str]) -> WeekWishes:
        """For other days. A wish for one day holds on each with the same weekday."""
        planned = tuple(sorted(days))
        by_weekday = {weekday_name(day): terms for day, terms in self.by_day.items()}
        by_day = {day: own for day in planned if (own := by_weekday.get(weekday_name(day)))}
        return replace(self, days=planned, by_day=by_day)

    def on(self, day: str, terms: tuple[Term, ...]) -> WeekWishes:
        """With the day, and new wishes for it in place of the earlier ones."""
        by_day = {**self.by_day, day: terms} if terms else self.by_day
        return replace(self, days=tuple(sorted({*self.days, day})), by_day=by_day)


@dataclass(frozen=True)
class Meal:
    day: str
    name: str
    recipe: AdaptedRecipe

    @property
    def slot(self) -> Slot:
        return self.day, self.name


@dataclass(frozen=True)
class Week:
    """A meal that nothing could fill is left out, and a note says so."""

    wishes: WeekWishes = field(default_factory=WeekWishes)
    meals: tuple[Meal, ...] = ()
    notes: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    """The ids of the source recipes that were turned down."""
    mended: str | None = None
    """Says which meals have just been replaced, because they no longer suit everyone."""

    @property
    def recipes(self) -> tuple[AdaptedRecipe, ...]:
        return tuple(meal.recipe for meal in self.meals)

    def from_day(self, day: str) -> list[AdaptedRecipe]:
        return [meal.recipe for meal in self.meals if meal.day >= day]

    def to_json(self) -> dict[str, Any]:
        return {
            "recipes": [m.recipe.to_json() | {"day": m.day, "meal": m.name} for m in self.meals],
            "ignored": list(self.wishes.request.ignored),
            "notes": list(filter(None, (self.mended, *self.notes))),
        }


def day_name(day: str) -> str:
    when = date.fromisoformat(day)
    month = load_yaml("wording/week")["months"][when.month - 1]
    return say("week.day", weekday=weekday_name(day), number=when.day, month=month)


def weekday_name(day: str) -> str:
    return str(load_yaml("wording/week")["weekdays"][date.fromisoformat(day).weekday()])
