"""The front door: a message and its intent in, the errand and its details out."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from datetime import date

from knowledge.food.ontology import Ontology
from knowledge.language.errands.courses import course_details
from knowledge.language.errands.days import calendar_details
from knowledge.language.errands.found import Found, details, number_in, numbers_in, words
from knowledge.language.errands.things import ThingReader
from knowledge.language.lines import LineParser
from knowledge.language.requests import RequestReader
from knowledge.plan.opinions import MOST_STARS
from knowledge.store import codec
from knowledge.wording import load_yaml, say

_TOPICS = {
    ("edit_pantry", "edit"): "pantry",
    ("show_pantry", "show"): "question",
    ("cook_from_pantry", "anything"): "cooking",
    ("cook_from_pantry", "named"): "cooking",
    ("edit_shopping_list", "edit"): "shopping",
    ("show_shopping_list", "show"): "question",
}
_QUOTES = "\"“”'"
_NAMING = ("named", "for_recipe", "put", "rate")
_STAPLES = {"set": "staple", "add": "staple", "remove": "unstaple"}


class ErrandReader:
    def __init__(
        self,
        ontology: Ontology,
        parser: LineParser,
        requests: RequestReader,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.things = ThingReader(ontology, parser, requests)
        self._today = today

    def read(self, text: str, intent: str) -> list[Found]:
        """The `errand`, then its details; nothing for an intent that has no errands."""
        errands = load_yaml("language/errands/errands").get(intent)
        if not errands:
            return []
        errand = next(name for name, cue in errands.items() if not cue or words(cue).search(text))
        found = [Found("errand", errand)]
        if topic := _TOPICS.get((intent, errand)):
            found += self._items(text, topic)
        if errand in _NAMING:
            found += _recipe_name(text)
        if intent == "plan_week":
            found += calendar_details(text, self._today())
        if intent == "plan_menu":
            found += course_details(text)
        if intent == "rate_recipe":
            found += _rating(text)
        elif match := words(details()["diners"]).search(text):
            found.append(Found("diners", number_in(match), match.span()))
        if errand == "export":
            formats = details()["file_format"].items()
            found += (
                Found("file_format", name) for name, cue in formats if words(cue).search(text)
            )
        for name, cue in details()["flags"].items():
            found += (Found(name, True, match.span()) for match in words(cue).finditer(text))
        return found

    def _items(self, text: str, topic: str) -> Iterator[Found]:
        things = self.things.read(text, topic)
        cued = any(thing.operation for thing in things)
        staples = topic == "pantry" and words(
            load_yaml("language/errands/items")["staples"]
        ).search(text)
        usual = {"pantry": "set", "shopping": "add"}.get(topic)
        for thing in things:
            # Beside a cue, words that stand outside its reach and name no food are just talk.
            operation = thing.operation or (usual if thing.item.food or not cued else None)
            if operation:
                role = _STAPLES.get(operation, operation) if staples else operation
                yield Found("item", json.loads(codec.dumps(thing.item)), thing.span, role)


def is_only_stars(text: str) -> bool:
    return words(details()["stars"]["given"][-1]).match(text) is not None


def _recipe_name(text: str) -> Iterator[Found]:
    """Nothing for "it" or "this recipe", which mean the one in hand."""
    for expression in details()["recipe_name"]:
        if match := words(expression).search(text):
            if not words(details()["in_hand"]).fullmatch(match["name"]):
                article = words(f"(?:{details()['article']}) ").match(match["name"])
                start, end = (
                    match.start("name") + (article.end() if article else 0),
                    match.end("name"),
                )
                span = (start + (text[start] in _QUOTES), end - (text[end - 1] in _QUOTES))
                yield Found("recipe_name", text[slice(*span)], span)
            return


def _rating(text: str) -> Iterator[Found]:
    lists = details()["stars"]
    given = (words(expression).search(text) for expression in lists["given"])
    if match := next(filter(None, given), None):
        stars, *scale = numbers_in(match)
        if scale and stars and stars <= scale[0]:
            stars = max(1, int(stars * MOST_STARS / scale[0] + 0.5))
        yield Found("stars", stars, match.span(1))
    else:
        felt = (stars for stars, cue in lists["felt"].items() if words(cue).search(text))
        yield from (Found("stars", stars, role="felt") for stars in list(felt)[:1])
    rater = words(lists["rater"]).search(text)
    if rater and not words(lists["speaker"]).fullmatch(rater["who"]):
        *article, who = rater["who"].split()
        called = say("household.who.relation", relation=who) if article else who.capitalize()
        yield Found("rater", who, rater.span("who"), called)
