"""The `--user` option."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knowledge.store.database import Database


def add_user_option(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--user", metavar="NAME", type=_name, help=meaning)


def household_of(user: str | None, database: Database) -> str | None:
    from knowledge.store.households import Households

    return None if user is None else Households(database).of_user(f"cli:{user}")


def _name(text: str) -> str:
    # An unset shell variable must not turn a private import into a shared one.
    if not text.strip() or not text.isprintable():
        raise argparse.ArgumentTypeError("give a name, in printable characters")
    return text
