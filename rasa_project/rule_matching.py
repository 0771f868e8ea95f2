"""Remembers which rules fit a state. Rasa's policy tries every rule for each prediction."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import Any

from rasa.core.policies.rule_policy import RulePolicy
from rasa.shared.core.domain import State


class RuleMatcher:
    """Stands in for a loaded RulePolicy's `_get_possible_keys`, and asks it of each new state."""

    def __init__(self, policy: RulePolicy) -> None:
        self._is_applicable = policy._is_rule_applicable
        self._verdicts = lru_cache(maxsize=2048)(self._no_verdicts)

    def __call__(self, lookup: dict[str, Any], states: list[State]) -> set[str]:
        possible = set(lookup)
        for turn, state in enumerate(reversed(states)):
            tried, fitting = self._verdicts(turn, json.dumps(state, sort_keys=True))
            new = possible - tried
            # In this order, so that another thread finds no rule tried and not yet judged.
            fitting.update([rule for rule in new if self._is_applicable(rule, turn, state)])
            tried.update(new)
            possible &= fitting
        return possible

    @staticmethod
    def _no_verdicts(_turn: int, _state: str) -> tuple[set[str], set[str]]:
        return set(), set()
