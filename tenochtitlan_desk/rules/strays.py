"""The copies of strays in the game that was really played. `desk/strays.py` says what a stray is.

A copy is a function of its original and its new game alone. So two masters, or one that was restored, can take the
same bookings over, and they count once.
"""

from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, hash_of
from tenochtitlan_desk.rules.fold.building_site import SiteEvent
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT
from tenochtitlan_desk.rules.kinds import event_of

JOURNAL = "strays"
MOVED = "moved-"
Booking = ev.TradeBooked | ev.TillToppedUp | ev.SlipIssued | ev.RowPaid | SiteEvent | ev.CityCounted
Undoing = ev.TradeVoided | ev.StepUndone


def undone_by(event: Undoing) -> str:
    return event.trade if isinstance(event, ev.TradeVoided) else event.entry


def undoing_of(entry_id: str, event: ev.Event | None) -> Undoing:
    if isinstance(event, ev.TradeBooked):
        return ev.TradeVoided(event.colour, event.shift, entry_id, after_sheet=event.after_sheet)
    return ev.StepUndone(entry_id)


def moved_stream(game: str, original: str) -> str:
    """Each copy is a stream of one entry."""
    return f"{MOVED}{hash_of(f'{game} {original}'.encode()).hex()}"


def moved(original: Entry, game: str, is_moved: Callable[[str], bool]) -> Iterator[Entry]:
    """The copy in `game`, and what takes the original back. Nothing for a step on a building that stays behind."""

    def copy_of(entry_id: str) -> str:
        return f"{moved_stream(game, entry_id)}:1"

    event = event_of(original)
    undoing: ev.Event | None = undoing_of(original.id, event)
    copy: ev.Event
    match event:
        case ev.TradeBooked():
            copy = replace(event, shift=MOVED_SHIFT, previous="", late=False, sheet="", after_sheet=0)
        case ev.TradeVoided():
            copy, undoing = ev.TradeVoided(event.colour, MOVED_SHIFT, copy_of(event.trade)), None
        case ev.StepUndone():
            copy, undoing = ev.StepUndone(copy_of(event.entry)), None
        case ev.FloorBegun() | ev.FloorFinished() | ev.RoofSet() if is_moved(event.building):
            copy = replace(event, building=copy_of(event.building), late=False)
        case ev.RowPaid() | ev.BuildingFounded():
            copy = replace(event, late=False)
        case ev.CityCounted():
            copy = replace(event, replaces=tuple(map(copy_of, event.replaces)), sheet="")
        case ev.TillToppedUp() | ev.SlipIssued():
            copy = event
        case _:
            return
    yield _alone(replace(original, game=game, game_ms=None), moved_stream(game, original.id), copy)
    if undoing:
        yield _alone(original, moved_stream(original.game, original.id), undoing)


def _alone(envelope: Entry, stream: str, event: ev.Event) -> Entry:
    body = msgspec.json.encode(event).decode()
    return replace(envelope, stream=stream, seq=1, kind=type(event).__name__, body=body)
