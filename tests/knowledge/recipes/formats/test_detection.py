"""Each file in samples/ against the `.expected.yml` beside it. Adding a case takes no code."""

import codecs
import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.recipes.formats.detection import read_file
from knowledge.recipes.formats.protocol import Found, Skipped

SAMPLES = sorted(
    path for path in (Path(__file__).parent / "samples").iterdir() if path.suffix != ".yml"
)
each_sample = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)

SAVED_AS = {
    "byte order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252", errors="ignore"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "decomposed accents": lambda text: text.replace("Purée\n", "Pure\u0301e\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("name", ["soup.cook", "front-matter.md", "chowdown.md", "headed.txt"])
def test_what_copying_and_pasting_adds_makes_no_difference(name):
    text = (SAMPLES[0].parent / name).read_text("utf-8")
    fenced, coloured = f"```\n{text}```\n", text.replace("Soften", "\x1b[32mSoften\x1b[0m")
    for pasted in (fenced, coloured, text.replace(" ", "\xa0")):
        assert list(read_file(pasted.encode(), name)) == list(read_file(text.encode(), name))


def facts(recipe):
    return {
        **vars(recipe),
        "lines": [line.text for line in recipe.lines],
        "groups": [line.group for line in recipe.lines],
        "steps": [step.text for step in recipe.steps],
        "sections": [step.section for step in recipe.steps],
        "tags": list(recipe.tags),
    }


def only(data, name="file"):
    (entry,) = read_file(data.encode() if isinstance(data, str) else data, name)
    return entry


@each_sample
def test_a_sample_gives_what_a_cook_would_read_in_it(path):
    expected = yaml.safe_load(Path(f"{path}.expected.yml").read_bytes())
    entries = list(read_file(path.read_bytes(), "no-telling-name"))
    assert len(entries) == len(expected), entries
    for entry, wanted in zip(entries, expected, strict=True):
        if "why" in wanted:
            assert entry.where == wanted["where"]
            assert wanted["why"] in entry.why
        else:
            assert {name: facts(entry.recipe)[name] for name in wanted} == wanted


@each_sample
def test_how_a_file_was_saved_makes_no_difference(path):
    clean = list(read_file(path.read_bytes(), path.name))
    for way, save in SAVED_AS.items():
        assert list(read_file(save(path.read_text("utf-8")), path.name)) == clean, way


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \n", "empty"),
        (b"\x89PNG\0\0\0\0", "not a text file"),
        (b"%PDF-1.7", "PDF"),
        ("Dear Ann,\nthanks for dinner.", "found no recipe"),
        ('{"title": "Soup",\n "ingredients": ["1 leek",]}', "line 2"),
        ('[{"title": "Soup", "ingredients": ["1 le', "breaks off"),
        ('{"colour": "red"}', "no recipe"),
        ("[" * 100_000, "nested too deeply"),
        ('{"title": "Soup", "ingredients": [{"a": "walnuts", "b": 1}]}', "walnuts"),
        (json.dumps({"title": "x" * 301, "ingredients": ["salt"]}), "title is longer"),
        (json.dumps({"title": "Soup", "ingredients": ["salt"] * 501}), "more than 500"),
        (json.dumps({"title": "Soup", "steps": ["stir " * 30_000]}), "longer than 100,000"),
        ('<!DOCTYPE r [<!ENTITY a "b">]><recipe><title>&a;</title></recipe>', "entities"),
        ("---\ntitle: Soup\na: &a [1]\ningredients: *a\n---\n", "alias"),
        ("Title,Ingredients,ingredients\nSoup,leek,walnuts", "two columns"),
        ("Title,Directions,Steps,steps\nSoup,Boil.,Stir.,Eat.", "called “steps”"),
        ('Title,Ingredients\nSoup,"1 leek\nToast,bread', "quotation mark"),
        ("Title,Ingredients,Steps,\nEggs,eggs, salt,Boil.,", "more cells"),
        ("<html><body><p>About us</p></body></html>", "no schema.org recipe"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_read_is_skipped_with_its_cause(data, cause):
    assert cause in only(data).why


def test_control_characters_never_reach_a_recipe():
    recipe = only(r'{"title": "So\u001b\u0000up\ud800", "ingredients": ["1\nleek\u0007"]}').recipe
    assert recipe.title == "Soup"
    assert all(line.text.isprintable() for line in recipe.lines)


@pytest.mark.parametrize(
    "line", ["<1 tsp salt", "<a handful of walnuts>", "M&Ms", "salt&pepper; or not", "Walnuts:"]
)
def test_a_line_that_only_looks_like_markup_or_a_heading_is_kept(line):
    recipe = only(json.dumps({"title": "Soup", "ingredients": ["1 leek", line]})).recipe
    assert [each.text for each in recipe.lines] == ["1 leek", line]


@pytest.mark.parametrize(
    "line", ["Sauce: 2 tbsp tahini", "Produce: 3 walnuts", "Walnuts.", "Type 00 flour"]
)
def test_the_first_ingredient_of_a_pasted_list_is_never_taken_for_something_else(line):
    recipe = only(f"Salad\nServes 2\n{line}\n2 leeks\n1 lemon\nToss it all together.").recipe
    assert [each.text for each in recipe.lines] == [line, "2 leeks", "1 lemon"]
    assert recipe.servings == 2


def test_meal_master_from_dos_and_from_windows_can_share_a_file():
    text = "MMMMM----- Recipe via Meal-Master\n\n      Title: Purée\n\n  Bake at 350°F.\nMMMMM\n"
    dos, windows = read_file(text.encode("cp437") + text.encode("cp1252"), "mixed.mmf")
    assert (dos.recipe.title, dos.recipe.steps[0].text) == ("Purée", "Bake at 350°F.")
    assert windows == replace(dos, where="line 7")


def test_a_cooklang_file_without_a_title_is_named_after_the_file():
    assert only("Boil an @egg.", "breakfast/Boiled Egg.cook").recipe.title == "Boiled Egg"


NAMES = """title name ingredients steps instruction text @type @id @graph uid photo_hash slug food
unit recipeIngredient recipeInstructions itemListElement totalTime minValue servings rating tags
as_written amount notes source settings"""
KEYS = st.sampled_from(NAMES.split())
LEAVES = st.none() | st.booleans() | st.floats() | st.sampled_from(["Recipe", "", "1/0 h", "PT.M"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner), max_leaves=12
)
MARKS = st.sampled_from(
    [
        {"ingredients": ["salt"]},
        {"@type": "Recipe"},
        {"slug": "a", "recipeIngredient": []},
        {"steps": [{"instruction": "", "ingredients": []}]},
    ]
)


@given(MARKS, st.dictionaries(KEYS, VALUES, max_size=5))
def test_json_of_any_shape_gives_recipes_or_reasons(marks, record):
    entries = list(read_file(json.dumps({**marks, **record}).encode(), "any.json"))
    assert entries
    assert all(isinstance(entry, Skipped) or entry.recipe.title for entry in entries)


@settings(max_examples=200)
@given(st.sampled_from(SAMPLES), st.integers(0, 900), st.integers(0, 60), st.binary(max_size=3))
def test_a_damaged_file_gives_recipes_or_reasons(path, start, length, junk):
    data = path.read_bytes()
    entries = list(read_file(data[:start] + junk + data[start + length :], path.name))
    assert entries
    assert all(entry.recipe.title if isinstance(entry, Found) else entry.why for entry in entries)
