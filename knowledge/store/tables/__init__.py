"""The tables, one module per topic.

To add some: write a module here that puts them on `metadata`, and the next numbered revision in
`migrations/versions`. A test holds the two equal. A table that belongs to a household takes
`household_column()`, so that its rows go when the household does.
"""

from __future__ import annotations

from typing import Any

from sqlalchemy import Column, ForeignKey, MetaData, String

metadata = MetaData()


def household_column(**options: Any) -> Column[String]:
    return Column("household", String, ForeignKey("households.id", ondelete="CASCADE"), **options)
