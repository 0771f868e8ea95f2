"""What a chat service's adapter gives, and what it is given."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from knowledge.errors import LadleError
from knowledge.replies.reply import Reply
from knowledge.store.chats import Place


class UnreachableError(LadleError):
    """The service did not answer, or is too busy. Trying later may work."""


class RejectedError(LadleError):
    """The service refused, and will again: the bot was blocked, say, or its token is wrong."""


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Arrival:
    """Something that a person sent. With no text, button or upload, it is nothing readable."""

    key: str
    """The same when the service sends it again."""
    place: Place
    text: str = ""
    button: str | None = None
    """The digest of a payload that was too long for the service to carry."""
    uploads: tuple[Upload, ...] = ()


class Messenger(Protocol):
    name: str
    """The prefix of its users' ids."""
    private: bool
    """It answers only those who have given a code."""

    async def send(self, place: Place, reply: Reply) -> None:
        """Raises UnreachableError or RejectedError."""
