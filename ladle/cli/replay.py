"""`ladle replay`: scripted dialogues through the real assistant."""

from __future__ import annotations

import argparse
from pathlib import Path

from ladle.cli.options import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="run scripted dialogues and report mismatches")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file or a folder")
    parser.add_argument("--verbose", action="store_true", help="print each message and its answer")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from rasa_project.replay.script import read_scripts

    scripts = read_scripts(arguments.files)

    from contextlib import closing

    from knowledge.settings import Settings
    from rasa_project.assistant import load_agent
    from rasa_project.replay.player import Player

    settings = Settings.from_environment()
    failed = 0
    watch = print if arguments.verbose else None
    with closing(Player(settings, load_agent(settings), watch)) as player:
        for path, dialogue in scripts:
            mismatch = player.play(dialogue)
            print(f"{'FAILED' if mismatch else 'ok'}  {path}: {dialogue.name}", flush=True)
            if mismatch:
                failed += 1
                print(f"{mismatch}\n")
    print(f"{len(scripts) - failed} of {len(scripts)} dialogues passed")
    return 1 if failed else 0
