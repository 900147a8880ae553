"""The TCP sockets under all connections, so that stopping can end them whatever stage they are at."""

import asyncio
import socket
from contextlib import suppress

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.rules.refusal import Refusal

CONNECT_S = 1.5
"""Short, because TCP waits ever longer between its own attempts and would miss the network's return."""


class Sockets:
    def __init__(self) -> None:
        self.cut = False
        self._sockets: list[socket.socket] = []

    def add(self, sock: socket.socket) -> None:
        self._sockets = [*self._open(), sock]

    async def reach(self, address: Address) -> socket.socket:
        sock = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        sock.setblocking(False)
        self.add(sock)
        try:
            async with asyncio.timeout(CONNECT_S):
                await asyncio.get_running_loop().sock_connect(sock, address)
        except BaseException as error:
            sock.close()
            if isinstance(error, OSError):
                raise Refusal("unreachable") from error
            raise
        return sock

    async def cut_all(self) -> None:
        """Each socket's owner sees its end, and closes it."""
        self.cut = True
        for sock in self._open():
            with suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                while self._open():
                    await asyncio.sleep(0.001)

    def _open(self) -> list[socket.socket]:
        return [sock for sock in self._sockets if sock.fileno() != -1]
