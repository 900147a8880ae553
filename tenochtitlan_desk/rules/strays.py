"""The copies of strays in the game that was really played. `desk/strays.py` says what a stray is.

A copy is a function of its original and its new game alone. So two masters, or one that was restored, can take the
same bookings over, and they count once.
"""

from collections.abc import Callable, Collection, Iterable, Iterator

import msgspec
from msgspec.structs import replace

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, hash_of
from tenochtitlan_desk.rules.fold.building_site import SiteEvent
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT
from tenochtitlan_desk.rules.kinds import event_of

JOURNAL = "strays"
MOVED = "moved-"
Booking = ev.TradeBooked | ev.TillToppedUp | ev.SlipIssued | ev.RowPaid | SiteEvent | ev.CityCounted
Undoing = ev.TradeVoided | ev.StepUndone
_UNDOING = {ev.TradeVoided.__name__, ev.StepUndone.__name__}


def undone_by(entries: Iterable[Entry]) -> set[str]:
    """The ids of what these entries take back."""
    events = (event_of(entry) for entry in entries if entry.kind in _UNDOING)
    return {
        event.trade if isinstance(event, ev.TradeVoided) else event.entry
        for event in events
        if isinstance(event, Undoing)
    }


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
    copy: ev.Event
    match event:
        case ev.TradeBooked():
            copy = replace(event, shift=MOVED_SHIFT, previous="", late=False, sheet="", after_sheet=0)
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
    yield _taking_back(original)


def undoings_of_copies(history: History, entries: Iterable[Entry]) -> list[Entry]:
    """A helper may take back a booking that has been moved meanwhile. That takes back its copies too."""
    undone = undone_by(one for one in entries if one.kind in _UNDOING and not one.stream.startswith(MOVED))
    games = {game for game, stream in history.streams if stream.startswith(MOVED)} if undone else ()
    return [_taking_back(copy) for original in sorted(undone) for copy in _copies(history, games, original)]


def _copies(history: History, games: Collection[str], original: str) -> Iterator[Entry]:
    for game in games:
        stream = history.streams.get((game, moved_stream(game, original)))
        if stream and (copy := stream.entries.get(1)) and isinstance(event_of(copy), Booking):
            yield copy
            yield from _copies(history, games, copy.id)


def _taking_back(booking: Entry) -> Entry:
    return _alone(booking, moved_stream(booking.game, booking.id), undoing_of(booking.id, event_of(booking)))


def _alone(envelope: Entry, stream: str, event: ev.Event) -> Entry:
    body = msgspec.json.encode(event).decode()
    return replace(envelope, stream=stream, seq=1, kind=type(event).__name__, body=body)
