"""Who shares a kitchen with whom."""

from sqlalchemy import Column, String, Table

from knowledge.store.tables import household_column, metadata

households = Table("households", metadata, Column("id", String, primary_key=True))

users = Table(
    "users",
    metadata,
    Column("id", String, primary_key=True),
    household_column(nullable=False, index=True),
)
