"""People and their restrictions, in words. `user` is whoever is being spoken to."""

from __future__ import annotations

from collections.abc import Iterable

from knowledge.household.profile import EVERYONE, InForce, Member
from knowledge.terms import Term
from knowledge.wording import listed, say


def called(member: Member, user: str | None) -> str:
    """As in a sentence: "you", "Sam", "your son"."""
    if member.user and member.user == user:
        return say("household.who.you")
    if member.name:
        return member.name
    if member.relation:
        return say("household.who.relation", relation=member.relation)
    return say(f"household.who.{'everyone' if member.id == EVERYONE else 'other'}")


def all_called(members: Iterable[Member], user: str | None) -> str:
    return listed(dict.fromkeys(called(member, user) for member in members))


def restrictions(terms: Iterable[Term]) -> str:
    """As in "allergic to peanut and egg; vegan; no olive"."""
    given = list(terms)
    kinds = {
        kind: [term.value for term in given if term.property == kind]
        for kind in ("allergen", "diet", "ingredient")
    }
    return "; ".join(
        say(f"household.restriction.{kind}", values=listed(values))
        for kind, values in kinds.items()
        if values
    )


def checked_for(in_force: InForce, user: str | None) -> str | None:
    """Whom an answer was checked for, and whom it was not."""
    people = listed(
        say("household.checked.person", who=called(m, user), what=restrictions(m.terms))
        for m in in_force.members
    )
    away = all_called(in_force.away, user)
    sentences = (
        people and say("household.checked.for", people=people),
        away and say("household.checked.not_for", who=away),
    )
    return " ".join(filter(None, sentences)) or None
