"""What a phone is told of the game: as much as its seat's screen shows, and no more.

ui/web/snapshots.d.ts is generated from these records.
"""

import msgspec
from msgspec import Raw, Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.intercom.events import NEEDS, Need
from tenochtitlan_desk.rules.phones import PhoneRole, Seat
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.web import tables
from tenochtitlan_desk.web.snapshots import intercom
from tenochtitlan_desk.web.snapshots.board import BoardSnapshot, board_snapshot
from tenochtitlan_desk.web.snapshots.count import CountSnapshot, count_snapshot
from tenochtitlan_desk.web.snapshots.districts import (
    BaseSnapshot,
    SiteSnapshot,
    base_snapshot,
    site_snapshot,
)
from tenochtitlan_desk.web.snapshots.stand import ShiftNews, StandSnapshot, shift_news, stand_snapshot
from tenochtitlan_desk.wording import language

STATIONS: dict[PhoneRole, type[Struct]] = {
    "stand": StandSnapshot,
    "base": BaseSnapshot,
    "site": SiteSnapshot,
    "count": CountSnapshot,
    "board": BoardSnapshot,
}


class Snapshot(Struct, frozen=True, kw_only=True):
    """`station` is the seat's own part, one of `STATIONS`; the rest is for the frame. `language` is the master's.

    Every seat hears how the phone's `shifts` stand, so that a stand's tab that is opened later, offline, knows too.
    `typed` has the numbers up to which the leader has typed the phone's list in, for one gutter or for all of it.
    """

    language: str
    practice: bool
    looks: dict[Colour, tables.Look]
    signals: tables.Signals
    needs: tuple[Need, ...]
    calls: list[intercom.Call]
    messages: list[intercom.Message]
    shifts: dict[str, ShiftNews]
    typed: list[tuple[Colour | None, int]]
    station: Raw


def snapshot(app: App, seat: Seat, device: str, projector: Projector) -> Snapshot:
    """`device` is the phone's id."""
    state = app.desk.game
    own = board_snapshot(projector) if seat.role == "board" else seat_snapshot(app, seat, device)
    return Snapshot(
        language=language(),
        practice=state.game.practice,
        looks=tables.looks(state.rules),
        signals=tables.signals(state.rules),
        needs=NEEDS,
        calls=intercom.calls(app, device),
        messages=intercom.messages(app, device),
        shifts=shift_news(state, device),
        typed=[(typed.colour, typed.up_to) for typed in state.sheets.lists_of(device)],
        station=Raw(msgspec.json.encode(own)),
    )


def seat_snapshot(app: App, seat: Seat, device: str) -> Struct | None:
    state = app.desk.game
    match seat.role:
        case "stand" if seat.colour:
            return stand_snapshot(state, seat.colour, device, seat.others)
        case "base" if seat.colour:
            return base_snapshot(state, seat.colour)
        case "site":
            return site_snapshot(state, device)
        case "count":
            return count_snapshot(app, device)
    return None
