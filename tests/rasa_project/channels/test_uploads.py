"""POST /api/import."""

import pytest

pytestmark = pytest.mark.slow
PATH = "/api/import?name=../quince.json&message_id=m1"


def titles(served, session):
    recipes = served.ask(session, "find me a recipe with quince")["recipes"]
    return " ".join(recipe["title"] for recipe in recipes)


def test_an_upload_is_imported_once_and_for_its_household_alone(served, export):
    mine, other = served.session(), served.session()
    padded = export + b" " * 500_000  # Larger than any other request may be.
    status, turn = served.call("POST", PATH, padded, mine)
    assert (status, "I added 1 recipe" in turn["text"]) == (200, True)
    assert served.call("POST", PATH, padded, mine) == (200, turn)
    assert "Already" in served.call("POST", "/api/import?name=again.json", export, mine)[1]["text"]
    assert ("*Stars*" in titles(served, mine), "*Stars*" in titles(served, other)) == (True, False)


def test_an_upload_needs_a_token_and_a_size_within_the_limit(served, export):
    assert served.call("POST", PATH, export)[0] == 401
    too_large = served.session() | {"Content-Length": "1000001"}
    assert served.call("POST", PATH, b"", too_large)[0] == 413
