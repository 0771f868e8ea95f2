from pathlib import Path

import pytest
import yaml

from knowledge.language.reactions import describes_reaction, is_figurative, is_idle

MESSAGES = yaml.safe_load((Path(__file__).parent / "reactions.yml").read_text())


@pytest.mark.parametrize("text", MESSAGES["in_progress"])
def test_a_reaction_in_progress_is_recognised(text):
    assert describes_reaction(text)


@pytest.mark.parametrize("text", MESSAGES["harmless"])
def test_other_talk_of_allergies_and_cooking_raises_no_alarm(text):
    assert not describes_reaction(text)


@pytest.mark.parametrize("text", ["killer", "chest freezer", "tight on time"])
def test_an_odd_phrase_tells_of_no_emergency(text):
    assert is_idle(text)


@pytest.mark.parametrize(
    "text", ["gagging and drooling", "tongue huge", "hes not ok", "no air", "passed out"]
)
def test_a_few_words_of_distress_are_never_idle(text):
    assert not is_idle(text)


def test_a_figure_of_speech_hides_no_second_clause():
    assert is_figurative("the dough is swelling nicely")
    assert not is_figurative("the dough is swelling nicely but so is he")
