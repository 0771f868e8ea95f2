"""Carrying swaps into a recipe's ingredient list, steps and title."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from knowledge.adapt.swap import Replacement, Swap
from knowledge.food.ontology import Ontology
from knowledge.food.rounding import format_quantity, scaled
from knowledge.recipes.analysis import Analyser
from knowledge.recipes.case import Case
from knowledge.recipes.ingredient import Ingredient
from knowledge.recipes.recipe import Line, Recipe, Step
from knowledge.wording import listed


class Rewriter:
    def __init__(self, ontology: Ontology, analyser: Analyser) -> None:
        self._ontology = ontology
        self._mentions = analyser.mentions

    def rewrite(self, case: Case, swaps: Sequence[Swap]) -> Recipe:
        recipe = case.recipe
        swapped = {line: swap for swap in swaps for line in swap.lines}
        lines: list[Line] = []
        for number, (line, parsed) in enumerate(zip(recipe.lines, case.ingredients, strict=True)):
            swap = swapped.get(number)
            if swap is None:
                lines.append(line)
            elif number == swap.lines[0]:
                lines += (Line(self._line(parsed, new), line.group) for new in swap.add)
        lines += (Line(self._name(new)) for swap in swaps if not swap.remove for new in swap.add)
        steps = (Step(self._text(step.text, case, swaps), step.section) for step in recipe.steps)
        title = self._text(recipe.title, case, swaps)
        return replace(recipe, title=title, lines=tuple(lines), steps=tuple(steps))

    def _line(self, old: Ingredient, new: Replacement) -> str:
        amount = format_quantity(scaled(old.quantity, new.ratio or 1)) if old.quantity else ""
        return f"{amount} {self._name(new)}".strip()

    def _name(self, new: Replacement) -> str:
        return f"{new.state or ''} {self._ontology.label(new.food)}".strip()

    def _text(self, text: str, case: Case, swaps: Sequence[Swap]) -> str:
        for mention in reversed(self._mentions.find(text, case.ingredients)):
            for swap in swaps:
                if set(mention.lines) & set(swap.lines) or mention.food in swap.removed:
                    start, end = mention.span
                    text = text[:start] + listed(map(self._name, swap.add)) + text[end:]
                    break
        return text
