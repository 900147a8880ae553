"""What a paper sheet says, whatever file and language it was typed in."""

from hashlib import blake2b
from typing import Literal

import msgspec
from msgspec import Struct

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import Colour

Action = Literal["buy", "sell", "count"]
RemarkKind = Literal[
    "spare_tab",
    "hidden_tab",
    "unread_column",
    "title",
    "totals",
    "no_entry",
    "cancelled",
    "repeated",
    "several",
    "remark",
    "ignored",
    "ignored_gold",
    "totals_differ",
    "uncomputed",
]


class TradeRow(Struct, frozen=True, gc=False):
    """`place` is the row's number in the file. `gold` is None where the helper wrote none."""

    place: int
    colour: Colour
    action: Action
    stones: int
    gold: int | None = None
    game_ms: int | None = None
    district: Colour | None = None
    note: str = ""


class BuildingRow(Struct, frozen=True):
    district: Colour
    building: Building


class Remark(Struct, frozen=True):
    """What the reader passed over or filled in, with the numbers of the rows or the names of the tabs or columns."""

    kind: RemarkKind
    places: tuple[str, ...]


class TypedList(Struct, frozen=True):
    """The lines of a phone's list of waiting bookings that a sheet was typed from, by their numbers."""

    device: str
    after: int
    up_to: int


class Sheet(Struct, frozen=True):
    """Holds trades or buildings, never both. `exported_from` names the games whose export it is."""

    name: str
    trades: tuple[TradeRow, ...] = ()
    buildings: tuple[BuildingRow, ...] = ()
    exported_from: frozenset[str] = frozenset()
    remarks: tuple[Remark, ...] = ()
    amounts: dict[TradeRow, tuple[str, int]] = {}
    """For a row without gold: heading and number of an unread column that may mean gold."""
    notes: dict[str, list[str]] = {}
    """What the typist noted beside rows that are booked, each with its rows."""
    of_list: TypedList | None = None

    @property
    def rows(self) -> int:
        return len(self.trades) + len(self.buildings)

    def digest(self) -> str:
        """Journals hold this hash, so what goes into it never changes.

        Only the order within a gutter means anything; the order of buildings means nothing.
        """
        trades = [
            (row.colour, row.action, row.stones, row.gold, row.game_ms, row.district, row.note.casefold())
            for row in sorted(self.trades, key=lambda row: row.colour)
        ]
        buildings = sorted(
            (row.district, row.building.kind, row.building.floors, row.building.roof)
            for row in self.buildings
        )
        parts = [trades, buildings, self.of_list] if self.of_list else [trades, buildings]
        return blake2b(msgspec.json.encode(parts), digest_size=16).hexdigest()
