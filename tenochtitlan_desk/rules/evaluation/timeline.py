"""A gutter's stock over the course of the game, for charts and for the time it stood empty."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate

from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.skipped_time import cuts, played_ms


def stock_history(state: GameState, colour: Colour) -> list[tuple[int, int]]:
    """(milliseconds, stock) from 0 to the present stock, never going back in time.

    The time is the time played. In a game played without the clock it is the wall time since the first trade.
    """
    marks: list[tuple[Entry, int]] = []
    for shift in state.gutters[colour].shifts_in_order():
        if shift.opening:
            marks.append((shift.opening.entry, shift.counted))
        marks += zip((step.entry for step in shift.totals.steps), shift.totals.stocks, strict=True)
    marks += [(call.entry, call.event.stock) for call in state.gutters[colour].calls]
    origin = None if state.clock else _first_trade_ms(state)
    times = [
        (entry.game_ms or 0) if entry.game_ms is not None or origin is None else entry.wall_ms - origin
        for entry, _ in marks
    ]
    # An unconfirmed clock may be days ahead. It must not drag all that follows beyond the end.
    for index in reversed(range(len(times) - 1)):
        if times[index] >= state.rules.minutes * MINUTE_MS:
            times[index] = min(times[index], times[index + 1])
    history, skipped = [(0, state.rules.start_stock)], cuts(state)
    for at, (_, stock) in zip(_in_order(times), marks, strict=True):
        history.append((played_ms(skipped, at), max(stock, 0)))
    return history


def present_ms(
    state: GameState, histories: Mapping[Colour, list[tuple[int, int]]], elapsed_ms: int | None
) -> int:
    """How far the game has got, on the scale of `histories`. `elapsed_ms` is what the game clock shows.

    The highest stamp would not do, since one device's clock may be ahead. Without a clock the latest trade tells.
    """
    if elapsed_ms is not None:
        return played_ms(cuts(state), elapsed_ms)
    held = [(g.holder.totals.latest, colour) for colour, g in state.gutters.items() if g.holder]
    return histories[max(held)[1]][-1][0] if held else 0


def _in_order(times: list[int]) -> list[int]:
    """Keeps as many times as can rise together, and fits each of the others between its neighbours."""
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for index, at in enumerate(times):
        if at > 0:  # Zero stands for no time.
            length = bisect_right(ends, at, key=times.__getitem__)
            before[index] = ends[length - 1] if length else None
            ends[length : length + 1] = [index]
    fitted, kept, ceiling = list(times), ends[-1] if ends else None, times[ends[-1]] if ends else 0
    for index in reversed(range(len(times))):
        if index == kept:
            ceiling, kept = times[index], before[index]
        fitted[index] = min(times[index], ceiling)
    return list(accumulate(fitted, max, initial=0))[1:]


def _first_trade_ms(state: GameState) -> int | None:
    """The earliest wall time that lies within a game's length of most others."""
    shifts = (shift for gutter in state.gutters.values() for shift in gutter.shifts.values())
    times = sorted(step.entry.wall_ms for shift in shifts for step in shift.totals.steps)
    if not times:
        return None
    return times[bisect_left(times, times[len(times) // 2] - state.rules.minutes * MINUTE_MS)]
