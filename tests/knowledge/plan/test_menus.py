import re
from itertools import combinations

import pytest

from knowledge.errors import LadleError
from knowledge.plan.character import cuisine_distance, main_ingredients
from knowledge.recipes.importing.importer import Importer
from ladle import Ladle, Settings

LISTED = ("beef", "carrot", "celery", "garlic", "cucumber", "potato", "orange", "mint")


@pytest.fixture
def q9(test_data):
    contest = (test_data.parent / "papers" / "cooking-contest-2009.txt").read_text()
    return re.search(r"^Q9:\s*(.+)", contest, re.MULTILINE)[1]


def check_q9(menu, ontology):
    """By the words of the lines, and so not by the menu's own count."""
    lists = [" ".join(line.text.lower() for line in r.recipe.lines) for r in menu.recipes]
    starter, main, dessert = (recipe.case for recipe in menu.recipes)
    assert any(ontology.is_a(dish, "dish:soup") for dish in starter.dishes)
    assert main_ingredients(main, ontology)[0] == "food:beef"
    assert dessert.flavour == "sweet"
    assert re.search("orange|mint", lists[2])
    assert sum(food in " ".join(lists) for food in LISTED) >= 6


def test_q9_on_the_starter_cookbook(starter_cook, q9):
    ladle = starter_cook()
    check_q9(ladle.planning.plan_menu(q9), ladle.kitchen.ontology)


@pytest.mark.slow
def test_q9_on_wikibooks(tmp_path, cache, test_data, q9):
    ladle = Ladle(Settings(tmp_path, cache, starter=False))
    kitchen, book = ladle.kitchen, test_data / "recipes/wikibooks-cookbook/recipes_en-us.json"
    Importer(kitchen.settings, kitchen.database).import_bytes(book.read_bytes(), book.name, None)
    check_q9(ladle.planning.plan_menu(q9), kitchen.ontology)


@pytest.mark.parametrize("wishes", ["", "with salmon", "tomatoes, chicken and rice", "Indian"])
def test_courses_suit_one_another_and_repeat_no_main_ingredient(starter_cook, wishes):
    ladle = starter_cook()
    cases, ontology = (
        [r.case for r in ladle.planning.plan_menu(wishes).recipes],
        ladle.kitchen.ontology,
    )
    assert len(cases) == 3
    for one, other in combinations(cases, 2):
        assert set(main_ingredients(one, ontology)).isdisjoint(main_ingredients(other, ontology))
        assert cuisine_distance(one, other, ontology) < 1


def test_one_course_changes_and_the_others_stay(starter_cook):
    planning = starter_cook().planning
    before = planning.plan_menu("an Italian menu")
    after = planning.change_course("dessert")
    again = planning.change_course("dessert", "with chocolate")
    assert (
        before.courses[:2] == after.courses[:2] == again.courses[:2] == planning.menu().courses[:2]
    )
    assert len({menu.recipes[2].source.id for menu in (before, after, again)}) == 3
    assert any("chocolate" in (food or "") for food in again.recipes[2].foods)


def test_a_diet_binds_every_course_and_a_listed_food_gives_way_to_it(starter_cook):
    menu = starter_cook().planning.plan_menu("a vegan menu with beef and carrots")
    assert ["vegan" in recipe.labels.diets for recipe in menu.recipes] == [True] * 3
    assert (menu.used, menu.unused) == (("carrot",), ("beef",))


def test_a_stored_menu_is_mended_when_an_allergy_becomes_known(starter_cook, restrict):
    ladle = starter_cook()
    assert (
        "crustacean" in ladle.planning.plan_menu("shrimp for the main").recipes[1].labels.contains
    )
    restrict(ladle, "!allergen:crustacean")
    menu = ladle.planning.menu()
    assert menu.mended
    assert ["crustacean" in recipe.labels.contains for recipe in menu.recipes] == [False] * 3


def test_a_course_that_nothing_fills_is_named(cook, recipe):
    soup = recipe("Leek Soup", "3 leeks", "2 potatoes", "1 l water")
    menu = cook(soup).planning.plan_menu()
    assert [course.name for course in menu.courses] == ["starter"]
    assert set(menu.notes) == {"I have no main course to offer.", "I have no dessert to offer."}


def test_changing_a_course_takes_a_menu_and_a_course(cook):
    with pytest.raises(LadleError, match="no menu"):
        cook().planning.change_course("dessert")
    with pytest.raises(LadleError, match="not a course"):
        cook().planning.change_course("cheese")


def test_a_title_that_is_ruled_out_leaves_each_course_its_kind(starter_cook):
    menu = starter_cook().planning.plan_menu("!title:lasagna")
    flavours = [recipe.case.flavour for recipe in menu.recipes]
    assert flavours == ["savoury", "savoury", "sweet"]
