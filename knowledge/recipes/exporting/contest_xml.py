"""The Computer Cooking Contest's XML, in its later, annotated form."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from knowledge.recipes.exporting.json_list import Describe
from knowledge.recipes.recipe import Recipe


def write(recipes: Iterable[Recipe], describe: Describe) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<recipes>\n'
    for recipe in recipes:
        element = _element(recipe, describe)
        indent(element, level=1)
        yield f"  {tostring(element, encoding='unicode')}\n"
    yield "</recipes>\n"


def _element(recipe: Recipe, describe: Describe) -> Element:
    # The contest has no element for credit, and a licence may require it.
    credit = {"source": recipe.url, "author": recipe.attribution, "licence": recipe.licence}
    element = Element("recipe", {name: text for name, text in credit.items() if text})
    SubElement(element, "title").text = recipe.title
    ingredients = SubElement(element, "ingredients")
    for line in describe(recipe)["ingredients"]:
        SubElement(
            ingredients,
            "ingredient",
            quantity="" if line["amount"] is None else f"{line['amount']:g}",
            unit=line["unit"] or "",
            food=line["food"] or "",
        ).text = line["text"]
    preparation = SubElement(element, "preparation")
    for step in recipe.steps:
        SubElement(preparation, "step").text = step.text
    return element
