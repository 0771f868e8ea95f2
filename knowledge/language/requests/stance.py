"""How a thing that a message names is meant, and the cue in force while it is read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import takewhile

from knowledge.language.requests.chunks import Chunk


class Stance(Enum):
    WANT = "want"
    AVOID = "avoid"
    LACK = "lack"
    DISLIKE = "dislike"
    FORBID = "forbid"
    FREE = "free"
    """Of a dish: "egg-free"."""
    ALLERGY = "allergy"
    FINE = "fine"
    CLEARED = "cleared"
    """An allergy that is denied."""
    ASIDE = "aside"
    """Only spoken of: "a sauce for steak", "I had pizza yesterday"."""

    @property
    def strict(self) -> bool:
        return self in (Stance.FREE, Stance.ALLERGY)

    @property
    def negative(self) -> bool:
        return self not in (Stance.WANT, Stance.FINE, Stance.CLEARED, Stance.ASIDE)


BEFORE = {stance.value: stance for stance in Stance if stance is not Stance.FREE} | {
    "with": Stance.WANT,
    "make": Stance.WANT,
    "substitute": Stance.WANT,
    "no": Stance.AVOID,
    "free_of": Stance.FREE,
}
AFTER = {f"{stance.value}_after": stance for stance in Stance} | {"free": Stance.FREE}
SEPARATORS = ("and", "or", "comma")


@dataclass
class Mention:
    """A chunk that is no cue and no filler. `at` and `cue_at` are positions among the chunks."""

    chunk: Chunk
    at: int
    stance: Stance
    cue: str
    cue_at: int


@dataclass
class State:
    """The cue in force, the mentions that it has `taken`, and all that were `found` so far."""

    chunks: Sequence[Chunk]
    stance: Stance = Stance.WANT
    cue: str = ""
    cue_at: int = -1
    taken: list[Mention] = field(default_factory=list)
    found: list[Mention] = field(default_factory=list)

    def segment(self, at: int) -> list[Chunk]:
        """The chunks after this one, up to the next cue."""
        return list(takewhile(lambda chunk: not chunk.cue, self.chunks[at + 1 :]))

    def cue_of(self, at: int) -> str:
        return self.chunks[at].cue if 0 <= at < len(self.chunks) else ""


def may_be_food(chunk: Chunk) -> bool:
    return chunk.is_food or not chunk.senses


def is_separator(chunk: Chunk) -> bool:
    return chunk.cue in SEPARATORS
