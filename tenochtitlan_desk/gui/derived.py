"""Keeps what takes a pass over the whole game, so that a refresh for another reason costs nothing."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from tenochtitlan_desk.rules.state import GameState

T = TypeVar("T")

_NOTICEABLE_S = 0.02
_REST = 40


class Derived(Generic[T]):
    """With `may_lag`, for a live page, a pass that is slow enough to notice gets a fortieth of the time."""

    def __init__(self, derive: Callable[[GameState], T], *, may_lag: bool = False) -> None:
        self._derive, self._may_lag = derive, may_lag
        self._kept: tuple[GameState, int, T] | None = None
        self._rest_until = 0.0

    def of(self, state: GameState) -> T:
        if self._kept and self._kept[0] is state:
            _, entries, value = self._kept
            if entries == state.entry_count or time.monotonic() < self._rest_until:
                return value
        began = time.thread_time()
        value = self._derive(state)
        cost = time.thread_time() - began
        self._kept = (state, state.entry_count, value)
        self._rest_until = time.monotonic() + cost * _REST if self._may_lag and cost > _NOTICEABLE_S else 0.0
        return value

    def forget(self) -> None:
        self._kept = None
