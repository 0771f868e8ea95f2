"""What a sentence does to the old food, changed or dropped where the new one does not take it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from knowledge.adapt.rewrite.clauses import Clause, joined, split, without
from knowledge.adapt.rewrite.exchange import CannotRewrite, Exchange
from knowledge.adapt.rewrite.foods import Foods
from knowledge.adapt.rewrite.sentence import Sentence, Slot, slotted
from knowledge.language.edits import cased_like
from knowledge.wording import load_yaml

Rule = Mapping[str, Any]


class Handling:
    """Applies handling.yml and preparation.yml to a sentence whose focus is on the change."""

    def __init__(self, foods: Foods) -> None:
        self._foods = foods
        self._rules: list[Rule] = load_yaml("rewrite/handling")

    def rules(self, change: Exchange, staying: list[str]) -> Iterator[tuple[Rule, bool]]:
        """The rules for a change, each with whether it holds in sentences about other things."""
        is_any, new = self._foods.is_any, change.food
        for rule in self._rules:
            if not is_any(change.old, rule["old"]) or is_any(new, rule.get("unless_new", ())):
                continue
            if "new" in rule and not is_any(new, rule["new"]):
                continue
            if (
                change.keeps_food != ("state" in rule)
                or rule.get("state", change.state) != change.state
            ):
                continue
            classes = rule.get("unless_new") or rule["old"]
            is_last = rule.get("anywhere") and not any(is_any(food, classes) for food in staying)
            yield rule, bool(is_last)

    def apply(self, rule: Rule, sentence: Sentence, change: Exchange) -> None:
        find = slotted(rule["find"])
        if not find.search(sentence.text):
            return
        if rule.get("refuse"):
            raise CannotRewrite(change.old)
        if "put" in rule:
            sentence.text = find.sub(lambda m: self._put(m, rule, sentence, change), sentence.text)
        elif rule["drop"] == "sentence":
            sentence.text = sentence.text if slotted("<other>").search(sentence.text) else ""
        else:
            sentence.text = without(
                sentence.text,
                lambda c: bool(find.search(c.text)) and not slotted("<other>").search(c.text),
                hand_on=True,
            )
        sentence.focus(change)

    def prepare(self, sentence: Sentence, change: Exchange, *, goes_on: bool) -> None:
        """Nobody melts oil, peels tofu or trims frozen asparagus.

        With `goes_on`, the sentence before was about this food alone.
        """
        sentence.text = slotted(r"\b(?:(?!cut )<participle>,? (?:and )?)+(?=<it>)").sub(
            lambda found: self._described(found[0], change), sentence.text
        )
        clauses, ending = split(sentence.text)
        is_its = goes_on and not sentence.slots
        unfit = []
        for at, clause in enumerate(clauses):
            is_its = self._is_done_to_it(clauses[at:], goes_on=is_its)
            verb = self._foods.verb(clause.verb)
            if is_its and verb and self._is_unfit(verb, change):
                if other := self._in_place_of(verb, clause, change):
                    clause.text = clause.with_verb(other)
                else:
                    unfit.append(clause.text)
        sentence.text = without(joined(clauses, ending), lambda c: c.text in unfit, hand_on=True)

    def _is_unfit(self, verb: str, change: Exchange) -> bool:
        """Only what makes sense as preparing the old food counts: one may cut a cake."""
        return not self._foods.takes(change.new[0], verb) and not self._foods.words["verbs"][
            verb
        ].get("lines_only")

    def _is_done_to_it(self, clauses: list[Clause], *, goes_on: bool) -> bool:
        clause = clauses[0]
        if clause.verb and not clause.rest and len(clauses) > 1 and not goes_on:
            return self._is_done_to_it(clauses[1:], goes_on=False)
        alone = slotted(
            r" (?:off |up )?<lead><it>(?! <mixture>)(?!<trail>(?:,| and| or|, and) <lead><other>)"
        ).match(clause.rest)
        with_others = clause.verb in self._foods.words["shared_verbs"] and slotted(
            r" <lead><it>"
        ).match(clause.rest)
        is_open = clause.lacks_object or clause.is_aside
        return bool(alone or with_others) or (goes_on and is_open)

    def _in_place_of(self, verb: str, clause: Clause, change: Exchange) -> str | None:
        """Another verb; None where the clause does no more than prepare the food, and can go."""
        entry = self._foods.words["verbs"][verb]
        if other := entry.get("in_steps") or self._foods.instead(change.new[0], verb):
            return str(other)
        if slotted(
            r"\b(?:into|over|onto|in) (?:an? |the )?(?:[\w-]+ ){0,2}(?:<vessel>|<other>|top)"
        ).search(clause.rest):
            return str(entry.get("places", "put"))
        return verb if slotted("<other>").search(clause.rest) else None

    def _described(self, words: str, change: Exchange) -> str:
        phrases = re.findall(r"(?:\w+ly )?\w+", words.replace(" and ", " "))
        kept = [self._foods.refitted(phrase, change.new[0]) for phrase in phrases]
        return words if kept == phrases else "".join(f"{phrase} " for phrase in kept if phrase)

    def _put(self, found: re.Match[str], rule: Rule, sentence: Sentence, change: Exchange) -> str:
        text = found.expand(rule["put"])
        if "<done>" in text:
            is_wet = bool(slotted(r"\b<wet_heat>").search(sentence.text))
            text = text.replace("<done>", self._foods.doneness(change.food, is_wet=is_wet))
        if "<new>" in text:
            text = text.replace("<new>", sentence.hold(Slot("", change.old, change=change)))
        return cased_like(found[0][:1], text)
