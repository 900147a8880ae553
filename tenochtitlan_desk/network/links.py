"""The open links to paired devices: frames in, frames out."""

import asyncio
import itertools
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.events import Frame, Linked, Rebuffed, Refused, Unlinked
from tenochtitlan_desk.network.wire import REFUSED, TOO_BIG, Deliver, Tell, rebuff_in
from tenochtitlan_desk.rules.refusal_codes import Code

MOST_UNSENT = 256
QUIET_S = 3
"""A link that has missed a beat gets a replacement dialled: after an outage, TCP can take seconds to try again."""

_numbers = itertools.count(1)


@dataclass
class _Link:
    device: str
    run: str
    carrier: object = field(default_factory=asyncio.current_task)
    heard: float = field(default_factory=time.monotonic)
    unsent: asyncio.Queue[bytes] = field(default_factory=asyncio.Queue)
    ending: asyncio.Future[Code | None] = field(default_factory=asyncio.Future)
    """Resolves to the refusal to pass on, or to nothing."""

    @property
    def quiet(self) -> bool:
        return time.monotonic() - self.heard > QUIET_S


class Links:
    def __init__(self, tell: Tell, deliver: Deliver) -> None:
        self.run = secrets.token_hex(8)
        self._tell, self._deliver = tell, deliver
        self._open: dict[int, _Link] = {}

    @property
    def runs(self) -> set[str]:
        """The runs to which no further link is needed."""
        return {self.run, *(link.run for link in self._open.values() if not link.quiet)}

    @property
    def devices(self) -> set[str]:
        return {link.device for link in self._open.values() if not link.quiet}

    def has_gone_quiet(self, carrier: object) -> bool:
        """Whether the link that this task carries has."""
        return any(link.carrier is carrier and link.quiet for link in self._open.values())

    def send(self, number: int, frame: bytes) -> None:
        if link := self._open.get(number):
            link.unsent.put_nowait(frame)
            if link.unsent.qsize() > MOST_UNSENT:
                self.hang_up(number, "peer_flooding")

    def hang_up(self, number: int, code: Code | None) -> None:
        if (link := self._open.get(number)) and not link.ending.done():
            link.ending.set_result(code)

    def hang_up_all(self) -> None:
        for number in self._open:
            self.hang_up(number, None)

    async def carry(self, connection: Connection, device: str, run: str, dialled: Address | None) -> bool:
        """Returns when the link has ended: True unless one side refused the other."""
        # When both have dialled, only one of them chooses, or each might close the link that the other kept.
        for number, older in self._open.items():
            if older.run == run and (self.run < run or older.quiet):
                self.hang_up(number, None)
        number, link = next(_numbers), _Link(device, run)
        self._open[number] = link
        host = host_at(connection)
        self._tell(Linked(link=number, device=device, run=run, host=host, dialled=dialled))
        reading = asyncio.create_task(self._read(connection, number, link))
        writing = asyncio.create_task(self._write(connection, link))
        try:
            either: list[asyncio.Future[Any]] = [reading, link.ending]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            reading.cancel()
            writing.cancel()
            del self._open[number]
            self._tell(Unlinked(number))
        if link.ending.done():
            await close(connection, link.ending.result())
            return not link.ending.result()
        closed = reading.result()
        if closed.sent and closed.sent.code == TOO_BIG and not closed.rcvd_then_sent:
            self._tell(Refused("peer_oversized", host))
        elif code := rebuff_in(closed):
            self._tell(Rebuffed(code, dialled))
        else:
            return True
        return False

    async def _read(self, connection: Connection, number: int, link: _Link) -> ConnectionClosed:
        """One frame at a time, so that no peer can pile up work on the desk's thread."""
        try:
            while True:
                frame = await connection.recv(decode=False)
                link.heard = time.monotonic()
                await self._deliver(Frame(number, frame))
        except ConnectionClosed as closed:
            return closed

    @staticmethod
    async def _write(connection: Connection, link: _Link) -> None:
        with suppress(ConnectionClosed):
            while True:
                await connection.send(await link.unsent.get())


def host_at(connection: Connection) -> str:
    return str((connection.remote_address or ("",))[0])


async def close(connection: Connection, refusal: Code | None = None) -> None:
    """Says goodbye, but does not wait long for a peer that has gone."""
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await connection.close(REFUSED if refusal else 1000, refusal or "")
    finally:
        connection.transport.abort()
