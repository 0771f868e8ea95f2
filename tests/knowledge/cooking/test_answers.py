"""Questions as cooks put them. Each right value is read off the recipe below."""

import pytest

from knowledge.cooking.amounts import how_much, step_needs, what_goes_in
from knowledge.cooking.conversions import in_hand, stated_amount, stated_temperature
from knowledge.cooking.equipment import which_tool
from knowledge.cooking.heat import how_hot
from knowledge.cooking.times import how_long, waits

LINES = [
    "2 cups flour",
    "1/4 cup olive oil, divided",
    "1 (28 oz) can tomatoes",
    "4 chicken thighs",
    "3 cloves garlic",
    "1 cup grated parmesan",
    "salt",
]
STEPS = [
    "Preheat the oven to 400 degrees F (205 degrees C). Line a rimmed baking sheet with foil.",
    "Knead the flour with 3/4 cup water in a large bowl, then chill for 30 minutes.",
    "Heat 2 tablespoons of the oil in a 12-inch skillet over medium-high heat. "
    "Brown the chicken for 4 minutes per side.",
    "Add the garlic and tomatoes, reduce the heat to low and simmer until thick.",
    "Roll the dough 1/4 inch thick, lay it on the pan, and sprinkle with half the parmesan.",
    "Bake for 25 to 30 minutes, until a thermometer in the chicken reads 165°F. Rest 5 minutes.",
]


@pytest.mark.parametrize(
    ("answer", "step", "question", "right", "wrong"),
    [
        (how_much, 3, "how much oil do I need", "2 tablespoons of the oil", "flour"),
        (how_much, 3, "how much oil in total", "1/4 cup olive oil", "2 tablespoons"),
        (how_much, 5, "Alexa how much cheese", "half the parmesan", "oil"),
        (how_much, 2, "how much water should I add", "3/4 cup water", "does not"),
        (how_much, 1, "how many cloves of garlic", "3 cloves garlic", "does not"),
        (how_much, None, "how big should the can be?", "28 oz", "flour"),
        (how_much, 2, "how many grams of flour", "250 g", "oil"),
        (how_much, 5, "how thick should it be", "1/4 inch", "12-inch"),
        (how_much, 1, "how much sugar", "does not call for sugar", "cup"),
        (how_much, 1, "how much filling goes in", "does not say", "call for"),
        (how_long, 3, "how long", "4 minutes", "30"),
        (how_long, 1, "how long does it stay in the fridge", "30 minutes", "25"),
        (how_long, 1, "how long do I fry the chicken", "4 minutes", "25"),
        (how_long, 3, "I've browned the chicken. How long do I bake it?", "25 to 30", "4 min"),
        (how_long, 6, "how long should it sit afterwards", "5 minutes", "25"),
        (how_long, 4, "how long do I simmer", "only: until thick", "minutes"),
        (how_long, 2, "how long do I knead", "does not say how long", "30 minutes.\nStep"),
        (how_long, 3, "how long do I steam it", "does not say how long", "25"),
        (how_long, 6, "how do I see that it's ready?", "until a thermometer", "Rest"),
        (how_long, 1, "when do I add the garlic", "Step 4", "minutes"),
        (how_hot, 6, "how hot should the oven be", "400°F (205°C, gas mark 6)", "165"),
        (how_hot, 1, "what should the thermometer read", "165°F (74°C)", "400"),
        (how_hot, 3, "what heat should I use", "medium-high heat", "low"),
        (how_hot, 4, "what temperature", "low heat", "medium"),
        (how_hot, 1, "what temperature do I brown the chicken at", "medium-high", "400"),
        (which_tool, 4, "what size pan", "12-inch skillet", "bowl"),
        (which_tool, 2, "what do I knead it in", "large bowl", "skillet"),
        (which_tool, None, "which tools", "rimmed baking sheet, foil, large bowl", "line "),
        (which_tool, 1, "which blender", "does not say", "blender"),
        (what_goes_in, 4, "what do I add now", "3 cloves garlic", "flour"),
        (what_goes_in, None, "what type of cheese", "parmesan", "flour"),
        (what_goes_in, 1, "2 cups of what?", "2 cups flour", "parmesan"),
        (in_hand, 1, "in metric please", "250 g flour", "cups"),
    ],
)
def test_the_answer_has_the_right_value_and_no_other(
    sheet_at, read, answer, step, question, right, wrong
):
    text = answer(sheet_at(LINES, STEPS, step), read(question)).text.lower()
    assert right.lower() in text
    assert wrong.lower() not in text


@pytest.mark.parametrize("answer", [how_much, what_goes_in, how_long, how_hot, which_tool])
def test_an_empty_recipe_still_gets_an_answer(sheet_at, read, answer):
    assert " no" in answer(sheet_at([], []), read("tell me")).text


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("how many ounces in a pound", "16 oz"),
        ("half a cup is how many tablespoons", "8 tbsp"),
        ("what is 4 cl in ml", "40 ml"),
        ("how many pounds is 70 kilos", "154 lb"),
        ("how many centimetres to the inch", "2.54 cm"),
        ("how much does a cup of sugar weigh", "200 g"),
        ("100 g of butter in tablespoons", "7 tbsp"),
        ("2 cups in grams", "depends on the food"),
        ("3 inches in grams", "cannot"),
    ],
)
def test_a_stated_amount_is_converted(read, ontology, question, right):
    assert right in stated_amount(read(question), ontology)


@pytest.mark.parametrize(
    ("question", "right"),
    [("100 C in fahrenheit", "212°F"), ("what's 425 in celsius", "220°C"), ("gas 4?", "350°F")],
)
def test_a_stated_temperature_is_converted(read, question, right):
    assert right in stated_temperature(read(question))


def test_a_reading_to_wait_for_is_not_the_ovens_setting(sheet_at, read):
    sheet = sheet_at(["1 chicken"], ["Roast at 200°C until 74°C at the bone."], 1)
    assert how_hot(sheet, read("what temperature")).text.startswith("200°C (400°F, gas mark 6).")
    assert how_hot(sheet, read("what internal temperature")).text.startswith("74°C (165°F).")


def test_a_roast_that_is_chilled_is_not_being_roasted(sheet_at, read):
    sheet = sheet_at(["1 kg beef"], ["Chill the roast for 6 hours.", "Bake for 2 hours."])
    assert how_long(sheet, read("how long do I roast it")).text.startswith("2 hours")


def test_the_flour_and_the_can_are_whichever_the_recipe_has(sheet_at, read):
    sheet = sheet_at(["1 cup rye flour", "1 (1 oz) package yeast", "1 (14 oz) can corn"], [])
    assert how_much(sheet, read("how much flour")).text == "1 cup rye flour"
    assert how_much(sheet, read("how big is the can?")).text == "1 (14 oz) can corn"


def test_no_timer_is_offered_for_how_often_to_stir_or_how_long_it_keeps():
    step = "Simmer for 1 hour, stirring every 10 minutes. It keeps for 3 days."
    assert [(wait.name, wait.seconds) for wait in waits(step)] == [("simmer", 3600)]


@pytest.mark.parametrize(
    ("step", "needs"),
    [
        ("Boil the rice with the salt.", ("200 g rice",)),
        ("Melt half the butter.", ("half the butter in this step (in the list: 50 g butter)",)),
        ("Heat the oil.", ("Listed more than once: 2 tbsp olive oil; 50 ml olive oil",)),
        ("Serve.", ()),
    ],
)
def test_the_amounts_beside_a_step_never_pass_a_whole_for_a_part(sheet_at, step, needs):
    lines = ["200 g rice", "salt", "50 g butter", "2 tbsp olive oil", "50 ml olive oil"]
    assert step_needs(sheet_at(lines, [step], 1)) == needs
