from hypothesis import given
from hypothesis import strategies as st

from knowledge.cooking.place import LONG_STEP, Place, cooking_steps
from knowledge.recipes.recipe import Recipe, Step

SENTENCES = [
    "Heat the oil in a heavy pot over moderate heat until it shimmers.",
    "Add 2 tbsp. butter and approx. Two onions.",
    "Simmer with the lid on for 25 minutes.",
    "It should be thick.",
    "(Do not let it boil. It would split.)",
    "Stir.",
]


def recipe(*steps):
    return Recipe("id", "Stew", (), tuple(map(Step, steps)))


def place_in(source, at):
    return Place("shown", "id", "Stew", cooking_steps(source), at)


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=30))
def test_splitting_keeps_every_word_and_cuts_only_between_sentences(sentences):
    pieces = [step.text for step in cooking_steps(recipe(" ".join(sentences)))]
    assert " ".join(pieces) == " ".join(sentences)
    assert not any(piece.startswith(("butter", "Two", "It would", "(")) for piece in pieces[1:])


def test_a_long_step_is_cut_after_each_wait_and_a_short_one_not_at_all():
    pair = f"{SENTENCES[0]} {SENTENCES[2]}"
    assert [step.text for step in cooking_steps(recipe(" ".join([pair] * 4)))] == [pair] * 4
    assert len(f"{pair} {pair}") < LONG_STEP
    assert len(cooking_steps(recipe(f"{pair} {pair}"))) == 1


def test_the_place_follows_its_step_when_a_swap_drops_an_earlier_one():
    place = place_in(recipe("Toast the nuts.", "Melt the butter.", "Add the flour."), 1)
    assert place.following(recipe("Melt the margarine.", "Add the flour.")).at == 0


def test_steps_that_were_dropped_stay_dropped_after_scaling():
    whole = recipe("Boil 2 eggs.", "Toast 1 roll.", "Serve.")
    place = place_in(whole, 0).with_steps(whole.steps[1:])
    scaled = place.following(recipe("Boil 4 eggs.", "Toast 2 rolls.", "Serve."))
    assert [step.text for step in scaled.steps] == ["Toast 2 rolls.", "Serve."]
