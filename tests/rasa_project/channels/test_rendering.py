"""Any reply fits both services' limits, and loses nothing."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.replies.reply import Button, Card, Reply
from rasa_project.channels.pieces import read_button_value, split
from rasa_project.channels.slack import rendering as slack
from rasa_project.channels.telegram import rendering as telegram
from tests.rasa_project.channels.slack.stand_in import check_message
from tests.rasa_project.channels.stand_in import length

words = st.sampled_from(["stir ", "🥄", "\n", "\n\n", "<!here>", "&", "é", "@channel ", "x"])
texts = st.lists(st.tuples(words, st.integers(1, 1500)), min_size=1, max_size=5).map(
    lambda runs: "A" + "".join(word * times for word, times in runs)
)
parts = st.lists(texts | texts.map(lambda text: Card({}, text)), min_size=1, max_size=4)
buttons = st.tuples(texts, st.integers(0, 120)).map(lambda p: [Button(p[0], p[0])] * p[1])
replies = st.builds(lambda parts, buttons: Reply.of(*parts, buttons=buttons), parts, buttons)


def letters(text):
    return "".join(text.split())


@settings(max_examples=40)
@given(replies)
def test_telegram_messages_fit_and_hold_the_whole_text(reply):
    messages = telegram.render(reply, "1234567890123")
    assert letters("".join(message.text for message in messages)) == letters(reply.text)
    for message in messages:
        assert length(message.text) <= 4096
        assert all(e.offset + e.length <= length(message.text) for e in message.entities)
    rows = messages[-1].keyboard.inline_keyboard if reply.buttons else ()
    assert all(len(key.callback_data.encode()) <= 64 for row in rows for key in row)


@settings(max_examples=40)
@given(replies)
def test_slack_messages_fit_and_hold_the_whole_text(reply):
    messages = slack.render(reply, "U1")
    for message in messages:
        check_message(message)
    shown = html.unescape("".join(message["text"] for message in messages)).replace("*", "")
    assert letters(shown) == letters(reply.text)


def test_many_short_paragraphs_stay_within_slacks_fifty_blocks():
    reply = Reply.of(*["Stir."] * 200, buttons=[Button("Next", "next")] * 100)
    assert max(len(message["blocks"]) for message in slack.render(reply, "U1")) <= 50


def test_a_title_after_an_emoji_is_bold_in_the_right_place():
    [message] = telegram.render(Reply.of("🥄 Here:", Card({}, "Soup\nServes 2")), "1")
    assert [(entity.offset, entity.length) for entity in message.entities] == [(10, 4)]


@pytest.mark.parametrize("text", ["a *bold* word", "_so_", "~3 to ~4 cups", "`code`"])
def test_slack_is_left_no_pair_of_style_marks(text):
    assert all(slack.escaped(text).count(mark) < 2 for mark in "*_~`")


def test_an_address_keeps_its_underscores_on_slack():
    url = "https://example.org/wiki/Cookbook:Leek_and_Potato_Soup"
    assert slack.escaped(url) == url


def test_a_long_text_breaks_between_lines_before_it_breaks_between_words():
    assert list(split("1. Chop leeks.\n2. Fry them well.", 24)) == [
        "1. Chop leeks.",
        "2. Fry them well.",
    ]


def test_a_button_is_not_that_of_someone_whose_id_begins_alike():
    assert read_button_value("12:next", "12") == ("next", None)
    assert read_button_value("123:next", "12") is None
