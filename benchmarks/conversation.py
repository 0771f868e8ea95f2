"""CPU time of a warm start, and of early and late turns of one long conversation."""

import resource
import statistics
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from knowledge.settings import Settings
from rasa_project.assistant import Assistant

ROUND = ("gout-diet pasta with celery", "the first one", "thanks")
ROUNDS = 105


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = replace(Settings.from_environment(), home=Path(home), database_url=None)
        with closing(Assistant.open(settings)) as assistant:
            print(f"start: {time.process_time():.1f} s")
            rounds = [[cost(assistant, text) for text in ROUND] for _ in range(ROUNDS)]
    for text, costs in zip(ROUND, zip(*rounds, strict=True), strict=True):
        early, late = statistics.median(costs[1:11]), statistics.median(costs[-10:])
        print(f"{text!r}: {early:.0f} ms in turns 4-33, {late:.0f} ms in turns 286-315")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def cost(assistant: Assistant, text: str) -> float:
    started = time.process_time()
    turn = assistant.answer("cli:benchmark", text)
    if turn.failed:
        sys.exit(turn.text)
    return (time.process_time() - started) * 1000


if __name__ == "__main__":
    main()
