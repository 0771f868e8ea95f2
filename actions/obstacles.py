"""Words that stand in the way of a search: unknown foods, and things that are not food."""

from __future__ import annotations

from dataclasses import replace

from actions.base import Context, LadleAction
from actions.search import put_in_force, search
from knowledge.language.reading import FoundTerm, Reading, UnknownFood
from knowledge.replies.reply import Button, Reply
from knowledge.terms import Term
from knowledge.wording import listed, say


class NoteObstacle(LadleAction):
    """Runs for every message before the rules do, and sets the slot that they depend on."""

    action_name = "action_note_obstacle"

    def reply(self, context: Context) -> None:
        reading = context.reading
        found = "not_food" if reading.not_food else "unknown_food" if reading.unknown else None
        context.set_slot("obstacle", found)


class NoteQuestion(LadleAction):
    """Runs for every message. A question is open for one message, so it never traps anyone."""

    action_name = "action_note_question"

    def reply(self, context: Context) -> None:
        context.set_slot("answering", context.slot("question"))
        context.set_slot("question", None)
        context.set_slot("asking", None)


class RefuseNonFood(LadleAction):
    action_name = "action_refuse_non_food"

    def reply(self, context: Context) -> Reply:
        things = dict.fromkeys(words.text for words in context.reading.not_food)
        return Reply.of(say("search.not_food", things=listed(things, "or")))


class AskAboutUnknownFood(LadleAction):
    """A near match's button sends the same message with that word in place."""

    action_name = "action_ask_about_unknown_food"

    def reply(self, context: Context) -> Reply:
        put_in_force(context, context.reading.request)
        context.ask("unknown_food")
        food = _in_question(context.reading)
        if not food.suggestions:
            if food.property == "allergen":
                return _cannot_check(food)
            question = say("search.go_on_without", word=food.text)
            return Reply.of(question, buttons=[_button("yes"), _button("no")])
        before, after = context.text[: food.span[0]], context.text[food.span[1] :]
        buttons = [Button(label, f"{before}{label}{after}") for label in food.suggestions]
        question = say("search.did_you_mean", word=food.text, near=food.suggestions[0])
        return Reply.of(question, buttons=[*buttons, _button("none")])


class AcceptSuggestion(LadleAction):
    action_name = "action_accept_suggestion"

    def reply(self, context: Context) -> Reply:
        reading = context.previous_reading
        food = _in_question(reading)
        if food.suggestions:
            meant = FoundTerm(Term(food.sign, food.property, food.suggestions[0]), food.span)
            others = tuple(other for other in reading.unknown if other != food)
            reading = replace(reading, terms=(*reading.terms, meant), unknown=others)
        return _search_without_unknown(context, reading)


class DeclineSuggestion(LadleAction):
    action_name = "action_decline_suggestion"

    def reply(self, context: Context) -> Reply:
        reading = context.previous_reading
        if not _in_question(reading).suggestions:
            return Reply.of(say("small_talk.acknowledge"))
        return _search_without_unknown(context, reading)


def _in_question(reading: Reading) -> UnknownFood:
    """One at a time, and an allergy before anything else."""
    return min(reading.unknown, key=lambda food: food.property != "allergen")


def _search_without_unknown(context: Context, reading: Reading) -> Reply:
    """A wish may go unmet if the reply says so, but an allergy may not."""
    for food in reading.unknown:
        if food.property == "allergen":
            return _cannot_check(food)
    return search(context, reading.request)


def _cannot_check(food: UnknownFood) -> Reply:
    return Reply.of(say("search.unknown_allergen", word=food.text))


def _button(name: str) -> Button:
    return Button(say(f"search.buttons.{name}.title"), say(f"search.buttons.{name}.payload"))
