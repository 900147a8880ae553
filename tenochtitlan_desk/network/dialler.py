"""Keeps calling every address at which a peer may be, all at once, so that a dead end delays nothing."""

import asyncio
import random
import ssl
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from tenochtitlan_desk.network import wire
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.events import Rebuffed, Refused, Target
from tenochtitlan_desk.network.links import Links, close
from tenochtitlan_desk.network.listener import header
from tenochtitlan_desk.network.pairing import Pairing
from tenochtitlan_desk.network.sockets import Sockets
from tenochtitlan_desk.network.trust import Trust
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

RETRY_S = 0.5
AFTER_REFUSAL_S = 3
WHILE_LINKED_S = 15
"""A device that is linked may still have a twin, made by copying its data folder, at another address."""


class _AlreadyLinked(Exception):
    """The address is one more way to a run that we have a link to."""


class Dialler:
    def __init__(
        self,
        sockets: Sockets,
        trust: Trust,
        links: Links,
        pairing: Callable[[], Pairing | None],
        tell: wire.Tell,
    ) -> None:
        self._trust, self._links, self._pairing, self._tell = trust, links, pairing, tell
        self._sockets = sockets
        self._targets: dict[Address, str] = {}
        self._callers: dict[Address, asyncio.Task[None]] = {}
        self._calls: set[asyncio.Task[float]] = set()
        self._answered: dict[Address, str] = {}
        self._hurry = asyncio.Event()

    def aim(self, targets: Iterable[Target]) -> None:
        """A link outlives its target."""
        self._targets = {target.address: target.device for target in targets}
        for address in self._targets.keys() - self._callers.keys():
            self._callers[address] = asyncio.create_task(self._keep_calling(address))

    def hurry(self) -> None:
        """Ends every pause: what was refused may be welcome now."""
        self._hurry.set()
        self._hurry = asyncio.Event()

    def stop(self) -> None:
        self._targets = {}
        for task in (*self._callers.values(), *self._calls):
            task.cancel()

    async def _keep_calling(self, address: Address) -> None:
        clock = asyncio.get_running_loop().time
        called = -float("inf")
        try:
            while address in self._targets:
                pause, hurry = RETRY_S, self._hurry
                twin_only = self._targets[address] in self._links.devices
                linked = self._answered.get(address) in self._links.runs
                needless = linked or (twin_only and clock() - called < WHILE_LINKED_S)
                if not needless or self._typed_for(address):
                    called = clock()
                    pause = await self._watch(address)
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause * random.uniform(0.8, 1.2)):
                        await hurry.wait()
        finally:
            del self._callers[address]
            self._answered.pop(address, None)

    async def _watch(self, address: Address) -> float:
        """Makes one call, and waits until it ends, its link goes quiet, or a new code is to be tried there."""
        typed = self._typed_for(address)
        call = asyncio.create_task(self._call(address))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        while not call.done():
            if self._links.has_gone_quiet(call) or self._typed_for(address) not in (None, typed):
                return 0
            await asyncio.wait([call], timeout=RETRY_S)
        return call.result()

    def _pairing_at(self, address: Address) -> Pairing | None:
        pairing = self._pairing()
        due = pairing and address not in pairing.done and pairing.secret.only in (None, address)
        return pairing if due else None

    def _typed_for(self, address: Address) -> Pairing | None:
        """A typed code is tried even where a link stands: whoever typed it is waiting for an answer."""
        pairing = self._pairing_at(address)
        return pairing if pairing and not pairing.secret.shown else None

    async def _call(self, address: Address) -> float:
        """Returns the pause before the next call."""
        if pairing := self._pairing_at(address):
            try:
                async with self._connection(address, wire.PAIR_PATH, self._trust.pairing) as connection:
                    await pairing.dial(connection, address)
            except _AlreadyLinked:  # No listener of ours says so to a call for pairing.
                return AFTER_REFUSAL_S
            except Refusal as refusal:
                if refusal.code == "wrong_code" and pairing.secret.shown:
                    self._tell(Refused(refusal.code, address.host))
                pairing.failed(refusal.code)
                if refusal.code != "pairing_closed" or not self._trust.knows_anyone:
                    self._tell(Rebuffed(refusal.code, address))
                    return 2 * RETRY_S
        if not self._trust.knows_anyone:
            return AFTER_REFUSAL_S
        try:
            async with self._connection(address, wire.SYNC_PATH, self._trust.dialling) as connection:
                assert connection.response is not None
                device = self._trust.device_at(connection)
                run = self._answered[address] = header(connection.response.headers, wire.RUN)
                friendly = await self._links.carry(connection, device, run, address)
        except _AlreadyLinked:
            friendly = True
        except Refusal as refusal:
            self._tell(Rebuffed(refusal.code, address))
            friendly = refusal.code == "unreachable"
        return RETRY_S if friendly else AFTER_REFUSAL_S

    @asynccontextmanager
    async def _connection(
        self, address: Address, path: str, tls: ssl.SSLContext
    ) -> AsyncIterator[ClientConnection]:
        """Whatever goes wrong comes out as a `Refusal`."""
        connection = await self._connect(address, path, tls)
        code: Code | None = None
        try:
            yield connection
        except Refusal as refusal:
            code = refusal.code
            raise
        except ConnectionClosed as closed:
            raise Refusal(wire.rebuff_in(closed) or "unreachable") from closed
        except TimeoutError as error:
            raise Refusal("unreachable") from error
        finally:
            await close(connection, code)

    async def _connect(self, address: Address, path: str, tls: ssl.SSLContext) -> ClientConnection:
        sock = await self._sockets.reach(address)
        try:
            # With a socket of our own, websockets follows neither a redirect nor the school's proxy.
            return await connect(
                f"wss://{address.host}:{address.port}{path}",
                sock=sock,
                ssl=tls,
                proxy=None,
                additional_headers={wire.RUN: self._links.run, wire.LINKED: " ".join(self._links.runs)},
                user_agent_header=None,
                **wire.SETTINGS,
            )
        except InvalidStatus as error:
            if error.response.status_code == 409:
                self._answered[address] = header(error.response.headers, wire.RUN)
                raise _AlreadyLinked from error
            raise Refusal(wire.rebuff(header(error.response.headers, wire.REFUSAL))) from error
        except TimeoutError as error:
            raise Refusal("unreachable") from error
        except (OSError, ValueError, WebSocketException) as error:
            # A listener that does not know our certificate just hangs up.
            raise Refusal("not_paired" if path == wire.SYNC_PATH else "turned_away") from error
