"""Which of the people in a message are guests, whose restrictions lapse, and which live here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from knowledge.language.persons import Person, Reference, Who
from knowledge.language.requests.words import Phrase, phrases, word_lists

_SOMEONE = Person(Who.GUEST, "guest")
_SPOUSES = ("wife", "husband", "partner", "girlfriend", "boyfriend")


def with_standing(found: list[Reference], words: Sequence[str]) -> list[Reference]:
    """Only the sister is a guest in "my son has an allergy and my sister is coming"."""
    others = [one for one in found if any(p.who in (Who.MEMBER, Who.GUEST) for p in one.people)]
    if not others:
        return found
    guests = {*_said_of("visiting", others, words), *_invited(others, words)}
    residents = set(_said_of("resident", others, words))
    changed = {p: replace(p, who=Who.GUEST) for p in guests if p.who is Who.MEMBER}
    changed |= {p: replace(p, who=Who.MEMBER) for p in residents if p.who is Who.GUEST}
    for one in others:
        last, lead = one.people[-1], tuple(words[max(one.start - 2, 0) : one.start])
        if last.relation in _SPOUSES and words[one.end - 2] in ("his", "her"):
            changed[last] = replace(last, who=Who.GUEST, relation="guest")
        elif lead in (("is", "for"), ("that", "is")) and last != _SOMEONE:
            # "For someone with an allergy. It's for my wife."
            changed[_SOMEONE] = changed.get(last, last)
    tags = [one for one in found if words[one.start - 1] == "(" and ")" in words[one.end :][:1]]
    untagged = [one for one in others if one not in tags]
    if untagged and any(words[tag.start] == "me" for tag in tags):
        changed |= dict.fromkeys(untagged[-1].people, Person(Who.SELF))
    return [replace(one, people=tuple(changed.get(p, p) for p in one.people)) for one in found]


def _said_of(listing: str, others: list[Reference], words: Sequence[str]) -> Iterator[Person]:
    """Whoever was named last before each phrase, or else all who follow it."""
    for at in _places(listing, words):
        before = [one for one in others if one.start <= at]
        yield from (person for one in before[-1:] or others for person in one.people)


def _invited(others: list[Reference], words: Sequence[str]) -> Iterator[Person]:
    for at in _places("inviting", words):
        yield from (person for one in others if one.start == at + 1 for person in one.people)


def _places(listing: str, words: Sequence[str]) -> Iterator[int]:
    for at, word in enumerate(words):
        for phrase in _by_first_word(listing).get(word, ()):
            if tuple(words[at : at + len(phrase)]) == phrase:
                yield at


@cache
def _by_first_word(listing: str) -> dict[str, list[Phrase]]:
    found: dict[str, list[Phrase]] = {}
    for phrase in phrases(word_lists("people")[listing]):
        found.setdefault(phrase[0], []).append(phrase)
    return found
