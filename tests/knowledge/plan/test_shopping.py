import csv
import io
from fractions import Fraction

import pytest

from knowledge.errors import LadleError


def test_the_list_gets_the_amounts_as_scaled(cook, recipe):
    ladle = cook(recipe("Dal", "450 g lentils", "1 l water", servings=6))
    for_four = ladle.kitchen.sized(ladle.recipe("Dal"), ladle.household, Fraction(4, 6))
    assert ladle.planning.shop_for(for_four) == ["300 g lentils"]


def test_a_bare_count_is_never_added_to_a_weight(cook):
    planning = cook().planning
    planning.edit_shopping_list("add", "2 mozzarella")
    assert planning.edit_shopping_list("add", "250 g mozzarella") == ["mozzarella (2 + 250 g)"]


def test_the_list_has_the_replacement_and_not_what_it_replaced(cook, recipe):
    ladle = cook(recipe("Creamy Mushrooms", "500 g mushrooms", "120 g sour cream"))
    (swapped,) = ladle.adapt(
        "Creamy Mushrooms", "ingredient:greek_yogurt !ingredient:sour_cream"
    ).recipes
    assert [thing.lower() for thing in ladle.planning.shop_for(swapped)] == [
        "500 g mushrooms",
        "120 g greek yogurt",
    ]


def test_a_stand_in_from_the_pantry_has_its_own_amount_and_nothing_is_missing(cook, recipe):
    ladle = cook(recipe("Braised Beans", "4 shallots, sliced", "800 g green beans", "2 tbsp oil"))
    ladle.planning.edit_pantry("add", "onions", "green beans")
    (swapped,) = ladle.planning.can_i_make("Braised Beans").recipes
    onions = swapped.case.ingredients[0]
    assert (onions.food, swapped.missing) == ("food:onion", ())
    assert 1 <= onions.quantity.amount <= 2
    assert ladle.planning.shop_for(swapped) == []


@pytest.mark.parametrize(
    ("things", "merged"),
    [
        (["500 g flour", "1 kg flour"], ["1.5 kg flour"]),
        (["200 g flour", "1 cup flour"], ["325 g flour"]),
        (["500 ml milk", "1 l milk"], ["1.5 l milk"]),
        (["1 courgette", "2 zucchini"], ["3 courgettes"]),
        (["2 cans tomatoes", "3 tomatoes"], ["2 cans tomatoes", "3 tomatoes"]),
        (["vanilla ice cream", "mango ice cream"], ["vanilla ice cream", "mango ice cream"]),
        (["2 bin bags", "3 bin bags", "lemon dish soap"], ["5 bin bags", "lemon dish soap"]),
        (["醤油", "味噌"], ["醤油", "味噌"]),
    ],
)
def test_only_the_same_thing_merges(cook, things, merged):
    assert cook().planning.edit_shopping_list("add", *things) == merged


def test_the_pantry_is_not_counted_on_twice(cook, recipe):
    ladle = cook(recipe("Scramble", "4 eggs", "salt"), recipe("Frittata", "5 eggs", "1/2 onion"))
    ladle.planning.edit_pantry("add", "6 eggs")
    assert ladle.planning.shop_for(ladle.recipe("Scramble")) == []
    assert sorted(ladle.planning.shop_for(ladle.recipe("Frittata"))) == ["1 onion", "3 eggs"]


def test_adding_a_recipe_again_changes_its_amounts_and_does_not_double_them(cook, recipe):
    ladle = cook(recipe("Dal", "400 g lentils", "2 onions"))
    dal, planning = ladle.recipe("Dal"), ladle.planning
    planning.edit_shopping_list("add", "1 onion")
    planning.shop_for(dal)
    assert sorted(planning.shop_for(dal)) == ["3 onions", "400 g lentils"]
    half = ladle.kitchen.sized(dal, ladle.household, Fraction(1, 2))
    assert sorted(planning.shop_for(half)) == ["2 onions", "200 g lentils"]


def test_juice_and_zest_are_bought_as_the_fruit(cook, recipe):
    ladle = cook(recipe("Posset", "6 tbsp lemon juice", "1 tsp lemon zest", "500 ml cream"))
    assert sorted(ladle.planning.shop_for(ladle.recipe("Posset"))) == ["2 lemons", "500 ml cream"]


def test_what_was_ticked_off_starts_afresh(cook):
    planning = cook().planning
    planning.edit_shopping_list("add", "6 eggs", "cheddar")
    assert planning.edit_shopping_list("tick", "eggs", "cheese") == []
    assert planning.edit_shopping_list("add", "2 eggs") == ["2 eggs"]


def test_the_text_is_grouped_by_aisle(cook):
    planning = cook().planning
    planning.edit_shopping_list("add", "foil", "milk", "frozen peas", "2 leeks")
    assert planning.export_shopping_list().split("\n\n") == [
        "Produce\n☐ 2 leeks",
        "Dairy\n☐ milk",
        "Frozen\n☐ frozen peas",
        "Other\n☐ foil\n",
    ]


@pytest.mark.parametrize("text", ['=HYPERLINK("x")', "+cmd", "-cmd", "@SUM(A:A)", 'a","=b'])
def test_no_cell_of_the_csv_is_a_formula(cook, text):
    planning = cook().planning
    planning.edit_shopping_list("add", text)
    _, row = csv.reader(io.StringIO(planning.export_shopping_list("csv")))
    assert row[1].lstrip("'") == text
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row)


def test_a_recipe_that_breaks_an_allergy_is_not_shopped_for(cook, recipe, restrict):
    ladle = cook(recipe("Satay", "500 g chicken", "100 g peanut butter"))
    satay = ladle.recipe("Satay")
    restrict(ladle, "!allergen:peanut")
    with pytest.raises(LadleError, match="peanut"):
        ladle.planning.shop_for(satay)
