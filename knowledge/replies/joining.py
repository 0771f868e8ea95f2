"""What someone is told when they give a one-time code."""

from __future__ import annotations

from knowledge.replies.reply import Reply
from knowledge.store.codes import ATTEMPT_MINUTES, Outcome
from knowledge.wording import say


def told(outcome: Outcome) -> Reply:
    return Reply.of(say(f"linking.outcome.{outcome.value}", minutes=ATTEMPT_MINUTES))
