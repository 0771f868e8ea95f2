"""What both bots do with a message: take it once, check who sent it, answer, and send that back."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

from knowledge.errors import LadleError
from knowledge.language.codes import find_code
from knowledge.recipes.importing.limits import MEGABYTE
from knowledge.replies.joining import told
from knowledge.replies.reply import Reply
from knowledge.store.chats import Chats
from knowledge.store.codes import Codes
from knowledge.store.database import DatabaseError
from knowledge.store.households import Households
from knowledge.store.leases import Lease
from knowledge.store.transcript import Transcript
from knowledge.wording import say
from rasa_project.assistant import Assistant
from rasa_project.channels.messenger import Arrival, Messenger, Upload, deliver
from rasa_project.channels.pieces import buttons_of, payload_digest
from rasa_project.channels.tasks import Tasks, log_failure
from rasa_project.channels.uploads import Uploads
from rasa_project.locks import UserLocks
from rasa_project.web.limits import Limits, RateLimit
from rasa_project.web.pace import Pace

# Shorter than a change of leader, so that the next one may take up what a crash left undone.
CLAIM_SECONDS = 8
# Telegram, the more patient of the two, sends an update again for up to a day.
HANDLED_SECONDS = 25 * 3600


class Desk:
    def __init__(
        self, messenger: Messenger, assistant: Assistant, uploads: Uploads, limits: Limits
    ) -> None:
        self._messenger = messenger
        self._assistant = assistant
        self._database = assistant.kitchen.database
        self._uploads = uploads
        self._max_upload_bytes = limits.max_upload_bytes
        self._messages = Pace("messages", limits.messages_per_minute, assistant.redis)
        self._warnings = RateLimit(1)
        self._queueing = UserLocks(asyncio.Lock)
        self.tasks = Tasks()

    def receive(self, arrival: Arrival) -> asyncio.Task[None]:
        """Returns at once. One person's messages are answered in the order of these calls."""
        return self.tasks.start(arrival.key, partial(self._handle, arrival))

    async def _handle(self, arrival: Arrival) -> None:
        user = f"{self._messenger.name}:{arrival.place.person}"
        if await self._messages.wait(user):
            if not self._warnings.wait(user):
                await self._messenger.send(arrival.place, Reply.of(say("channels.too_fast")))
            return
        async with self._queueing[user]:
            claim = Lease(self._database, f"{self._messenger.name}:{arrival.key}")
            try:
                if not await asyncio.to_thread(claim.take, CLAIM_SECONDS):
                    return
                reply = await self._answer(user, arrival)
            except Exception as error:
                log_failure(error)
                trouble = "database" if isinstance(error, DatabaseError) else "unforeseen"
                reply = Reply.of(say(f"trouble.{trouble}"))
            await deliver(self._messenger, arrival.place, reply)
            with suppress(DatabaseError):
                await asyncio.to_thread(claim.take, HANDLED_SECONDS)

    async def _answer(self, user: str, arrival: Arrival) -> Reply:
        if refusal := await asyncio.to_thread(self._admit, user, arrival):
            return refusal
        text = arrival.text
        if arrival.button:
            text = await asyncio.to_thread(self._payload, user, arrival.button)
            if not text:
                return Reply.of(say("channels.old_button"))
        if not text and not arrival.uploads:
            return Reply.of(say("channels.only_text"))
        reply = Reply()
        for number, upload in enumerate(arrival.uploads):
            reply = reply.then(await self._import(user, upload, f"{arrival.key}/{number}"))
        if text:
            reply = reply.then((await self._assistant.respond(user, text, arrival.key)).reply)
        return reply

    def _admit(self, user: str, arrival: Arrival) -> Reply | None:
        """What a stranger is told. Nothing of theirs is read or kept until they give a code."""
        codes = Codes(self._database)
        if self._messenger.private and not codes.is_paired(user):
            code = find_code(arrival.text)
            return told(codes.redeem(user, code)) if code else Reply.of(say("channels.unpaired"))
        Households(self._database).of_user(user)
        Chats(self._database).remember(user, arrival.place)
        return None

    def _payload(self, user: str, digest: str) -> str:
        entries = Transcript(self._database, user).latest()
        buttons = (button for entry in entries for button in buttons_of(entry.turn.reply))
        return next((button.payload for button in buttons if payload_digest(button) == digest), "")

    async def _import(self, user: str, upload: Upload, message_id: str) -> Reply:
        if upload.size > self._max_upload_bytes:
            megabytes = self._max_upload_bytes / MEGABYTE
            return Reply.of(say("channels.upload.too_large", megabytes=megabytes))
        try:
            data = await upload.fetch()
        except LadleError as error:
            log_failure(error)
            return Reply.of(say("channels.upload.not_fetched"))
        return (await self._uploads.take(user, upload.name, data, message_id)).reply
