"""Writes a larger collection: copies of a file, each recipe with one line from another recipe.

python -m benchmarks.vary epicurious.jsonl.gz 10 FOLDER
"""

import gzip
import json
import random
import sys
from pathlib import Path


def main() -> None:
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as file:
        recipes = [json.loads(line) for line in file]
    lines = [line for recipe in recipes for line in recipe["ingredients"]]
    draw = random.Random(0)
    folder = Path(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    for copy in range(int(sys.argv[2])):
        rows = []
        for recipe in recipes:
            varied = {
                "title": f"{recipe['title']} ({copy + 1})",
                "ingredients": [*recipe["ingredients"], draw.choice(lines)],
                "directions": recipe["directions"],
                "tags": recipe["tags"],
            }
            rows.append(json.dumps(varied if copy else recipe))
        (folder / f"{copy + 1}.jsonl").write_text("\n".join(rows))


if __name__ == "__main__":
    main()
