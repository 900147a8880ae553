"""Several series played side by side in small slices, so that a screen stays alive between them."""

from collections.abc import Iterator, Sequence

from tenochtitlan_desk.simulation.series import Series

_STEPS_A_SLICE = 100


def slices(series: Sequence[Series], games: int) -> Iterator[None]:
    """Brings each series up to `games`, the one that is behind first. A game left midway is not counted."""
    while (behind := min(series, key=lambda one: one.games)).games < games:
        game = behind.next_game()
        while all(game.yard.step() for _ in range(_STEPS_A_SLICE)):
            yield
        behind.count(game)
        yield
