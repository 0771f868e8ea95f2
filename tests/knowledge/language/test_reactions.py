from pathlib import Path

import pytest
import yaml

from knowledge.language.reactions import describes_reaction

MESSAGES = yaml.safe_load((Path(__file__).parent / "reactions.yml").read_text())


@pytest.mark.parametrize("text", MESSAGES["in_progress"])
def test_a_reaction_in_progress_is_recognised(text):
    assert describes_reaction(text)


@pytest.mark.parametrize("text", MESSAGES["harmless"])
def test_other_talk_of_allergies_and_cooking_raises_no_alarm(text):
    assert not describes_reaction(text)
