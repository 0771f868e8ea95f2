from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from knowledge.language.requests import RequestReader
from knowledge.language.statements import Kind, StatementReader

CASES = [
    pytest.param(text, expected, id=f"{path.stem}: {text}")
    for path in sorted((Path(__file__).parent / "statements").glob("*.yml"))
    for text, expected in yaml.safe_load(path.read_text()).items()
]


@pytest.fixture(scope="module")
def reader(ontology, cache):
    return StatementReader(RequestReader(ontology, cache))


def written(statement):
    marks = ["lifted"] * statement.lifted + ["unclear"] * statement.unclear
    return " ".join([str(statement.who), str(statement.term or f"?{statement.unknown}"), *marks])


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_a_message_gives_its_statements(reader, text, expected):
    assert sorted(map(written, reader.read(text))) == sorted(filter(None, expected.split("; ")))


def test_a_statement_has_its_kind_and_points_at_its_words(reader):
    text = "I'm vegan, hate olives and can't have Sesame"
    found = [(one.kind, text[slice(*one.span)]) for one in reader.read(text)]
    assert found == [(Kind.DIET, "vegan"), (Kind.DISLIKE, "olives"), (Kind.ALLERGY, "Sesame")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my son has allergies", ["member(son)"]),
        ("my son has an egg allergy", []),
        ("I have no allergies", []),
    ],
)
def test_an_allergy_without_a_food_is_left_open(reader, text, expected):
    assert list(map(str, reader.with_open_allergy(text, reader.read(text)))) == expected


@given(
    before=st.sampled_from(
        [
            "",
            "next",
            "no",
            "not that one",
            "pasta without olives",
            "can I have soup",
            "I don't know",
        ]
    ),
    joint=st.sampled_from([", ", ". ", " but ", " and ", " ", "\n", " - ", "? "]),
    who=st.sampled_from(["I'm", "my son is", "Sam's", "we're"]),
    frame=st.sampled_from(
        ["allergic to {}", "very alergic to {}", "{} intolerant", "not able to eat {}"]
    ),
    food=st.sampled_from(["peanut", "egg", "sesame", "fish", "milk", "soy", "celery", "gluten"]),
    after=st.sampled_from(
        ["", " thanks", ", cake please", ". What's next?", " but cheese is fine"]
    ),
)
def test_an_allergy_is_found_whatever_surrounds_it(reader, before, joint, who, frame, food, after):
    statements = reader.read(f"{before}{joint}{who} {frame.format(food)}{after}")
    assert f"!allergen:{food}" in [str(one.term) for one in statements if not one.lifted]


@given(st.text(max_size=60))
def test_any_text_can_be_read(reader, text):
    assert all(0 <= one.span[0] < one.span[1] <= len(text) for one in reader.read(text))
