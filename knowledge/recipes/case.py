"""A recipe together with all that is derived from its text."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from knowledge.recipes.ingredient import Ingredient
from knowledge.recipes.recipe import Recipe


@dataclass(frozen=True)
class Case:
    """What search, adaptation and the checks work on. Concepts are given by id."""

    recipe: Recipe
    ingredients: tuple[Ingredient, ...]
    """One for each of the recipe's lines, in order."""
    hidden: tuple[str, ...] = ()
    """Foods in no line: named only in a step, or held by a recipe that a line names."""
    unknown: tuple[str, ...] = ()
    """The text of each line whose contents cannot be told."""
    shares: tuple[float, ...] = ()
    """For each line, its part of the dish's weight, water aside."""
    eaten: tuple[float | None, ...] = ()
    """For each line, the grams of it that reach the plate, once they have been worked out."""
    flavour: str = "savoury"
    """`savoury`, `sweet` or `drink`."""
    dishes: tuple[str, ...] = ()
    """Dish types, the most telling first."""
    cuisines: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    """Tastes, methods, equipment and the like: `taste:spicy`, `equipment:oven`."""
    servings: int | None = None
    """As stated, or else estimated, in which case the recipe's own is None."""
    minutes: int | None = None
    """As stated, or else estimated; None where it cannot be."""

    @cached_property
    def foods(self) -> tuple[str, ...]:
        """Every food that may end up on the plate."""
        listed = (food for ingredient in self.ingredients for food in ingredient.foods)
        return tuple(dict.fromkeys((*listed, *self.hidden)))

    @property
    def has_list(self) -> bool:
        """Whether some line is an ingredient. Steps alone do not say all that goes in."""
        return any(ingredient.is_food for ingredient in self.ingredients)
