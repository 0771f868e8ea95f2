"""`ladle knowledge`: looks after the Turtle files."""

from __future__ import annotations

import argparse
import json


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser("knowledge", help="look after what Ladle knows about food")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    check = actions.add_parser("check", help="find faults in the built-in Turtle and in yours")
    check.add_argument("--json", action="store_true", help="print the problems as JSON")
    check.set_defaults(run=run_check)


def run_check(arguments: argparse.Namespace) -> int:
    from knowledge.food.ontology import turtle_files
    from knowledge.food.validation import find_problems
    from knowledge.settings import Settings

    settings = Settings.from_environment()
    files = turtle_files(settings)
    problems = find_problems(files, settings.cache)
    if arguments.json:
        found = [{"file": str(problem.file), "cause": problem.cause} for problem in problems]
        print(json.dumps({"files": len(files), "problems": found}))
    else:
        for problem in problems:
            print(problem)
        print(f"Checked {len(files)} files. Problems: {len(problems) or 'none'}.")
    return 1 if problems else 0
