"""The map of the yard on the stations' page: each post is a key, and says what is wrong there or bears a tick."""

from msgspec.structs import replace

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.documents.yard_map import Spot, YardMap
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.screens.parts.readiness import (
    Readiness,
    is_at,
    rows_at,
    seat_of,
    vacant_seats,
)
from tenochtitlan_desk.screens.planning.plan_view import map_of
from tenochtitlan_desk.wording import colour_name, tr


def code_name(seat: Seat) -> str:
    return "_".join(["code", seat.role, *seat.colours])


def _state_text(row: Readiness) -> str:
    """In a few words, for the map: the first thing that is wrong, or else a tick."""
    if wrong := next((check.text for check in row.checks if not check.ok), ""):
        return f"{row.title}: {wrong}" if row.device or row.staffed else tr("no device yet")
    counted = row.device and row.seat and row.seat.role == "stand"
    return f"✓ {row.title} · {tr('counted')}" if counted else f"✓ {row.title}"


def map_with_states(app: App, rows: list[Readiness], shown: Seat | None) -> YardMap:
    """`shown` is the post that the panel beside the map is about."""
    yard, vacant = map_of(app.desk.game.rules), vacant_seats(app)
    return replace(yard, spots=[_with_state(app, spot, rows, vacant, shown) for spot in yard.spots])


def _with_state(app: App, spot: Spot, rows: list[Readiness], vacant: list[Seat], shown: Seat | None) -> Spot:
    if (seat := seat_of(spot.post)) is None:
        return spot
    selected = shown is not None and is_at(seat, shown.role, shown.colours)
    spot = replace(spot, key=code_name(seat), selected=selected)
    there = rows_at(rows, seat)
    # A device that has fallen silent is no news once another does its work.
    telling = [row for row in there if row.staffed or row.seat in vacant] or there
    if not telling:
        return spot
    tone = "good" if all(row.ready for row in telling) else "warning"
    # There is room for one state, and what is wrong comes first.
    first, rules = min(telling, key=lambda row: row.ready), app.desk.game.rules
    part = first.seat.colours if first.seat and set(first.seat.colours) < set(seat.colours) else ()
    names = ", ".join(colour_name(rules, colour) for colour in part)
    note = f"{names}: {_state_text(first)}" if part and not first.ready else _state_text(first)
    return replace(spot, crew=None, note=note, tone=tone)
