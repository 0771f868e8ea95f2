"""Lists the first three substitutes of the commonest foods in $LADLE_HOME's recipes.

python -m benchmarks.substitutes [--foods 200]
"""

import argparse

import numpy as np

from ladle import Ladle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--foods", type=int, default=200)
    count = parser.parse_args().foods

    ladle = Ladle()
    index = ladle.kitchen.library.catalogue().index
    lines = index.entries.property == index.properties.number["ingredient"]
    uses = np.bincount(index.entries.value[lines])
    commonest = [index.classes.classes[number] for number in np.argsort(-uses, kind="stable")]
    answers = {food: ladle.substitutes(food, limit=3) for food in commonest[:count]}
    for food, found in answers.items():
        print(f"{food.partition(':')[2]}: {', '.join(' + '.join(s.foods) for s in found)}")
    sizes = [len(found) for found in answers.values()]
    print(f"\nOf {count} foods, {sizes.count(3)} have three or more, and {sizes.count(0)} none.")


if __name__ == "__main__":
    main()
