"""One server with all three channels on, which their tests share."""

import pytest

from tests.rasa_project.channels.slack import stand_in as slack_stand_in
from tests.rasa_project.channels.telegram import stand_in as telegram_stand_in
from tests.rasa_project.serving import Served


@pytest.fixture(scope="session")
def telegram():
    with telegram_stand_in.Telegram() as telegram:
        yield telegram


@pytest.fixture(scope="session")
def slack():
    with slack_stand_in.Slack() as slack:
        yield slack


@pytest.fixture(scope="session")
def served(tmp_path_factory, telegram, slack):
    """A private Telegram bot that polls, Slack in Socket Mode, and the page."""
    with Served(
        tmp_path_factory.mktemp("home"),
        TELEGRAM_TOKEN=telegram_stand_in.TOKEN,
        TELEGRAM_API_URL=telegram.url,
        SLACK_BOT_TOKEN=slack_stand_in.BOT_TOKEN,
        SLACK_APP_TOKEN=slack_stand_in.APP_TOKEN,
        SLACK_API_URL=f"{slack.url}/api/",
        MAX_UPLOAD_BYTES=1_000_000,
        WIDGET_ORIGINS="http://localhost:*",
    ) as served:
        yield served
    assert served.process.returncode == 0
    for unwanted in ("stand-in", "Traceback", "failed with"):
        assert unwanted not in served.log
