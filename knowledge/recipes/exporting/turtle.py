"""Turtle: recipes as cases, in schema.org's terms and linked to the ontology's foods.

Written statement by statement: a graph of a large collection would take minutes to build.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rdflib import Literal

from knowledge.food.ontology import Ontology
from knowledge.food.turtle import NAMESPACE
from knowledge.recipes.exporting.json_ld import plain_properties
from knowledge.recipes.exporting.json_list import Describe
from knowledge.recipes.recipe import Recipe

_PREFIXES = f"""\
@prefix : <{NAMESPACE}vocab:> .
@prefix schema: <https://schema.org/> .
"""


def write(recipes: Iterable[Recipe], describe: Describe, ontology: Ontology) -> Iterator[str]:
    yield _PREFIXES
    for recipe in recipes:
        statements = " ;\n    ".join(_statements(recipe, describe(recipe), ontology))
        yield f"\n{_resource(f'recipe:{recipe.id}')} a schema:Recipe ;\n    {statements} .\n"


def _statements(recipe: Recipe, described: dict[str, Any], ontology: Ontology) -> Iterator[str]:
    yield from _literals({f"schema:{name}": v for name, v in plain_properties(recipe).items()})
    yield from _literals(
        {":origin": recipe.origin, ":notes": recipe.notes, ":rating": recipe.rating}
    )
    for position, (line, read) in enumerate(
        zip(recipe.lines, described["ingredients"], strict=True), 1
    ):
        facts = {":position": position, ":text": line.text, ":group": line.group}
        parts = _literals({**facts, ":amount": read["amount"], ":unit": read["unit"]})
        if food := read["food"] and ontology.named("food", read["food"]):
            parts.append(f":food {_resource(food)}")
        yield f"schema:recipeIngredient {_literal(line.text)}"
        yield f":ingredient [ {' ; '.join(parts)} ]"
    for position, step in enumerate(recipe.steps, 1):
        facts = {"schema:position": position, "schema:text": step.text, ":section": step.section}
        yield f"schema:recipeInstructions [ a schema:HowToStep ; {' ; '.join(_literals(facts))} ]"


def _literals(facts: Mapping[str, object]) -> list[str]:
    return [f"{name} {_literal(value)}" for name, value in facts.items() if value]


def _literal(value: object) -> str:
    return Literal(value).n3() if isinstance(value, str) else repr(value)


def _resource(short_id: str) -> str:
    return f"<{NAMESPACE}{short_id}>"
