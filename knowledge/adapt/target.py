"""What a swap is sought for."""

from __future__ import annotations

from dataclasses import dataclass

from knowledge.adapt.swap import Method, Replacement, Swap
from knowledge.terms import Term


@dataclass(frozen=True)
class Target:
    """A food that has to go, or to bring less of `nutrients`."""

    line: int | None
    food: str
    cause: Term | None
    nutrients: tuple[str, ...] = ()
    """The figures that a replacement must not make worse."""
    keep: float | None = None
    """Where a limit is the only objection: the share of its figure that may stay."""
    wanted: bool = False
    """The food was asked for, so it may be had in another state or amount but not replaced."""

    def swapped(
        self, add: tuple[Replacement, ...], method: Method, cost: float, reason: str = ""
    ) -> Swap:
        return Swap(((self.line, self.food),), add, method, cost, self.cause, reason)
