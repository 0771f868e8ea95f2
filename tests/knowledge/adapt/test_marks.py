from dataclasses import replace

import pytest

from knowledge.adapt.adapted import AdaptedRecipe, Change
from knowledge.adapt.marks import marked
from knowledge.kitchen import Kitchen
from knowledge.recipes.recipe import Line, Recipe, Step
from knowledge.settings import Settings
from knowledge.store import codec


@pytest.fixture(scope="module")
def written(tmp_path_factory, cache):
    kitchen = Kitchen(Settings(tmp_path_factory.mktemp("home"), cache, starter=False))

    def written(*lines):
        steps = (Step("Mix and bake."),)
        recipe = Recipe(
            id="a", title="Cake", lines=tuple(map(Line, lines)), steps=steps, servings=2
        )
        return kitchen.as_written(recipe)

    return written


def shown(adapted):
    return [(line["changed"], line["was"]) for line in adapted.to_json()["ingredients"]]


@pytest.fixture
def cake(written, ontology):
    old = written("100 g butter", "2 eggs", "200 g sugar", "20 g butter, for the tin")
    new = written(
        "80 ml olive oil", "2 tbsp flaxseed", "6 tbsp water", "200 g sugar", "1 tbsp olive oil"
    )
    changes = (
        Change(("butter",), ("olive oil",), ""),
        Change(("egg",), ("ground flaxseed", "water"), ""),
    )
    return marked(replace(new, changes=changes), old.case, ontology)


def test_each_old_line_stands_once_beside_what_replaced_it(cake):
    assert shown(cake) == [
        (True, "100 g butter"),
        (True, "2 eggs"),
        (True, None),
        (False, None),
        (True, "20 g butter, for the tin"),
    ]
    assert shown(codec.loads(AdaptedRecipe, codec.dumps(cake))) == shown(cake)


def test_beside_a_scaled_line_the_old_amount_is_not_shown(cake, written):
    assert shown(replace(written("160 ml olive oil"), changes=cake.changes)) == [(True, "butter")]


def test_nutrition_is_per_serving(written):
    nutrition = written("200 g sugar", "a handful of zorblax").to_json()["nutrition"]
    assert nutrition["amounts"]["kcal"] == pytest.approx(390, abs=15)
    assert (nutrition["per_serving"], nutrition["left_out"]) == (True, ["a handful of zorblax"])
