"""A gutter's stock over the course of the game, for charts and for the time it stood empty."""

from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.succession import shifts_in_order
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Colour


def stock_history(state: GameState, colour: Colour) -> list[tuple[int, int]]:
    """(milliseconds, stock) from 0 to the present stock, never going back in time.

    The time is game time. In a game played without the clock it is the wall time since the first trade.
    """
    marks: list[tuple[Entry, int]] = []
    for shift in shifts_in_order(state.gutters[colour]):
        if shift.opening:
            marks.append((shift.opening.entry, shift.counted))
        marks += zip((step.entry for step in shift.totals.steps), shift.totals.stocks, strict=True)
    origin = None if state.clock else _first_trade_ms(state)
    times = [
        (entry.game_ms or 0) if entry.game_ms is not None or origin is None else entry.wall_ms - origin
        for entry, _ in marks
    ]
    # An unconfirmed clock may be days ahead. It must not drag all that follows beyond the end.
    for index in reversed(range(len(times) - 1)):
        if times[index] > state.rules.minutes * MINUTE_MS:
            times[index] = min(times[index], times[index + 1])
    history = [(0, state.rules.start_stock)]
    for at, (_, stock) in zip(times, marks, strict=True):
        history.append((max(at, history[-1][0]), max(stock, 0)))
    return history


def _first_trade_ms(state: GameState) -> int | None:
    shifts = (shift for gutter in state.gutters.values() for shift in gutter.shifts.values())
    return min((shift.totals.steps[0].entry.wall_ms for shift in shifts if shift.totals.steps), default=None)
