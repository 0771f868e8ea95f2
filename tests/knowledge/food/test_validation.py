import pytest

from knowledge.food.ontology import turtle_files
from knowledge.food.validation import find_problems

PREFIXES = """\
@prefix : <urn:ladle:vocab:> .
@prefix food: <urn:ladle:food:> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
BASE = """
food:food rdfs:label "food" .
food:nut rdfs:subClassOf food:food ; rdfs:label "nut" .
food:walnut rdfs:subClassOf food:nut ; rdfs:label "walnut" ; skos:altLabel "noix fraîche" .
"""
RELISH = 'food:relish rdfs:subClassOf food:food ; rdfs:label "relish" ; '


@pytest.fixture
def check(tmp_path):
    def check(text):
        base, mine = tmp_path / "base.ttl", tmp_path / "mine.ttl"
        base.write_text(PREFIXES + BASE, encoding="utf-8")
        mine.write_text(PREFIXES + text, encoding="utf-8")
        return find_problems([base, mine], tmp_path / "cache")

    return check


def test_the_built_in_knowledge_has_no_problems(settings):
    problems = find_problems(turtle_files(settings), settings.cache)
    assert [str(problem) for problem in problems] == []


def test_a_sound_file_has_no_problems(check):
    assert check(RELISH + ':contains food:walnut ; :raw true ; :kcal 9.5 ; :suits "sweet" .') == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("food:nut rdfs:subClassOf food:walnut .", "cycle of food:nut, food:walnut"),
        ("food:nut rdfs:subClassOf food:nut .", "food:nut is a kind of itself"),
        (RELISH + 'skos:altLabel "Walnuts" .', "so is food:walnut"),
        (RELISH + 'skos:altLabel "noix-fraiche" .', "so is food:walnut"),
        (RELISH + ":contains food:wallnut .", "not defined; did you mean food:walnut?"),
        ("food:relish rdfs:subClassOf food:pickle .", "food:pickle, which is not defined"),
        ('food:relish rdfs:label "relish" .', "food:relish is outside the hierarchy"),
        ("food:wallnut :kcal 654 .", "did you mean food:walnut?"),
        (RELISH + ':contains "walnut" .', "takes an id that starts with food:"),
        (RELISH + ":role food:nut .", "takes an id that starts with role:"),
        (RELISH + ':raw "yes" .', "takes true or false"),
        (RELISH + ':kcal "90" .', "takes a number"),
        (RELISH + ":kcal true .", "takes a number"),
        (RELISH + ":seasonUk 13 .", "from 1 to 12"),
        (RELISH + ':suits "savory" .', 'one of "sweet", "savoury", "drink"'),
        (RELISH + 'skos:altLabel "" .', "takes text"),
        (RELISH + ":contain food:walnut .", "unknown property contain; did you mean contains?"),
        ('food:relish rdfs:label "relish\n" .', "line 5: not valid Turtle"),
    ],
)
def test_a_fault_is_reported_once_with_its_file_and_cause(check, text, cause):
    [problem] = check(text)
    assert problem.file.name == "mine.ttl"
    assert cause in problem.cause
