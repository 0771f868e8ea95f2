import logging

import pytest

from rasa_project.logs import DiscreetFormatter, Repeats

ENVIRON = {
    "LADLE_TELEGRAM_TOKEN": "123:AbC",
    "LADLE_SLACK_SIGNING_SECRET": "hush",
    "LADLE_DATABASE_URL": "postgresql://ladle:p%40ss@db/ladle",
    "LADLE_REDIS_URL": "redis://cache/0?password=opensesame",
}


def record(name, message, *arguments, error=None):
    raised = error and (type(error), error, error.__traceback__)
    return logging.LogRecord(name, logging.ERROR, "place.py", 7, message, arguments, raised)


def test_our_own_lines_lose_tokens_and_passwords():
    ours = record("rasa_project.web", "failed: %s", "bot123:AbC hush p@ss p%40ss opensesame")
    assert DiscreetFormatter(ENVIRON).format(ours).endswith("failed: bot*** *** *** *** ***")


@pytest.mark.parametrize("name", ["rasa_project.web", "sanic.error"])
def test_an_exception_gives_its_kind_and_place_but_not_its_words(name):
    said = "allergic to " + "lupin"
    with pytest.raises(ValueError, match="lupin") as caught:
        int(said)
    line = DiscreetFormatter({}).format(record(name, "failed", error=caught.value))
    assert "ValueError" in line
    assert "int(said)" in line
    assert "lupin" not in line


def test_a_librarys_line_gives_only_its_place():
    line = DiscreetFormatter({}).format(record("rasa.core", "cannot parse 'allergic to lupin'"))
    assert line.endswith("ERROR rasa.core at place.py:7")


def test_a_line_is_repeated_only_after_a_while():
    repeats = Repeats()
    lines = [record("ladle", "%s", cause) for cause in ("down", "down", "full", "down")]
    lines[-1].created += 60
    assert [repeats.filter(line) for line in lines] == [True, False, True, True]
