"""All that a message says besides its wishes: of people, and of the conversation itself."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from knowledge.language.entities import Entity
from knowledge.language.errands.found import speaks_of_a_swap
from knowledge.language.people import Person, Who, references
from knowledge.language.reactions import is_standing, may_be_episode, names_symptom
from knowledge.language.requests import RequestReader
from knowledge.language.requests.chunks import Chunk
from knowledge.language.signals import Signal, find_signals, signal_words
from knowledge.language.spans import overlap, within
from knowledge.language.statements import Kind, Statement, StatementReader
from knowledge.recipes.ingredient import Span
from knowledge.store import codec
from knowledge.terms import Term

_ABOUT_PEOPLE = (
    "eats",
    "only_eats",
    "away",
    "leaves",
    "likewise",
    "eater",
    "other_person",
    "stays",
)


@dataclass(frozen=True)
class Named:
    """A food or another wish in the message, however it was meant."""

    words: str
    span: Span
    labels: tuple[str, ...]
    """Every label that the words can stand for."""
    food: str | None = None
    strict: tuple[Term, ...] = ()
    """What an allergy to it would be."""


@dataclass(frozen=True)
class Heard:
    statements: tuple[Statement, ...] = ()
    signals: tuple[Signal, ...] = ()
    people: tuple[Person, ...] = ()
    named: tuple[Named, ...] = ()

    def signal(self, name: str) -> Signal | None:
        return next((signal for signal in self.signals if signal.name == name), None)

    @property
    def move(self) -> Signal | None:
        return next((signal for signal in self.signals if signal.kind == "moves"), None)

    @property
    def facts(self) -> tuple[Signal, ...]:
        return tuple(signal for signal in self.signals if signal.kind == "facts")

    @property
    def subject_food(self) -> Named | None:
        """The couscous of "is couscous gluten free?" and of "can Sam eat couscous?"."""
        subject = self.signal("subject")
        foods = (each for each in self.named if each.food)
        return next((e for e in foods if subject and e.span[0] == subject.words_span[0]), None)

    @property
    def noted(self) -> tuple[Span, ...]:
        """Where the message says something to be saved."""
        return tuple(each.span for group in (self.statements, self.facts) for each in group)

    def entities(self) -> list[dict[str, Any]]:
        return [
            {"entity": name, "value": json.loads(codec.dumps(each))}
            for name, (field, _) in _ENTITIES.items()
            for each in getattr(self, field)
        ]

    @classmethod
    def from_entities(cls, entities: Iterable[Entity]) -> Heard:
        fields: dict[str, Any] = {}
        for entity in entities:
            if entity["entity"] in _ENTITIES:
                field, kind = _ENTITIES[entity["entity"]]
                value = codec.loads(kind, json.dumps(entity["value"]))
                fields[field] = (*fields.get(field, ()), value)
        return cls(**fields)


_ENTITIES: dict[str, tuple[str, Any]] = {
    "statement": ("statements", Statement),
    "signal": ("signals", Signal),
    "person": ("people", Person),
    "named": ("named", Named),
}


class Listener:
    def __init__(self, reader: RequestReader) -> None:
        self._reader = reader
        self._statements = StatementReader(reader)

    def hear(self, text: str) -> Heard:
        signals = list(self._with_people(find_signals(text)))
        chunks = self._reader.parse(text).chunks
        spoken_of = (person for found in references(chunks, text) for person in found.people)
        # Without a statement about it, a word in lower case is not taken for a name.
        people = [p for p in spoken_of if p.relation or not p.name or p.name in text]
        statements = self._statements.read(text)
        if speaks_of_a_swap(text):
            # "I don't like the oat milk swap" is about one swap, and not about oat milk.
            statements = tuple(each for each in statements if each.kind is not Kind.DISLIKE)
        is_denied = any(signal.name == "no_allergies" for signal in signals)
        if not is_denied and (unread := self._statements.with_open_allergy(text, statements)):
            signals.append(Signal("hints", "open_allergy", (0, len(text)), people=unread))
        heard = Heard((), tuple(signals), tuple(dict.fromkeys(people)), tuple(self._named(text)))
        if retract := heard.signal("retract"):
            statements = tuple(
                replace(each, lifted=True) if within(each.span, retract.span) else each
                for each in statements
            )
        return replace(heard, statements=statements)

    def allergies_in_answer(self, text: str) -> tuple[Statement, ...]:
        """The foods in a bare answer to "allergic to what?", as said of whoever was asked about."""
        parse = self._reader.parse(text)
        is_request = "?" in text or any(
            chunk.cue in ("want", "make") or (chunk.is_dish and not chunk.is_food)
            for chunk in parse.chunks
        )
        is_request = is_request or any(chunk.cue == "with" for chunk in parse.chunks[:2])
        if any(one.is_food and other.is_dish for one, other in pairwise(parse.chunks)):
            return ()  # "Leek soup"
        is_strange = all(not chunk.senses for chunk in parse.chunks[:3])
        is_list = any(chunk.is_food for chunk in parse.chunks) and not is_request
        is_plain = is_strange or bool(self.only_foods(text))
        if not (is_plain or is_list):
            return ()
        loose = self.guess(text)
        found = self._statements.read(signal_words("allergy_frame").format(text))
        who, span = Person(Who.MEMBER), (0, len(text))
        allergies = {(s.term, s.unknown): s for s in (*loose, *found) if s.kind is Kind.ALLERGY}
        return tuple(
            replace(each, who=who, span=span, guessed=not is_plain) for each in allergies.values()
        )

    def guess(self, text: str) -> tuple[Statement, ...]:
        """Allergies to the foods that a message names, for one that no rule reads."""
        return self._statements.guess(text)

    def refuses(self, text: str) -> bool:
        """Whether a text rules out a food, or names a diet."""
        terms = self._reader.read(text).request.terms
        return any(not term.sign.positive or term.property == "diet" for term in terms)

    def only_foods(self, text: str) -> tuple[str, ...]:
        """The foods in a text that is a list of known foods and nothing else."""
        chunks = self._reader.parse(text).chunks
        others = (word for c in chunks if not c.is_food for word in re.findall(r"\w+", c.words))
        if "?" in text or not set(others) <= set(signal_words("among_foods")):
            return ()
        return tuple(c.senses.get("food", c.words) for c in chunks if c.is_food)

    def gist(self, text: str, heard: Heard) -> str:
        """The message without the clauses that only state something of people."""
        kept = []
        for span in _clauses(text):
            noted = [each for each in heard.noted if overlap(each, span)]
            asks = any(
                within(named.span, span) and not any(within(named.span, n) for n in noted)
                for named in heard.named
            )
            clause = text[slice(*span)].strip()
            # A symptom that is happening now is found in the whole message, and not by its gist.
            is_told = noted or (
                names_symptom(clause) and is_standing(text) and not may_be_episode(clause)
            )
            if asks or not (is_told or self._people(clause, names=False)):
                kept.append(clause)
        return ", ".join(filter(None, kept))

    def _named(self, text: str) -> Iterator[Named]:
        for mention in self._reader.parse(text).mentions:
            chunk = mention.chunk
            if chunk.is_known:
                strict = self._reader.interpreter.restrictions(mention) if chunk.is_food else []
                labels = (*_labels(chunk), *(term.value for term in strict))
                food = chunk.senses.get("food")
                yield Named(chunk.words, chunk.span, labels, food, tuple(strict))

    def _with_people(self, signals: Sequence[Signal]) -> Iterator[Signal]:
        """A phrase about people counts only if it names nothing but people; "also" but foods."""
        for signal in signals:
            if signal.name not in _ABOUT_PEOPLE:
                if signal.name not in ("also", "other_food", "only_food") or self.only_foods(
                    signal.words
                ):
                    yield signal
            elif people := self._people(signal.who):
                yield replace(signal, people=people)

    def _people(self, words: str, *, names: bool = True) -> tuple[Person, ...]:
        people: list[Person] = []
        for piece in re.split(r",? and |, ", words, flags=re.IGNORECASE):
            chunks = self._reader.parse(piece).chunks
            found = references(chunks, piece)
            size = sum(len(chunk.tokens) for chunk in chunks)
            if len(found) == 1 and found[0].end == size and found[0].start <= 1:
                people += found[0].people
            elif names and piece.isalpha() and chunks and (piece.istitle() or not chunks[0].senses):
                people.append(Person(Who.MEMBER, name=piece.title()))
            else:
                return ()
        return tuple(people)


def _labels(chunk: Chunk) -> Iterator[str]:
    for sense, value in chunk.senses.items():
        if sense not in ("cue", "filler"):
            yield from value.rpartition(":")[2].split(",")


def _clauses(text: str) -> Iterator[Span]:
    start = 0
    for end in re.finditer(signal_words("clause_end"), text, re.IGNORECASE):
        yield start, end.start()
        start = end.end()
    yield start, len(text)
