"""A household's people and preferences, and the restrictions that follow from them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from knowledge.adapt.habits import IdentifiedLine
from knowledge.terms import Term

HOUR = 3600.0
GUEST_SECONDS = 24 * HOUR
"""A guest is kept from planning the meal to clearing the table."""
SITTING_SECONDS = 4 * HOUR
"""Saying who is eating lifts other people's restrictions, so it lapses much sooner."""
EVERYONE = "everyone"
"""The id of the member who stands for what is said of the whole household."""


@dataclass(frozen=True)
class Member:
    """`terms` holds allergies as `!allergen`, diets as `+diet` and dislikes as `!ingredient`."""

    id: str
    terms: tuple[Term, ...] = ()
    name: str | None = None
    relation: str | None = None
    user: str | None = None
    """The user who says "I" of this member."""
    until: float | None = None
    """For a guest, when they are forgotten."""

    @property
    def is_guest(self) -> bool:
        return self.until is not None

    def of(self, property: str) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.property == property)


@dataclass(frozen=True)
class InForce:
    """The people who are eating and have restrictions, and those who are left out of this meal."""

    members: tuple[Member, ...] = ()
    away: tuple[Member, ...] = ()

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(dict.fromkeys(term for member in self.members for term in member.terms))

    def whose(self, term: Term) -> tuple[Member, ...]:
        return tuple(member for member in self.members if term in member.terms)


@dataclass(frozen=True)
class Profile:
    members: tuple[Member, ...]
    size: int | None = None
    units: str | None = None
    """`metric` or `us`; None leaves each recipe in its own."""
    region: str | None = None
    hemisphere: str | None = None
    away: tuple[str, ...] = ()
    """The ids of the members who are not at this meal."""
    away_until: float = 0.0
    identified: tuple[IdentifiedLine, ...] = ()

    def at(self, now: float) -> Profile:
        """Without what was said of a meal that is over."""
        members = tuple(m for m in self.members if m.until is None or m.until > now)
        return replace(self, members=members, away=self.away if self.away_until > now else ())

    def in_force(self, *, everyone: bool = False) -> InForce:
        """With `everyone`, whoever is away from the present meal counts too."""
        restricted = [member for member in self.members if member.terms]
        away = () if everyone else self.away
        return InForce(
            tuple(member for member in restricted if member.id not in away),
            tuple(member for member in restricted if member.id in away),
        )

    def member(self, id: str | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def with_member(self, member: Member) -> Profile:
        """With the member added, or in place of the one who has that id."""
        if self.member(member.id) is None:
            return replace(self, members=(*self.members, member))
        return replace(
            self, members=tuple(member if m.id == member.id else m for m in self.members)
        )

    def joined_by(self, other: Profile) -> Profile:
        """Both households' people. No restriction of either is lost."""
        joined = self
        for member in other.members:
            known = self.member(member.id) or member
            terms = tuple(dict.fromkeys((*known.terms, *member.terms)))
            joined = joined.with_member(replace(known, terms=terms))
        return replace(
            joined,
            size=self.size or other.size,
            units=self.units or other.units,
            region=self.region or other.region,
            hemisphere=self.hemisphere or other.hemisphere,
            away=(),
            identified=tuple(dict.fromkeys((*self.identified, *other.identified))),
        )
