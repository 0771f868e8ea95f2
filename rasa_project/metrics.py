"""Counts and timings for Prometheus. No label holds anything that a client chose."""

from __future__ import annotations

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from knowledge.replies.turn import Turn

_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    """Of one process; Prometheus adds up the replicas."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._turns = Counter(
            "ladle_turns", "Messages answered.", ("channel", "intent", "failed"), registry=registry
        )
        self._seconds = Histogram(
            "ladle_turn_seconds",
            "From a message's arrival to its answer, waiting included.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.in_hand = Gauge(
            "ladle_turns_in_hand", "Messages being answered or waiting.", registry=registry
        )
        self.responses = Counter(
            "ladle_http_responses", "HTTP responses.", ("route", "status"), registry=registry
        )
        self.healthy = Gauge("ladle_healthy", "1 if /health would give 200.", registry=registry)

    def answered(self, user: str, turn: Turn, seconds: float) -> None:
        self._turns.labels(user.partition(":")[0], turn.intent, str(turn.failed).lower()).inc()
        self._seconds.observe(seconds)
