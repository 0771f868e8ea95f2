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
