"""Wishes that cannot both be met, in words, with the ways out. An allergy is never one of them."""

from __future__ import annotations

from collections.abc import Sequence

from knowledge.adapt.explanation import wish
from knowledge.household.profile import InForce
from knowledge.household.telling import all_called, restrictions
from knowledge.replies.buttons import button
from knowledge.replies.reply import Button, Caution, Reply
from knowledge.terms import Term
from knowledge.wording import say


def release_button(term: Term) -> Button:
    value = (
        say("clarifications.minutes", value=term.value) if term.property == "time" else term.value
    )
    return button("release", wish=short(term), value=value)


def short(term: Term) -> str:
    """A term by itself: "bacon", "no onion", "30 minutes or less"."""
    if term.property == "time":
        return wish(term)
    return (
        term.value
        if term.sign.positive
        else say("household.restriction.ingredient", values=term.value)
    )


def allergen_warning(
    conflicts: Sequence[tuple[Term, Term]], in_force: InForce, user: str, outcome: str = "left_out"
) -> str | None:
    warnings = [
        say(
            f"clarifications.allergen.{outcome}",
            food=wanted.value,
            who=all_called(members, user),
            what=restrictions([against]),
        )
        for wanted, against in conflicts
        if against.property == "allergen" and (members := in_force.whose(against))
    ]
    return Caution(" ".join(warnings)) or None


def conflict_question(
    wanted: Term, against: Term, in_force: InForce, user: str
) -> tuple[Reply, bool]:
    """The question, and whether a yes answers it by dropping the wanted food."""
    moves = [release_button(wanted)]
    if members := in_force.whose(against):
        names = (m.name or (m.relation and f"My {m.relation}") for m in members if m.user != user)
        moves += (button("away", who=name) for name in names if name)
        who, what = all_called(members, user), restrictions([against])
        text = say("clarifications.conflict_saved", food=wanted.value, who=who, what=what)
        return Reply.of(text, buttons=moves), True
    if against.property == "allergen":
        text = say("clarifications.conflict_strict", food=wanted.value, wish=wish(against))
        return Reply.of(text, buttons=moves), True
    text = say("clarifications.conflict", food=wanted.value, wish=wish(against))
    return Reply.of(text, buttons=[*moves, release_button(against)]), False
