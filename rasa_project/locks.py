"""A lock for each user, kept only while somebody holds it or waits for it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

L = TypeVar("L")


class UserLocks(Generic[L]):
    def __init__(self, make: Callable[[], L]) -> None:
        self._make = make
        self._locks: WeakValueDictionary[str, L] = WeakValueDictionary()
        self._guard = threading.Lock()

    def __getitem__(self, user: str) -> L:
        with self._guard:
            return self._locks.setdefault(user, self._make())
