"""Every YAML file under this folder, through real NLU, rules and actions."""

from pathlib import Path

import pytest

from rasa_project.replay.script import read_scripts

SCRIPTS = read_scripts([Path(__file__).parent])


@pytest.mark.slow
@pytest.mark.parametrize(
    "dialogue", [pytest.param(each, id=f"{path.stem}: {each.name}") for path, each in SCRIPTS]
)
def test_the_dialogue_goes_as_scripted(player, dialogue):
    if mismatch := player.play(dialogue):
        pytest.fail(str(mismatch), pytrace=False)
