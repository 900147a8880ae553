"""Stands between the network's thread and replication: gives the thread its orders, and acts on its events."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tenochtitlan_desk.device.sync.device_list import known_targets
from tenochtitlan_desk.device.sync.heartbeat import with_battery
from tenochtitlan_desk.device.sync.link_errors import LinkErrors
from tenochtitlan_desk.device.sync.pairing_progress import PairingProgress
from tenochtitlan_desk.device.sync.replication import Owner, Replication
from tenochtitlan_desk.network import events
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.events import Orders, Setup, Target
from tenochtitlan_desk.network.thread import CallSoon, NetworkThread
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.frontier import hashing
from tenochtitlan_desk.sync.pins import paired_devices, with_device
from tenochtitlan_desk.sync.status import LONGEST_TEXT, Status

log = logging.getLogger(__name__)

BATTERY_MS = 30_000


class NetworkBridge:
    def __init__(self, owner: Owner, call_soon: CallSoon, on_change: Callable[[], None]) -> None:
        self._owner, self._desk, self._call_soon, self._on_change = owner, owner.desk, call_soon, on_change
        self.pairing = PairingProgress()
        self.errors = LinkErrors()
        self.replication = Replication(owner, self, call_soon)
        self.replication.on_change = self.refresh
        self.ready: events.Ready | None = None
        self.broken: Code | None = None
        """Why the network's thread has ended, if it has."""
        self.removed = self._desk.local.get("removed", bool, False)
        """From when the master has said so until one lets this device in again, through outages and restarts."""
        self._start: Callable[[], NetworkThread] | None = None
        self._hashing: Iterator[int] | None = None
        self._thread: NetworkThread | None = None
        self._hosts: dict[int, str] = {}
        self._battery_ms = -BATTERY_MS

    @property
    def is_master(self) -> bool:
        return self._owner.profile.role == "master"

    def start(self, folder: Path, listen: Address, discovery: bool) -> None:
        # With no port given, or the given one taken, the last one is tried: the others remember it.
        ports = (*filter(None, (listen.port, self._desk.local.get("port", int, 0))), 0)
        setup = Setup(device=self._desk.device, host=listen.host, ports=ports, discovery=discovery)
        self._start = lambda: NetworkThread(folder, setup, self._call_soon, self._hear)
        self.replication.flush()

    def tick(self) -> None:
        now = self._desk.world.steady_ms()
        self.pairing.tick(now)
        if self.ready and now - self._battery_ms >= BATTERY_MS:
            self._battery_ms = now
            self.replication.hardware = with_battery(self.replication.hardware)
        self.replication.tick()

    def close(self) -> None:
        self._start = None
        self.replication.end()
        if self._thread:
            self._thread.stop()

    def send(self, link: int, frame: bytes) -> None:
        if self._thread:
            self._thread.send(link, frame)

    def hang_up(self, link: int, code: Code | None) -> None:
        if code:
            self.errors.refused(code, self._hosts.get(link, ""), self._desk.world.wall_ms())
        if self._thread:
            self._thread.hang_up(link, code)

    def refresh(self) -> None:
        replication, pairing = self.replication, self.pairing
        if pairing.secret and pairing.secret.shown != self.is_master:
            pairing.end("idle")
        for peer in replication.peers.values():
            if peer.status:
                self.errors.answered(
                    (replication.roster.contacts[peer.device].reached_at, *peer.status.addresses)
                )
                if peer.device == pairing.partner:
                    pairing.end("paired")
        admitted = bool(replication.master) or self.is_master
        if admitted:
            self.errors.forget_rebuffs()
        removed = not admitted and (self.removed or self.errors.lasting == "removed")
        if removed != self.removed:
            self.removed = removed
            with suppress(Refusal):
                self._desk.local.set("removed", removed)
        secret = pairing.secret
        if self._start and not self._hashing and (self.is_master or replication.pins or secret):
            self._hashing = hashing(self._desk.history)
            self._call_soon(self._warm_up)
        if self._thread:
            typed = [*self.errors.typed, *([secret.only] if secret and secret.only else [])]
            targets = (*known_targets(replication, self.is_master), *map(Target, typed))
            self._thread.follow(
                Orders(master=self.is_master, pins=replication.pins, targets=targets, secret=secret)
            )
        self._on_change()

    def _warm_up(self) -> None:
        """The first frontier needs the hash of every entry, and no tap is to wait for all of them."""
        if self._start and self._hashing:
            if next(self._hashing, None):
                self._call_soon(self._warm_up)
            else:
                self._thread = self._start()
                self.refresh()

    def _hear(self, told: events.NetworkEvent) -> None:
        match told:
            case events.Frame():
                self.replication.received(told.link, told.data)
                return
            case events.Ready():
                self._become_ready(told)
            case events.Linked():
                self._link(told)
            case events.Unlinked():
                log.info("Link to %s ended", self._hosts.pop(told.link))
                self.replication.closed(told.link)
            case events.Paired():
                self._pin(told)
            case events.PairingTrouble():
                self.pairing.hear(told)
            case events.Refused():
                self.errors.refused(told.code, told.host, self._desk.world.wall_ms())
            case events.Rebuffed():
                self.errors.rebuffed(told.code, told.address)
            case events.Broken():
                self.broken = told.code
                if self.pairing.secret:
                    self.pairing.end("failed", told.code)
        self.refresh()

    def _become_ready(self, ready: events.Ready) -> None:
        self.ready = ready
        addresses = tuple(str(Address(host, ready.port))[:LONGEST_TEXT] for host in ready.hosts if ready.port)
        self.replication.hardware = replace(self.replication.hardware, addresses=addresses)
        with suppress(Refusal):
            self._desk.local.set("port", ready.port)

    def _link(self, linked: events.Linked) -> None:
        log.info("Linked to %s at %s", linked.device, linked.host)
        self._hosts[linked.link] = linked.host
        if linked.device not in paired_devices(self.replication.pins):
            self.hang_up(linked.link, "peer_removed")
            return
        self.errors.admitted(linked.host)
        if linked.dialled:
            self.replication.roster.reached(linked.device, str(linked.dialled))
        self.replication.opened(
            linked.link, linked.device, run=linked.run, dialled=linked.dialled is not None
        )

    def _pin(self, paired: events.Paired) -> None:
        assert self.ready is not None
        try:
            pins = with_device(self.replication.pins, self._desk.device, self.ready.certificate)
            self.replication.set_pins(with_device(pins, paired.device, paired.certificate))
        except Refusal as refusal:
            log.error("Pairing not stored: %s", refusal)
            self.pairing.end("failed", "pairing_not_stored")
            return
        log.info("Paired with %s", paired.device)
        if not self.is_master:
            self.pairing.partner = paired.device
            self.replication.roster.hear(paired.device, Status(role="master"))
        if paired.dialled:
            self.replication.roster.reached(paired.device, str(paired.dialled))
