"""One-time codes. Any of them lets its bearer use a private bot; a household's also joins it."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable
from enum import Enum

from sqlalchemy import select, text

from knowledge.cache import digest
from knowledge.language.codes import new_code
from knowledge.store.database import Database
from knowledge.store.households import Households
from knowledge.store.leases import Lease, forget_lapsed
from knowledge.store.recipes import RecipeStore
from knowledge.store.tables.channels import codes, paired_users

JOIN_MINUTES = 10
PAIRING_MINUTES = 60
ATTEMPTS = 5
ATTEMPT_MINUTES = 15
_PAIR = text("INSERT INTO paired_users (user_id) VALUES (:user) ON CONFLICT (user_id) DO NOTHING")


class Outcome(Enum):
    JOINED = "joined"
    PAIRED = "paired"
    ALREADY_MEMBER = "already_member"
    WRONG = "wrong"
    TOO_MANY = "too_many"


class Codes:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._households = Households(database)
        self._clock = clock

    def issue(self, household: str | None) -> str:
        """A code that joins the household, in place of its last; with None, a pairing code."""
        code, now = new_code(), self._clock()
        minutes = JOIN_MINUTES if household else PAIRING_MINUTES
        row = {"code_hash": _hash(code), "household": household, "expires": now + minutes * 60}
        forget_lapsed(self._database, now)
        with self._database.transaction() as connection:
            connection.execute(codes.delete().where(codes.c.expires <= now))
            if household:
                connection.execute(codes.delete().where(codes.c.household == household))
            connection.execute(codes.insert(), row)
        return code

    def redeem(self, user: str, code: str) -> Outcome:
        attempt = self._attempt(user)
        if attempt is None:
            return Outcome.TOO_MANY
        outcome = self._use(user, code)
        if outcome is not Outcome.WRONG:
            attempt.release()
        return outcome

    def is_paired(self, user: str) -> bool:
        query = select(paired_users).where(paired_users.c.user_id == user)
        with self._database.reading() as connection:
            return connection.execute(query).first() is not None

    def _attempt(self, user: str) -> Lease | None:
        """One of the user's few slots, taken before the guess so that haste gains nothing."""
        names = (f"attempt:{digest([user])}:{number}" for number in range(ATTEMPTS))
        slots = (Lease(self._database, name, self._clock) for name in names)
        return next((slot for slot in slots if slot.take(ATTEMPT_MINUTES * 60)), None)

    def _use(self, user: str, code: str) -> Outcome:
        live = (codes.c.code_hash == _hash(code), codes.c.expires > self._clock())
        own = self._households.known(user)
        with self._database.transaction() as connection:
            row = connection.execute(select(codes).where(*live).with_for_update()).first()
            if row is None:
                return Outcome.WRONG
            if own and row.household == own:
                return Outcome.ALREADY_MEMBER
            connection.execute(codes.delete().where(*live))
        if row.household:
            self._join(user, own, row.household)
        else:
            self._households.of_user(user)
        with self._database.transaction() as connection:
            connection.execute(_PAIR, {"user": user})
        return Outcome.JOINED if row.household else Outcome.PAIRED

    def _join(self, user: str, old: str | None, new: str) -> None:
        """The move, which carries the restrictions, comes last: a failure leaves all in place."""
        store = RecipeStore(self._database)
        if old and (recipes := store.owned(old)):
            store.save(recipes, new)
        self._households.move(user, new)


def _hash(code: str) -> str:
    """A code is short, so its hash is slow: a copy of the table cannot be searched in its life."""
    return hashlib.scrypt(code.encode(), salt=b"ladle code", n=2**13, r=8, p=1, dklen=32).hex()
