"""Long work as generators that pause often, so that a screen stays alive between the slices and can stop."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

from tenochtitlan_desk.simulation.series import Series

T = TypeVar("T")
Work = Generator[None, None, T]
"""Returns its result once it has been iterated to the end."""


def slices(series: Sequence[Series], games: int) -> Iterator[None]:
    """Brings each series up to `games`, the one that is behind first. A game left midway is not counted."""
    while (behind := min(series, key=lambda one: one.games)).games < games:
        game = behind.next_game()
        yield from game.play_in_slices()
        behind.count(game)
        yield


def finish(work: Work[T]) -> T:
    """Does it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
