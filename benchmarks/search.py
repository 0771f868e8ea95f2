"""Time to five adapted, renamed and checked recipes, and how it grows with the collection.

python -m benchmarks.search

It uses the recipes in $LADLE_HOME; benchmarks/vary.py makes a collection ten times the size.
"""

import random
import resource
import statistics
import time

import numpy as np

from ladle import Ladle, Request, Sign, Term

DISHES = ("pasta", "soup", "salad", "dessert", "main course", "cake", "stew", "cocktail", "side")
FOODS = ("leek", "celery", "carrot", "chicken", "mushroom", "lemon", "apple", "spinach", "shrimp")
DISLIKES = ("onion", "garlic", "cilantro", "olive", "cream", "butter", "pork", "citrus")
DIETS = ("vegan", "vegetarian", "gout", "low-cholesterol", "gluten-free", "dairy-free")
ALLERGENS = ("egg", "milk", "peanut", "tree nut", "soy", "sesame", "fish")


def main() -> None:
    ladle = Ladle()
    draw = random.Random(0)
    for _ in range(50):
        ladle.find(random_request(draw))
    taken, changed = [], 0
    for _ in range(300):
        request, start = random_request(draw), time.process_time()
        changed += sum(bool(recipe.changes) for recipe in ladle.find(request).recipes)
        taken.append((time.process_time() - start) * 1000)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{len(ladle.kitchen.library.catalogue()):,} recipes, {len(taken)} requests, {changed} "
        f"recipes with changes: median {statistics.median(taken):.0f} ms, 95% within "
        f"{np.percentile(taken, 95):.0f} ms of CPU time; peak memory {memory:.0f} MB"
    )


def random_request(draw: random.Random) -> Request:
    possible = (
        Term(Sign.WANTED, "ingredient", draw.choice(FOODS)),
        Term(Sign.UNWANTED, "ingredient", draw.choice(DISLIKES)),
        Term(Sign.REQUIRED, "diet", draw.choice(DIETS)),
        Term(Sign.UNWANTED, "allergen", draw.choice(ALLERGENS)),
    )
    dish = Term(Sign.REQUIRED, "dish", draw.choice(DISHES))
    return Request((dish, *draw.sample(possible, draw.randint(1, 4))))


if __name__ == "__main__":
    main()
