"""Whether the result is final, and what could still change it."""

from typing import Literal, cast

from msgspec import Struct

from tenochtitlan_desk.desk import count_drafts, strays
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.network.network_state import Device
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation.count_checks import counted_city
from tenochtitlan_desk.rules.evaluation.findings import Finding, open_count_findings
from tenochtitlan_desk.rules.events import FindingNoted
from tenochtitlan_desk.rules.settings import COLOURS, Colour

DeviceCause = Literal["elsewhere", "incomplete", "unsaved", "silent"]


class CountDoubt(Struct, frozen=True):
    cause: Literal["unsaved", "missing", "disagree", "odd"]
    district: Colour
    finding: Finding | None = None
    """What is odd. Ticking it off decides that the count is right."""


class DeviceDoubt(Struct, frozen=True):
    """Noting the key `waiver` decides to do without the device."""

    cause: DeviceCause
    device: str
    waiver: str


def is_final(station: Station) -> bool:
    return not (count_doubts(station.desk) or device_doubts(station) or strays.undecided(station.desk))


def count_doubts(desk: Desk) -> list[CountDoubt]:
    unsaved, found = count_drafts.unsaved_districts(desk), []
    for district in COLOURS:
        cities = [counted_city(c.event.buildings) for c in desk.game.city_counts(district)]
        if district in unsaved:
            found.append(CountDoubt("unsaved", district))
        elif not cities:
            found.append(CountDoubt("missing", district))
        elif any(city != cities[-1] for city in cities):
            found.append(CountDoubt("disagree", district))
    odd = open_count_findings(desk.game)
    return found + [CountDoubt("odd", cast("Colour", one.facts["district"]), one) for one in odd]


def device_doubts(station: Station) -> list[DeviceDoubt]:
    noted = {record.event.key for record in station.desk.game.records(FindingNoted)}
    found = []
    register = station.phones.register
    watching = {device for device, one in (register.phones | register.owing).items() if one.only_watches}
    for device in (one for one in station.network.state.devices if one.id not in watching):
        # A device that comes back, or turns out to hold more, is asked about again.
        waiver = f"device_waived/{device.id}/{device.in_reach:d}{device.complete:d}"
        waiver = "/".join((waiver, *device.unsaved)) + (f"/{device.returns}" if device.returns else "")
        if waiver not in noted and (cause := _cause(station.desk, device)):
            found.append(DeviceDoubt(cause, device.id, waiver))
    return found


def _cause(desk: Desk, device: Device) -> DeviceCause | None:
    """Any device can take a final count. Only a board is assumed not to, unless it has said so."""
    if device.in_reach and device.game and device.game not in desk.game.game.members:
        return "elsewhere"
    if device.age_s is not None and not device.complete:
        return "incomplete"
    if device.unsaved and device.game in desk.game.game.members:
        return "unsaved"
    return "silent" if not device.in_reach and device.role != "board" else None
