"""Cooking the new food for as long as it needs, and until it is safe."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from knowledge.adapt.rewrite.exchange import Exchange
from knowledge.adapt.rewrite.foods import Foods
from knowledge.adapt.rewrite.sentence import Sentence, Slot, slotted
from knowledge.adapt.swap import Replacement
from knowledge.language.durations import Duration, durations
from knowledge.language.edits import edited
from knowledge.language.temperatures import temperatures
from knowledge.recipes.ingredient import Ingredient
from knowledge.wording import load_yaml

DIFFERENT = 1.5
"""Foods whose times differ by less than this factor cook alike."""
LONG_MINUTES = 35
SHORTEST_STEW = 20


@dataclass(frozen=True)
class Heating:
    """A stated time for which a sentence cooks something."""

    sentence: Sentence
    time: Duration

    @property
    def minutes(self) -> float:
        twice = slotted(r" (?:per|a|on each|each) side").match(
            self.sentence.text, self.time.span[1]
        )
        return self.time.longest / 60 * (2 if twice else 1)


def heatings(script: list[Sentence]) -> Iterator[Heating]:
    for sentence in script:
        if heats(sentence):
            for time in durations(sentence.text):
                clause = re.split(r";|\bthen\b", sentence.text[: time.span[0]])[-1]
                if not slotted(r"\b<waiting>\b").search(clause) and time.longest < 86400:
                    yield Heating(sentence, time)


def heats(sentence: Sentence) -> bool:
    return bool(slotted(r"\b<heating>\b").search(sentence.text))


class Cooking:
    def __init__(self, foods: Foods) -> None:
        self._foods = foods
        self._ontology = foods.ontology
        self._words = load_yaml("rewrite/sentences")
        self._background = load_yaml("rewrite/grammar")["background_roles"]

    def adjust(
        self, script: list[Sentence], change: Exchange, slowest: float
    ) -> tuple[float, str | None]:
        """Changes the script; gives the minutes that this adds, and a step that must come first.

        `slowest` is the time that the other foods need.
        """
        new = change.new[0]
        start = next((n for n, s in enumerate(script) if change in s.about), None)
        if change.keeps_food or change.line is None or change.swap.step:
            return 0, None
        later = script[start or 0 :]
        is_heated = start is not None and any(map(heats, later))
        is_left_raw = start is not None and not is_heated
        if self.must_be_cooked(new) and (is_left_raw or self._was_ready(change, later)):
            return self.minutes(new), self.alone(new, self._foods.name(new, change))
        if not is_heated:
            return 0, None
        added = self._retime(later, change, slowest)
        self._make_safe(script, later, change)
        return added, None

    def minutes(self, new: Replacement) -> float:
        return self._ontology.number(new.food, "cookMinutes") or 0

    @staticmethod
    def minutes_of(step: str) -> float:
        return sum(time.longest for time in durations(step)) / 60

    def slowest(self, lines: Iterable[Ingredient]) -> float:
        """The longest time that any of these lines needs."""
        solid = [
            line
            for line in lines
            if line.food and self._foods.role(line.food) not in self._background
        ]
        if any(
            line.state == "dried"
            and self._foods.is_any(line.food or "", self._words["slow_if_dried"])
            for line in solid
        ):
            return math.inf
        return max(
            (self._ontology.number(line.food or "", "cookMinutes") or 0 for line in solid),
            default=0,
        )

    def must_be_cooked(self, new: Replacement) -> bool:
        is_raw = self._ontology.number(new.food, "raw") == 0 and self._foods.state(new) != "canned"
        return (
            is_raw
            and self.minutes(new) > 0
            and self._foods.is_any(new.food, self._words["cooked_first"])
        )

    def alone(self, new: Replacement, name: str) -> str:
        """A step that cooks the food by itself."""
        way = "boil" if self._foods.is_any(new.food, self._words["boiled"]) else "fry"
        time = minutes_in_words(self.minutes(new))
        return str(self._words[way].format(food=name, time=time, done=self.doneness(new.food)))

    def doneness(self, food: str, *, is_wet: bool = False) -> str:
        done = self._foods.doneness(food, is_wet=is_wet)
        safe = self._safe(food)
        return (
            self._words["to_temperature"].format(done=done, degrees=_degrees(safe))
            if safe
            else done
        )

    def _safe(self, food: str) -> float:
        is_ready = self._ontology.flag(food, "raw") or self._foods.is_any(
            food, self._words["no_thermometer"]
        )
        return 0 if is_ready else self._ontology.number(food, "safeCelsius") or 0

    def _was_ready(self, change: Exchange, later: list[Sentence]) -> bool:
        """Whether the old food needed no cooking, so that the steps only warm it."""
        is_cooked = slotted(self._words["ready"]).search(change.source.text)
        if is_cooked and self._safe(change.food):
            return True
        is_raw = (
            self._ontology.flag(change.old, "raw") and self._foods.role(change.old) == "protein"
        )
        total = sum(heating.minutes for heating in heatings(later))
        return bool(is_cooked or is_raw) and total < self.minutes(change.new[0]) / 2

    def _retime(self, later: list[Sentence], change: Exchange, slowest: float) -> float:
        old, new = self._ontology.number(change.old, "cookMinutes"), self.minutes(change.new[0])
        role = self._foods.role(change.old)
        if not old or not new or role in self._background:
            return 0
        stated = list(heatings(later))
        own = [h for h in stated if change in h.sentence.about and not _is_anothers(h, change)]
        short = new - sum(heating.minutes for heating in stated)
        if new >= DIFFERENT * old and short > 0 and own:
            return _set(own[-1], own[-1].minutes + short)
        if role == "protein":
            return sum(
                _set(h, most) for h, most in reversed(list(self._too_long(stated, change, slowest)))
            )
        alone = (h for h in own if self._is_alone(h.sentence, change))
        timed = next((h for h in alone if old / 2 <= h.minutes <= 2.5 * old), None)
        is_different = max(new / old, old / new) >= DIFFERENT
        return _set(timed, timed.minutes * new / old) if timed and is_different else 0

    def _too_long(
        self, stated: list[Heating], change: Exchange, slowest: float
    ) -> Iterator[tuple[Heating, float]]:
        """Times that suited the meat or fish and would ruin what replaces it."""
        is_any, new = self._foods.is_any, self.minutes(change.new[0])
        old = self._ontology.number(change.old, "cookMinutes") or 0
        if self._ontology.flag(change.old, "cured") and slowest >= LONG_MINUTES:
            return  # Bacon only seasons a braise.
        if is_any(change.food, ["meat"]) and (old < LONG_MINUTES or new >= LONG_MINUTES):
            return
        if any(
            is_any(change.old, [old]) and is_any(change.food, [kind])
            for old, kind in self._words["timed_alike"]
        ):
            return
        for heating in stated:
            text = heating.sentence.text
            is_quick = is_any(change.food, ["seafood"]) or slotted(r"\b<fierce_heat>").search(text)
            most = max(2 * new, 8) if is_quick else max(SHORTEST_STEW, min(2 * new, new + 15))
            if not is_quick:
                most = max(
                    most, slowest * (2 if slotted(r"\boven|\bbake|\broast").search(text) else 1)
                )
            is_staged = slotted(
                r"\b(?:last|after|first|every) \d|\bcooker\b|\bon (?:high|low)\b(?! heat)"
            ).search(text)
            if (
                heating.minutes > DIFFERENT * most
                and not is_staged
                and self._is_for_it(heating, change)
            ):
                yield heating, most

    def _is_for_it(self, heating: Heating, change: Exchange) -> bool:
        """A long time is the meat's, unless the sentence waits for something else."""
        sentence = heating.sentence
        sentence.focus(change)
        if slotted(r"until (?:the )?<it>").search(sentence.text):
            return True
        slow = (
            self._ontology.number(slot.food, "cookMinutes") or 0
            for _, slot in sentence.named()
            if not slot.change
        )
        is_tough = (self._ontology.number(change.old, "cookMinutes") or 0) >= LONG_MINUTES
        done = self._foods.doneness(change.food)
        waits = slotted(
            rf"until (?!(?:very |fork-|almost |just )?(?:tender|{re.escape(done)}))"
        ).search(sentence.text)
        is_own = change in sentence.about and self._is_alone(sentence, change)
        is_own &= sentence.names(change) or not waits
        return max(slow, default=0) < SHORTEST_STEW and (is_own or (is_tough and not waits))

    def _is_alone(self, sentence: Sentence, change: Exchange) -> bool:
        others = (slot for _, slot in sentence.named() if slot.change is not change)
        return all(self._foods.role(slot.food) in self._background for slot in others)

    def _make_safe(self, script: list[Sentence], later: list[Sentence], change: Exchange) -> None:
        """The new food's own temperature on the thermometer, or a sentence that gives it."""
        safe, was = self._safe(change.food), self._safe(change.old)
        if not safe or safe <= was:
            return
        cooking = [sentence for sentence in later if heats(sentence) and sentence.original]
        own = [sentence for sentence in cooking if change in sentence.about]
        measured = False
        for sentence in own:
            if slotted(self._words["thermometer"]).search(sentence.text):
                readings = [t for t in temperatures(sentence.text) if not t.is_oven and t.scale]
                edits = [(t.span, _degrees(safe, t.scale)) for t in readings]
                sentence.text, measured = edited(sentence.text, edits), measured or bool(edits)
        if measured:
            return
        steps = {sentence.step for sentence in own}
        timed = {id(h.sentence) for h in heatings(later) if h.minutes > 4}
        last = ([s for s in cooking if s.step in steps or id(s) in timed] or cooking)[-1]
        check = Sentence(last.step, "", last.gap, about=(change,))
        name = check.hold(Slot("", change.old, change=change))
        check.text = self._words["check"].format(food=name, done=self.doneness(change.food))
        if not any(not s.original and s.about and s.about[0].food == change.food for s in later):
            last.gap = " "
            script.insert(next(n for n, s in enumerate(script) if s is last) + 1, check)


def minutes_in_words(minutes: float) -> str:
    whole = max(1, round(minutes)) if minutes < 13 else 5 * round(minutes / 5)
    if whole >= 90:
        hours = round(whole / 30)
        return f"{hours // 2}{' 1/2' if hours % 2 else ''} hours"
    return f"{whole} minute{'s' if whole > 1 else ''}"


def _is_anothers(heating: Heating, change: Exchange) -> bool:
    """Whether a sentence with two times gives this one for another food."""
    sentence, (start, _) = heating.sentence, heating.time.span
    earlier = [time.span[1] for time in durations(sentence.text[:start])]
    named = [slot for _, slot in sentence.named(sentence.text[max(earlier, default=0) : start])]
    return bool(earlier and named) and all(slot.change is not change for slot in named)


def _set(heating: Heating, minutes: float) -> float:
    """Writes the time in, and gives the difference."""
    before = heating.minutes
    sides = before / (heating.time.longest / 60)
    words = minutes_in_words(minutes / sides)
    heating.sentence.text = edited(heating.sentence.text, [(heating.time.span, words)])
    return minutes - before


def _degrees(celsius: float, scale: str | None = None) -> str:
    both = {"C": f"{celsius:g}°C", "F": f"{5 * round((celsius * 9 / 5 + 32) / 5)}°F"}
    return both.get(scale or "") or f"{both['C']} / {both['F']}"
