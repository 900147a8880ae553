"""Keeps what takes a pass over the whole game, so that a refresh for another reason costs nothing."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tenochtitlan_desk.rules.state import GameState

T = TypeVar("T")


class Derived(Generic[T]):
    def __init__(self, derive: Callable[[GameState], T]) -> None:
        self._derive = derive
        self._kept: tuple[GameState, int, T] | None = None

    def of(self, state: GameState) -> T:
        if self._kept is None or self._kept[:2] != (state, state.entry_count):
            self._kept = (state, state.entry_count, self._derive(state))
        return self._kept[2]

    def forget(self) -> None:
        self._kept = None
