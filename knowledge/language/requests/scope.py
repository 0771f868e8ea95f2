"""Negation and its scope: how each thing that a message names is meant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile

from knowledge.language.requests.chunks import Chunk


class Stance(Enum):
    WANT = "want"
    AVOID = "avoid"
    LACK = "lack"
    DISLIKE = "dislike"
    FORBID = "forbid"
    FREE = "free"
    """Of a dish: "egg-free"."""
    ALLERGY = "allergy"
    FINE = "fine"
    CLEARED = "cleared"
    """An allergy that is denied."""

    @property
    def strict(self) -> bool:
        return self in (Stance.FREE, Stance.ALLERGY)

    @property
    def negative(self) -> bool:
        return self not in (Stance.WANT, Stance.FINE, Stance.CLEARED)


_BEFORE = {stance.value: stance for stance in Stance if stance is not Stance.FREE} | {
    "with": Stance.WANT,
    "make": Stance.WANT,
    "substitute": Stance.WANT,
    "no": Stance.AVOID,
    "free_of": Stance.FREE,
}
_AFTER = {f"{stance.value}_after": stance for stance in Stance} | {"free": Stance.FREE}
_REACH = 4
"""How many words may part a negation from a dish or a taste. A food is refused however far."""
_NEW_CLAUSE = ("i", "we", "my", "he", "she", "they", "you", "is", "are")
_SEPARATORS = ("and", "or", "comma")
_EXCEPTIONS = {
    Stance.WANT: Stance.AVOID,
    Stance.FINE: Stance.DISLIKE,
    Stance.CLEARED: Stance.ALLERGY,
    Stance.ALLERGY: Stance.FINE,
    Stance.FREE: Stance.FINE,
    Stance.DISLIKE: Stance.FINE,
}


@dataclass
class Mention:
    """A chunk that is no cue and no filler. `at` and `cue_at` are positions among the chunks."""

    chunk: Chunk
    at: int
    stance: Stance
    cue: str
    cue_at: int


def mentions(chunks: Sequence[Chunk]) -> list[Mention]:
    scope = _Scope(chunks)
    for at, chunk in enumerate(chunks):
        if chunk.cue and not scope.resumes_allergy(at):
            scope.meet_cue(at, chunk.cue)
        elif scope.resumes_allergy(at):
            scope.open(at, "allergy", Stance.ALLERGY)
        elif not chunk.is_filler:
            scope.meet_item(at, chunk)
    scope.open(len(chunks), "", Stance.WANT)
    return scope.found


class _Scope:
    """Reads left to right, with one cue in force at a time."""

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.chunks = chunks
        self.found: list[Mention] = []
        self.stance, self.cue, self.cue_at = Stance.WANT, "", -1
        self.taken: list[Mention] = []

    def open(self, at: int, cue: str, stance: Stance) -> None:
        if self.stance is Stance.ALLERGY and not any(_may_be_food(m.chunk) for m in self.taken):
            self._refer_back()
        self.stance, self.cue, self.cue_at, self.taken = stance, cue, at, []

    def meet_cue(self, at: int, cue: str) -> None:
        if cue in _AFTER:
            self._meet_cue_after(at, cue)
        elif cue == "except" or self._denies_everything(at):
            self.open(at, "with", _EXCEPTIONS.get(self.stance, Stance.WANT))
        elif self._names_what_is_replaced(cue):
            self.open(at, "avoid", Stance.AVOID)
        elif cue in _BEFORE:
            if not self._stays_in_force(at, cue):
                self.open(at, cue, _BEFORE[cue])
        elif cue in ("stop", "but", "for", "exact"):
            if not (self.stance is Stance.ALLERGY and self._is_heading(at)):
                self.open(at, cue if cue == "for" else "", Stance.WANT)
        elif cue in _SEPARATORS and not self._list_goes_on(at):
            self.open(at, "", Stance.WANT)

    def meet_item(self, at: int, chunk: Chunk) -> None:
        if self.stance is not Stance.WANT and self._is_outside(at, chunk):
            self.open(at, "", Stance.WANT)
        mention = Mention(chunk, at, self.stance, self.cue, self.cue_at)
        self.found.append(mention)
        self.taken.append(mention)

    def resumes_allergy(self, at: int) -> bool:
        """As in "... and my son to soy", and the afterthought "... And fish."."""
        word = self.chunks[at].words
        if word not in ("to", "and", "plus") or self.stance is not Stance.WANT or self.cue:
            return False
        known = [mention for mention in self.found if mention.chunk.is_known]
        if not known or known[-1].stance is not Stance.ALLERGY:
            return False
        rest = list(takewhile(lambda c: c.cue not in ("stop", "but"), self.chunks[at + 1 :]))
        listed = all(c.is_food or c.is_filler or _is_separator(c) or not c.senses for c in rest)
        return bool(rest) and rest[0].is_food and (listed or word == "to")

    def _is_heading(self, at: int) -> bool:
        """As in "Allergies? Nuts and eggs."."""
        return not self.taken and self.chunks[at].words == "?" and self.cue_at == at - 1 == 0

    def _names_what_is_replaced(self, cue: str) -> bool:
        """As in "substitute oil for butter" and "I'd rather have rice than pasta"."""
        opened = self.chunks[self.cue_at].words.split() if self.taken and self.cue else []
        if cue == "than":
            return "rather" in opened or "prefer" in opened
        return cue == "for" and self.cue == "substitute" and bool(self.taken)

    def _denies_everything(self, at: int) -> bool:
        """As in "no allergies but peanuts" and "not allergic to anything except fish"."""
        if self.chunks[at].cue != "but" and not self.chunks[at].words.startswith("anything "):
            return False
        rest = self._segment(at)
        alone = self._cue_at(at + len(rest) + 1) not in _AFTER
        only_foods = bool(rest) and all(chunk.is_food for chunk in rest)
        return self.stance is Stance.CLEARED and not self.taken and only_foods and alone

    def _stays_in_force(self, at: int, cue: str) -> bool:
        """Whether a cue is only part of a negation: "not one with fish", "nuts like pecans"."""
        if self.stance is Stance.WANT:
            return False
        words = self.chunks[at].words
        if words == "neither" or (words in ("like", "including") and self.stance.negative):
            return self.stance.negative and (words == "neither" or self._follows_item(at))
        if _BEFORE[cue] is not Stance.WANT or self.chunks[at - 1].words in ("i", "we"):
            return False
        if self.stance is Stance.ALLERGY and words in ("anything", "plus"):
            return words == "plus" or self._cue_at(at + 1) == "with"
        carried = self.stance.strict and self.chunks[at - 1].words == "anything"
        parted = any(chunk.cue == "comma" for chunk in self.chunks[self.cue_at : at])
        return carried or not (parted or any(mention.chunk.is_known for mention in self.taken))

    def _follows_item(self, at: int) -> bool:
        before = self.chunks[at - 1]
        if self.cue_at == at - 1:
            return True
        return before.cue == "comma" or before.is_known or before.words in ("anything", "things")

    def _list_goes_on(self, at: int) -> bool:
        if not self.taken:
            listed = self.stance is Stance.ALLERGY or self.chunks[at].words == ":"
            if not listed and self.stance is not Stance.WANT:
                return False
        segment = self._segment(at)
        if self.stance is Stance.WANT or not segment or self.chunks[at].cue == "or":
            return True
        if any(chunk.words in _NEW_CLAUSE for chunk in segment):
            return False
        if segment[0].words in ("maybe", "perhaps", "preferably") and not self.stance.strict:
            return False
        dishes = [chunk for chunk in segment if chunk.is_dish]
        if dishes and not any(mention.chunk.is_dish for mention in self.taken):
            following = self._cue_at(at + len(segment) + 1)
            in_list = self.chunks[at].cue == "and" or following in _SEPARATORS[:2]
            return in_list and following != "with" and all(chunk.is_food for chunk in dishes)
        return True

    def _is_outside(self, at: int, chunk: Chunk) -> bool:
        """Whether the item is a new wish, though no word has ended the negation."""
        known = [mention for mention in self.taken if mention.chunk.is_known]
        if not known and not chunk.is_food and self.cue == "avoid" and at - self.cue_at > _REACH:
            return True
        if not known:
            names_food = any(one.is_food or one.is_dish for one in self.chunks[at : at + 2])
            return self.stance.strict and chunk.is_known and not names_food
        last = known[-1]
        if self.stance.strict and chunk.is_food and not any(m.chunk.is_food for m in known):
            return False
        if chunk.is_dish and not chunk.is_food and last.at == at - 1:
            return self.cue == "no" or self.stance.strict
        if chunk.is_dish and not last.chunk.is_dish and self._cue_at(at - 1) not in _SEPARATORS:
            return self.cue == "no" or last.at < at - 1
        if self._cue_at(at - 1) == "or" or not chunk.is_known:
            return False
        if last.chunk.is_food:
            return not (chunk.is_food or chunk.is_dish) and not self._describes_food(at)
        if last.at == at - 1:
            return self.cue == "no"
        return _kind(chunk) != _kind(last.chunk) and not (self.cue == "no" and chunk.is_food)

    def _describes_food(self, at: int) -> bool:
        """As "roasted" does in "allergic to eggs and roasted peanuts"."""
        following = self.chunks[at + 1 : at + 2]
        return self.stance.strict and any(c.is_food and not c.is_dish for c in following)

    def _meet_cue_after(self, at: int, cue: str) -> None:
        stance = _AFTER[cue]
        listed = self._list_before(at)
        if stance is Stance.ALLERGY and not listed and self.cue == "no" and not self.taken:
            stance = Stance.CLEARED
        if stance is Stance.ALLERGY and listed and self._is_denied(at, listed):
            stance = Stance.CLEARED
        for mention in listed:
            mention.stance, mention.cue, mention.cue_at = stance, cue, at
        if listed:
            self.stance = Stance.WANT
            self.open(at, "", Stance.WANT)
        elif stance is Stance.ALLERGY:
            self.open(at, "allergy", stance)
        elif stance is Stance.DISLIKE and any(c.is_known for c in self.chunks[at + 1 : at + 2]):
            self.open(at, "avoid", Stance.AVOID)
        elif stance is Stance.DISLIKE:
            for mention in self._last_foods():
                mention.stance, mention.cue_at = stance, at

    def _is_denied(self, at: int, listed: list[Mention]) -> bool:
        """As in "I don't have a nut allergy", but not "no nuts allergy" or "no nuts, allergic"."""
        if not self.taken or listed[-1] is not self.taken[0] or self.cue_at < 0:
            return False
        denial = self.chunks[self.cue_at].words
        if denial in ("remove", "get rid of"):
            return listed[-1].at > self.cue_at + 1
        if self.stance in (Stance.LACK, Stance.CLEARED) or denial in ("no longer", "does not have"):
            return True
        return denial == "not" and self.chunks[at].words in ("intolerant", "allergic")

    def _list_before(self, at: int) -> list[Mention]:
        """The items that a cue after them governs, last first: "egg, soy and nut allergies"."""
        by_position = {mention.at: mention for mention in self.taken}
        listed: list[Mention] = []
        joined = self.chunks[at].words == "allergies"
        position = at - 1
        while position >= 0 and self.chunks[position].words in ("do", "does", "is", "are"):
            if self.chunks[at].words in ("allergic", "intolerant", "sensitive", "anaphylactic"):
                return []
            position -= 1
        while (mention := by_position.get(position)) and self._can_join(mention, listed, at):
            listed.append(mention)
            separators = list(takewhile(_is_separator, reversed(self.chunks[:position])))
            joined = joined or any(
                chunk.cue != "comma" or chunk.words == "/" for chunk in separators
            )
            if not separators or not joined:
                break
            position -= len(separators) + 1
        return listed

    def _can_join(self, mention: Mention, listed: list[Mention], at: int) -> bool:
        stance = _AFTER[self.chunks[at].cue]
        if not listed:
            return _may_be_food(mention.chunk) or not stance.strict
        claimed = mention is self.taken[0] and self.stance.negative and not stance.negative
        return _may_be_food(mention.chunk) and not mention.chunk.is_dish and not claimed

    def _refer_back(self) -> None:
        """An allergy that names no food is to those just named: "no eggs, he's allergic"."""
        around = (
            self.chunks[max(self.cue_at - 4, 0) : self.cue_at],
            self.chunks[self.cue_at :][:2],
        )
        points_back = any(c.cue == "but" for c in around[0]) or around[1][-1].cue == "pronoun"
        for mention in self._last_foods():
            if mention.stance.negative or points_back:
                mention.stance, mention.cue, mention.cue_at = Stance.ALLERGY, "allergy", self.cue_at

    def _last_foods(self) -> list[Mention]:
        if any("other_allergy" in mention.chunk.senses for mention in self.taken):
            return []
        foods = [
            m for m in self.found if m.chunk.is_food or (m.stance.negative and not m.chunk.senses)
        ]
        refused = [mention for mention in foods if mention.stance.negative]
        foods = refused or [mention for mention in foods if not mention.chunk.is_dish]
        last = [mention for mention in foods if mention.cue_at == foods[-1].cue_at]
        return [mention for mention in last if not mention.stance.strict]

    def _segment(self, at: int) -> list[Chunk]:
        return list(takewhile(lambda chunk: not chunk.cue, self.chunks[at + 1 :]))

    def _cue_at(self, at: int) -> str:
        return self.chunks[at].cue if 0 <= at < len(self.chunks) else ""


def _may_be_food(chunk: Chunk) -> bool:
    return chunk.is_food or not chunk.senses


def _is_separator(chunk: Chunk) -> bool:
    return chunk.cue in _SEPARATORS


def _kind(chunk: Chunk) -> str:
    if "wish" in chunk.senses:
        return chunk.senses["wish"].partition(":")[0]
    return "dish" if chunk.is_dish else next(iter(chunk.senses), "")
