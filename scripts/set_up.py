"""Builds .venv from requirements.lock. Runs on any Python from 3.7, with no library."""

from __future__ import annotations

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
# A copy of the lock file, written last: it says that the environment is whole, and of what.
STAMP = VENV / "requirements.lock"
TOOLS = ROOT / ".tools"
UV = "uv>=0.5,<1"
PACKAGES = ("actions", "knowledge", "ladle", "rasa_project")
# Half of the libraries' source: Rasa requires it, and Ladle's processes do not import it.
NEVER_LOADED = r"/site-packages/(tensor|keras|jax|sympy|fontTools|twilio/rest/\w+/|.*/tests/)"


class SetUpError(Exception):
    """Says what is missing and how to get it."""


def main() -> int:
    try:
        TOOLS.mkdir(exist_ok=True)
        with (TOOLS / "set-up.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                tell("Waiting for another set-up of this checkout...")
                fcntl.flock(lock, fcntl.LOCK_EX)
            if not VENV.is_symlink() and not is_current():
                build()
    except (SetUpError, OSError) as error:
        tell(f"ladle: cannot set up: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def is_current() -> bool:
    whole = STAMP.exists() and (VENV / "bin" / "python").exists()
    return whole and STAMP.read_bytes() == LOCK.read_bytes()


def build() -> None:
    tell("Setting up Ladle. This happens once, and needs about 4 GB of disk.")
    python = find_python()
    tell(f"[1/3] Python 3.10 is at {python}")
    uv = find_uv(python)
    tell(f"[2/3] Installing the libraries of requirements.lock into {VENV}")
    if STAMP.exists():
        STAMP.unlink()
    if not is_python_310(VENV / "bin" / "python"):
        shutil.rmtree(VENV, ignore_errors=True)
        if not succeeds(uv, "venv", "--quiet", "--python", python, VENV):
            raise SetUpError(f"uv could not make {VENV}; its message is above")
    options = ("--python", VENV / "bin" / "python", "--require-hashes")
    if not succeeds(uv, "pip", "sync", *options, LOCK):
        raise SetUpError(
            "the libraries could not be installed; uv's message is above. Check the network and "
            "the free disk space, and run this again. To use a mirror, set UV_DEFAULT_INDEX"
        )
    # Where Python is told to write no bytecode, every start would compile these anew.
    tell("[3/3] Compiling them, so that Ladle starts quickly")
    compiling = ("-Wignore", "-m", "compileall", "-qq", "-j0", "-x", NEVER_LOADED)
    succeeds(VENV / "bin" / "python", *compiling, *PACKAGES, VENV / "lib")
    shutil.copyfile(LOCK, STAMP)


def find_python() -> str:
    for candidate in python_candidates():
        if candidate and is_python_310(candidate):
            return str(candidate)
    raise SetUpError(
        "Rasa needs Python 3.10, which was not found and could not be fetched. Install it with "
        "`uv python install 3.10`, `pyenv install 3.10` or your system's packages, and run this "
        "again"
    )


def python_candidates() -> Iterator[str | Path]:
    """Those already here first. Nothing is fetched unless they all fail."""
    for name in ("python3.10", "python3", "python"):
        yield from (Path(folder) / name for folder in os.get_exec_path())
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from sorted(pyenv.glob("versions/3.10*/bin/python"), reverse=True)
    yield TOOLS / "python" / "bin" / "python"
    if shutil.which("micromamba"):
        tell("Fetching Python 3.10 with micromamba...")
        channel = ("--override-channels", "--channel", "conda-forge")
        succeeds("micromamba", "create", "-qy", "-p", TOOLS / "python", *channel, "python=3.10")
        yield TOOLS / "python" / "bin" / "python"
    uv = find_uv(sys.executable)
    yield output(uv, "python", "find", "--system", "3.10")
    tell("Fetching Python 3.10 with uv...")
    succeeds(uv, "python", "install", "3.10")
    yield output(uv, "python", "find", "--system", "3.10")


def is_python_310(python: str | Path) -> bool:
    """By running it: a pyenv shim can exist and still fail."""
    return output(python, "-c", "import sys; print(sys.version_info[:2])") == "(3, 10)"


def find_uv(python: str) -> str:
    own = TOOLS / "uv"
    for candidate in ("uv", str(own / "bin" / "uv")):
        if output(candidate, "--version"):
            return candidate
    tell("Fetching uv, the installer...")
    pip = (own / "bin" / "python", "-m", "pip", "--disable-pip-version-check")
    if succeeds(python, "-m", "venv", "--clear", own) and succeeds(*pip, "install", "-q", UV):
        return str(own / "bin" / "uv")
    raise SetUpError(
        "uv is missing and could not be fetched. Check the network, and that Python has its venv "
        "module (on Debian: apt install python3-venv); or install uv: https://docs.astral.sh/uv/"
    )


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def output(*command: str | Path) -> str:
    """What a command prints, or nothing if it cannot be run or fails."""
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.strip()


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
