import json

from knowledge.replies.reply import (
    Button,
    Card,
    Caution,
    Checklist,
    CookingStep,
    ListEntry,
    Reply,
    RunningTimer,
)
from knowledge.replies.turn import Turn
from knowledge.terms import Sign, Term

SOUP = Card({"title": "Soup"}, "1. Soup", number=1)
STEW = Card({"title": "Stew"}, "Stew in full")


def test_text_holds_every_part_in_order():
    assert Reply.of("Here:", None, SOUP, "", "Enjoy.").text == "Here:\n\n1. Soup\n\nEnjoy."


def test_joined_replies_keep_all_parts_and_no_button_twice():
    more = Button("More", "more")
    joined = Reply.of("Saved.", buttons=[more], step=2).then(Reply.of(SOUP, buttons=[more]))
    assert joined == Reply(("Saved.", SOUP), (more,), step=2)


def test_a_turn_is_read_back_whole_from_its_json():
    terms = (Term(Sign.UNWANTED, "ingredient", "egg"),)
    reply = Reply(("Here:", SOUP, "or", STEW), (Button("A", "a"),), 3, terms, ("jazzy",))
    turn = Turn(reply, "find_recipe", ("action_find_recipe",), 12.5)
    data = json.loads(json.dumps(turn.to_json()))
    assert data["recipes"] == [{"title": "Soup"}, {"title": "Stew"}]
    assert data["query"] == [{"sign": "!", "property": "ingredient", "value": "egg"}]
    assert Turn.from_json(data) == turn


def test_the_step_and_the_timers_are_read_back_from_json():
    step = CookingStep("Soup", "Simmer for 5 minutes.", 2, 4, ("1 l water",))
    timer = RunningTimer("rice", 1000.0, 300, "cancel the rice timer")
    turn = Turn(Reply(("Time!",), cooking=step, timers=(timer,), rang=("egg",)))
    data = json.loads(json.dumps(turn.to_json()))
    assert data["cooking"]["total"] == 4
    assert data["timers"][0]["seconds_left"] == 300
    assert Turn.from_json(data) == turn


def test_the_shopping_list_and_privacy_outlast_joining_and_json():
    foil = ListEntry("foil", "household", False, "tick off foil", "untick foil")
    reply = Reply(("List",), shopping=Checklist((foil,), True), private=True).then(Reply.of("Bye"))
    read = Turn.from_json(json.loads(json.dumps(Turn(reply).to_json()))).reply
    assert (read.shopping, read.private) == (Checklist((foil,), True), True)


def test_a_warning_is_marked_and_stays_one_when_it_is_read_back():
    data = json.loads(json.dumps(Turn(Reply.of("Saved.", Caution("Not safe."))).to_json()))
    assert data["parts"] == [{"text": "Saved."}, {"text": "Not safe.", "warning": True}]
    assert Turn.from_json(data).to_json() == data
