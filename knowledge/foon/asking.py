"""Reads what a cook says about a task tree: what is done already, a tool lacking, and so on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from knowledge.foon.clauses import tools_named
from knowledge.language.lines import LineParser
from knowledge.wording import load_yaml

_LONGEST = 200


@dataclass(frozen=True)
class Had:
    """A food, by id, in a state as the cook called it."""

    food: str
    state: str


@dataclass(frozen=True)
class Goal:
    """What to make: by name, and as a food in a state where the name is one."""

    name: str
    had: Had | None = None


@dataclass(frozen=True)
class TreeQuestion:
    """`kind` is `had`, `lacking`, `meanwhile`, `tree` or `plan`."""

    kind: str
    had: tuple[Had, ...] = ()
    tools: tuple[str, ...] = ()
    goal: Goal | None = None
    beforehand: bool = False


def read_tree_question(text: str, parser: LineParser) -> TreeQuestion | None:
    said = list(_sentences(text))
    had = [each for sentence, asks in said if not asks for each in _had(sentence, parser)]
    tools = [
        t for sentence, _ in said if _match("lacking", sentence) for t in tools_named(sentence)
    ]
    if had or tools:
        beforehand = bool(_any("beforehand").search(text.lower()))
        return TreeQuestion(
            "lacking" if tools else "had", tuple(had), tuple(tools), None, beforehand
        )
    for sentence, _ in said:
        if found := _match("plan", sentence):
            return TreeQuestion("plan", goal=_goal(found["goal"], parser))
        for kind in ("meanwhile", "tree"):
            if _match(kind, sentence):
                return TreeQuestion(kind)
    return None


def _sentences(text: str) -> Iterator[tuple[str, bool]]:
    """Each in plain form, and whether it asks. A second statement is a sentence of its own."""
    plain = re.sub(r"['’]", "", " ".join(text.lower().split())).replace("é", "e")
    padding = _any("padding").pattern
    for sentence, mark in re.findall(r"([^.!?;]+)([.!?;]*)", plain):
        for part in re.split(r",? (?:and|but) (?=(?:i|we|ive)\b)", sentence):
            if len(part) <= _LONGEST:
                bare = re.sub(rf"^\W*(?:{padding}\W+)*|(?:\W+{padding})*\W*$", "", part)
                yield bare, "?" in mark


def _had(sentence: str, parser: LineParser) -> Iterator[Had]:
    found = _match("had", sentence)
    if found and not _any("doubts").search(sentence):
        for words in re.split(r",| and ", found["foods"]):
            first, _, rest = words.strip().partition(" ")
            has_own = first in load_yaml("foon/states")["said"]
            line = parser.parse(rest if has_own else words.strip())
            if line.food:
                yield Had(line.food, first if has_own else found["state"])


def _goal(name: str, parser: LineParser) -> Goal:
    state, _, rest = name.partition(" ")
    line = parser.parse(rest) if state in load_yaml("foon/states")["said"] and rest else None
    is_food = line and line.main and line.main.span == (0, len(rest))
    return Goal(name, Had(line.food, state) if line and line.food and is_food else None)


def _match(kind: str, sentence: str) -> re.Match[str] | None:
    return next(filter(None, (each.fullmatch(sentence) for each in _patterns(kind))), None)


@cache
def _patterns(kind: str) -> list[re.Pattern[str]]:
    state = "|".join(load_yaml("foon/states")["said"])
    tool = "|".join(name for names in load_yaml("foon/steps")["tools"].values() for name in names)
    written = load_yaml("foon/asking")[kind]
    return [re.compile(each.format(state=state, tool=f"(?:{tool})")) for each in written]


@cache
def _any(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(load_yaml('foon/asking')[words])})\b")
