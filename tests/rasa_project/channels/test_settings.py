import pytest

from knowledge.errors import LadleError
from rasa_project.channels.settings import ChannelSettings


def test_no_channel_is_on_and_no_site_may_embed_by_default():
    assert ChannelSettings.from_environment({"LADLE_TELEGRAM_TOKEN": " "}) == ChannelSettings()


def test_a_token_alone_makes_a_private_bot_and_is_not_printed():
    telegram = ChannelSettings.from_environment({"LADLE_TELEGRAM_TOKEN": "1:secret"}).telegram
    assert (telegram.open, telegram.webhook_url) == (False, None)
    assert "secret" not in repr(telegram)


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"LADLE_TELEGRAM_TOKEN": "1:a b"}, "LADLE_TELEGRAM_TOKEN"),
        ({"LADLE_TELEGRAM_TOKEN": "1:a", "LADLE_TELEGRAM_API_URL": "host"}, "API_URL"),
        ({"LADLE_SLACK_BOT_TOKEN": "xoxb"}, "LADLE_SLACK_APP_TOKEN"),
        ({"LADLE_SLACK_SIGNING_SECRET": "s"}, "LADLE_SLACK_BOT_TOKEN"),
        ({"LADLE_WIDGET_ORIGINS": "https://a.example; script-src *"}, "LADLE_WIDGET_ORIGINS"),
    ],
)
def test_a_wrong_setting_is_named(env, named):
    with pytest.raises(LadleError, match=named):
        ChannelSettings.from_environment(env)
