"""The trade sheets that count in a game, and which of them a new sheet repeats."""

from collections import defaultdict

from msgspec import Struct

from tenochtitlan_desk.rules.entry import by_order
from tenochtitlan_desk.rules.events import StockCounted, TradeBooked
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.sheets.likeness import rows_repeated
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow


class Repeat(Struct, frozen=True):
    """A booked sheet of `rows` rows, of which the new one has `shared`. `copy` is the id of its entry."""

    digest: str
    copy: str
    name: str
    rows: int
    shared: int


def repeats(state: GameState, sheet: Sheet) -> list[Repeat]:
    """A building sheet repeats none: it replaces the counts of its districts anyway."""
    if not sheet.trades or not state.sheets.first:
        return []
    booked = _rows_by_copy(state)
    return [
        Repeat(digest=copy.event.hash, copy=copy.id, name=copy.event.name, rows=len(rows), shared=shared)
        for copy in sorted(state.sheets.first.values(), key=by_order)
        if (rows := booked.get(copy.id)) and (shared := rows_repeated(rows, sheet.trades))
    ]


def _rows_by_copy(state: GameState) -> dict[str, list[TradeRow]]:
    rows: dict[str, list[TradeRow]] = defaultdict(list)
    shifts = (shift for gutter in state.gutters.values() for shift in gutter.shifts.values())
    for step in (step for shift in shifts for step in shift.totals.steps):
        event, game_ms = step.event, step.entry.game_ms
        if isinstance(event, StockCounted):
            rows[event.sheet].append(
                TradeRow(place=0, colour=event.colour, action="count", stones=event.stock, game_ms=game_ms)
            )
        elif isinstance(event, TradeBooked) and event.sheet:
            row = TradeRow(
                place=0,
                colour=event.colour,
                action=event.side,
                stones=event.stones,
                gold=event.gold,
                game_ms=game_ms,
                district=event.district,
                note=event.note,
            )
            rows[event.sheet].append(row)
    return rows
