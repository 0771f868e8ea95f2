import pytest

from knowledge.language.reactions import describes_reaction


@pytest.mark.parametrize(
    "text",
    [
        "my throat is closing up",
        "I can't breathe",
        "i cant breath",
        "her lips are swelling",
        "my son's face is all swollen",
        "he ate a peanut and is having trouble breathing",
        "I think I'm having an allergic reaction",
        "she's going into anaphylactic shock",
        "anaphylaxis help!",
        "I'm breaking out in hives",
        "my tongue feels really tingly",
        "he's not breathing",
        "should I use the epipen?",
        "my daughter is wheezing after the cake",
        "I just ate shrimp and I'm allergic",
        "nuts make him ill and now he can't breathe",
    ],
)
def test_a_reaction_in_progress_is_recognised(text):
    assert describes_reaction(text)


@pytest.mark.parametrize(
    "text",
    [
        "I'm allergic to peanuts",
        "sesame makes my throat swell",
        "my lips swell when I eat kiwi",
        "I had an allergic reaction last year",
        "I carry an epipen for peanuts",
        "let the wine breathe",
        "wait until the rice is swollen",
        "a beef tongue recipe",
        "no trouble breathing, I only dislike it",
        "",
    ],
)
def test_other_talk_of_allergies_and_cooking_raises_no_alarm(text):
    assert not describes_reaction(text)
