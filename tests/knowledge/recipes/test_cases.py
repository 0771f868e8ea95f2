"""Dish type, cuisine and traits of recipes that state none."""

import pytest

from knowledge.recipes.recipe import Line, Recipe, Step

BATTER = "200 g flour; 150 g sugar; 100 g butter; 2 eggs"
STEAK = "2 sirloin steaks; 2 tbsp butter; 1 shallot; 100 ml red wine"


@pytest.fixture
def build(starter_kitchen):
    def build(title, lines, steps="", tags=()):
        recipe = Recipe("x", title, tuple(map(Line, lines.split("; "))), (Step(steps),), tags=tags)
        return starter_kitchen.cases.build(recipe)

    return build


@pytest.mark.parametrize(
    ("title", "lines", "tags", "dish"),
    [
        ("Chicken Noodle Soup", "300 g chicken; 100 g egg noodles; 1 l chicken stock", (), "soup"),
        ("Steak with Red Wine Sauce", STEAK, ("Sauce",), "main_course"),
        ("Tomato Sauce for Pasta", "800 g tomatoes; 1 onion; 2 tbsp olive oil", (), "sauce"),
        ("Butter Chicken", "600 g chicken thighs; 50 g butter; 1 onion", (), "main_course"),
        ("Crab Cakes", "400 g crab; 1 egg; 50 g breadcrumbs; 2 scallions", (), "fritter"),
        ("Lemon Cake", f"{BATTER}; 1 lemon", (), "cake"),
        ("Leek Tart", "300 g shortcrust pastry; 3 leeks; 3 eggs", (), "savoury_pie"),
        ("Plum Tart", "300 g shortcrust pastry; 500 g plums; 90 g sugar", (), "sweet_pie"),
        ("Shrimp Cocktail", "400 g shrimp; 100 ml ketchup; 1 tbsp horseradish", (), "starter"),
        ("Pork Margarita", "600 g pork chops; 500 ml tequila; 1 lime", (), "main_course"),
        ("Chili-Rubbed Lamb Chops", "8 lamb chops; 2 tbsp chili powder", (), "main_course"),
        ("Glazed Ribs", "900 g pork ribs; 350 g redcurrant jelly", (), "main_course"),
        ("Red Wine Reduction", "750 ml red wine; 1 onion; 1 tbsp sugar", (), "sauce"),
        ("Port Wine Figs", "500 ml port; 200 g dried figs; 1 onion", (), "side"),
        ("Night Owl", "5 cl gin; 2 cl lemon juice; 1 cl simple syrup", (), "cocktail"),
        ("Rigatoni alla Norma", "400 g rigatoni; 1 eggplant; 400 g tomatoes", (), "pasta"),
        ("Tuesday Supper", "400 g spaghetti; 3 cloves garlic; 4 tbsp olive oil", (), "pasta"),
        ("Spaghetti Squash Bake", "1 spaghetti squash; 100 g cheddar", (), "casserole"),
        ("Nan's Special", BATTER, ("Cookie recipes",), "cookie"),
        ("Crêpes Suzette", f"{BATTER}; 300 ml milk; 2 oranges", (), "pancake"),
    ],
)
def test_the_dish_type_is_the_head_of_the_title_if_the_foods_agree(build, title, lines, tags, dish):
    assert build(title, lines, tags=tags).dishes[0] == f"dish:{dish}"


@pytest.mark.parametrize(
    ("title", "lines", "cuisine"),
    [
        ("Thai Risotto", "300 g arborio rice; 1 l stock", "thai"),
        ("Chana Masala", "400 g chickpeas; 1 onion", "indian"),
        ("Weeknight Broth", "1 l dashi; 3 tbsp miso; 1 tbsp mirin; 200 g tofu", "japanese"),
        ("Glazed Carrots", "500 g carrots; 1 tbsp soy sauce; 1 tbsp honey", None),
        ("French Toast", "4 slices bread; 2 eggs; 100 ml milk", None),
        ("Italian Sausage Bake", "4 Italian sausages; 500 g potatoes", None),
    ],
)
def test_a_cuisine_needs_a_name_or_several_telling_foods(build, title, lines, cuisine):
    assert build(title, lines).cuisines == ((f"cuisine:{cuisine}",) if cuisine else ())


def test_a_dutch_oven_is_no_oven(build):
    traits = build("Beans", "400 g beans", "Simmer the beans in a Dutch oven.").traits
    assert "equipment:stove" in traits
    assert "equipment:oven" not in traits


def test_a_dish_that_meets_no_heat_is_no_cook(build):
    assert "method:no_cook" in build("Salad", "2 tomatoes", "Slice the tomatoes.").traits
    assert "method:no_cook" not in build("Salad", "2 tomatoes", "Bake the tomatoes.").traits


def test_chili_makes_a_dish_spicy_unless_it_is_optional(build):
    assert "taste:spicy" in build("Eggs", "2 eggs; 1 jalapeño").traits
    assert "taste:spicy" not in build("Eggs", "2 eggs; 1 jalapeño (optional)").traits


def test_a_rebuilt_case_has_the_lines_that_a_first_reading_gives(build, starter_kitchen):
    source = build("Tart", "For the crust:; 100 g butter; Note: or use lard; 2 eggs; 1 cup zorblax")
    fresh = build(
        "Tart", "For the base:; 100 g margarine; Note: or use lard; 2 eggs; 1 cup zorblax"
    )
    rebuilt = starter_kitchen.cases.rebuild(fresh.recipe, source)
    assert (rebuilt.ingredients, rebuilt.unknown) == (fresh.ingredients, ("1 cup zorblax",))
    assert rebuilt.ingredients[3].group == "For the base"
