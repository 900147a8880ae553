"""One device on the network: carries out the orders with a listener, a dialler and discovery."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tenochtitlan_desk.network.adapters import own_hosts
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.dialler import Dialler
from tenochtitlan_desk.network.events import NetworkEvent, Orders, Ready, Rebuffed, Refused, Setup, Target
from tenochtitlan_desk.network.gate import MOST_SOCKETS, Gate, Limits
from tenochtitlan_desk.network.identity import Identity
from tenochtitlan_desk.network.links import Links
from tenochtitlan_desk.network.listener import Listener
from tenochtitlan_desk.network.pairing import Pairing
from tenochtitlan_desk.network.sockets import Sockets
from tenochtitlan_desk.network.trust import Trust

if TYPE_CHECKING:
    from tenochtitlan_desk.network.discovery import Discovery

log = logging.getLogger(__name__)

LOOK_AROUND_S = 2
SETTLED_LOOK_AROUND_S = 10
REPEAT_REFUSAL_S = 2
LIMITS = Limits(burst=60, per_second=6, sockets=MOST_SOCKETS)
"""A flood is turned away before TLS spends time and memory on it."""


class Node:
    def __init__(
        self, folder: Path, setup: Setup, tell: Callable[[NetworkEvent, Callable[[], None] | None], None]
    ) -> None:
        self.loop = asyncio.get_running_loop()
        self._setup, self._tell_then = setup, tell
        self._orders = Orders()
        self._pairing: Pairing | None = None
        self._discovery: Discovery | None = None
        self._trouble = ""
        self._announced: tuple[tuple[str, ...], bool] | None = None
        self._last_told: dict[Refused | Rebuffed, float] = {}
        self._own: set[Address] = set()
        self._stopping = False
        self._wake = asyncio.Event()
        self._trust = Trust(Identity(folder), lambda: self._tell(Refused("peer_unpaired")))
        self.links = Links(self._tell, self._deliver)
        self._sockets = Sockets()
        self._dialler = Dialler(self._sockets, self._trust, self.links, self._open_pairing, self._tell)

    def follow(self, orders: Orders) -> None:
        before, self._orders = self._orders, orders
        self._trust.pin(orders.pins)
        if orders.secret != before.secret:
            if self._pairing:
                self._pairing.cancelled = True
            if orders.secret:
                device, certificate = self._setup.device, self._trust.certificate
                self._pairing = Pairing(orders.secret, device, certificate, self._tell, self._deliver)
        self._aim()
        if (orders.secret, orders.pins, orders.master) != (before.secret, before.pins, before.master):
            self._dialler.hurry()
            self._wake.set()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    async def run(self) -> None:
        gate = self._open_gate()
        listener = Listener(self._trust, self.links, self._open_pairing, self._tell)
        server = await listener.start(gate) if gate else None
        try:
            await self._look_around(gate.getsockname()[1] if gate else 0)
        finally:
            self._stopping = True
            self._dialler.stop()
            self.links.hang_up_all()
            await self._sockets.cut_all()
            if server:
                server.server.close()
            await self._end_discovery()

    def _open_gate(self) -> Gate | None:
        def on_flood(host: str) -> None:
            self._tell(Refused("peer_flooding", host))

        for port in self._setup.ports:
            with suppress(OSError):
                return Gate(Address(self._setup.host, port), LIMITS, self._sockets, on_flood)
        return None

    async def _look_around(self, port: int) -> None:
        """Adapters come and go: a cable, another hotspot, a night's sleep."""
        while not self._stopping:
            self._wake.clear()
            try:
                await self._look_once(port)
            except Exception as error:  # Links, and typed and remembered addresses, must work all the same.
                if repr(error) != self._trouble:
                    log.warning("No adapters or no discovery for now: %r", error)
                self._trouble = repr(error)
                if self._announced is None:
                    self._tell(Ready(self._trust.certificate, port, ()))
            for _ in range(SETTLED_LOOK_AROUND_S // LOOK_AROUND_S):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), LOOK_AROUND_S)
                if self._wake.is_set() or not self._is_settled():
                    break

    async def _look_once(self, port: int) -> None:
        hosts, master = own_hosts(self._setup.host), self._orders.master
        if (hosts, master) != self._announced:
            self._announced, self._own = (hosts, master), {Address(host, port) for host in hosts}
            self._aim()
            self._tell(Ready(self._trust.certificate, port, hosts))
            await self._end_discovery()
        if self._discovery is None:
            await self._begin_discovery(hosts, port)
        elif not self._is_settled():
            await self._discovery.ask_again()

    def _is_settled(self) -> bool:
        linked = self.links.devices
        missing = {target.device for target in self._orders.targets if target.device} - linked
        return bool(linked) and not missing and self._orders.secret is None

    async def _begin_discovery(self, hosts: tuple[str, ...], port: int) -> None:
        if hosts and self._setup.discovery and not self._setup.confined:
            from tenochtitlan_desk.network.discovery import Discovery

            discovery = Discovery(hosts, port, self._setup.device, self._orders.master, self._aim)
            await discovery.start()
            self._discovery = discovery

    async def _end_discovery(self) -> None:
        discovery, self._discovery = self._discovery, None
        if discovery:
            await discovery.close()

    def _aim(self) -> None:
        # Two computers may give one address to their virtual adapters.
        targets = [t for t in (*self._sighted(), *self._orders.targets) if t.address not in self._own]
        if not self._stopping:
            self._dialler.aim(t for t in targets if t.address.is_loopback or not self._setup.confined)

    def _sighted(self) -> Iterator[Target]:
        """A master calls everyone; the others call only masters."""
        paired = {pin.device for pin in self._orders.pins if not pin.removed}
        secret = self._orders.secret
        for sighting in self._discovery.sightings.values() if self._discovery else ():
            partner = secret is not None and secret.only is None and secret.shown != sighting.master
            if partner or (sighting.device in paired and (self._orders.master or sighting.master)):
                yield from (Target(address, sighting.device) for address in sighting.addresses)

    def _open_pairing(self) -> Pairing | None:
        return self._pairing if self._pairing and self._pairing.open else None

    def _tell(self, event: NetworkEvent) -> None:
        if isinstance(event, Refused | Rebuffed):
            now = self.loop.time()
            self._last_told = {
                told: at for told, at in self._last_told.items() if now - at < REPEAT_REFUSAL_S
            }
            if event in self._last_told or len(self._last_told) > 100:
                return
            self._last_told[event] = now
        self._tell_then(event, None)

    async def _deliver(self, event: NetworkEvent) -> None:
        handled = asyncio.Event()
        self._tell_then(event, handled.set)
        await handled.wait()
