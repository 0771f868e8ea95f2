"""The outline of rewriting: amounts, steps, lines, title, and what is said about the recipe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.adapt.rewrite.additions import Additions
from knowledge.adapt.rewrite.amounts import Amounts, system_used
from knowledge.adapt.rewrite.asides import Asides
from knowledge.adapt.rewrite.cocktails import balanced
from knowledge.adapt.rewrite.cooking import Cooking
from knowledge.adapt.rewrite.exchange import Exchange, exchanges
from knowledge.adapt.rewrite.foods import Foods
from knowledge.adapt.rewrite.lines import Lines
from knowledge.adapt.rewrite.names import Namer
from knowledge.adapt.rewrite.other_names import refuse_if_still_named
from knowledge.adapt.rewrite.referents import Referents
from knowledge.adapt.rewrite.rendering import Renderer
from knowledge.adapt.rewrite.script import ScriptReader
from knowledge.adapt.rewrite.steps import Draft, Steps
from knowledge.adapt.stated import restated
from knowledge.adapt.swap import Replacement, Swap
from knowledge.food.conversion import convert
from knowledge.food.ontology import Ontology
from knowledge.food.rounding import tidy
from knowledge.language.edits import capitalised, edited
from knowledge.recipes.analysis import Analyser
from knowledge.recipes.case import Case
from knowledge.recipes.recipe import Line, Recipe, Step
from knowledge.wording import load_yaml

LEAST_MINUTES = 5


class Rewriter:
    def __init__(self, ontology: Ontology, analyser: Analyser) -> None:
        self._ontology = ontology
        self._foods = foods = Foods(ontology, analyser.parser)
        self._amounts = Amounts(foods)
        self._lines = Lines(foods, self._amounts)
        self._referents = Referents(foods, analyser.mentions)
        self._reader = ScriptReader(foods, analyser.mentions, self._referents)
        cooking = Cooking(foods)
        self._additions = Additions(foods, self._amounts, self._lines, cooking)
        self._steps = Steps(foods, cooking, self._additions)
        self._namer = Namer(foods, self._referents)

    def rewrite(self, case: Case, swaps: Sequence[Swap]) -> Recipe:
        """The recipe as its author might have written it with these swaps.

        Raises CannotRewrite where its wording leaves no good way.
        """
        swaps = balanced(case, swaps, self._ontology)
        changes = list(exchanges(case, swaps))
        added = [new for swap in swaps if not swap.remove for new in swap.add]
        system, foods = system_used(case), _foods_after(case, changes, added)
        draft = Draft(case, self._reader.read(case, changes, in_full=bool(added)))
        self._steps.change(draft, changes, foods)
        for new in added:
            self._steps.add(draft, new)
        renderer = Renderer(self._foods, self._amounts, self._lines, system, foods, draft.apart())
        untrue = self._namer.claims.broken(case, foods)
        recipe, asides = case.recipe, Asides(self._foods, self._referents, case, changes, untrue)
        steps = self._steps.written(draft, renderer)
        refuse_if_still_named(steps, changes, self._foods)
        lines = list(self._list(draft, changes, added, system, asides))
        return replace(
            recipe,
            title=self._namer.title(case, swaps, changes, foods),
            lines=(*lines, *self._unlisted(draft, changes, lines)),
            steps=tuple(Step(step.text, asides.heading(step.section)) for step in steps),
            tags=tuple(filter(asides.holds, recipe.tags)),
            notes=asides.remarks(recipe.notes),
            description=asides.remarks(recipe.description),
            minutes=_later(recipe.minutes, draft.minutes),
            least_minutes=_later(recipe.least_minutes, draft.minutes),
            cook_minutes=_later(recipe.cook_minutes, draft.minutes),
        )

    def _list(
        self,
        draft: Draft,
        changes: list[Exchange],
        added: list[Replacement],
        system: str,
        asides: Asides,
    ) -> Iterator[Line]:
        case = draft.case
        texts = [asides.line(line) for line in case.ingredients]
        for number in {change.line for change in changes if change.line is not None}:
            own = [change for change in changes if change.line == number]
            texts[number] = self._lines.rewritten(own, system)
        for change, other in draft.together.items():
            own_line = change.line or 0
            is_pair = own_line != other and len(texts[own_line]) == len(texts[other]) == 1
            if is_pair and (total := self._sum(texts[other][0], texts[own_line][0])):
                texts[other], texts[own_line] = [total], []
        for line, written in zip(case.recipe.lines, texts, strict=True):
            yield from (Line(text, asides.heading(line.group)) for text in written)
        yield from (Line(self._additions.line(case, new, system)) for new in added)

    def _unlisted(self, draft: Draft, changes: list[Exchange], lines: list[Line]) -> Iterator[Line]:
        """A line for each food that takes the place of one that only a step names."""
        named = [c for c in changes if c.line is None and any(s.names(c) for s in draft.script)]
        coming = {new.food: new for change in named for new in change.new}
        parse = self._foods.parser.parse
        listed = {food for line in lines for food in parse(line.text).foods} if coming else ()
        for food, new in coming.items():
            if food not in listed:
                text = load_yaml("rewrite/sentences")["unlisted"].format(food=self._foods.name(new))
                yield Line(capitalised(text), lines[-1].group if lines else None)

    def _sum(self, text: str, more: str) -> str | None:
        """One line for two of the same food, if their amounts can be added."""
        first, second = map(self._foods.parser.parse, (text, more))
        own, other = first.quantity, second.quantity
        if not own or not other or first.food != second.food or first.equivalents or first.extras:
            return None
        same = convert(other, own.unit, first.food, self._ontology)
        if same is None or own.upper or other.upper or (own.unit is None and own.amount <= 1):
            return None
        total = tidy(replace(own, amount=own.amount + same.amount))
        return edited(text, restated(text, own, total))


def _foods_after(case: Case, changes: list[Exchange], added: list[Replacement]) -> list[str]:
    gone = {(change.line, change.old) for change in changes}
    before = [(n, food) for n, line in enumerate(case.ingredients) for food in line.foods]
    staying = [pair[1] for pair in (*before, *((None, f) for f in case.hidden)) if pair not in gone]
    return [*staying, *(new.food for c in changes for new in c.new), *(new.food for new in added)]


def _later(minutes: int | None, more: float) -> int | None:
    """A stated time, with what the changes add to it or save."""
    if minutes is None or not round(more):
        return minutes
    return max(min(minutes, LEAST_MINUTES), minutes + round(more))
