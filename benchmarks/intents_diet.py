"""Rasa's default NLU pipeline (DIET), trained on nlu_data and scored like benchmarks.intents.

python -m benchmarks.intents_diet DATA [--epochs N]
"""

from __future__ import annotations

import argparse
import asyncio
import os
import tempfile
import time
from pathlib import Path

import yaml

import nlu_data
from benchmarks.dialogue_sets import scored_sets
from benchmarks.intent_scores import report

# DIET cannot see slots, so only the sets of first messages are a fair comparison.
SETS = ("CLINC in scope", "CLINC off topic", "CLINC food_last", "Recipe-MPR")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--epochs", type=int, default=100, help="Rasa's default is 100")
    arguments = parser.parse_args()
    sets = scored_sets(arguments.data, held_out=True)
    os.environ.update(RASA_TELEMETRY_ENABLED="false", RASA_MAX_CACHE_SIZE="0", LOG_LEVEL="ERROR")
    import structlog
    from rasa.core.agent import Agent

    structlog.configure(logger_factory=structlog.stdlib.LoggerFactory())
    with tempfile.TemporaryDirectory() as scratch:
        started = time.process_time()
        model = train(Path(scratch), arguments.epochs)
        print(f"training: {time.process_time() - started:.0f} s")
        agent = Agent.load(model)

    async def intents_of(texts: list[str]) -> list[str]:
        names = [(await agent.parse_message(text))["intent"]["name"] for text in texts]
        return ["out_of_scope" if name == "nlu_fallback" else name for name in names]

    asyncio.run(intents_of(["soup"]))
    started = time.process_time()
    for name in SETS:
        report(name, sets[name], asyncio.run(intents_of([s.text for s in sets[name]])), False)
    cost = (time.process_time() - started) / sum(len(sets[name]) for name in SETS)
    print(f"parse: {cost * 1000:.1f} ms")


def train(folder: Path, epochs: int) -> str:
    import rasa
    from rasa.model_training import train_nlu

    defaults = Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml"
    pipeline = yaml.safe_load(defaults.read_text())["pipeline"]
    for component in pipeline:
        if component["name"] == "DIETClassifier":
            component.update(epochs=epochs, random_seed=0)
    config = folder / "config.yml"
    config.write_text(
        yaml.safe_dump({"recipe": "default.v1", "language": "en", "pipeline": pipeline})
    )
    return str(train_nlu(str(config), str(Path(nlu_data.__file__).parent), str(folder)))


if __name__ == "__main__":
    main()
