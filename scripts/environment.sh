# Sourced with $root set to the checkout. Makes sure of the environment, and sets $python.

python=$root/.venv/bin/python
PYTHONPATH=$root${PYTHONPATH:+:$PYTHONPATH}
export PYTHONPATH

set_up() {
    # A name on PATH can be a shim that fails, so each is run before it is trusted.
    for candidate in python3.10 python3 python "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/3.*/bin/python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
            "$candidate" -I "$root/scripts/set_up.py"
            return
        fi
    done
    if command -v uv >/dev/null; then
        uv run --no-project --python 3.10 python -I "$root/scripts/set_up.py"
        return
    fi
    echo "ladle: no Python was found. Install Python 3.10, or uv (https://docs.astral.sh/uv/)," \
        "which will fetch it; then run this again."
    return 1
}

if [ -L "$root/.venv" ]; then
    # A linked environment is its owner's to build and to change.
    if [ ! -x "$python" ]; then
        echo "ladle: $root/.venv links to an environment without Python; mend or remove the link" >&2
        exit 1
    fi
elif [ ! -x "$python" ] || ! cmp -s "$root/requirements.lock" "$root/.venv/requirements.lock"; then
    # Standard input and output belong to the command that follows.
    set_up </dev/null >&2 || exit 1
fi
