"""Changes that are said by way of what is already saved: "my daughter too", "egg, not dairy"."""

from __future__ import annotations

from collections.abc import Iterable

from knowledge.household.noting import Doubt, Notes, add
from knowledge.household.people import holders, known
from knowledge.household.profile import Member, Profile
from knowledge.language.hearing import Heard, within
from knowledge.language.people import Person, Who
from knowledge.language.statements import Kind
from knowledge.terms import Sign, Term


def note_corrections(notes: Notes, heard: Heard, last_saved: Doubt | None) -> None:
    """`last_saved` is what the message before this one added."""
    if (likewise := heard.signal("likewise")) and last_saved and not heard.statements:
        for person in likewise.people:
            add(notes, holders(notes.profile, person, notes.speaker), last_saved.terms)
    if last_saved and heard.signal("mistake") and not heard.statements:
        notes.doubts.append(last_saved)
    if last_saved and heard.signal("also") and not heard.statements:
        _add_more(notes, heard, last_saved)
    if members := corrected(notes.profile, heard):
        right, wrong = _right_and_wrong(heard)
        if not heard.statements:
            add(notes, members, right)
        _doubt(notes, members, (term for term in wrong if term not in right))
    if heard.signal("only_allergic"):
        stated = [s for s in heard.statements if s.kind is Kind.ALLERGY and not s.lifted]
        members = known(notes.profile, stated[0].who, notes.speaker) if stated else []
        said = {each.term.value if each.term else each.unknown for each in stated}
        _doubt(notes, members, (t for t in _allergies(members) if t.value not in said))
    if heard.signal("no_allergies") and not heard.statements:
        person = next((p for p in heard.people if p.who is not Who.SELF), Person(Who.SELF))
        members = known(notes.profile, person, notes.speaker)
        if not _doubt(notes, members, _allergies(members)):
            notes.tell("no_allergies", holders(notes.profile, person, notes.speaker))


def corrected(profile: Profile, heard: Heard) -> list[Member]:
    """Those who have the allergy that "it's egg, not dairy" calls wrong."""
    right, wrong = _right_and_wrong(heard)
    return [m for m in profile.members if right and not set(wrong).isdisjoint(m.terms)]


def _add_more(notes: Notes, heard: Heard, last_saved: Doubt) -> None:
    """ "And sesame" after an allergy is one more allergy, and after a dislike one more dislike."""
    members = [member for id in last_saved.members if (member := notes.profile.member(id))]
    if last_saved.terms[0].property == "ingredient":
        terms = [Term(Sign.UNWANTED, "ingredient", each.food) for each in heard.named if each.food]
    else:
        terms = [term for each in heard.named for term in each.strict]
    if members and terms:
        add(notes, members, terms)


def _right_and_wrong(heard: Heard) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    if (signal := heard.signal("correction")) is None:
        return (), ()
    named = [each for each in heard.named if within(each.span, signal.span)]
    right = [each for each in named if within(each.span, signal.words_span)]
    wrong = [each for each in named if each not in right]
    return tuple(t for n in right for t in n.strict), tuple(t for n in wrong for t in n.strict)


def _allergies(members: Iterable[Member]) -> list[Term]:
    return [term for member in members for term in member.of("allergen")]


def _doubt(notes: Notes, members: list[Member], terms: Iterable[Term]) -> bool:
    held = tuple(term for term in dict.fromkeys(terms) if term in _allergies(members))
    if held:
        notes.doubts.append(Doubt("lift", tuple(member.id for member in members), held))
    return bool(held)
