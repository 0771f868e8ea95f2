"""Of whom something in a message is said, and whether it is said or only asked."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from knowledge.language.passage import Passage
from knowledge.language.people import LABEL_MARKS, Person, Reference, Who
from knowledge.language.persons import people_words
from knowledge.language.requests.chunks import Chunk
from knowledge.language.requests.stance import Mention, Stance, is_separator

_SELF = (Person(Who.SELF),)


@dataclass(frozen=True)
class Subject:
    people: tuple[Person, ...] = ()
    linked: bool = False
    """Only words such as "is" and "has a" stand between the people and what is said."""
    unclear: bool = False
    asked: bool = False
    doubted: bool = False
    """It stands in a question or a condition, which is no ground for lifting anything."""


class Subjects(Passage):
    def of(self, cue_at: int, at: int) -> Subject:
        """Who the cue at one chunk speaks of, for the item at another. By default, the speaker."""
        if heading := self._heading(cue_at, at):
            return Subject(heading.people, unclear=True)
        subject = self._named(cue_at, at)
        if self._is_unstated(cue_at):
            return replace(subject, asked=True)
        for other in (one for one in self._references if one.start > self._starts[at]):
            lead = self._words[max(other.start - 2, 0) : other.start]
            is_request = lead[0] == "so" and lead[-1] in people_words("requesting")
            if (
                lead[0] in ("so", "neither", "nor")
                and lead[-1] in people_words("asking")
                and not is_request
            ):
                return replace(subject, people=(*subject.people, *other.people))
            if lead[-1] in ("and", ",", ".") and self._echo(other) in people_words("echoes"):
                return replace(subject, people=(*subject.people, *other.people))
            break
        return subject

    def _heading(self, cue_at: int, at: int) -> Reference | None:
        """Whose entry in a list the item is in: "Tom: milk, eggs", "dad fish", "fish (Tom)"."""
        start, end = self._starts[at], self._starts[at + 1]
        for one in self._references if self._words[end : end + 1] == ["("] else ():
            if one.start == end + 1 and self._words[one.end : one.end + 1] == [")"]:
                return one
        last = next((one for one in reversed(self._references) if one.end < start), None)
        bare = next((one for one in self._references if one.end == start), None)
        if (
            bare
            and bare.people[0].relation
            and cue_at >= 0
            and self._starts[cue_at + 1] < bare.start
        ):
            return bare
        if last is None or self._words[last.end] not in LABEL_MARKS:
            return None
        mark = self._owners[last.end].tokens[0]
        if mark.word in (",", "(") and mark.end - mark.start == 1:
            return None
        between = self._owners[last.end + 1 : start]
        return last if all(c.is_food or is_separator(c) for c in between) else None

    def sufferer(self, mention: Mention) -> Subject:
        """Who has the illness that is named with no verb: "coeliac"."""
        if not self._is_condition(mention) or self.describes_dish(mention):
            return Subject()
        first, _ = self._sentence(self._starts[mention.at])
        subject = self.of(mention.at, mention.at)
        is_generic = self._words[self._starts[mention.at] - 1] in ("a", "for")
        is_asked = self._words[first] in people_words("asking") and not subject.linked
        return Subject() if is_generic or is_asked else replace(subject, unclear=True)

    def _named(self, cue_at: int, at: int) -> Subject:
        cue_start, cue_end = self._starts[max(cue_at, 0)], self._starts[max(cue_at, 0) + 1]
        first, last = self._sentence(cue_start)
        doubted = self._words[last : last + 1] == ["?"] or not people_words("doubting").isdisjoint(
            self._words[first:cue_start]
        )
        inside = [r for r in self._references if cue_start <= r.start < cue_end]
        before = [r for r in self._references if r.start < cue_start]
        if inside:
            opening = self._words[first] in people_words("asking") and self._starts[at] <= first + 2
            nameless = inside[0].people[0] == Person(Who.MEMBER)
            return Subject(inside[0].people, True, nameless, opening, doubted)
        if before and cue_start < before[-1].end:
            # Of "my allergic son and I", only the son.
            before[-1] = replace(before[-1], people=before[-1].people[:1])
        if before and (before[-1].start >= first or self._words[first] in ("and", "is", "has")):
            subject = self._subject(before[-1], cue_start, first, doubted)
            is_contrast = self._words[before[-1].start - 1 : before[-1].end] == ["but", "i"]
            if subject.linked or is_contrast or subject.people != _SELF:
                return subject
        earlier = self._others(0, cue_start)[-1:]
        if earlier and earlier != before[-1:] and earlier[0].people[0].who is Who.GUEST:
            # "At my cousin's wedding I ate...": what is saved for a guest would be forgotten.
            earlier = [] if self._words[before[-1].start] == "i" else earlier
        if others := self._others(self._starts[at], last) or earlier:
            return Subject(others[0].people, unclear=True, doubted=doubted)
        lead = self._owners[first:cue_start]
        alone = all(self._is_restriction(c) or c.words in people_words("links") for c in lead)
        alone = alone or self._words[cue_start : cue_start + 1] == ["to"]
        terse = alone or (cue_at > at and self._chunks[cue_at].cue != "allergy_after")
        return Subject(_SELF, unclear=doubted or not terse, doubted=doubted)

    def in_contrast(self, mention: Mention) -> Subject:
        """Who has what another has not: "I'm not allergic to eggs, but my son is"."""
        echoes = people_words("echoes" if mention.stance is Stance.CLEARED else "denying_echoes")
        for other in self._references:
            if other.start > self._starts[mention.at]:
                is_exception = mention.stance is Stance.FINE and (
                    self._owners[other.start - 1].cue == "except"
                )
                return Subject(other.people if is_exception or self._echo(other) in echoes else ())
        return Subject()

    def at_home(self, mention: Mention) -> Subject:
        """Whose diet is stated without a verb: "vegan here", "coeliac in the house"."""
        first, last = self._sentence(self._starts[mention.at])
        after = " ".join(self._words[self._starts[mention.at + 1] : last])
        before = self._words[first : self._starts[mention.at]]
        if self.describes_dish(mention) or self._words[last : last + 1] == ["?"]:
            return Subject()
        if after.split()[:1] == ["here"] or (before and before[0] in people_words("becoming")):
            return Subject(_SELF)
        if any(words in after for words in people_words("lasting")):
            return replace(self.of(mention.at, mention.at), unclear=True)
        if any(words in after for words in people_words("at_home")):
            return Subject((Person(Who.EVERYONE),), unclear=True)
        return Subject()

    def _echo(self, reference: Reference) -> str:
        """The words that end the clause after a person: "is", "can not"."""
        rest = takewhile(str.isalpha, self._words[reference.end :])
        return " ".join(takewhile(lambda word: word not in ("so", "and", "though"), rest))

    def described_by(self, mention: Mention) -> Subject | None:
        """The person in "my vegan sister"."""
        end = self._starts[mention.at + 1]
        for reference in self._references:
            if reference.start <= end < reference.end and reference.people[0].relation:
                return Subject(reference.people, linked=True)
        return None

    def behind_dish(self, mention: Mention) -> Subject:
        """Whose restriction a wish for the dish may be: "a nut-free cake for my son"."""
        first, last = self._sentence(self._starts[mention.at])
        for other in self._others(first, last):
            before = self._words[max(other.start - 2, 0) : other.start]
            if "for" in before or self._words[other.end : other.end + 1] in (["needs"], ["avoids"]):
                return Subject(
                    other.people, unclear=True, asked=self._words[first] in ("is", "are")
                )
        avoids = self.cue_words(mention)[-1:] in (["avoid"], ["avoids"], ["avoiding"])
        subject = self.of(mention.cue_at, mention.at)
        is_off = self._chunks[mention.at - 1].tokens[-1].word == "off" and mention.cue == "avoid"
        is_theirs = (avoids and subject.linked) or (is_off and not subject.asked)
        return Subject(subject.people, unclear=True) if is_theirs else Subject()

    def _subject(self, reference: Reference, cue_start: int, first: int, doubted: bool) -> Subject:
        between = range(reference.end, cue_start)
        gap = [self._words[i] for i in between if not self._is_restriction(self._owners[i])]
        linked = all(word in people_words("links") or word.isdigit() for word in gap)
        lead = self._words[first : reference.start]
        opening = " ".join(lead[-3:])
        supposed = any(opening.endswith(words) for words in people_words("supposing"))
        asks = [word for word in lead[-3:] if word not in ("not", "the", "a")][-1:]
        inverted = (
            bool(asks) and asks[0] in people_words("asking") and not {"i", "we"} & set(lead[-4:])
        )
        relative = not {"who", "with", "that", ","}.isdisjoint(gap)
        asked = linked and (supposed or (inverted and not relative))
        nameless = reference.people[0] == Person(Who.MEMBER)
        of_dish = any(
            word in ("it", "this") or word in people_words("dish_words") for word in gap[-2:]
        )
        unclear = nameless or of_dish or lead[-1:] == ["if"] or (inverted and relative and doubted)
        # "I hate olives and am allergic to nuts" carries its subject over.
        carried = "and" in gap[-4:] or "but" in gap[-4:]
        linked = linked or (carried and gap[-1] in people_words("links") and "want" not in gap)
        return Subject(reference.people, linked, unclear, asked, doubted)

    def _is_restriction(self, chunk: Chunk) -> bool:
        if chunk.cue:
            return chunk.cue in ("free", "allergy", "allergy_after", "dislike", "cleared")
        return "diet" in chunk.senses or (chunk.is_food and not chunk.is_dish)

    def _others(self, start: int, end: int) -> list[Reference]:
        return [r for r in self._references if start <= r.start < end and r.people != _SELF]
