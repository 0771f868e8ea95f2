"""Where each cook is in a recipe, and their timers. Times are seconds since 1970."""

from __future__ import annotations

from sqlalchemy import Column, Float, String, Table, Text

from knowledge.store.tables import metadata
from knowledge.store.tables.conversations import user_column

places = Table(
    "places", metadata, user_column(primary_key=True), Column("body", Text, nullable=False)
)

timers = Table(
    "timers",
    metadata,
    user_column(primary_key=True),
    Column("name", String, primary_key=True),
    # Null while the timer is paused.
    Column("due", Float, index=True),
    Column("body", Text, nullable=False),
    Column("at", Float, nullable=False),
)
