"""A game's trades as the rows of a trade sheet that, imported into a new game, gives the same stocks and tills."""

from collections.abc import Iterator
from heapq import merge

from msgspec.structs import replace

from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.events import StockCounted, TradeBooked
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import stock_change
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.sheets.rows import TradeRow


def trade_rows(state: GameState) -> list[TradeRow]:
    """Void trades are left out. A count row stands wherever the stock moved without a trade."""
    gutters = (_of_gutter(gutter, state.rules.start_stock) for gutter in state.gutters.values())
    end_ms = state.rules.minutes * MINUTE_MS
    rows = (row for _, row in merge(*gutters, key=lambda dated: order_of(dated[0])))
    # Earlier releases stamp entries with any time that their clock has run to.
    return [replace(row, game_ms=end_ms) if (row.game_ms or 0) > end_ms else row for row in rows]


def _of_gutter(gutter: Gutter, stock: int) -> Iterator[tuple[Entry, TradeRow]]:
    def count(entry: Entry, stones: int, note: str = "") -> tuple[Entry, TradeRow]:
        return entry, TradeRow(
            place=0,
            colour=gutter.colour,
            action="count",
            stones=stones,
            gold=None,
            game_ms=entry.game_ms,
            district=None,
            note=note,
        )

    last = None
    for shift in gutter.shifts_in_order():
        if shift.opening and shift.counted != stock:
            last, stock = shift.opening.entry, shift.counted
            yield count(last, stock)
        totals = shift.totals
        for step in totals.steps:
            last, event = step.entry, step.event
            if isinstance(event, StockCounted):
                stock = event.stock
                yield count(last, stock, event.note)
            elif isinstance(event, TradeBooked) and step.id not in totals.voided:
                stock += stock_change(event.side, event.stones)
                yield (
                    last,
                    TradeRow(
                        place=0,
                        colour=event.colour,
                        action=event.side,
                        stones=event.stones,
                        gold=event.gold,
                        game_ms=last.game_ms,
                        district=event.district,
                        note=event.note,
                    ),
                )
    if last and max(stock, 0) != gutter.stock:
        yield count(last, gutter.stock)
