"""The list of the other devices, and where to call them, derived from what sharing knows."""

from contextlib import suppress

from msgspec.structs import replace

from tenochtitlan_desk.device.phones.attendance import gone_home
from tenochtitlan_desk.device.phones.register import Phone
from tenochtitlan_desk.device.sync.authors import dismissed, unpaired_authors
from tenochtitlan_desk.device.sync.replication import Replication
from tenochtitlan_desk.device.sync.state import REMOVED, KnownDevice
from tenochtitlan_desk.network.address import parse_address
from tenochtitlan_desk.network.events import Target
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.sync.link import SILENCE_MS
from tenochtitlan_desk.sync.pins import paired_devices
from tenochtitlan_desk.sync.status import Status


def list_devices(replication: Replication) -> tuple[KnownDevice, ...]:
    """The master first, then by role and gutter."""
    others = paired_devices(replication.pins) - {replication.desk.device}
    through_master = replication.master is not None
    devices = [_describe(replication, device, through_master) for device in others]
    phones = replication.phones
    present = phones.phones | phones.removed_holding
    for device in gone_home(replication.desk, present, replication.roster.contacts):
        del present[device]
    devices += [_describe_phone(replication, one, through_master) for one in present.values()]
    unpaired = {pin.device for pin in replication.pins} - others - {replication.desk.device}
    devices += [
        _describe(replication, one, False) for one in unpaired.difference(dismissed(replication.desk))
    ]
    removed = {*unpaired, *phones.removed_holding}
    devices = [
        _as_removed(one) if one.id in removed else one
        for one in devices
        if one.id not in removed or (one.age_s is not None and (one.unsaved or not one.complete))
    ]
    known = {
        replication.desk.device,
        *(pin.device for pin in replication.pins),
        *phones.phones,
        *phones.removed,
    }
    for device, (role, colours) in unpaired_authors(replication.desk, known).items():
        described = _describe(replication, device, False)
        game = replication.desk.game.game.id
        devices.append(replace(described, role=role, colours=colours, game=game, paired=False))
    return tuple(sorted(devices, key=lambda d: (d.role != "master", d.role, _gutters(d), d.id)))


def _as_removed(device: KnownDevice) -> KnownDevice:
    return replace(
        device, role=REMOVED, colours=(), in_reach=False, removed_from=(device.role, device.colours)
    )


def _describe_phone(replication: Replication, phone: Phone, through_master: bool) -> KnownDevice:
    """A phone has no link: it is in reach for a few seconds after each call. Unheard, it is where it last joined."""
    contact, seat = replication.roster.contacts.get(phone.device), phone.joins[-1].seat
    described = replace(
        _describe(replication, phone.device, through_master or replication.is_master),
        name=phone.name,
        phone=True,
    )
    if contact is None:
        return replace(described, role=seat.role, colours=seat.colours)
    return replace(described, complete=replication.phones.holds(phone.device, contact.status.written))


def _gutters(device: KnownDevice) -> list[int]:
    return [index for index, colour in enumerate(COLOURS) if colour in device.colours]


def last_master(replication: Replication, devices: tuple[KnownDevice, ...]) -> KnownDevice | None:
    linked, state = replication.master, replication.desk.state
    wanted = linked.device if linked else state.master if state else None
    paired = [device for device in devices if device.paired]
    masters = [d for d in paired if d.id == wanted] or [d for d in paired if d.role == "master"]
    return min(masters, key=lambda device: device.age_s or 0, default=None)


def known_targets(replication: Replication, is_master: bool) -> list[Target]:
    """A master calls everyone; the others call only masters."""
    paired, state = paired_devices(replication.pins), replication.desk.state
    targets = []
    # Where two devices have had one address, the later one comes last and counts.
    for device, contact in sorted(replication.roster.contacts.items(), key=lambda item: item[1].heard_ms):
        leads = contact.status.role == "master" or (state is not None and state.master == device)
        if device in paired and (is_master or leads):
            for address in {contact.reached_at, *contact.status.addresses} - {""}:
                with suppress(Refusal):
                    targets.append(Target(parse_address(address), device))
    return sorted({target.address: target for target in targets}.values(), key=lambda target: target.address)


def _describe(replication: Replication, device: str, through_master: bool) -> KnownDevice:
    peers = [peer for peer in replication.peers.values() if peer.device == device and peer.status]
    contact = replication.roster.contacts.get(device)
    status = contact.status if contact else Status()
    age_ms = replication.desk.world.steady_ms() - contact.heard_ms if contact else None
    in_reach = bool(peers) or (through_master and age_ms is not None and age_ms <= SILENCE_MS)
    age_s = None if age_ms is None else 0 if in_reach else age_ms // 1000
    return KnownDevice(
        id=device,
        name=status.name,
        role=status.role,
        colours=status.colours,
        game=status.game,
        battery=status.battery,
        plugged=status.plugged,
        links=len(peers),
        copied=len({peer.run for peer in peers}) > 1,
        dialled_by=None if not peers else "us" if peers[-1].dialled else "them",
        in_reach=in_reach,
        age_s=age_s - age_s % 60 if age_s and age_s > 60 else age_s,
        complete=contact is not None and replication.roster.holds_all_of(status),
        unsaved=status.unsaved,
        practising=status.practising and in_reach,
        returns=contact.returns if contact else 0,
    )
