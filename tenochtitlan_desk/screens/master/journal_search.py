"""Finds entries of a game, newest first. It reads no further than the page asked for."""

import heapq
from collections.abc import Iterator, Mapping
from typing import Literal

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, Order, Record, order_of
from tenochtitlan_desk.rules.fold.history import History, Stream
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.settings import Colour

Facet = Literal["gutter", "kind", "district", "device", "mark"]
Found = Record[ev.Event | None]

GROUPS: dict[str, tuple[type[ev.Event], ...]] = {
    "trades": (ev.TradeBooked, ev.TradeVoided),
    "counts": (ev.ShiftOpened, ev.StockCounted, ev.GutterCounted, ev.LevelCalled, ev.CountRequested),
    "till": (ev.TillToppedUp, ev.TillCounted),
    "base": (ev.SlipIssued, ev.RowPaid),
    "building": (ev.BuildingFounded, ev.FloorBegun, ev.FloorFinished, ev.RoofSet, ev.CityCounted),
    "clock": (ev.PlayBegun, ev.ClockSet),
    "sheets": (ev.SheetImported, ev.ListTypedIn, ev.SheetWithdrawn, ev.SheetRestored),
    "other": (
        ev.GameCreated,
        ev.PlanChanged,
        ev.GameJoined,
        ev.MasterTaken,
        ev.StepUndone,
        ev.TieBroken,
        ev.SiteSetAside,
        ev.ResultDeclared,
        ev.BoardSet,
        ev.FindingNoted,
    ),
}
"""Every kind of `events.KINDS` is named here once. A kind from a newer version is found under "other"."""
_KIND_OF = {event.__name__: kind for kind, events in GROUPS.items() for event in events}


def gutter_of(event: ev.Event | None) -> Colour | None:
    return getattr(event, "colour", None)


def district_of(state: GameState, event: ev.Event | None) -> Colour | None:
    if isinstance(event, ev.FloorBegun | ev.FloorFinished | ev.RoofSet):
        plot = state.site.plots.get(event.building)
        return plot.district if plot else None
    return getattr(event, "district", None)


def is_late(event: ev.Event | None) -> bool:
    return getattr(event, "late", False)


def is_struck(state: GameState, found: Found) -> bool:
    """Void, undone, or from a sheet that does not count."""
    event = found.event
    if isinstance(event, ev.TradeBooked) and state.gutters[event.colour].is_void(Record(found.entry, event)):
        return True
    return found.id in state.undone or not state.sheets.counts(getattr(event, "sheet", ""))


def authors(history: History, state: GameState) -> list[str]:
    return sorted({next(iter(stream.entries.values())).device for stream in _streams(history, state)})


def search(
    history: History, state: GameState, wanted: Mapping[Facet, str], before: Order | None
) -> Iterator[Found]:
    gutter, kind, district = wanted.get("gutter"), wanted.get("kind"), wanted.get("district")
    device, mark = wanted.get("device"), wanted.get("mark")
    shifts = (shift for one in state.gutters.values() for shift in one.shifts.values())
    withdrawn = state.undone.union(*(shift.totals.voided for shift in shifts))

    def candidates(stream: Stream) -> Iterator[Entry]:
        """The envelope and a look at the body's text rule most entries out before they are decoded."""
        for entry in sorted(stream.entries.values(), key=order_of, reverse=True):
            if (
                (not device or entry.device == device)
                and (not kind or _KIND_OF.get(entry.kind, "other") == kind)
                and (not gutter or gutter in entry.body)
                and (not district or "district" in entry.body or "building" in entry.body)
                and (mark != "void" or entry.id in withdrawn or "sheet" in entry.body)
                and (mark != "late" or "late" in entry.body)
                and (before is None or order_of(entry) < before)
            ):
                yield entry

    for entry in heapq.merge(*map(candidates, _streams(history, state)), key=order_of, reverse=True):
        found = Record(entry, event_of(entry))
        if (
            (not gutter or gutter_of(found.event) == gutter)
            and (not district or district_of(state, found.event) == district)
            and (not mark or (is_late(found.event) if mark == "late" else is_struck(state, found)))
        ):
            yield found


def _streams(history: History, state: GameState) -> list[Stream]:
    return [stream for (game, _), stream in history.streams.items() if game in state.game.members]
