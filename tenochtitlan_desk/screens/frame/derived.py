"""Keeps what takes a pass over the whole game, so that a refresh for another reason costs nothing."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from tenochtitlan_desk.rules.fold.state import GameState

T = TypeVar("T")

_LAG_S = 0.1
_REST = 40


class Derived(Generic[T]):
    """With `may_lag`, for a live page, a pass waits for the page's next tick and gets a fortieth of the time."""

    def __init__(self, derive: Callable[[GameState], T], *, may_lag: bool = False) -> None:
        self._derive, self._may_lag = derive, may_lag
        self._kept: tuple[GameState, int, T] | None = None
        self._rest_until = self._due_at = 0.0

    def of(self, state: GameState) -> T:
        if self._kept and self._kept[0] is state:
            _, entries, value = self._kept
            if entries == state.entry_count:
                return value
            if self._may_lag:
                # What is quick to show is painted first.
                self._due_at = self._due_at or max(self._rest_until, time.monotonic() + _LAG_S)
                if time.monotonic() < self._due_at:
                    return value
        began = time.thread_time()
        value = self._derive(state)
        cost = time.thread_time() - began
        self._kept = (state, state.entry_count, value)
        self._rest_until, self._due_at = time.monotonic() + cost * _REST, 0.0
        return value

    def forget(self) -> None:
        self._kept = None
