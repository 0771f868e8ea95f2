"""`ladle serve`: the chat page and the HTTP API."""

from __future__ import annotations

import argparse
from typing import Any


def register(commands: Any) -> None:
    parser = commands.add_parser("serve", help="serve the chat page and the HTTP API")
    parser.add_argument("--host", default="127.0.0.1", help="the address (default: 127.0.0.1)")
    parser.add_argument("--port", type=_port, default=5005, help="0 picks one (default: 5005)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from knowledge.settings import Settings
    from rasa_project.web.server import serve

    serve(Settings.from_environment(), arguments.host, arguments.port)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
