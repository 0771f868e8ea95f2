"""What a message finally means, where its words or the conversation settle that by rule."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from knowledge.adapt.adapted import AdaptedRecipe
from knowledge.adapt.habits import unknown_names
from knowledge.dialogue.identifying import identification
from knowledge.dialogue.own_recipes import pasted_text
from knowledge.dialogue.refinement import outside, released
from knowledge.dialogue.titles import NamedRecipe, named_in
from knowledge.household.corrections import corrected
from knowledge.kitchen import Kitchen
from knowledge.language.cues import stems
from knowledge.language.entities import Entity, reading_from
from knowledge.language.hearing import Heard
from knowledge.language.reactions import describes_reaction
from knowledge.language.reading import Reading
from knowledge.language.signals import signal_words
from knowledge.search.searcher import ADAPTABLE
from knowledge.store.conversation import Conversation
from knowledge.store.shown import ShownRecipes
from knowledge.terms import Term
from knowledge.wording import load_yaml

UNPLACED = "out_of_scope"
SURE = 0.5
"""The least probability at which what stands beside a statement is taken for a request."""
CLOSE_SECOND = 0.25
BARE = 2
"""The most words of a message that is a wish and nothing more."""
_IDLE = (UNPLACED, "affirm", "deny", "thank", "greet", "edit_profile")
_ASKING_FOR_FOOD = ("find_recipe", "cook_from_pantry", "plan_menu", "plan_week")
_FOLLOW_UPS = ("refine_request", "adapt_recipe")


@dataclass(frozen=True)
class Meaning:
    intent: str
    move: str | None = None
    """Which of the things that the intent covers is meant: `undo` within `adapt_recipe`."""
    detail: Any = None


@dataclass(frozen=True)
class Utterance:
    """A classified message, and where its conversation stands."""

    text: str
    intent: str
    ranking: Mapping[str, float]
    gist: str | None
    """What is left beside its statements, if it has any."""
    entities: Sequence[Entity]
    slots: Mapping[str, Any]
    kitchen: Kitchen
    user: str
    household: str | None

    @cached_property
    def heard(self) -> Heard:
        return Heard.from_entities(self.entities)

    @cached_property
    def reading(self) -> Reading:
        """The wishes beside the statements."""
        return outside(reading_from(self.entities), self.heard.noted)

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.reading.request.terms

    @cached_property
    def title(self) -> NamedRecipe | None:
        return named_in(self.entities)

    @cached_property
    def in_hand(self) -> AdaptedRecipe | None:
        id = self.slots.get("recipe")
        return ShownRecipes(self.kitchen.database, self.user).get(id) if id else None

    def has(self, entity: str) -> bool:
        return any(each["entity"] == entity for each in self.entities)


def meaning_of(said: Utterance) -> Meaning:
    """The first of the rules that has a view decides."""
    views = (rule(said) for rule in _RULES)
    return next(filter(None, views), Meaning(said.intent))


def _pasted(said: Utterance) -> Meaning | None:
    """Before an emergency, or a recipe whose dough is left to swell could never be pasted."""
    return Meaning("save_recipe", "paste") if pasted_text(said.text, said.heard) else None


def _emergency(said: Utterance) -> Meaning | None:
    if describes_reaction(said.text):
        return Meaning("emergency")
    is_only_facts = bool(said.heard.facts) and not said.gist and not said.heard.statements
    is_plain = is_only_facts or (
        _may_eat(said) and not said.reading.unknown and len(said.text.split()) < 7
    )
    return Meaning("emergency") if said.intent == "emergency" and not is_plain else None


def _may_eat(said: Utterance) -> Meaning | None:
    """ "Can he have butter?", and "what about my husband?" of the open recipe."""
    eater = said.heard.signal("eater")
    if eater is None or not said.heard.signal("may_eat"):
        return None
    names = {member.name for member in said.kitchen.profile(said.household).members}
    is_person = all(person.name is None or person.name in names for person in eater.people)
    has_subject = said.heard.named or said.title or said.slots.get("has_recipe")
    return Meaning("check_recipe") if is_person and has_subject else None


def _correction(said: Utterance) -> Meaning | None:
    heard = said.heard
    takes_back = (
        heard.signal("mistake") and said.slots.get("saved") and not said.slots.get("question")
    )
    if takes_back or (
        heard.signal("correction") and corrected(said.kitchen.profile(said.household), heard)
    ):
        return Meaning("edit_profile", "correct")
    return None


def _settled_before(said: Utterance) -> Meaning | None:
    return Meaning(said.intent) if said.has("code") or said.has("language") else None


def _answer(said: Utterance) -> Meaning | None:
    if said.slots.get("question") and said.slots.get("asking") and said.heard.signal("consent"):
        return Meaning("affirm")
    if said.slots.get("question") == "profile":
        for signal, intent in (("this_meal", "deny"), ("for_good", "affirm")):
            if said.heard.signal(signal):
                return Meaning(intent)
    if said.slots.get("question") == "conflict" and not said.heard.signal("release"):
        kept = set(map(str, said.terms))
        others = [side for side in said.slots["about"] if side not in kept]
        if len(kept) == len(others) == 1 and said.intent != "check_recipe":
            return Meaning("refine_request", "release", others[0])
    if said.slots.get("question") == "food" and not said.heard.noted:
        words = set(stems(said.text)) - set(stems(" ".join(signal_words("among_options"))))
        options = [o for o in said.slots["about"]["options"] if words and words <= set(stems(o))]
        if len(options) == 1:
            return Meaning("refine_request", "pick", options[0])
    return None


def _identified_line(said: Utterance) -> Meaning | None:
    if said.heard.statements:
        return None
    lines = {each.line: each.recipe for each in said.kitchen.profile(said.household).identified}
    if recipe := said.in_hand:
        lines |= dict.fromkeys(unknown_names(recipe.case), recipe.source.id)
    asked = said.slots.get("about") if said.slots.get("question") == "line" else None
    found = identification(said.text, lines, asked, said.kitchen.listener) if lines else None
    if found is None or found[0] not in lines:
        return None
    return Meaning("check_recipe", "identify", (lines[found[0]], *found))


def _set_phrase(said: Utterance) -> Meaning | None:
    if (move := said.heard.move) is None:
        return None
    if move.name == "start_over" and said.slots.get("cooking") and said.intent != "refine_request":
        return None
    return Meaning(signal_words("moves")[move.name]["intent"], move.name)


def _release(said: Utterance) -> Meaning | None:
    if not said.heard.signal("release") or said.heard.signal("retract") or "?" in said.text:
        return None
    asked = Conversation(said.kitchen.database, said.user).request().terms
    held = said.in_hand.wishes if said.in_hand else ()
    if released((*asked, *held), said.heard) or (
        said.intent == "refine_request" and not said.terms
    ):
        return Meaning("refine_request", "release")
    if released(said.kitchen.in_force(said.household).terms, said.heard):
        return Meaning(
            "refine_request" if said.slots.get("has_request") else "edit_profile", "release"
        )
    return None


def _open_allergy(said: Utterance) -> Meaning | None:
    """ "My son has allergies" needs a question, unless his are known."""
    if not said.heard.signal("open_allergy") or said.intent not in (*_IDLE, "find_recipe"):
        return None
    return Meaning(
        "find_recipe" if said.intent == "find_recipe" else "edit_profile", "open_allergy"
    )


def _statement(said: Utterance) -> Meaning | None:
    if not said.heard.noted:
        return None
    wants = any(term.sign.positive for term in said.terms)
    if said.intent in _IDLE:
        return Meaning("find_recipe" if wants else "edit_profile")
    if said.gist:
        is_request = bool(said.terms) or said.ranking.get(said.intent, 1) >= SURE
    else:
        is_request = said.intent in _ASKING_FOR_FOOD and not said.heard.facts
        is_request &= any(word in signal_words("asking_for_food") for word in stems(said.text))
    return None if is_request else Meaning("edit_profile")


def _by_title(said: Utterance) -> Meaning | None:
    title = said.title
    if not title or not title.framed:
        return None
    others = outside(said.reading, [title.span]).request.terms
    if not all(term.property in ADAPTABLE for term in others):
        return None
    if said.intent in ("find_recipe", "choose_recipe", UNPLACED, *_FOLLOW_UPS):
        if others and (said.heard.signal("adapting") or said.heard.signal("opening")):
            return Meaning("adapt_recipe")
        if said.heard.signal("opening"):
            return Meaning("choose_recipe")
    return None


def _bare_wish(said: Utterance) -> Meaning | None:
    """ "Italian" alone narrows the search, as does a word in answer to "which course?"."""
    if said.intent != "find_recipe" or not said.slots.get("has_request") or not said.terms:
        return None
    offered = said.slots["about"] if said.slots.get("question") == "narrow" else ()
    topics = (t for t in said.terms if t.property in ("dish", "title", "ingredient", "tag"))
    narrows = all(term.value in offered for term in topics)
    return Meaning("refine_request") if narrows and len(said.text.split()) <= BARE else None


def _follow_up(said: Utterance) -> Meaning | None:
    """A wish changes the open recipe if a swap can meet it, and otherwise the search."""
    if said.slots.get("has_recipe") and said.heard.signal("adding") and said.terms:
        return Meaning("adapt_recipe")
    if said.intent not in _FOLLOW_UPS:
        return None
    terms = reading_from(said.entities).request.terms
    if said.has("position") and terms:
        return Meaning("adapt_recipe")
    if not said.slots.get("has_recipe"):
        named = said.title and said.title.framed
        is_search = terms and not named and said.intent == "adapt_recipe"
        return Meaning("refine_request") if is_search else None
    swappable = bool(terms) and all(term.property in ADAPTABLE for term in terms)
    if swappable and not said.heard.signal("another"):
        return Meaning("adapt_recipe")
    return Meaning("refine_request") if said.heard.signal("quicker") else None


def _half_understood(said: Utterance) -> Meaning | None:
    if said.intent != UNPLACED or said.reading.not_food:
        return None
    if any(t.property in ("dish", "ingredient", "title", "diet") for t in said.terms):
        return Meaning(UNPLACED, "guess_recipe")
    guesses = load_yaml("wording/clarifications")["guesses"]
    close = [name for name, p in said.ranking.items() if name in guesses and p >= CLOSE_SECOND]
    return Meaning(UNPLACED, "guess_move", close) if close else None


_RULES: tuple[Callable[[Utterance], Meaning | None], ...] = (
    _pasted,
    _emergency,
    _settled_before,
    _answer,
    _correction,
    _identified_line,
    _set_phrase,
    _release,
    _may_eat,
    _open_allergy,
    _statement,
    _by_title,
    _follow_up,
    _bare_wish,
    _half_understood,
)
