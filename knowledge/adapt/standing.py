"""How much a dish depends on each of its lines."""

from __future__ import annotations

import math
from dataclasses import dataclass

from knowledge.adapt import costs
from knowledge.food.ontology import Ontology
from knowledge.language.cues import stems
from knowledge.recipes.case import Case
from knowledge.recipes.ingredient import Ingredient

BULK = 0.2
"""From this share of the weight on, a dish without the food is another dish."""
TRACE = 0.02


@dataclass(frozen=True)
class Standing:
    weight: float
    """From 0 to 1: its share of the dish, and whether the title names it."""
    removal: float
    """What leaving it out costs; infinite where the dish would not work."""
    defines: str | None = None
    """The class that the kind of dish needs, and that this line supplies: a risotto's grain."""
    titled: bool = False


IN_A_STEP = Standing(weight=0.05, removal=costs.LEAVE_OUT)
"""For a food that no line lists."""


def standings(case: Case, ontology: Ontology) -> tuple[Standing, ...]:
    """One for each line."""
    title = set(stems(case.recipe.title))
    needed = [kind for dish in case.dishes[:1] for kind in ontology.texts(dish, "definedBy")]
    baking = is_baking(case, ontology)
    found = []
    for line, share in zip(case.ingredients, case.shares, strict=True):
        food = line.food or ""
        titled = _is_titled(line, title)
        weight = min(1.0, 0.75 * math.sqrt(share) + 0.35 * titled)
        defines = next((kind for kind in needed if ontology.is_a(food, kind)), None)
        if line.optional or (line.quantity is None and not titled and not defines):
            found.append(Standing(weight / 2, costs.CHANGE))
            continue
        role = next(iter(ontology.texts(food, "role")), "")
        essential = ontology.flag(role, "essential") and (baking or share > TRACE / 2)
        essential |= baking and ontology.flag(role, "essentialInBaking") and share > TRACE / 4
        fixed = defines or essential or share > BULK or (titled and share > 3 * TRACE)
        removal = math.inf if fixed else costs.LEAVE_OUT + 2 * costs.DEPENDENCE * weight
        found.append(Standing(weight, removal, defines, titled))
    return tuple(found)


def is_baking(case: Case, ontology: Ontology) -> bool:
    """Whether the dish rests on proportions, so that only stated rules may change it."""
    if any(ontology.flag(dish, "baking") for dish in case.dishes):
        return True
    lines = zip(case.ingredients, case.shares, strict=True)
    roles = ((ontology.texts(line.food or "", "role")[:1], share) for line, share in lines)
    return sum(share for role, share in roles if role == ("role:flour",)) > 0.15


def is_cold(case: Case, ontology: Ontology) -> bool:
    """Whether a food put into the dish would be eaten uncooked."""
    return any(ontology.flag(dish, "cold") for dish in case.dishes[:1]) or case.flavour == "drink"


def _is_titled(line: Ingredient, title: set[str]) -> bool:
    if line.main is None:
        return False
    name = stems(line.main.food.partition(":")[2].replace("_", " "))
    # "Chicken Soup" names the chicken thighs, and not the chicken broth.
    return title.issuperset(name) or (
        len(name) > 1
        and bool(line.quantity)
        and name[-1] not in ("broth", "stock", "oil", "powder")
        and not title.isdisjoint(name)
    )
