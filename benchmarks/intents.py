"""Intent accuracy and parse time through the trained Rasa NLU, on public dialogue sets.

python -m benchmarks.intents DATA [--studied] [--misses]
"""

from __future__ import annotations

import argparse
import asyncio
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from actions.exchange import exchanging
from benchmarks.dialogue_sets import Sample, scored_sets
from benchmarks.intent_scores import report
from knowledge.kitchen import Kitchen
from knowledge.settings import Settings
from rasa_project.assistant import load_agent

if TYPE_CHECKING:
    from rasa_project.agent import LadleAgent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--studied", action="store_true", help="score the halves used for tuning")
    parser.add_argument("--misses", action="store_true", help="list each miss; implies --studied")
    arguments = parser.parse_args()
    sets = scored_sets(arguments.data, held_out=not (arguments.studied or arguments.misses))
    with tempfile.TemporaryDirectory() as home:
        settings = replace(Settings.from_environment(), home=Path(home), database_url=None)
        agent, kitchen = load_agent(settings), Kitchen(settings)
        intents_of([Sample("soup", (), frozenset())], agent, kitchen)
        started = time.process_time()
        for name, samples in sets.items():
            report(name, samples, intents_of(samples, agent, kitchen), arguments.misses)
        cost = (time.process_time() - started) / sum(map(len, sets.values()))
    print(f"parse: {cost * 1000:.1f} ms, entities included")


def intents_of(samples: Sequence[Sample], agent: LadleAgent, kitchen: Kitchen) -> list[str]:
    """What the whole pipeline makes of each sample, with its slots set."""
    from rasa.core.channels.channel import UserMessage
    from rasa.shared.core.events import SlotSet
    from rasa.shared.core.trackers import DialogueStateTracker

    async def intent_of(sample: Sample) -> str:
        events = [SlotSet(name, True) for name in sample.slots]
        tracker = DialogueStateTracker.from_events("benchmark", events, agent.domain.slots)
        parsed = await agent.processor.parse_message(UserMessage(sample.text), tracker)
        return str(parsed["intent"]["name"])

    async def each() -> list[str]:
        return [await intent_of(sample) for sample in samples]

    with exchanging(kitchen):
        return asyncio.run(each())


if __name__ == "__main__":
    main()
