"""Finding recipes, and opening one of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from actions.base import Context, LadleAction
from knowledge.adapt.adapted import AdaptedRecipe
from knowledge.language.positions import LAST
from knowledge.replies.offers import full_card, number_buttons, offer
from knowledge.replies.reply import Reply
from knowledge.terms import Request
from knowledge.wording import say


class FindRecipe(LadleAction):
    action_name = "action_find_recipe"

    def reply(self, context: Context) -> Reply:
        return search(context, context.reading.request)


class ChooseRecipe(LadleAction):
    action_name = "action_choose_recipe"

    def reply(self, context: Context) -> Reply:
        recipes = context.shown.offered()
        if not recipes:
            return Reply.of(say("search.nothing_offered"))
        number = context.entity("position")
        if number == LAST or (number is None and len(recipes) == 1):
            number = len(recipes)
        if number is None or not 1 <= number <= len(recipes):
            question = say("search.which" if number is None else "search.no_such", number=number)
            return Reply.of(question, buttons=number_buttons(recipes))
        recipe = context.rechecked(recipes[number - 1])
        context.hold(recipe)
        return Reply.of(full_card(recipe))


def search(context: Context, request: Request) -> Reply:
    """Put the request in force, and offer what meets it."""
    answer = context.kitchen.find(request, household=context.household)
    put_in_force(context, answer.request, answer.recipes)
    return replace(offer(answer), buttons=number_buttons(answer.recipes))


def put_in_force(context: Context, request: Request, offered: Iterable[AdaptedRecipe] = ()) -> None:
    """What was offered for the old request may break the new one, so it is replaced."""
    context.hold(None)
    context.shown.offer(offered)
    context.conversation.set_request(request)
    context.set_slot("has_request", True)
