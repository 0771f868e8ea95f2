import pytest

from ladle.cli.main import main
from rasa_project.replay.script import Dialogue

SOUP = {
    "title": "Cheese Soup",
    "ingredients": ["2 leeks", "1 l water", "40 g cheddar"],
    "steps": ["Simmer the leeks in the water, then stir in the cheddar."],
}


@pytest.mark.slow
def test_a_mismatch_shows_the_turn_and_leaves_the_home_alone(tmp_path, monkeypatch, capsys, agent):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path / "home"))
    script = tmp_path / "talk.yml"
    script.write_text("name: Talk\nturns: [{say: no, intent: deny}, {say: hello, intent: thank}]")
    assert main(["replay", str(script)]) == 1
    printed = capsys.readouterr().out
    assert "turn 2: 'hello'\n  intent: expected 'thank', got 'greet'" in printed
    assert not (tmp_path / "home").exists()
    script.write_text("name: Talk\nturns: [{say: hello, intent: greet}]")
    assert main(["replay", str(script)]) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a name and turns"),
        ("name: [", "not valid YAML"),
        ("{name: a, turns: []}", "turns"),
        ("{name: a, turns: [{say: hi, intnet: greet}]}", "turns 1 intnet"),
        ("{name: a, turns: [{intent: greet}]}", "exactly one of"),
        ("{name: a, turns: [{restart: true, intent: greet}]}", "a turn of its own"),
    ],
)
def test_a_faulty_script_is_refused_with_the_place(tmp_path, capsys, text, cause):
    (tmp_path / "bad.yml").write_text(text)
    assert main(["replay", str(tmp_path)]) == 1
    error = capsys.readouterr().err
    assert "bad.yml" in error
    assert cause in error


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrong",
    [
        {"action": "action_greet"},
        {"terms": []},
        {"ignored": "jazzy"},
        {"says": "trifle"},
        {"never_says": "cheese  SOUP"},
        {"buttons": []},
        {"buttons": "More"},
        {"step": 1},
        {"recipes": 0},
        {"recipes": ["Trifle"]},
        {"recipes": {"sources": "Trifle"}},
        {"recipes": {"with": "carrot"}},
        {"recipes": {"without": "cheese"}},
        {"recipes": {"without": "chese"}},
        {"recipes": {"free_of": "milk"}},
        {"recipes": {"free_of": "mlik"}},
        {"recipes": {"diets": "vegan"}},
        {"recipes": {"status": "conflict"}},
        {"recipes": {"changed": True}},
        {"say": "hello", "recipes": {"without": "cheese"}},
    ],
    ids=str,
)
def test_each_check_can_fail(player, wrong):
    right = {"say": "I'd like a soup with leeks", "recipes": {"with": "cheese"}}
    script = {"name": "a", "starter": False, "recipes": [SOUP], "turns": [right, right | wrong]}
    assert player.play(Dialogue.parse_obj(script)).number == 2
