"""Whether each station is ready to play. Only the four gutters need a device."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import BOOKING_ROLES
from tenochtitlan_desk.device.sync.state import REMOVED, KnownDevice
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.phones import SEATS, Seat, stand_seat
from tenochtitlan_desk.rules.posts import Post, exchange_of
from tenochtitlan_desk.screens.parts.device_text import (
    contact_text,
    device_name,
    device_title,
    is_former_master,
    role_text,
)
from tenochtitlan_desk.wording import colour_name, tr

LOW_BATTERY = 30
"""Per cent, below which a tablet in sunlight may not last a game."""


class Condition(Struct, frozen=True):
    text: str
    ok: bool


class Readiness(Struct, frozen=True, kw_only=True):
    """Gutters of one exchange with what serves them, or a device that serves none."""

    seat: Seat | None
    title: str
    checks: list[Condition]
    device: str = ""
    staffed: bool = False
    """Whether the seat is served now: on paper, here, or by a device in reach."""

    @property
    def ready(self) -> bool:
        return all(check.ok for check in self.checks)


def battery_is_low(device: KnownDevice) -> bool:
    return device.battery is not None and device.battery < LOW_BATTERY and not device.plugged


def serves(device: KnownDevice, gutter: Gutter) -> bool:
    """A phone shows one of its stations at a time, and keeps the gutters that it has counted."""
    opening = holder.opening if device.phone and (holder := gutter.holder) else None
    holds = opening is not None and opening.entry.device == device.id
    return holds or (device.role == "stand" and gutter.colour in device.colours)


def stragglers_text(app: App) -> str:
    """Names the stations that would go on booking in another game."""
    members = app.desk.game.game.members
    behind = [
        device_title(app, device.id)
        for device in app.sync.state.devices
        if device.game and device.game not in members and device.role not in ("", "board", REMOVED)
    ]
    return (
        tr("Still in another game: {devices}. Have them connect first.", devices=", ".join(behind))
        if behind
        else ""
    )


def unreached_text(app: App) -> str:
    """Names the stations that would not hear of a change to the clock."""
    away = [
        device_title(app, device.id)
        for device in app.sync.state.devices
        if not device.in_reach and device.game in app.desk.game.game.members and device.role in BOOKING_ROLES
    ]
    return tr("Out of reach, so tell them yourself: {devices}.", devices=", ".join(away)) if away else ""


def seat_of(post: Post) -> Seat | None:
    """What a device would be at the post. None where no device is of use."""
    if post.gutters:
        return stand_seat(post.gutters)
    if post.district:
        return Seat("base", post.district)
    return Seat("site") if "site" in post.jobs else None


def is_at(seat: Seat, role: str, colours: Collection[str]) -> bool:
    """Whether a device with this role and these colours does some of the seat's work."""
    return role == seat.role and (not seat.colours or any(colour in colours for colour in seat.colours))


def rows_at(rows: Iterable[Readiness], seat: Seat) -> list[Readiness]:
    return [row for row in rows if row.seat and is_at(seat, row.seat.role, row.seat.colours)]


def readiness(app: App) -> list[Readiness]:
    rows = [row for post in app.desk.game.posts for row in _of_exchange(app, post)]
    listed = {row.device for row in rows}
    return rows + [
        Readiness(
            seat=_seat_of_device(one),
            title=device_title(app, one.id)
            if one.role == REMOVED or is_former_master(app, one.id)
            else device_name(app, one.id),
            checks=_checks(app, one),
            device=one.id,
            staffed=one.in_reach,
        )
        for one in app.sync.state.devices
        if one.id not in listed
    ]


def _seat_of_device(device: KnownDevice) -> Seat | None:
    """A tablet may keep several bases."""
    seats = [seat for seat in SEATS if is_at(seat, device.role, device.colours)]
    return replace(seats[0], others=tuple(c for seat in seats[1:] for c in seat.colours)) if seats else None


def _of_exchange(app: App, post: Post) -> Iterator[Readiness]:
    """One row, unless its gutters are served in different ways. Whatever serves them counts, planned or not."""
    state, devices = app.desk.game, [d for d in app.sync.state.devices if d.role != REMOVED]
    leader = state.master or app.desk.device
    ways: dict[KnownDevice | str, list[Gutter]] = {}
    for gutter in (state.gutters[colour] for colour in post.gutters):
        opening = gutter.holder.opening if gutter.holder else None
        serving: list[KnownDevice | str] = [device for device in devices if serves(device, gutter)]
        if gutter.calls and not serving:
            serving = ["paper"]
        elif opening and opening.entry.device == leader:
            serving.append("laptop")
        for way in serving or ["paper" if post.device == "paper" else "nothing"]:
            ways.setdefault(way, []).append(gutter)
    for way, gutters in ways.items():
        device = way if isinstance(way, KnownDevice) else None
        own = [_gutter_check(app, gutter, way) for gutter in gutters]
        if len(set(own)) > 1 or (len(own) > 1 and own[0].ok and way != "paper"):
            named = zip(gutters, own, strict=True)
            own = [Condition(f"{colour_name(state.rules, g.colour)}: {one.text}", one.ok) for g, one in named]
        titles = {"paper": tr("Paper"), "laptop": tr("This device"), "nothing": tr("No device")}
        yield Readiness(
            seat=stand_seat([gutter.colour for gutter in gutters]),
            title=titles[way] if isinstance(way, str) else device_name(app, way.id),
            checks=[*(_checks(app, device) if device else ()), *dict.fromkeys(own)],
            device=device.id if device else "",
            staffed=device.in_reach if device else way != "nothing",
        )


def _gutter_check(app: App, gutter: Gutter, way: KnownDevice | str) -> Condition:
    if way == "nothing":
        return Condition(tr("pair one, or use paper"), False)
    if way == "paper":
        return Condition(
            tr("called out: {n}", n=gutter.level) if gutter.calls else tr("needs no device"), True
        )
    return _count_check(gutter, way.id if isinstance(way, KnownDevice) else app.desk.device)


def vacant_seats(app: App) -> list[Seat]:
    """Of the exchanges."""
    seats = [(row.seat, row.staffed) for row in readiness(app) if row.seat and row.seat.role == "stand"]
    served = {colour for seat, staffed in seats if staffed for colour in seat.colours}
    return list(dict.fromkeys(seat for seat, _ in seats if not served.issuperset(seat.colours)))


def is_for_tablet(app: App, seat: Seat) -> bool:
    """Whether the plan gives this exchange a tablet."""
    return any(exchange_of(app.desk.game.rules, colour).device == "tablets" for colour in seat.colours)


def _ready_gutters(app: App) -> set[str]:
    rows = (row for row in readiness(app) if row.ready)
    return {colour for row in rows if row.seat and row.seat.role == "stand" for colour in row.seat.colours}


def ready_count(app: App) -> int:
    """Of the four gutters."""
    return len(_ready_gutters(app))


def ready_text(app: App) -> str:
    ready = _ready_gutters(app)
    states = [ready.issuperset(post.gutters) for post in app.desk.game.posts if post.gutters]
    return tr("{n} of {all} exchanges ready", n=sum(states), all=len(states))


def _checks(app: App, device: KnownDevice) -> list[Condition]:
    """The rules are part of the game, so a device in the same game prices alike."""
    same = device.game in app.desk.game.game.members
    checks = [Condition(contact_text(device), device.in_reach)]
    if device.age_s is not None:
        checks.append(Condition(tr("same game and rules") if same else tr("in another game"), same))
    if device.battery is not None:
        text = (
            tr("battery {n} %, charging", n=device.battery)
            if device.plugged
            else tr("battery {n} %", n=device.battery)
        )
        checks.append(Condition(text, not battery_is_low(device)))
    if device.practising:
        checks.append(Condition(tr("practising"), True))
    if given := app.intercom.notes.post_to_take(device.id):
        post = role_text(app.desk.game.rules, given.event.role or "", given.event.colours)
        checks.append(Condition(tr("not there yet: {post}", post=post), False))
    return checks


def _count_check(gutter: Gutter, device: str) -> Condition:
    own = [shift for shift in gutter.open_shifts if shift.opening and shift.opening.entry.device == device]
    if (request := gutter.count_request) and request.event.device in ("", device):
        return Condition(tr("asked to recount"), False)
    if not own:
        return Condition(
            tr("another device has the gutter") if gutter.present_holder else tr("not counted yet"), False
        )
    if gutter.contested:
        return Condition(tr("two devices on the gutter"), False)
    if gutter.doubt:
        return Condition(tr("asked to recount"), False)
    return Condition(tr("counted: {n}", n=own[-1].counted), True)
