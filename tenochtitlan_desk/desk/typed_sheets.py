"""A paper sheet while it is typed into the app. It stays on this device, through a restart too, until it is booked."""

from collections.abc import Sequence

from msgspec.structs import replace

from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.ladder import check_stock
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_STONES, Colour
from tenochtitlan_desk.rules.sheets.rows import TradeRow


def rows(desk: Desk, colour: Colour) -> list[TradeRow]:
    return desk.local.get(_key(desk, colour), list[TradeRow], [])


def keep(desk: Desk, colour: Colour, typed: Sequence[TradeRow]) -> None:
    """Numbers the rows anew. A row that no sheet could hold is refused."""
    for row in typed:
        if row.action == "count":
            check_stock(row.stones)
        elif not 1 <= row.stones <= MOST_STONES:
            raise Refusal("lot_out_of_range", stones=row.stones, most=MOST_STONES)
        if (row.game_ms or 0) > desk.game.rules.minutes * MINUTE_MS:
            raise Refusal("time_out_of_range", minutes=desk.game.rules.minutes)
    desk.local.set(_key(desk, colour), [replace(row, place=place) for place, row in enumerate(typed, 1)])


def priced(desk: Desk, colour: Colour, lister: str = "") -> list[sheets.PricedRow]:
    """`lister` is the phone whose list the rows seem to be."""
    return sheets.price_draft(desk, colour, rows(desk, colour), lister)


def _key(desk: Desk, colour: Colour) -> str:
    return f"typed/{desk.game.game.id}/{colour}"
