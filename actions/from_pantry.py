"""What can be cooked from the pantry, or from foods that a message lists."""

from __future__ import annotations

from dataclasses import replace

from actions.base import LadleAction
from actions.context import Context
from actions.errands import errand_in, home_of, put_on_offer
from actions.opening import recipe_meant
from actions.search import PAGE, find, search
from knowledge.dialogue.refinement import merged, outside
from knowledge.language.spans import within
from knowledge.plan.cook import Cook, Fridge, Question
from knowledge.plan.offers import PantryAnswer, Way
from knowledge.replies.offers import number_buttons
from knowledge.replies.planning import button_of, items_told, pantry_offer
from knowledge.replies.reply import Reply
from knowledge.store.tables.planning import fridges
from knowledge.terms import Request, Sign, Term
from knowledge.wording import listed, say


class CookFromPantry(LadleAction):
    action_name = "action_cook_from_pantry"

    def reply(self, context: Context) -> Reply:
        request, fridge = errand_in(context).cooking()
        return _anything(context, request, Question(fridge))


class CookMoreFromPantry(LadleAction):
    """ "More" turns the page, and a wish narrows the question. The foods stay the same."""

    action_name = "action_cook_more_from_pantry"

    def reply(self, context: Context) -> Reply:
        question = home_of(context).read(fridges, Question)
        old, said = context.conversation.request(), context.reading.request
        if said.terms or context.intent != "more_results":
            question = replace(question, offered=())
        return _anything(context, Request(merged(old.terms, said.terms), said.ignored), question)


class CookNamedFromPantry(LadleAction):
    action_name = "action_cook_named_from_pantry"

    def reply(self, context: Context) -> Reply:
        errand = errand_in(context)
        title = context.title
        # "Roast Chicken with Lemon" is one name, and lists no lemon as being in the fridge.
        if title and not any(within(name.span, title.span) for name in errand.all("recipe_name")):
            title = None
        request, fridge = errand.cooking([title.span] if title else [])
        name, home = errand.text("recipe_name"), home_of(context)
        if name and not fridge.items and not home.pantry().items:
            return Reply.of(say("pantry.unknown_so_far")).then(find(context))
        if name is None:
            recipe = recipe_meant(context, by_title=False)
            if recipe is None:
                return Reply.of(say("pantry.which_recipe"), buttons=[button_of("pantry", "cook")])
            servings = fridge.servings or (recipe.case.servings if recipe.sizing else None)
            wishes = Request(merged(recipe.wishes, request.terms))
            answer = Cook(home, replace(fridge, servings=servings)).recipe(recipe.source.id, wishes)
        elif title:
            said = outside(context.reading, [title.span]).request.terms
            rest = (term for term in request.terms if term in said)
            answer = Cook(home, fridge).recipe(title.id, Request(tuple(rest)))
        else:
            if not (request.of("dish") or request.of("title")):
                request = Request((*request.terms, Term(Sign.WANTED, "title", name.lower())))
            answer = Cook(home, fridge).dish(name, request)
        reply = _offer(context, answer, Question(fridge), named=True)
        if len(answer.recipes) == 1 or (answer.offers and answer.offers[-1].way is Way.NEAR_MISS):
            context.hold(answer.recipes[-1])
        return reply


def _anything(context: Context, request: Request, question: Question) -> Reply:
    home = home_of(context)
    answer = Cook(home, question.fridge).anything(request, PAGE, question.offered)
    knows_little = not question.fridge.alone and not home.pantry().items
    if knows_little and any(t.sign.positive and t.property != "diet" for t in request.terms):
        # With no pantry, "what curry can I make?" and one food to use up are plain searches.
        return search(context, request)
    more = [button_of("pantry", "more")] if len(answer.offers) == PAGE else []
    return _offer(context, answer, question).then(Reply(buttons=tuple(more)))


def _offer(
    context: Context, answer: PantryAnswer, question: Question, *, named: bool = False
) -> Reply:
    if not answer.offers and question.offered:
        return Reply.of(answer.reason)
    offered = (*question.offered, *(recipe.source.id for recipe in answer.recipes))
    home_of(context).document(fridges, Question).put(replace(question, offered=offered))
    put_on_offer(context, "pantry", answer.request, answer.recipes)
    misses = [n for n, offer in enumerate(answer.offers, 1) if offer.way is Way.NEAR_MISS]
    moves = [
        *number_buttons(answer.recipes),
        *(button_of("pantry", "missing", number=n) for n in misses[:1]),
    ]
    opening = Reply.of(_going_by(context, question.fridge), buttons=moves)
    return opening.then(pantry_offer(answer, named=named))


def _going_by(context: Context, fridge: Fridge) -> str | None:
    if not fridge.alone:
        return None
    ontology = context.kitchen.ontology
    pantry = Cook(home_of(context), fridge).pantry(Request())
    listed_too = {*pantry.out, *(item.food for item in fridge.items)}
    staples = listed(ontology.label(f) for f in pantry.assumed(ontology) if f not in listed_too)
    key = "pantry.going_by" if staples else "pantry.going_by_bare"
    return say(key, items=items_told(fridge.items, ontology), staples=staples)
