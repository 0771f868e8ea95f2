"""Buttons, by their names in data/wording/buttons.yml."""

from __future__ import annotations

from knowledge.replies.reply import Button
from knowledge.wording import say


def button(name: str, /, **values: object) -> Button:
    return Button(say(f"buttons.{name}.title", **values), say(f"buttons.{name}.payload", **values))


def buttons(*names: str) -> list[Button]:
    return [button(name) for name in names]
