"""Whether each station is ready to play. Only the four gutters need a device."""

from msgspec import Struct

from tenochtitlan_desk.device.network.network_state import REMOVED, Device
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.parts.device_text import contact_text, device_name, device_title
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.wording import tr

LOW_BATTERY = 30
"""Per cent, below which a tablet in sunlight may not last a game."""


class Condition(Struct, frozen=True):
    text: str
    ok: bool


class Readiness(Struct, frozen=True):
    """A gutter with one of its devices, a gutter with none, or a device with no gutter."""

    gutter: Swatch | None
    device: str
    title: str
    checks: list[Condition]
    ready: bool


def battery_is_low(device: Device) -> bool:
    return device.battery is not None and device.battery < LOW_BATTERY and not device.plugged


def serves(device: Device, gutter: Gutter) -> bool:
    """A phone shows one of its stations at a time, and keeps the gutters that it has counted."""
    opening = holder.opening if device.phone and (holder := gutter.holder) else None
    holds = opening is not None and opening.entry.device == device.id
    return holds or (device.role == "stand" and gutter.colour in device.colours)


def stragglers_text(station: Station) -> str:
    """Names the stations that would go on booking in another game."""
    members = station.desk.game.game.members
    behind = [
        device_title(station, device.id)
        for device in station.network.state.devices
        if device.game and device.game not in members and device.role not in ("", "board", REMOVED)
    ]
    return (
        tr("Still in another game: {devices}. Have them connect first.", devices=", ".join(behind))
        if behind
        else ""
    )


def readiness(station: Station) -> list[Readiness]:
    state, devices = station.desk.game, station.network.state.devices
    rows = []
    for colour, gutter in state.gutters.items():
        tag = swatch(state.rules, colour)
        serving = [device for device in devices if device.role != REMOVED and serves(device, gutter)]
        for device in serving:
            checks = [*_checks(station, device), _count_check(gutter, device)]
            rows.append(_row(tag, device.id, device_name(station, device.id), checks))
        holder = gutter.holder.opening if gutter.holder else None
        if gutter.calls and not serving:
            rows.append(_row(tag, "", tr("Paper"), [Condition(tr("called out: {n}", n=gutter.level), True)]))
        elif holder and holder.entry.device == station.desk.device:
            rows.append(
                _row(tag, "", tr("This device"), [Condition(tr("counted: {n}", n=holder.event.stock), True)])
            )
        elif not serving:
            rows.append(_row(tag, "", tr("No device"), [Condition(tr("pair one, or use paper"), False)]))
    listed = {row.device for row in rows}
    return rows + [
        _row(None, device.id, device_title(station, device.id), _checks(station, device))
        for device in devices
        if device.id not in listed
    ]


def ready_count(station: Station) -> int:
    return len({row.gutter.key for row in readiness(station) if row.gutter and row.ready})


def ready_text(station: Station) -> str:
    return tr("{n} of {all} exchanges ready", n=ready_count(station), all=len(COLOURS))


def _row(gutter: Swatch | None, device: str, title: str, checks: list[Condition]) -> Readiness:
    return Readiness(
        gutter=gutter, device=device, title=title, checks=checks, ready=all(check.ok for check in checks)
    )


def _checks(station: Station, device: Device) -> list[Condition]:
    """The rules are part of the game, so a device in the same game prices alike."""
    same = device.game in station.desk.game.game.members
    checks = [
        Condition(contact_text(device), device.in_reach),
        Condition(tr("same game and rules") if same else tr("in another game"), same),
    ]
    if device.battery is not None:
        text = (
            tr("battery {n} %, charging", n=device.battery)
            if device.plugged
            else tr("battery {n} %", n=device.battery)
        )
        checks.append(Condition(text, not battery_is_low(device)))
    return checks


def _count_check(gutter: Gutter, device: Device) -> Condition:
    own = [shift for shift in gutter.open_shifts if shift.opening and shift.opening.entry.device == device.id]
    if (request := gutter.count_request) and request.event.device in ("", device.id):
        return Condition(tr("asked to recount"), False)
    if not own:
        return Condition(
            tr("another device has the gutter") if gutter.holder else tr("not counted yet"), False
        )
    if gutter.contested:
        return Condition(tr("two devices on the gutter"), False)
    return Condition(tr("counted: {n}", n=own[-1].counted), True)
