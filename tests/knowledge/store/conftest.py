"""Every test in this folder runs on SQLite and, where it is installed, on PostgreSQL."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import create_engine


@pytest.fixture(scope="session")
def postgresql():
    """The address of a server of our own, which listens only on a socket in its folder."""
    installed = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    if not any(installed):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no PostgreSQL")
    programs = Path(next(filter(None, installed))).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=ladle", "--auth=trust", "--encoding=UTF8", "--no-sync")
        run("pg_ctl", "-l", "log", "-o", f"-h '' -k {folder} -F", "start")
        try:
            yield f"postgresql://ladle@/postgres?host={folder}"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def settings(request, settings):
    if request.param == "sqlite":
        return settings
    address = request.getfixturevalue("postgresql")
    server = create_engine(address)
    with server.begin() as connection:
        connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    server.dispose()
    settings.home.mkdir()
    return replace(settings, database_url=address)
