"""A PostgreSQL and a Redis of the tests' own, each listening only on a socket in its folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

from tests.rasa_project.channels.stand_in import eventually


def program(name, *elsewhere):
    """Without it a test is skipped, but not in CI."""
    found = shutil.which(name) or next((path for path in elsewhere if Path(path).exists()), None)
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return Path(found)


class OwnServer:
    def __enter__(self):
        # Not pytest's folder: a socket's path must be short, and open to the server's user.
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        self.set_up()
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            self._scratch.cleanup()


class PostgreSQL(OwnServer):
    def __init__(self):
        initdb = program("initdb", *Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self._programs = initdb.resolve().parent
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def set_up(self):
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=ladle", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self):
        self._run("pg_ctl", "-l", "log", "-o", f"-h '' -k {self.folder} -F", "start")

    def crash(self):
        self._run("pg_ctl", "-m", "immediate", "stop")

    def url(self, database="postgres"):
        return f"postgresql://ladle@/{database}?host={self.folder}"

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with closing(psycopg2.connect(self.url())) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, name, *arguments):
        command = [self._programs / name, "-D", self.folder / "data", *arguments]
        options = {"user": self._user, "cwd": self.folder, "stdout": subprocess.DEVNULL}
        subprocess.run(command, check=True, **options)


class Redis(OwnServer):
    def __init__(self):
        self._program = program("redis-server")

    def set_up(self):
        self._socket = self.folder / "socket"
        self.url = f"unix://{self._socket}"

    def start(self):
        command = [self._program, "--port", "0", "--unixsocket", self._socket, "--save", ""]
        self._process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(self._socket.exists, "Redis")

    def crash(self):
        self._process.kill()
        self._process.wait()
        self._socket.unlink()
