"""Faults that users have reported in other recipe software."""

import json

from knowledge.recipes.formats.detection import read_file
from knowledge.recipes.recipe import Line, Step


def recipe(**properties):
    node = {"@type": "Recipe", "name": "Cake", "recipeIngredient": ["1 egg"], **properties}
    (entry,) = read_file(json.dumps(node).encode(), "cake.json")
    return entry.recipe


def section(name, text):
    steps = [{"@type": "HowToStep", "text": text}]
    return {"@type": "HowToSection", "name": name, "itemListElement": steps}


def test_steps_inside_sections_are_kept_in_order():
    sections = [section("Base", "Crush the biscuits."), section("Top", "Whip the cream.")]
    assert recipe(recipeInstructions=sections).steps == (
        Step("Crush the biscuits.", "Base"),
        Step("Whip the cream.", "Top"),
    )


def test_a_duration_in_seconds_is_read():
    assert recipe(totalTime="PT2700S").minutes == 45


def test_a_duration_can_be_a_range():
    cake = recipe(totalTime={"@type": "Duration", "minValue": "PT35M", "maxValue": "PT50M"})
    assert (cake.least_minutes, cake.minutes) == (35, 50)


def test_a_page_that_declares_no_charset_is_read_as_utf_8():
    node = '{"@type":"Recipe","name":"Crème brûlée","recipeIngredient":["1 egg"]}'
    page = f'<html><script type="application/ld+json">{node}</script></html>'
    (entry,) = read_file(page.encode(), "page.html")
    assert entry.recipe.title == "Crème brûlée"


def test_headings_among_ingredients_become_groups():
    lines = ["## Salad", "1 cucumber", "## Dressing", "2 tbsp olive oil"]
    assert recipe(recipeIngredient=lines).lines == (
        Line("1 cucumber", "Salad"),
        Line("2 tbsp olive oil", "Dressing"),
    )
