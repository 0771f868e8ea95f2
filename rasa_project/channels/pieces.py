"""Fitting a reply into messages of a limited size, breaking it where a reader would."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from knowledge.cache import digest
from knowledge.replies.reply import Button, Reply
from knowledge.wording import say

T = TypeVar("T")
Measure = Callable[[str], int]
_BREAKS = ("\n\n", "\n", " ")


def utf16_length(text: str) -> int:
    """The services count an emoji as two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def split(text: str, limit: int, measure: Measure = utf16_length) -> Iterator[str]:
    """Pieces within the limit, none of them blank. Only the space between them is lost."""
    while text := text.strip():
        end = _longest_fit(text, limit, measure)
        if end < len(text):
            breaks = (text.rfind(mark, end // 2, end + 1) for mark in _BREAKS)
            end = next((at for at in breaks if at > 0), end)
        yield text[:end].rstrip()
        text = text[end:]


def pack(items: Iterable[T], limit: int, size: Callable[[T], int]) -> list[list[T]]:
    """The items in order, in as few groups as keep each within the limit."""
    groups: list[list[T]] = []
    room = 0
    for item in items:
        if not groups or size(item) > room:
            groups.append([])
            room = limit
        groups[-1].append(item)
        room -= size(item)
    return groups


def shortened(text: str, limit: int) -> str:
    if utf16_length(text) <= limit:
        return text
    return text[: _longest_fit(text, limit - 1, utf16_length)].rstrip() + "…"


def buttons_of(reply: Reply) -> list[Button]:
    """A chat has no tick boxes, so a shopping list gets a button for each thing still to buy."""
    entries = reply.shopping.entries if reply.shopping and reply.shopping.shown else ()
    ticks = [Button(say("channels.tick", item=e.text), e.tick) for e in entries if not e.ticked]
    return [*ticks, *reply.buttons]


def button_value(button: Button, owner: str, max_bytes: int) -> str:
    """What a press sends back: whose button it is, and its payload or else the payload's digest."""
    value = f"{owner}:{button.payload}"
    return value if len(value.encode()) <= max_bytes else f"{owner}#{payload_digest(button)}"


def read_button_value(value: str, presser: str) -> tuple[str, str | None] | None:
    """The payload and the digest, of which one is empty; None for someone else's button."""
    if value.startswith(f"{presser}:"):
        return value[len(presser) + 1 :], None
    if value.startswith(f"{presser}#"):
        return "", value[len(presser) + 1 :]
    return None


def payload_digest(button: Button) -> str:
    return digest([button.payload])[:16]


def _longest_fit(text: str, limit: int, measure: Measure) -> int:
    low, high = 1, min(len(text), limit)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if measure(text[:middle]) <= limit else (low, middle - 1)
    return low
