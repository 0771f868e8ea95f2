"""The base of Ladle's actions, which read entities and slots, call knowledge, and reply."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from dataclasses import asdict
from functools import cached_property
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.exchange import current_exchange, current_kitchen
from knowledge.adapt.adapted import AdaptedRecipe
from knowledge.household.profile import InForce, Profile
from knowledge.household.telling import checked_for
from knowledge.kitchen import Kitchen
from knowledge.language.entities import reading_from
from knowledge.language.reading import Reading
from knowledge.replies.reply import Reply
from knowledge.store.conversation import Conversation
from knowledge.store.households import Households
from knowledge.store.shown import ShownRecipes


class Context:
    """Who is speaking, what they said, and all that an action may call on."""

    def __init__(self, tracker: Tracker) -> None:
        self.tracker = tracker
        self.events: list[dict[str, Any]] = []
        """Rasa events for the action to return."""
        self._marked = False

    @property
    def kitchen(self) -> Kitchen:
        return current_kitchen()

    @property
    def user(self) -> str:
        """Rasa's own channels let a client choose its id, so those ids are kept apart."""
        sender = str(self.tracker.sender_id)
        return sender if current_exchange() else f"rasa:{sender}"

    @cached_property
    def household(self) -> str:
        return Households(self.kitchen.database).of_user(self.user)

    @property
    def conversation(self) -> Conversation:
        return Conversation(self.kitchen.database, self.user)

    @property
    def shown(self) -> ShownRecipes:
        return ShownRecipes(self.kitchen.database, self.user)

    @property
    def profile(self) -> Profile:
        """The household's people, size, units and region."""
        return self.kitchen.profile(self.household)

    @property
    def in_force(self) -> InForce:
        return self.kitchen.in_force(self.household)

    def recipe(self) -> AdaptedRecipe | None:
        """The recipe in hand, with its status and warnings against the restrictions of now."""
        kept = self.shown.get(self.slot("recipe")) if self.slot("recipe") else None
        return kept and self.rechecked(kept)

    def rechecked(self, recipe: AdaptedRecipe) -> AdaptedRecipe:
        """For any recipe that was stored: an allergy may have been stated since."""
        return self.kitchen.recheck(recipe, self.household, self.conversation.request())

    def hold(self, recipe: AdaptedRecipe | None) -> None:
        """Replace the recipe in hand. "Undo" brings back the one before."""
        self.mark()
        self.take_up(self.shown.keep(recipe) if recipe else None)

    def take_up(self, id: str | None) -> None:
        self.set_slot("recipe", id)
        self.set_slot("has_recipe", True if id else None)

    def mark(self) -> None:
        """Call before changing the request or the recipe. One message is undone as a whole."""
        if not self._marked:
            self.conversation.mark(self.slot("recipe"))
            self._marked = True

    def ask(self, question: str, about: object = None, *, yes_or_no: bool = True) -> None:
        """Leave a question open for one message, in which the slot `answering` names it."""
        self.set_slot("question", question)
        self.set_slot("about", about)
        self.set_slot("asking", yes_or_no or None)

    @property
    def text(self) -> str:
        """The message, for quoting. What it means is in the entities."""
        return str(self.tracker.latest_message.get("text") or "")

    @cached_property
    def reading(self) -> Reading:
        """The wishes in the message, from its entities."""
        return reading_from(self.tracker.latest_message.get("entities", []))

    @cached_property
    def previous_reading(self) -> Reading:
        """The wishes in the message before this one."""
        said = [event for event in self.tracker.events if event["event"] == "user"]
        return reading_from(said[-2]["parse_data"]["entities"] if len(said) > 1 else [])

    def entity(self, name: str) -> Any:
        """The value of the message's first entity of that name, or None."""
        entities = self.tracker.latest_message.get("entities", [])
        return next((entity["value"] for entity in entities if entity["entity"] == name), None)

    def slot(self, name: str) -> Any:
        return self.tracker.get_slot(name)

    def set_slot(self, name: str, value: object) -> None:
        """For ids and the small values that rules depend on; the rest belongs in the database."""
        if self.slot(name) != value:
            self.tracker.slots[name] = value
            self.events.append(SlotSet(name, value))


class LadleAction(Action, ABC):
    """Set `action_name` and write `reply`. It runs off the event loop, so it may block."""

    action_name: ClassVar[str]

    @abstractmethod
    def reply(self, context: Context) -> Reply | None:
        """What to say, if anything."""

    def name(self) -> str:
        return self.action_name

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[dict[str, Any]]:
        context = Context(tracker)
        if exchange := current_exchange():
            exchange.reply = exchange.reply.then(self._checked_reply(context) or Reply())
        elif reply := await asyncio.to_thread(self._reply_in_action_server, context):
            buttons = [asdict(button) for button in reply.buttons]
            dispatcher.utter_message(text=reply.text, buttons=buttons)
        return context.events

    def _reply_in_action_server(self, context: Context) -> Reply | None:
        # Rows of a conversation refer to their user, whom nothing else has met in this process.
        Households(context.kitchen.database).of_user(context.user)
        return self._checked_reply(context)

    def _checked_reply(self, context: Context) -> Reply | None:
        """Whatever shows a recipe says whom it was checked for."""
        reply = self.reply(context)
        if reply and reply.cards:
            return reply.then(Reply.of(checked_for(context.in_force, context.user)))
        return reply
