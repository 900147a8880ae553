"""A gutter's stock over the course of the game, for charts and for the time it stood empty."""

from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.state import GameState
from tenochtitlan_desk.rules.succession import shifts_in_order


def stock_history(state: GameState, colour: Colour) -> list[tuple[int, int]]:
    """(milliseconds, stock) from 0 to the present stock, never going back in time.

    The time is game time. In a game played without the clock it is the wall time since the first trade.
    """
    marks: list[tuple[Entry, int]] = []
    for shift in shifts_in_order(state.gutters[colour]):
        if shift.opening:
            marks.append((shift.opening.entry, shift.counted))
        marks += zip((step.entry for step in shift.tally.steps), shift.tally.stocks, strict=True)
    origin = None if state.clock else _first_trade_ms(state)
    history = [(0, state.rules.start_stock)]
    for entry, stock in marks:
        at = entry.game_ms if entry.game_ms is not None or origin is None else entry.wall_ms - origin
        history.append((max(at or 0, history[-1][0]), max(stock, 0)))
    return history


def _first_trade_ms(state: GameState) -> int | None:
    shifts = (shift for gutter in state.gutters.values() for shift in gutter.shifts.values())
    return min((shift.tally.steps[0].entry.wall_ms for shift in shifts if shift.tally.steps), default=None)
