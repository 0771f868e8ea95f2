"""A Reply as Block Kit messages, in which no text can mention anyone or act as markup."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from knowledge.replies.reply import Button, Card, Reply
from rasa_project.channels.pieces import (
    button_value,
    buttons_of,
    pack,
    shortened,
    split,
    utf16_length,
)

MAX_SECTION = 3000
MAX_TEXT = 4000
MAX_BUTTON_TITLE = 75
MAX_BUTTON_VALUE = 2000
BUTTONS_PER_BLOCK = 25
MAX_BUTTONS = 100
# Counting each section as at least this long keeps a message, with its buttons, to 50 blocks.
_LEAST_SECTION = 100
# Slack has no escape for these, so where a pair of them would style text, a look-alike stands in.
_LOOK_ALIKES = {"*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ"}
_STYLE_MARK = re.compile(r"(?<![^\W_])([*_~])(?=.*\1)|`")


def render(reply: Reply, person: str) -> list[dict[str, Any]]:
    """The `text` and `blocks` of each message. The buttons go under the last."""
    groups = pack(_sections(reply), MAX_TEXT, lambda s: max(utf16_length(s) + 2, _LEAST_SECTION))
    messages: list[dict[str, Any]] = [
        {"text": "\n\n".join(group), "blocks": [_section(text) for text in group]}
        for group in groups
    ]
    if messages:
        messages[-1]["blocks"] += _actions(buttons_of(reply)[-MAX_BUTTONS:], person)
    return messages


def escaped(text: str) -> str:
    plain = _STYLE_MARK.sub(lambda mark: _LOOK_ALIKES[mark[0]], text)
    return html.escape(plain, quote=False)


def _sections(reply: Reply) -> Iterator[str]:
    for part in reply.parts:
        text = part if isinstance(part, str) else part.text
        pieces = split(text, MAX_SECTION - len("**"), lambda p: utf16_length(html.escape(p, False)))
        for number, piece in enumerate(map(escaped, pieces)):
            if isinstance(part, Card) and number == 0:
                title, end, rest = piece.partition("\n")
                yield f"*{title.replace('*', _LOOK_ALIKES['*'])}*{end}{rest}"
            else:
                yield piece


def _section(text: str) -> dict[str, Any]:
    """`verbatim` keeps Slack from making a mention of a bare @channel."""
    content = {"type": "mrkdwn", "text": text, "verbatim": True}
    return {"type": "section", "text": content, "expand": True}


def _actions(buttons: Sequence[Button], person: str) -> list[dict[str, Any]]:
    elements = (
        {
            "type": "button",
            "action_id": f"button_{number}",
            "text": {"type": "plain_text", "text": shortened(button.title, MAX_BUTTON_TITLE)},
            "value": button_value(button, person, MAX_BUTTON_VALUE),
        }
        for number, button in enumerate(buttons)
    )
    rows = pack(elements, BUTTONS_PER_BLOCK, lambda _: 1)
    return [{"type": "actions", "elements": row} for row in rows]
