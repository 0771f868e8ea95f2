"""Each household's profile, and what each user can undo."""

from sqlalchemy import Column, Table, Text

from knowledge.store.tables import household_column, metadata
from knowledge.store.tables.conversations import user_column

profiles = Table(
    "profiles", metadata, household_column(primary_key=True), Column("body", Text, nullable=False)
)

trails = Table(
    "trails", metadata, user_column(primary_key=True), Column("body", Text, nullable=False)
)
