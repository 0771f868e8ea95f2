import pytest

from knowledge.language.positions import LAST, find_position


@pytest.mark.parametrize(
    ("text", "number", "alone"),
    [
        ("2", 2, True),
        ("one", 1, True),
        ("#4", 4, True),
        ("No. 3", 3, True),
        ("number one", 1, True),
        ("the second one", 2, True),
        ("Show me number 5", 5, True),
        ("I’ll take the 3rd", 3, True),
        ("the last one please", LAST, True),
        ("the first one looks good", 1, False),
    ],
)
def test_a_place_in_a_list_is_read(text, number, alone):
    position = find_position(text)
    assert (position.number, position.alone) == (number, alone)


@pytest.mark.parametrize("text", ["the one with leek", "for 6", "2 eggs", "show me one", ""])
def test_amounts_and_pronouns_are_not_places(text):
    assert find_position(text) is None


def test_top_and_bottom_are_places_only_before_one():
    assert find_position("open the top one").number == 1
    assert find_position("the bottom one").number == -1
    assert find_position("what goes on top") is None
