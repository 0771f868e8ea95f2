"""Users of the HTTP API, each known by a token of which only the hash is kept."""

from __future__ import annotations

import hashlib
import secrets
import time
import uuid

from knowledge.store.database import Database
from knowledge.store.households import Households
from knowledge.store.tables.conversations import web_sessions


class WebSessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self) -> str:
        """Make a new user, and return the token that speaks for them."""
        token, user = secrets.token_urlsafe(32), f"web:{uuid.uuid4().hex}"
        Households(self._database).of_user(user)
        row = {"token_hash": _hash(token), "user_id": user, "at": time.time()}
        with self._database.transaction() as connection:
            connection.execute(web_sessions.insert(), row)
        return token

    def user(self, token: str) -> str | None:
        user: str | None = self._database.cell(web_sessions.c.user_id, _hash(token))
        return user


def _hash(token: str) -> str:
    """A token is 256 random bits, so it needs no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
