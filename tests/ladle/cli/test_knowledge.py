import json

import pytest

from ladle.cli.main import main


@pytest.fixture
def folder(settings, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(settings.home))
    (settings.home / "knowledge").mkdir(parents=True)
    return settings.home / "knowledge"


def test_sound_knowledge_passes(folder, capsys):
    assert main(["knowledge", "check"]) == 0
    assert "Problems: none" in capsys.readouterr().out


def test_a_fault_in_the_users_file_fails_and_is_named(folder, capsys):
    mine = folder / "mine.ttl"
    mine.write_text("<urn:ladle:food:pesto> <urn:ladle:vocab:contains> <urn:ladle:food:xyz> .")
    assert main(["knowledge", "check", "--json"]) == 1
    cause = "food:pesto has contains food:xyz, which is not defined"
    assert {"file": str(mine), "cause": cause} in json.loads(capsys.readouterr().out)["problems"]


def test_an_unknown_food_is_listed_until_it_is_taught(folder, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LADLE_STARTER", "0")
    recipe = {"title": "Rice", "ingredients": ["1 cup rice", "2 tbsp zorblax"], "steps": ["Mix."]}
    (tmp_path / "rice.json").write_text(json.dumps(recipe))

    def run(*words):
        assert main(list(words)) == 0
        return capsys.readouterr().out

    run("import", str(tmp_path / "rice.json"))
    [unread] = json.loads(run("knowledge", "unknown", "--json"))
    assert (unread["words"], unread["count"]) == ("zorblax", 1)
    run("knowledge", "teach", "zorblax", "--kind-of", "chutney", "--contains", "walnuts")
    run("knowledge", "teach", 'nan\'s "best" \\ <relish>', "--same-as", "zorblax")
    assert json.loads(run("knowledge", "unknown", "--json")) == []
    assert "tree nut" in json.loads(run("find", "title:rice", "--json"))["recipes"][0]["contains"]
    assert "Problems: none" in run("knowledge", "check")


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["walnut", "--same-as", "potato"], "already names"), (["x", "--same-as", "qq"], "'qq'")],
)
def test_a_lesson_that_would_mislead_is_refused(folder, capsys, words, cause):
    assert main(["knowledge", "teach", *words]) == 1
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())
