"""Both bots when the services call Ladle, and not Ladle them."""

import hashlib
import hmac
import json
import time
from urllib.parse import urlencode

import pytest

from tests.rasa_project.channels.slack import stand_in as slack_side
from tests.rasa_project.channels.stand_in import eventually
from tests.rasa_project.channels.telegram import stand_in as telegram_side
from tests.rasa_project.serving import Served

pytestmark = pytest.mark.slow
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture(scope="module")
def hooked(tmp_path_factory):
    with (
        telegram_side.Telegram() as telegram,
        slack_side.Slack() as slack,
        Served(
            tmp_path_factory.mktemp("home"),
            TELEGRAM_TOKEN=telegram_side.TOKEN,
            TELEGRAM_API_URL=telegram.url,
            TELEGRAM_OPEN=1,
            TELEGRAM_WEBHOOK_URL="https://ladle.example/webhooks/telegram",
            SLACK_BOT_TOKEN=slack_side.BOT_TOKEN,
            SLACK_SIGNING_SECRET=slack_side.SIGNING_SECRET,
            SLACK_API_URL=f"{slack.url}/api",
            MESSAGES_PER_MINUTE=5,
        ) as served,
    ):
        served.printed("Telegram is on")
        served.printed("Slack is on")
        yield served, telegram, slack


def to_slack_hook(served, body, age=0, secret=slack_side.SIGNING_SECRET):
    stamp = str(int(time.time()) - age)
    mac = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), hashlib.sha256).hexdigest()
    headers = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={mac}"}
    return served.call("POST", "/webhooks/slack", body.encode(), headers)


def test_telegram_is_heard_only_with_the_secret_that_it_was_given_and_once(hooked):
    served, telegram, _ = hooked
    cook, secret = telegram_side.new_person(), telegram.webhook["secret_token"]

    def post(number, text, secret):
        update = {"update_id": number, **telegram_side.message_from(cook, text)}
        return served.call("POST", "/webhooks/telegram", update, {SECRET_HEADER: secret})[0]

    assert [post(1, "/help", wrong) for wrong in ("", "guess", "é")] == [401] * 3
    assert post(2, "hello", secret) == 200
    assert "Hello" in telegram.next_in(cook)["text"]
    assert post(2, "hello", secret) == post(3, "thanks", secret) == 200
    assert "welcome" in telegram.next_in(cook)["text"]
    assert served.call("POST", "/webhooks/telegram", b"[", {SECRET_HEADER: secret})[0] == 400


def test_slack_is_heard_only_with_a_fresh_signature(hooked):
    served, _, slack = hooked
    cook = slack_side.new_person()
    forged = json.dumps(slack_side.event_from(cook, "help"))
    assert to_slack_hook(served, forged, secret="guess")[0] == 401
    assert to_slack_hook(served, forged, age=301)[0] == 401
    assert served.call("POST", "/webhooks/slack", forged.encode())[0] == 401
    assert to_slack_hook(served, json.dumps(slack_side.event_from(cook, "hello")))[0] == 200
    assert "Hello" in slack.next_in(slack_side.direct(cook))["text"]
    assert to_slack_hook(served, '{"event": 3}')[0] == 400


def test_slacks_challenge_is_echoed(hooked):
    body = json.dumps({"type": "url_verification", "challenge": "abc"})
    assert to_slack_hook(hooked[0], body) == (200, {"challenge": "abc"})


def test_slack_is_acknowledged_before_it_is_answered_and_presses_come_as_forms(hooked):
    served, _, slack = hooked
    cook = slack_side.new_person()
    chat = slack_side.direct(cook)
    slack.flood_waits[cook] = 2
    assert to_slack_hook(served, urlencode(slack_side.command_from(cook, "/ladle")))[0] == 200
    assert slack.sent_to(chat) == []
    press = slack_side.press_by(cook, slack.next_in(chat), "Gout")
    assert to_slack_hook(served, urlencode({"payload": json.dumps(press)}))[0] == 200
    assert "1. " in slack.next_in(chat)["text"]


def test_a_flood_is_told_once_to_wait(hooked):
    served, _, slack = hooked
    cook = slack_side.new_person()
    for _ in range(12):
        to_slack_hook(served, json.dumps(slack_side.event_from(cook, "hello")))
    eventually(lambda: len(slack.sent_to(slack_side.direct(cook))) >= 6, "six answers")
    texts = [message["text"] for message in slack.sent_to(slack_side.direct(cook))]
    assert sum("too many messages" in text for text in texts) == 1
