"""Cues that stand after their foods: "egg and soy allergies", "no eggs, he's allergic"."""

from __future__ import annotations

from itertools import takewhile

from knowledge.language.requests.stance import (
    AFTER,
    Mention,
    Stance,
    State,
    is_separator,
    may_be_food,
)


def list_before(state: State, at: int) -> list[Mention]:
    """The items that a cue after them governs, last first: "egg, soy and nut allergies"."""
    by_position = {mention.at: mention for mention in state.taken}
    listed: list[Mention] = []
    joined = state.chunks[at].words == "allergies"
    position = at - 1
    while position >= 0 and state.chunks[position].words in ("do", "does", "is", "are"):
        if state.chunks[at].words in ("allergic", "intolerant", "sensitive", "anaphylactic"):
            return []
        if (
            AFTER[state.cue_of(at)].strict
            and state.chunks[position].span == state.chunks[position - 1].span
        ):
            return []  # "Tom's allergy"
        position -= 1
    while (mention := by_position.get(position)) and _can_join(state, mention, listed, at):
        listed.append(mention)
        separators = list(takewhile(is_separator, reversed(state.chunks[:position])))
        joined = joined or any(chunk.cue != "comma" or chunk.words == "/" for chunk in separators)
        # "Egg milk and soy allergies" is a list without its comma.
        run_on = joined and all(
            "allergen" in state.chunks[i].senses for i in (position - 1, position)
        )
        if not (separators and joined) and not (run_on and position and not separators):
            break
        position -= len(separators) + 1
    return listed


def is_denied(state: State, at: int, listed: list[Mention]) -> bool:
    """As in "I don't have a nut allergy", but not "no nuts allergy" or "no nuts, allergic"."""
    if not state.taken or listed[-1] is not state.taken[0] or state.cue_at < 0:
        return False
    denial = state.chunks[state.cue_at].words
    if denial in ("remove", "get rid of"):
        return listed[-1].at > state.cue_at + 1
    if state.stance in (Stance.LACK, Stance.CLEARED) or denial in ("no longer", "does not have"):
        return True
    return denial == "not" and state.chunks[at].words in ("intolerant", "allergic")


def refer_back(state: State) -> None:
    """An allergy that names no food is to those just named: "no eggs, he's allergic"."""
    around = (
        state.chunks[max(state.cue_at - 4, 0) : state.cue_at],
        state.chunks[state.cue_at :][:2],
    )
    points_back = any(c.cue == "but" for c in around[0]) or around[1][-1].cue == "pronoun"
    for mention in last_foods(state):
        if mention.stance.negative or points_back:
            mention.stance, mention.cue, mention.cue_at = Stance.ALLERGY, "allergy", state.cue_at


def last_foods(state: State) -> list[Mention]:
    if any("other_allergy" in mention.chunk.senses for mention in state.taken):
        return []
    foods = [
        m for m in state.found if m.chunk.is_food or (m.stance.negative and not m.chunk.senses)
    ]
    refused = [mention for mention in foods if mention.stance.negative]
    foods = refused or [mention for mention in foods if not mention.chunk.is_dish]
    last = [mention for mention in foods if mention.cue_at == foods[-1].cue_at]
    return [mention for mention in last if not mention.stance.strict]


def _can_join(state: State, mention: Mention, listed: list[Mention], at: int) -> bool:
    stance = AFTER[state.chunks[at].cue]
    if not listed:
        is_other = "other_allergy" in mention.chunk.senses
        return may_be_food(mention.chunk) or is_other or not stance.strict
    claimed = mention is state.taken[0] and state.stance.negative and not stance.negative
    return may_be_food(mention.chunk) and not mention.chunk.is_dish and not claimed
