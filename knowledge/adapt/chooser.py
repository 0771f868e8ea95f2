"""Choosing all of a recipe's swaps together, at the least total cost (R2A §III-B)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from knowledge.adapt.options import Options, Target
from knowledge.adapt.setting import Setting
from knowledge.adapt.swap import Method, Swap
from knowledge.adapt.wishes import Wishes
from knowledge.cbr.choice import cheapest_choice
from knowledge.food.ontology import Ontology
from knowledge.food.portions import portions
from knowledge.food.restrictions import Restrictions

MOST_ROUNDS = 3
"""How many more foods may be changed to meet a limit per serving."""
PATIENCE = 2000


@dataclass(frozen=True)
class Plan:
    swaps: tuple[Swap, ...] = ()

    @property
    def cost(self) -> float:
        return round(sum(swap.cost for swap in self.swaps), 4)


@dataclass(frozen=True)
class Obstacle:
    """Why there is no plan: a food with no good replacement, or else too many changes."""

    target: Target | None = None


class Chooser:
    def __init__(self, ontology: Ontology, restrictions: Restrictions, options: Options) -> None:
        self._ontology = ontology
        self._restrictions = restrictions
        self.options = options

    def plan(
        self, setting: Setting, wishes: Wishes, ceiling: float, given: Sequence[Swap] = ()
    ) -> Plan | Obstacle:
        """The swaps that take out all that has to go, beside the `given` ones."""
        settled = {pair for swap in given for pair in swap.remove}
        targets = [t for t in self._targets(setting, wishes) if (t.line, t.food) not in settled]
        lists = [[swap] for swap in given]
        for _ in range(MOST_ROUNDS + 1):
            for target in targets:
                lists.append(self.options.of(target, setting, wishes))
                if not lists[-1]:
                    return Obstacle(target)
            swaps = self._cheapest(lists, ceiling)
            if swaps is None:
                return Obstacle()
            excess = self._excess(setting, wishes, swaps)
            if excess is None:
                return Plan(swaps)
            if any(excess.line in swap.lines for swap in swaps):
                break
            targets = [excess]
        return Obstacle(excess)

    def _targets(self, setting: Setting, wishes: Wishes) -> Iterator[Target]:
        case = setting.case
        wanted = {food for wish in wishes.wanted for food in wish.members}
        for number, line in enumerate(case.ingredients):
            banned = [food for food in line.foods if food in wishes.banned]
            for food in banned:
                yield self._target(number, food, wishes)
            fresh = line.state in (None, "fresh") and not banned
            if fresh and line.food and line.food in wishes.out_of_season:
                if line.food not in wanted:
                    yield Target(number, line.food, wishes.season)
                elif self.options.kept_as(line.food, setting):
                    yield Target(number, line.food, wishes.season, wanted=True)
        yield from (self._target(None, f, wishes) for f in case.hidden if f in wishes.banned)

    def _target(self, line: int | None, food: str, wishes: Wishes) -> Target:
        cause = wishes.banned[food]
        diets = [id for id, term in wishes.restrictions.items() if term == cause]
        return Target(
            line, food, cause, tuple(n for d in diets for n in self._restrictions.limits(d))
        )

    def _cheapest(self, lists: list[list[Swap]], ceiling: float) -> tuple[Swap, ...] | None:
        """A rule that takes out several foods is an option for each, and is paid for once."""
        every = [swap for options in lists for swap in options]

        def share(swap: Swap) -> float:
            if len(swap.remove) < 2:
                return swap.cost
            return swap.cost / sum(_same(swap, other) for other in every)

        chosen = cheapest_choice(lists, share, self._fits, ceiling, PATIENCE)
        if chosen is None:
            return None
        return tuple(s for n, s in enumerate(chosen) if not any(_same(s, o) for o in chosen[:n]))

    def _fits(self, swap: Swap, earlier: Sequence[Swap]) -> bool:
        for other in earlier:
            if _same(swap, other):
                continue
            if set(swap.remove) & set(other.remove):
                return False
            by_likeness = {Method.HIERARCHY, Method.CONCEPTS} & {swap.method, other.method}
            doubled = set(swap.added) & set(other.added) and swap.removed != other.removed
            if (by_likeness and doubled) or self._clash(swap.added, other.added):
                return False
        return True

    def _clash(self, some: Sequence[str], others: Sequence[str]) -> bool:
        ontology = self._ontology
        return any(
            ontology.is_a(second, kind)
            for a in some
            for b in others
            for first, second in ((a, b), (b, a))
            for kind in ontology.texts(first, "conflictsWith")
        )

    def _excess(self, setting: Setting, wishes: Wishes, swaps: Sequence[Swap]) -> Target | None:
        """The line that brings the most of a nutrient that a serving would have too much of."""
        case = setting.case
        swapped = {line: swap for swap in swaps for line in swap.lines}
        for id, term in wishes.restrictions.items():
            for nutrient, limit in self._restrictions.limits(id).items():
                amounts = {
                    (part.line, part.food): part.grams
                    * self._figure(part.food, swapped.get(part.line), nutrient)
                    / (100 * (case.servings or 1))
                    for part in portions(case, self._ontology)
                    if part.food and part.grams
                }
                if (over := sum(amounts.values()) - limit) > 0:
                    return _largest(amounts, over, Target(None, "", term, (nutrient,)), wishes)
        return None

    def _figure(self, food: str, swap: Swap | None, nutrient: str) -> float:
        """The nutrient in what stands for 100 g of the food once the swap is made."""
        number = self._ontology.number
        if swap is None:
            return number(food, nutrient) or 0.0
        shares = ((part.food, part.ratio or 1 / len(swap.add)) for part in swap.add)
        return sum((number(new, nutrient) or 0.0) * share for new, share in shares)


def _largest(
    amounts: dict[tuple[int, str], float], over: float, blank: Target, wishes: Wishes
) -> Target:
    (line, food), amount = max(amounts.items(), key=lambda item: item[1])
    wanted = any(food in wish.members for wish in wishes.wanted)
    # Where one food cannot do it all, it has to do a good part.
    keep = 0.95 * (1 - over / amount) if over < amount else 0.3
    return replace(blank, line=line, food=food, keep=max(keep, 0.01), wanted=wanted)


def _same(swap: Swap, other: Swap) -> bool:
    return set(swap.remove) == set(other.remove) and swap.add == other.add
