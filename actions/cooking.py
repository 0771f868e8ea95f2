"""Cooking along: starting, moving through the steps, and saying them again."""

from __future__ import annotations

from dataclasses import replace

from actions.base import LadleAction
from actions.context import Context
from actions.opening import await_recipe
from actions.pantry import offer_to_use_up
from actions.small_talk import Greet
from actions.subject import at_the_stove, named_elsewhere, on_offer, open_recipe, sheet_of
from knowledge.adapt.adapted import CONFLICT, AdaptedRecipe
from knowledge.cooking.amounts import step_needs
from knowledge.cooking.narration import moves, numbered, present_step, steps_left
from knowledge.cooking.place import Place, cooking_steps
from knowledge.cooking.sheet import Sheet
from knowledge.language.positions import LAST
from knowledge.replies.buttons import button
from knowledge.replies.offers import full_card, number_buttons
from knowledge.replies.recipe_text import summary
from knowledge.replies.reply import Button, Card, Caution, Reply
from knowledge.replies.turn import Turn
from knowledge.store.transcript import Transcript
from knowledge.terms import Request
from knowledge.wording import say


class StartCooking(LadleAction):
    """A recipe that is under way is taken up where it was left."""

    action_name = "action_start_cooking"

    def reply(self, context: Context) -> Reply:
        return _start(context)


class NextStep(LadleAction):
    action_name = "action_next_step"

    def reply(self, context: Context) -> Reply:
        asked = context.asked
        if not (cooking := at_the_stove(context)):
            return _not_under_way(context)
        place, recipe = cooking
        if asked.step_number is not None:
            return _go_to(context, place, recipe, asked.step_number)
        if asked.has("skip_to") and asked.food:
            sheet = sheet_of(context, recipe, place)
            if found := sheet.best((s for s in sheet.sentences if s.step > place.at), asked):
                return _go_to(context, place, recipe, found.step + 1)
        if asked.has("all_steps"):
            return Reply.of(numbered(place), buttons=moves(place))
        if asked.has("steps_left", "is_last"):
            return steps_left(place)
        # "Ok" after a side question acknowledges the answer, not the step.
        if asked.has("only_ok") and not _showed(_last_turn(context), place):
            return show_step(context, place, recipe)
        if place.is_last or (
            asked.has("all_done") and not asked.has("is_over", "adding", "onward")
        ):
            return _finish(context, replace(place, at=len(place.steps) - 1))
        ahead = min(place.at + (asked.step_count or 1), len(place.steps) - 1)
        not_yet = say("cooking.not_yet") if asked.has("is_over") else None
        return show_step(context, replace(place, at=ahead), recipe, not_yet)


class PreviousStep(LadleAction):
    action_name = "action_previous_step"

    def reply(self, context: Context) -> Reply:
        asked = context.asked
        if not (cooking := at_the_stove(context, even_done=True)):
            return _nothing_under_way(context)
        place, recipe = cooking
        if asked.step_number is not None or asked.has("afresh"):
            return _go_to(context, place, recipe, asked.step_number or 1)
        if place.is_done:
            return show_step(context, place, recipe)
        if place.at == 0:
            return show_step(context, place, recipe, say("cooking.is_first"))
        return show_step(
            context, replace(place, at=max(0, place.at - (asked.step_count or 1))), recipe
        )


class Repeat(LadleAction):
    action_name = "action_repeat"

    def reply(self, context: Context) -> Reply:
        asked, last = context.asked, _last_turn(context)
        cooking = at_the_stove(context)
        if cooking and asked.step_number is not None:
            return _go_to(context, *cooking, asked.step_number)
        if cooking and (_showed(last, cooking[0]) or not asked.has("last_said")):
            return show_step(context, *cooking)
        if asked.has("where") and not cooking:
            return _nothing_under_way(context)
        if last is None:
            return Reply.of(say("cooking.nothing_said"))
        if _is_still_safe(context, last):
            return Reply(last.reply.parts, last.reply.buttons)
        if recipe := context.recipe():
            return Reply.of(full_card(recipe))
        return Reply.of(say("cooking.ask_again"))


class WelcomeBack(LadleAction):
    action_name = "action_welcome_back"

    def reply(self, context: Context) -> Reply:
        if not (cooking := at_the_stove(context)):
            return Greet().reply(context)
        return show_step(context, *cooking, say("cooking.welcome", title=cooking[0].title))


class HoldOn(LadleAction):
    action_name = "action_hold_on"

    def reply(self, context: Context) -> Reply:
        cooking = at_the_stove(context)
        return Reply.of(say("cooking.hold_on"), buttons=moves(cooking[0]) if cooking else ())


class StopCooking(LadleAction):
    action_name = "action_stop_cooking"

    def reply(self, context: Context) -> Reply:
        if not (cooking := at_the_stove(context)):
            return Reply.of(say("cooking.not_cooking"))
        context.stove.set_place(None)
        context.set_slot("cooking", None)
        return Reply.of(say("cooking.stopped", title=cooking[0].title), _still_running(context))


def show_step(context: Context, place: Place, recipe: AdaptedRecipe, *before: str | None) -> Reply:
    """Make it the place. A warning is given once, and a conflict with a restriction every time."""
    is_conflict = recipe.status == CONFLICT
    warnings = [each for each in recipe.warnings if each not in place.warned]
    warnings = warnings or list(recipe.warnings[: int(is_conflict)])
    reply = present_step(
        place, *before, context.warning(recipe) if warnings else None, Caution("\n".join(warnings))
    )
    kitchen = context.kitchen
    needs = step_needs(
        Sheet(recipe.case, [place.step], 0, kitchen.ontology, kitchen.cases.analyser)
    )
    context.stove.set_place(replace(place, warned=recipe.warnings, is_done=False, needs=needs))
    context.set_slot("cooking", True)
    context.set_slot("focus", None)
    if context.slot("recipe") != place.shown:
        context.take_up(place.shown)
    return reply.then(Reply.of(buttons=[button("make_safe")] if is_conflict else ()))


def _start(context: Context) -> Reply:
    asked, cooking = context.asked, at_the_stove(context)
    is_resumed = cooking and asked.has("resume")
    recipe = cooking[1] if cooking and is_resumed else open_recipe(context)
    chosen = None if is_resumed else named_elsewhere(context, recipe, by_food=False)
    if isinstance(chosen, Reply):
        return chosen
    chosen = chosen or on_offer(context, only_if_clear=True, in_hand=recipe)
    if chosen:
        context.hold(recipe := chosen)
    if recipe is None:
        return _which_recipe(context)
    if (cooking := at_the_stove(context)) and cooking[0].source == recipe.source.id:
        if asked.step_number is not None or asked.has("afresh"):
            return _go_to(context, *cooking, asked.step_number or 1)
        return show_step(context, *cooking, say("cooking.resumed", title=recipe.title))
    if not (steps := cooking_steps(recipe.recipe)):
        return Reply.of(say("cooking.no_steps", title=recipe.title))
    place = Place(context.slot("recipe"), recipe.source.id, recipe.title, steps)
    opening = say("cooking.start", title=recipe.title)
    if len(steps) > len(recipe.recipe.steps):
        opening += " " + say("cooking.split", count=len(steps))
    card = Reply.of(Card(recipe.to_json(), summary(recipe)) if chosen else None)
    if chosen:
        place = replace(place, warned=recipe.warnings)
    return card.then(_go_to(context, place, recipe, asked.step_number or 1, opening))


def _go_to(
    context: Context, place: Place, recipe: AdaptedRecipe, number: int, opening: str | None = None
) -> Reply:
    total = len(place.steps)
    number = total if number == LAST else number
    if not 1 <= number <= total:
        return show_step(context, place, recipe, say("cooking.no_such", number=number, total=total))
    if context.asked.has("peek") and not opening:
        told = say("lookup.quote", number=number, text=place.steps[number - 1].text)
        return Reply.of(told, buttons=[button("go_to", number=number), *moves(place)])
    return show_step(context, replace(place, at=number - 1), recipe, opening)


def _finish(context: Context, place: Place) -> Reply:
    """The place is kept, so that "back" still works after one "next" too many."""
    context.stove.set_place(replace(place, is_done=True))
    context.set_slot("cooking", None)
    told = say("cooking.done", title=place.title)
    done = Reply.of(told, _still_running(context), buttons=[button("rate"), button("back")])
    return done.then(offer_to_use_up(context, place.shown) or Reply())


def _not_under_way(context: Context) -> Reply:
    """With a recipe open, "next" starts it, unless it has just been cooked."""
    done = at_the_stove(context, even_done=True)
    if done and done[0].shown == context.slot("recipe"):
        if context.asked.step_number is not None:
            return _go_to(context, *done, context.asked.step_number)
        return Reply.of(say("cooking.done", title=done[0].title), buttons=[button("back")])
    return _start(context)


def _nothing_under_way(context: Context) -> Reply:
    buttons = [button("cook")] if context.slot("recipe") else []
    return Reply.of(say("cooking.not_cooking"), buttons=buttons)


def _which_recipe(context: Context) -> Reply:
    if offered := context.shown.offered():
        await_recipe(context)
        return Reply.of(say("cooking.which"), buttons=_cook_buttons(offered))
    return Reply.of(say("cooking.no_recipe"))


def _cook_buttons(offered: list[AdaptedRecipe]) -> list[Button]:
    return [
        replace(each, payload=say("cooking.cook_number", number=number))
        for number, each in enumerate(number_buttons(offered), 1)
    ]


def _still_running(context: Context) -> str | None:
    return say("cooking.timers_run") if context.stove.timers() else None


def _last_turn(context: Context) -> Turn | None:
    entries = Transcript(context.kitchen.database, context.user).latest(1)
    return entries[0].turn if entries else None


def _showed(turn: Turn | None, place: Place) -> bool:
    return bool(turn and present_step(place).text in turn.reply.parts)


def _is_still_safe(context: Context, turn: Turn) -> bool:
    """Someone may have stated an allergy since, so the words go through the last check again."""
    wishes = context.kitchen.wishes(Request(), context.household)
    lines = [line["text"] for recipe in turn.reply.recipes for line in recipe["ingredients"]]
    steps = [step for recipe in turn.reply.recipes for step in recipe["steps"]]
    said = [*lines, *steps] if turn.reply.cards else turn.text.splitlines()
    return context.kitchen.adapter.allows(said, wishes)
