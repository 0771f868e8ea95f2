"""The things that a message lists, each with its amount and what is to be done with it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from knowledge.food.ontology import Ontology
from knowledge.language.errands.found import source, words
from knowledge.language.lines import LineParser
from knowledge.language.requests import RequestReader
from knowledge.language.spans import overlap
from knowledge.language.tokens import Tokens, keys_of
from knowledge.plan.items import Item
from knowledge.recipes.ingredient import Ingredient, Quantity, Span
from knowledge.wording import load_yaml

LONGEST_NAME = 80
_PUNCTUATION = r"(?P<end>[!?;\n]|\.(?=\s|$))|(?P<mark>(?<!\d),|,(?!\d)|:\s|&|\s\+\s)"
_AMOUNT_LAST = re.compile(r"(.+?) (?:to|x) ?(\d.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Thing:
    """`operation` is that of the cue that governs it, or None where none does."""

    item: Item
    operation: str | None
    span: Span


class ThingReader:
    def __init__(self, ontology: Ontology, parser: LineParser, requests: RequestReader) -> None:
        self._ontology = ontology
        self._parser = parser
        self._requests = requests

    def read(self, text: str, topic: str) -> list[Thing]:
        """On the shopping list a thing keeps the user's words. Elsewhere only its food counts."""
        read = self.as_said if topic == "shopping" else self.as_foods
        return [
            Thing(item, operation, span)
            for span, operation in self._phrases(text, topic)
            if operation != "stop"
            for item in read(_amount_first(text[slice(*span)]))
        ]

    def _phrases(self, text: str, topic: str) -> list[tuple[Span, str | None]]:
        phrases: list[tuple[Span, str | None]] = []
        operation: str | None = None
        position = sentence = 0
        for kind, (start, end) in self._marks(text, topic):
            if kind == "by" and operation != "replace":
                continue
            if span := _trimmed(text, position, start):
                phrases.append((span, "remove" if operation == "replace" else operation))
            position = end
            if kind.startswith("after_"):
                # "The eggs and milk are gone", but "I bought eggs and the milk is gone".
                own = range(sentence, len(phrases))
                for n in [n for n in own if phrases[n][1] in (None, "stop")] or own[-1:]:
                    phrases[n] = (phrases[n][0], kind.removeprefix("after_"))
            if kind == "end":
                operation, sentence = None, len(phrases)
            elif kind not in ("mark", "between"):
                operation = "add" if kind == "by" else kind.removeprefix("after_")
        return phrases

    def _marks(self, text: str, topic: str) -> Iterator[tuple[str, Span]]:
        """Cues and separators, but none within a food's name: "half and half"."""
        tokens = Tokens(text)
        found = self._parser.names.find(tokens)
        names = [tokens.span(name.start, name.end) for name in found if name.end > name.start + 1]
        names += [match.span() for match in re.finditer(r"\w+ and a half|\w+-\w+", text)]
        names += [match.span() for match in _pairs().finditer(text)]
        for match in _scanner(topic).finditer(text):
            start, end = span = match.span()
            if not any(overlap(span, n) and (n[0] < start or n[1] > end) for n in names):
                yield match.lastgroup or "", span
        yield "end", (len(text), len(text))

    def as_said(self, phrase: str) -> list[Item]:
        line = self._parser.parse(phrase)
        first = line.quantity
        leads = first and not phrase[: first.span[0]].strip() and first.span[1] < len(phrase)
        if not (first and leads and phrase[first.span[1]] in " -"):
            line = replace(line, quantity=None) if not line.identified else line
            name = phrase if line.quantity is None else _without(phrase, line.quantity.span)
        else:
            name = _without(phrase, first.span)
        name = name[:LONGEST_NAME] or phrase[:LONGEST_NAME]
        if not line.identified or line.others or line.alternatives or line.main is None:
            return [Item(name, amounts=_amounts(line))]
        if self._parser.names.get(keys_of(name)) == line.main.food:
            state = (
                line.state if line.state not in (None, "fresh") and line.state not in name else ""
            )
            return [Item(name, line.main.food, _amounts(line), state or "")]
        plain = line.state and self._parser.names.get(keys_of(name)[1:]) == line.main.food
        variety = (line.state or "").replace("fresh", "") if plain else name
        return [Item(name, line.main.food, _amounts(line), variety)]

    def as_foods(self, phrase: str) -> list[Item]:
        line, label = self._parser.parse(phrase), self._ontology.label
        if line.main and line.identified:
            foods = [line.main.food, *(mention.food for mention in line.others)]
        else:
            # The request reader mends spelling, and finds foods among words that mean nothing.
            terms = self._requests.read(phrase).request.of("ingredient")
            foods = [food for term in terms if (food := self._ontology.named("food", term.value))]
            if not foods or line.others:
                return [Item(phrase[:LONGEST_NAME])]
        said = phrase[slice(*line.main.span)] if line.main else ""
        is_name = self._parser.names.get(keys_of(said)) == foods[0]
        name = said.lower() if is_name else label(foods[0])
        return [Item(name, foods[0], _amounts(line)), *(Item(label(f), f) for f in foods[1:])]


@cache
def _scanner(topic: str) -> re.Pattern[str]:
    lists = load_yaml("language/errands/items")
    cues = dict(lists["cues"][topic])
    after = {f"after_{operation}": found for operation, found in cues.pop("after", {}).items()}
    kinds = {**after, **cues, "between": lists["between"], "by": lists["replaced_by"]}
    # A place comes before the cues, or "out of the pantry" would be "out of".
    order = sorted(kinds, key=lambda kind: (not kind.startswith("after_"), kind != "between"))
    named = "|".join(f"(?P<{kind}>{source(kinds[kind])})" for kind in order)
    return re.compile(rf"{_PUNCTUATION}|(?<![\w'’])(?:{named})(?![\w'’])", re.IGNORECASE)


@cache
def _pairs() -> re.Pattern[str]:
    pairs = load_yaml("language/errands/items")["pairs"]
    return words(pairs.replace(" & ", " (?:and|&|'?n'?) "))


def _trimmed(text: str, start: int, end: int) -> Span | None:
    edges = load_yaml("language/errands/items")["edges"]
    phrase = text[start:end]
    head = re.match(rf"(?:[\s\"“:]|(?:{source(edges)})(?![\w'’-]))*", phrase, re.IGNORECASE)
    start += head.end() if head else 0
    rest = text[start:end].rstrip()
    while tail := words(f"(?:{edges})$").search(rest):
        rest = rest[: tail.start()].rstrip()
    rest = rest.rstrip('"”: ')
    return (start, start + len(rest)) if any(map(str.isalnum, rest)) else None


def _amount_first(phrase: str) -> str:
    """ "The milk to 2 litres" is 2 litres of milk."""
    match = _AMOUNT_LAST.fullmatch(phrase)
    return f"{match[2]} {match[1]}" if match and not phrase[0].isdigit() else phrase


def _amounts(line: Ingredient) -> tuple[Quantity, ...]:
    first = line.quantity
    return (Quantity(first.upper or first.amount, first.unit),) if first and first.amount else ()


def _without(phrase: str, span: Span) -> str:
    rest = f"{phrase[: span[0]]} {phrase[span[1] :]}".strip(" ()")
    return re.sub(r"^(?:(?:of|the|an?) )+", "", rest, flags=re.IGNORECASE)
