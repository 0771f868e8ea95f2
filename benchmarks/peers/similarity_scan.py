"""The same queries as a cbrkit similarity scan, with each case's closure worked out beforehand.

python similarity_scan.py WORKLOAD.json
"""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

import cbrkit


def similarity(x: frozenset[str], y: list[dict[str, Any]]) -> float:
    """exp(-cost). It lets two wanted foods claim one ingredient, which only makes it faster."""
    total = 0.0
    for term in y:
        positive = term["sign"] in ("+", "")
        costs = (cost for value, cost in term["steps"] if (value in x) == positive)
        total += next(costs, math.inf)
    return math.exp(-total)


def main() -> None:
    workload = json.loads(Path(sys.argv[1]).read_text())
    cases = {
        number: frozenset(wider for _, value in case for wider in workload["above"][value])
        for number, case in enumerate(workload["cases"])
    }
    retriever = cbrkit.retrieval.dropout(cbrkit.retrieval.build(similarity), limit=5)
    seconds = []
    for terms in workload["queries"]:
        start = time.process_time()
        cbrkit.retrieval.apply_query(cases, terms, retriever)
        seconds.append(time.process_time() - start)
    print(json.dumps({"seconds": seconds}))


if __name__ == "__main__":
    main()
