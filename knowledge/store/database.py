"""Opening the database, and transactions on it."""

from __future__ import annotations

import sqlite3
import threading
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from typing import Any, cast

from sqlalchemy import Column, bindparam, create_engine, event, select, text
from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.future import Connection, Engine
from sqlalchemy.pool import QueuePool
from sqlalchemy.sql import Select

from knowledge.errors import LadleError
from knowledge.settings import Settings
from knowledge.store import schema

FILE_NAME = "ladle.db"
BUSY_SECONDS = 30
# Without these, a server that has vanished from the network is waited for for a quarter of an hour.
_PATIENCE = {"connect_timeout": 10, "tcp_user_timeout": 20_000, "keepalives_idle": 10}
_TRIAL_WRITE = text(
    "INSERT INTO leases (name, holder, expires) VALUES ('check', :holder, 0) "
    "ON CONFLICT (name) DO UPDATE SET holder = :holder"
)


class DatabaseError(LadleError):
    """The database could not be read or written. The transaction was rolled back."""


class Database:
    """SQLite under the home folder, or PostgreSQL. Safe to share between threads."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.url.get_backend_name() == "sqlite"
        self._write_failed = False
        self._writing = threading.Lock()

    @classmethod
    def as_found(cls, settings: Settings) -> Database:
        """Whatever state its tables are in: to examine, back up or restore it."""
        return cls(_engine(_url(settings)))

    @classmethod
    def open(cls, settings: Settings) -> Database:
        """Connect, and bring the tables up to date."""
        database = cls.as_found(settings)
        try:
            database._prepare()
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """For writing: all of it is on disk when the block ends, or none of it.

        On SQLite the write lock is taken at the start, so what the block reads stays true.
        Do not open one transaction inside another; pass the connection on.
        """
        try:
            with self._in_turn(), self._begin("BEGIN IMMEDIATE") as connection:
                yield connection
        except DatabaseError:
            self._write_failed = True
            raise

    def reading(self) -> AbstractContextManager[Connection]:
        """For reading only. It never waits for a writer, and each query sees the latest."""
        return self._begin(None)

    def cell(self, column: Column[Any], key: object) -> Any:
        """The text in the row with that primary key; None if there is none."""
        return self.first(_cell_query(column), key=key)

    def first(self, query: Select, **parameters: object) -> Any:
        """The first value of a query that is built once, and has no literals; or None.

        A turn reads twenty, and SQLite answers each in a tenth of the time that SQLAlchemy takes.
        """
        with self.explained():
            if self.is_sqlite:
                driver: Any
                with closing(self.engine.raw_connection()) as driver:
                    rows = driver.execute(_sql(query), parameters).fetchall()
                return rows[0][0] if rows else None
            with self.engine.connect() as connection:
                return connection.execute(query, parameters).scalar()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reading many tables as they were at one moment."""
        with self._begin("BEGIN") as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def damage(self) -> str | None:
        """What is wrong with SQLite's file, all of which is read. PostgreSQL minds its own."""
        if not self.is_sqlite:
            return None
        try:
            with self.reading() as connection:
                found = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
        except DatabaseError as error:
            # Its subclasses are for a file that is locked or out of reach, not a damaged one.
            if type(cause := getattr(error.__cause__, "orig", None)) is not sqlite3.DatabaseError:
                raise
            return str(cause)
        return None if found == "ok" else " ".join(str(found).split())

    def check(self) -> None:
        """Raises unless it can be read and, since a write last failed, written again."""
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").all()
        if self._write_failed:
            with self.transaction() as connection:
                # A lease that has lapsed already. A write that changed nothing would be skipped.
                connection.execute(_TRIAL_WRITE, {"holder": uuid.uuid4().hex})
            self._write_failed = False

    def scrub(self) -> None:
        """After an erasure: SQLite's log still holds the old pages until it is emptied."""
        if self.is_sqlite:
            with self.explained(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @property
    def place(self) -> str:
        """Where the database is, without any password."""
        url = self.engine.url
        if self.is_sqlite:
            return str(url.database)
        return url.set(query={}).render_as_string(hide_password=True)

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """This process's writers queue here: SQLite's own waiting sleeps on after it is free."""
        if not self.is_sqlite:
            yield
            return
        if not self._writing.acquire(timeout=BUSY_SECONDS):
            raise DatabaseError(f"cannot use the database at {self.place}: database is locked")
        try:
            yield
        finally:
            self._writing.release()

    @contextmanager
    def _begin(self, sqlite_statement: str | None) -> Iterator[Connection]:
        with self.explained(), self.engine.connect() as connection, connection.begin():
            if self.is_sqlite and sqlite_statement:
                connection.exec_driver_sql(sqlite_statement)
            yield connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns the driver's errors into DatabaseError."""
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error) as error:
            # What follows the first line of PostgreSQL's message may quote a row.
            cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
            raise DatabaseError(f"cannot use the database at {self.place}: {cause}") from error

    def _prepare(self) -> None:
        with self.reading() as connection:
            current = schema.is_current(connection, self.place)
        if self.is_sqlite:
            self._use_write_ahead_log()
        if not current:
            with self.transaction() as connection:
                schema.upgrade(connection, self.place)

    def _use_write_ahead_log(self) -> None:
        with self.explained(), self.engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal":
                return
            from filelock import FileLock

            # SQLite does not wait for a rival here, as it does everywhere else: it fails.
            with FileLock(f"{self.place}.lock"):
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")


@cache
def _cell_query(column: Column[Any]) -> Any:
    (key,) = column.table.primary_key
    return select(column).where(key == bindparam("key"))


@cache
def _sql(query: Select) -> str:
    return str(query)


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise DatabaseError(
                f"cannot make the folder {settings.home}: {error.strerror}; "
                "set LADLE_HOME to a folder that you can write to"
            ) from error
        return URL.create("sqlite", database=str(settings.home / FILE_NAME))
    wrong = "LADLE_DATABASE_URL must look like postgresql://user:password@host/database"
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        raise DatabaseError(wrong) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise DatabaseError(wrong)


def _engine(url: URL) -> Engine:
    # Parameters are users' own words, which have no place in a log.
    options: dict[str, Any] = {"future": True, "hide_parameters": True}
    if url.drivername != "sqlite":
        patience = {name: value for name, value in _PATIENCE.items() if name not in url.query}
        # A turn may use two connections, one of which holds its user's lock.
        options |= {"pool_size": 12, "max_overflow": 8}
        return cast(
            Engine, create_engine(url, pool_pre_ping=True, connect_args=patience, **options)
        )
    # With no isolation level the driver leaves BEGIN to us, and migrations are atomic too.
    arguments = {"timeout": BUSY_SECONDS, "check_same_thread": False, "isolation_level": None}
    engine = create_engine(
        url, poolclass=QueuePool, max_overflow=-1, connect_args=arguments, **options
    )
    event.listen(engine, "connect", _configure_sqlite)
    return cast(Engine, engine)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")
