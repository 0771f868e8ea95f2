"""Writes a larger collection as JSON Lines: each recipe again with one line from another.

python -m benchmarks.vary epicurious.jsonl.gz 10 > larger.jsonl
"""

import gzip
import json
import random
import sys


def main() -> None:
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as file:
        recipes = [json.loads(line) for line in file]
    lines = [line for recipe in recipes for line in recipe["ingredients"]]
    draw = random.Random(0)
    for copy in range(int(sys.argv[2])):
        for recipe in recipes:
            varied = {
                "title": f"{recipe['title']} ({copy + 1})",
                "ingredients": [*recipe["ingredients"], draw.choice(lines)],
                "directions": recipe["directions"],
                "tags": recipe["tags"],
            }
            print(json.dumps(varied if copy else recipe))


if __name__ == "__main__":
    main()
