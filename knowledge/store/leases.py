"""Named claims that lapse, by which processes agree on who does something.

They compare the clocks of the processes, which must agree to within a few seconds.
"""

from __future__ import annotations

import time
import uuid
from collections.abc import Callable

from sqlalchemy import text

from knowledge.store.database import Database
from knowledge.store.tables.channels import leases

_TAKE = text(
    "INSERT INTO leases (name, holder, expires) VALUES (:name, :holder, :expires) "
    "ON CONFLICT (name) DO UPDATE SET holder = :holder, expires = :expires "
    "WHERE leases.holder = :holder OR leases.expires <= :now"
)


class Lease:
    """One contender for a name. Two objects are rivals, even in one process."""

    def __init__(
        self, database: Database, name: str, clock: Callable[[], float] = time.time
    ) -> None:
        self._database = database
        self._name = name
        self._holder = uuid.uuid4().hex
        self._clock = clock

    def take(self, seconds: float) -> bool:
        """Hold the name for so long from now, unless a rival holds it."""
        with self._database.transaction() as connection:
            now = self._clock()
            row = {"name": self._name, "holder": self._holder, "expires": now + seconds, "now": now}
            return bool(connection.execute(_TAKE, row).rowcount)

    def release(self) -> None:
        mine = (leases.c.name == self._name, leases.c.holder == self._holder)
        with self._database.transaction() as connection:
            connection.execute(leases.delete().where(*mine))


def forget_lapsed(database: Database, now: float) -> None:
    with database.transaction() as connection:
        connection.execute(leases.delete().where(leases.c.expires <= now))
