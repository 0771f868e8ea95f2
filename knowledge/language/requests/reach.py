"""How far a cue reaches: where a negation or a list of allergies ends."""

from __future__ import annotations

from itertools import takewhile

from knowledge.language.requests.chunks import Chunk
from knowledge.language.requests.spelling import is_english
from knowledge.language.requests.stance import (
    BEFORE,
    SEPARATORS,
    Stance,
    State,
    is_separator,
)

_REACH = 4
"""How many words may part a negation from a dish or a taste. A food is refused however far."""
_NEW_CLAUSE = ("i", "we", "my", "he", "she", "they", "you", "is", "are")


def stays_in_force(state: State, at: int, cue: str) -> bool:
    """Whether a cue is only part of a negation: "not one with fish", "nuts like pecans"."""
    if state.stance is Stance.WANT:
        return False
    words = state.chunks[at].words
    if words == "neither" or (words in ("like", "including") and state.stance.negative):
        return state.stance.negative and (words == "neither" or _follows_item(state, at))
    if BEFORE[cue] is not Stance.WANT or state.chunks[at - 1].words in ("i", "we"):
        return False
    if state.stance is Stance.ALLERGY and words in ("anything", "plus"):
        return words == "plus" or state.cue_of(at + 1) == "with"
    carried = state.stance.strict and state.chunks[at - 1].words == "anything"
    parted = any(chunk.cue in ("comma", "and") for chunk in state.chunks[state.cue_at : at])
    return carried or not (parted or any(mention.chunk.is_known for mention in state.taken))


def list_goes_on(state: State, at: int) -> bool:
    if not state.taken:
        listed = state.stance is Stance.ALLERGY or state.chunks[at].words == ":"
        if not listed and state.stance is not Stance.WANT:
            return False
    segment = state.segment(at)
    if state.stance is Stance.WANT or not segment or state.chunks[at].cue == "or":
        return True
    if any(chunk.words in _NEW_CLAUSE for chunk in segment):
        return False
    if _has_own_object(state) and not all(chunk.is_food for chunk in segment):
        return False
    if segment[0].words in ("maybe", "perhaps", "preferably") and not state.stance.strict:
        return False
    dishes = [chunk for chunk in segment if chunk.is_dish]
    if dishes and not any(mention.chunk.is_dish for mention in state.taken):
        following = state.cue_of(at + len(segment) + 1)
        in_list = state.chunks[at].cue == "and" or following in SEPARATORS[:2]
        return in_list and following != "with" and all(chunk.is_food for chunk in dishes)
    return True


def is_outside(state: State, at: int, chunk: Chunk) -> bool:
    """Whether the item is a new wish, though no word has ended the negation."""
    known = [mention for mention in state.taken if mention.chunk.is_known]
    if not known and not chunk.is_food and state.cue == "avoid" and at - state.cue_at > _REACH:
        return True
    if not known:
        names_food = any(one.is_food or one.is_dish for one in state.chunks[at : at + 2])
        is_refused = "wish" in chunk.senses and "not" in state.chunks[state.cue_at].words.split()
        return state.stance.strict and chunk.is_known and not (names_food or is_refused)
    last = known[-1]
    if state.stance.strict and chunk.is_food and not any(m.chunk.is_food for m in known):
        return False
    if chunk.is_dish and not chunk.is_food and last.at == at - 1:
        return state.cue == "no" or state.stance.strict
    if chunk.is_dish and not last.chunk.is_dish and state.cue_of(at - 1) not in SEPARATORS:
        return state.cue == "no" or last.at < at - 1
    if state.cue_of(at - 1) == "or" or not chunk.is_known:
        return False
    if last.chunk.is_food:
        return not (chunk.is_food or chunk.is_dish) and not _describes_food(state, at)
    if last.at == at - 1:
        return state.cue == "no"
    if (_kind(last.chunk), _kind(chunk)) == ("method", "equipment"):
        return any(one.cue for one in state.chunks[last.at : at])
    return _kind(chunk) != _kind(last.chunk) and not (state.cue == "no" and chunk.is_food)


def resumes_allergy(state: State, at: int) -> bool:
    """As in "... and my son to soy", and the afterthought "... And fish."."""
    word = state.chunks[at].words
    if word not in ("to", "and", "plus") or state.stance is not Stance.WANT or state.cue:
        return False
    known = [mention for mention in state.found if mention.chunk.is_known]
    if not known or known[-1].stance is not Stance.ALLERGY:
        return False
    rest = list(takewhile(lambda c: c.cue not in ("stop", "but"), state.chunks[at + 1 :]))
    listed = all(c.is_food or c.is_filler or is_separator(c) or not c.senses for c in rest)
    return bool(rest) and rest[0].is_food and (listed or word == "to")


def _has_own_object(state: State) -> bool:
    """Whether a negation is spent on talk: "I don't want to spend money, any pork ideas?"."""
    if state.stance not in (Stance.AVOID, Stance.LACK) or state.cue == "no":
        return False
    between = state.chunks[state.cue_at + 1 : state.taken[-1].at + 1] if state.taken else []
    return len(between) > 1 and not any(
        m.chunk.is_known or _is_strange(m.chunk) for m in state.taken
    )


def _follows_item(state: State, at: int) -> bool:
    before = state.chunks[at - 1]
    if state.cue_at == at - 1:
        return True
    return before.cue == "comma" or before.is_known or before.words in ("anything", "things")


def _describes_food(state: State, at: int) -> bool:
    """As "roasted" does in "allergic to eggs and roasted peanuts"."""
    following = state.chunks[at + 1 : at + 2]
    return state.stance.strict and any(c.is_food and not c.is_dish for c in following)


def _kind(chunk: Chunk) -> str:
    if "wish" in chunk.senses:
        return chunk.senses["wish"].partition(":")[0]
    return "dish" if chunk.is_dish else next(iter(chunk.senses), "")


def _is_strange(chunk: Chunk) -> bool:
    return not chunk.senses and not is_english(chunk.words)
