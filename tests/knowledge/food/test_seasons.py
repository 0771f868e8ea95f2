import pytest

from knowledge.errors import LadleError
from knowledge.food.seasons import Seasons, month_name, month_number


@pytest.mark.parametrize("region", ["europe", "uk", "us"])
def test_asparagus_is_a_spring_vegetable(ontology, region):
    seasons = Seasons(ontology, region, "north")
    assert "food:asparagus" in seasons.out_of_season("October")
    assert "food:asparagus" not in seasons.out_of_season(5)


def test_the_southern_calendar_is_half_a_year_on(ontology):
    north, south = (Seasons(ontology, "europe", side) for side in ("north", "south"))
    assert south.out_of_season(11) == north.out_of_season(5) != north.out_of_season(11)


def test_a_food_with_no_season_is_never_out_of_it(ontology):
    seasons = Seasons(ontology)
    assert not any("food:rice" in seasons.out_of_season(month) for month in range(1, 13))


def test_months_go_by_name_or_number():
    assert (month_number("Sept."), month_number("soon"), month_name(10)) == (9, None, "october")


@pytest.mark.parametrize("month", [0, 13, "smarch"])
def test_what_is_no_month_is_refused(ontology, month):
    with pytest.raises(LadleError, match="not a month"):
        Seasons(ontology).out_of_season(month)
