"""Every test in this folder runs on SQLite and, where it is installed, on PostgreSQL."""

from dataclasses import replace

import pytest
from sqlalchemy import create_engine


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def settings(request, settings):
    if request.param == "sqlite":
        return settings
    address = request.getfixturevalue("postgresql").url()
    server = create_engine(address)
    with server.begin() as connection:
        connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    server.dispose()
    settings.home.mkdir()
    return replace(settings, database_url=address)
