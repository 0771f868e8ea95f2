"""A user's mistake, or a place that cannot take the output, never gets a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from ladle.cli.main import main


@pytest.fixture
def run(settings):
    def run(*words, stdout=subprocess.PIPE, **variables):
        return subprocess.run(
            [sys.executable, "-m", "ladle", *words],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "LADLE_HOME": str(settings.home), **variables},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )

    return run


def test_without_a_command_the_commands_are_listed(capsys):
    assert main([]) == 2
    assert "substitutes" in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        ["serve", "--host", ""],
        ["serve", "--host", "\udcff"],
        ["chat", "--user", ""],
        ["household", "show"],
        ["household", "show", "--id", "\udcff"],
        ["household", "show", "--id", "web:1", "--user", "ann"],
    ],
    ids=ascii,
)
def test_wrong_usage_is_status_2_before_anything_starts(words):
    with pytest.raises(SystemExit, match="2"):
        main(words)


def test_a_terminal_that_has_only_ascii_still_gets_the_recipe(run):
    done = run("recipes", "list", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Cr?me" in done.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_output_to_a_full_disk_fails_in_one_line(run):
    with Path("/dev/full").open("w") as full:
        done = run("add", stdout=full)
    assert (done.returncode, done.stderr) == (1, "ladle: [Errno 28] No space left on device\n")
