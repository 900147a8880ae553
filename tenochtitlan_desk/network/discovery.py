"""mDNS on every adapter. A sighting is a hint where to dial, and proves nothing."""

import asyncio
import secrets
from collections.abc import Callable
from typing import NamedTuple

from zeroconf import BadTypeInNameException, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.sync.status import MOST_ADDRESSES

SERVICE = "_tenochtitlan._tcp.local."
MOST_SIGHTINGS = 32


class Sighting(NamedTuple):
    device: str
    master: bool
    addresses: tuple[Address, ...]


class Discovery:
    """Bound to one set of adapters and one role: when either changes, it is closed and made anew."""

    def __init__(
        self, hosts: tuple[str, ...], port: int, device: str, master: bool, on_change: Callable[[], None]
    ) -> None:
        self.sightings: dict[str, Sighting] = {}
        self._on_change = on_change
        self._mdns = AsyncZeroconf(interfaces=list(hosts), ip_version=IPVersion.V4Only)
        self._lookups: dict[str, asyncio.Task[None]] = {}
        # A new name each time, so that no cache answers with what was true before.
        label = secrets.token_hex(8)
        self._own = AsyncServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=port,
            properties={"device": device, "master": str(int(master))},
            server=f"{label}.local.",
            parsed_addresses=list(hosts),
        )

    async def start(self) -> None:
        # Cancelling a task that still waits for zeroconf to start would cancel the start for good.
        await self._mdns.zeroconf.async_wait_for_start()
        self._announcing = asyncio.create_task(self._announce())
        self._browser = self._browse()

    async def ask_again(self) -> None:
        """A browser left alone soon asks only once an hour."""
        await self._browser.async_cancel()
        self._browser = self._browse()

    async def close(self) -> None:
        for task in (self._announcing, *self._lookups.values()):
            task.cancel()
        await self._browser.async_cancel()
        await self._mdns.async_close()

    async def _announce(self) -> None:
        if self._own.port:
            # The name is random, so the second spent on probing for a namesake is saved.
            await (await self._mdns.async_register_service(self._own, cooperating_responders=True))

    def _browse(self) -> AsyncServiceBrowser:
        # It asks for answers by unicast first and then by multicast, so a firewall need let only one through.
        return AsyncServiceBrowser(self._mdns.zeroconf, SERVICE, handlers=[self._notice])

    def _notice(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            if self.sightings.pop(name, None):
                self._on_change()
        elif (
            name not in (self._own.name, *self.sightings, *self._lookups)
            and len(self._lookups) < MOST_SIGHTINGS
        ):
            self._lookups[name] = asyncio.create_task(self._look_up(name))

    async def _look_up(self, name: str) -> None:
        try:
            info = AsyncServiceInfo(SERVICE, name)
            if not await info.async_request(self._mdns.zeroconf, 3000) or not info.port:
                return
        except BadTypeInNameException:
            return
        finally:
            del self._lookups[name]
        found = (Address(host, info.port) for host in info.parsed_addresses(IPVersion.V4Only))
        addresses = tuple(address for address in found if not address.is_loopback)[:MOST_ADDRESSES]
        facts = info.decoded_properties
        self.sightings[name] = Sighting(facts.get("device") or "", facts.get("master") == "1", addresses)
        if len(self.sightings) > MOST_SIGHTINGS:
            del self.sightings[next(iter(self.sightings))]
        self._on_change()
