"""Which recipe a message means, and showing it in full."""

from __future__ import annotations

from actions.context import Context
from knowledge.adapt.adapted import CLEAR, CONFLICT, AdaptedRecipe
from knowledge.dialogue.refinement import outside
from knowledge.language.positions import LAST
from knowledge.replies.buttons import button, buttons
from knowledge.replies.offers import full_card, number_buttons
from knowledge.replies.reply import Button, Reply
from knowledge.terms import Request, Sign, Term
from knowledge.wording import say


def recipe_meant(context: Context, *, by_title: bool = True) -> AdaptedRecipe | None:
    """The one that is numbered or named, else the one in hand, else the only one on offer."""
    offered, held, title = context.shown.offered(), context.recipe(), context.title
    number = context.entity("position")
    if number == LAST or (number is None and held is None and len(offered) == 1 and not title):
        number = len(offered)
    if number is not None and 1 <= number <= len(offered):
        return context.rechecked(offered[number - 1])
    if number is not None and offered and not title and context.heard.signal("of_list"):
        return None
    if not by_title or title is None or not title.framed:
        return held or (context.rechecked(offered[0]) if len(offered) == 1 else None)
    if held and held.source.id == title.id:
        return held
    kitchen, household = context.kitchen, context.household
    return kitchen.as_written(kitchen.recipe(title.id, household), household=household)


def ask_for_recipe(context: Context) -> Reply:
    if offered := context.shown.offered():
        await_recipe(context)
        return Reply.of(say("follow_ups.which_recipe"), buttons=number_buttons(offered))
    return Reply.of(say("follow_ups.no_recipe"), buttons=buttons("suggest"))


def await_recipe(context: Context) -> None:
    """Once the user has said which of those on offer, the action is run again for this message."""
    if context.action and not context.slot("question"):
        context.ask("recipe", context.action, yes_or_no=False)


def open_by_name(context: Context, id: str) -> Reply:
    """Adapted for the household if it has to be and can be; else as written, with a warning."""
    kitchen, household = context.kitchen, context.household
    written = kitchen.as_written(kitchen.recipe(id, household), household=household)
    context.mark()
    context.shown.offer(())
    context.conversation.set_request(request_by_name(context, written))
    context.set_slot("has_request", True)
    if written.status != CONFLICT:
        return show(context, written)
    answer = kitchen.adapt(id, Request(), household, user=context.user)
    if not answer.recipes:
        return show(context, written)
    told = say("follow_ups.adapted_for", who=context.unsuited(written))
    return show(context, answer.recipes[0], told, *answer.notes)


def request_by_name(context: Context, recipe: AdaptedRecipe) -> Request:
    """A recipe asked for by name is a new request, with the wishes beside the name."""
    rest = outside(context.reading, [context.title.span] if context.title else []).request
    title = Term(Sign.WANTED, "title", recipe.source.title.lower())
    return Request((title, *rest.terms), rest.ignored)


def show(context: Context, recipe: AdaptedRecipe, *before: str | None) -> Reply:
    """Take the recipe in hand and show it in full, in the household's units."""
    recipe = context.kitchen.sized(recipe, context.household)
    context.hold(recipe)
    return shown_in_full(context, recipe, *before)


def shown_in_full(context: Context, recipe: AdaptedRecipe, *before: str | None) -> Reply:
    card = full_card(context.kitchen.sized(recipe, context.household))
    return Reply.of(*before, context.warning(recipe), card, buttons=_next_moves(context, recipe))


def _next_moves(context: Context, recipe: AdaptedRecipe) -> list[Button]:
    if recipe.status == CONFLICT:
        return buttons("ideas")
    moves, size = buttons("cook") if recipe.status == CLEAR else [], context.profile.size
    if size and recipe.case.servings not in (None, size):
        moves.append(button("scale", size=size))
    if recipe.changes:
        moves += buttons("why", "original", "save")
    return moves + (buttons("list") if context.shown.offered() else [])
