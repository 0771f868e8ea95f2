"""Which channels are on. docs/channels.md describes each variable."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from knowledge.errors import LadleError
from knowledge.settings import switch

_URL = re.compile(r"https?://[^\s/]+(/\S*)?")
_ORIGIN = re.compile(r"https?://(\*\.)?[A-Za-z0-9.-]+(:(\d+|\*))?")


@dataclass(frozen=True)
class TelegramSettings:
    token: str = field(repr=False)
    api_url: str = "https://api.telegram.org"
    open: bool = False
    webhook_url: str | None = None


@dataclass(frozen=True)
class SlackSettings:
    bot_token: str = field(repr=False)
    app_token: str | None = field(default=None, repr=False)
    signing_secret: str | None = field(default=None, repr=False)
    api_url: str = "https://slack.com/api"


@dataclass(frozen=True)
class ChannelSettings:
    telegram: TelegramSettings | None = None
    slack: SlackSettings | None = None
    widget_origins: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] | None = None) -> ChannelSettings:
        given = os.environ if environ is None else environ
        env = {name: value.strip() for name, value in given.items() if value.strip()}
        return cls(_telegram(env), _slack(env), _origins(env))


def _telegram(env: Mapping[str, str]) -> TelegramSettings | None:
    if not (token := env.get("LADLE_TELEGRAM_TOKEN")):
        return None
    if not re.fullmatch(r"[\w:.-]+", token, re.ASCII):
        raise LadleError("LADLE_TELEGRAM_TOKEN must be the token from @BotFather, like 123:AbC")
    return TelegramSettings(
        token,
        _url(env, "LADLE_TELEGRAM_API_URL") or TelegramSettings.api_url,
        switch(env, "LADLE_TELEGRAM_OPEN", default=False),
        _url(env, "LADLE_TELEGRAM_WEBHOOK_URL"),
    )


def _slack(env: Mapping[str, str]) -> SlackSettings | None:
    token, app_token, secret = (
        env.get(f"LADLE_SLACK_{name}") for name in ("BOT_TOKEN", "APP_TOKEN", "SIGNING_SECRET")
    )
    if not (token or app_token or secret):
        return None
    if not token or not (app_token or secret):
        raise LadleError(
            "Slack needs LADLE_SLACK_BOT_TOKEN, and either LADLE_SLACK_APP_TOKEN (Socket Mode) "
            "or LADLE_SLACK_SIGNING_SECRET (events over HTTP)"
        )
    api_url = _url(env, "LADLE_SLACK_API_URL") or SlackSettings.api_url
    return SlackSettings(token, app_token, secret, api_url)


def _origins(env: Mapping[str, str]) -> tuple[str, ...]:
    words = env.get("LADLE_WIDGET_ORIGINS", "").replace(",", " ").split()
    origins = tuple(word.rstrip("/") for word in words)
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise LadleError(
                f"LADLE_WIDGET_ORIGINS holds {origin!r}; list sites like https://example.org"
            )
    return origins


def _url(env: Mapping[str, str], name: str) -> str | None:
    if name in env and not _URL.fullmatch(env[name]):
        raise LadleError(f"{name} must be an address that starts with https:// or http://")
    return env[name].rstrip("/") if name in env else None
