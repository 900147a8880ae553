"""The listening socket of both ports, which keeps a flood from costing the screen's thread any time."""

import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.sockets import Sockets

MOST_SOCKETS = 256
"""On Windows the loop ends with an error once it has to watch more than 512 sockets."""
MOST_HOSTS = 1024
CROWD = 7
"""All hosts together may call as often as this many single ones."""
FLOOD_PAUSE_S = 0.005


class RateLimit:
    """Each host may come `burst` times at once, and `per_second` times a second after that."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, host: str) -> bool:
        now = self._now()
        left, then = self._left.pop(host, (self._burst, now))
        left = min(left + (now - then) * self._per_second, self._burst)
        self._left[host] = (left - 1 if left >= 1 else left), now
        if len(self._left) > MOST_HOSTS:
            del self._left[next(iter(self._left))]
        return left >= 1


class Limits(Struct, frozen=True, kw_only=True):
    """What one host may ask of a port."""

    burst: int
    per_second: float
    sockets: int


class Gate(socket.socket):
    """When sockets run out, the host with the most loses its oldest, so idle callers can keep nobody out.

    A host that calls too often is named to `on_flood` and turned away. Without `on_flood` it is only slowed.
    Raises `OSError` if the address cannot be had.
    """

    def __init__(
        self,
        address: Address,
        limits: Limits,
        sockets: Sockets,
        on_flood: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        self._limits, self._sockets, self._on_flood = limits, sockets, on_flood
        self._each = RateLimit(limits.burst, limits.per_second)
        self._all = RateLimit(CROWD * limits.burst, CROWD * limits.per_second)
        self._by_host: dict[str, list[socket.socket]] = {}
        try:
            if os.name == "posix":  # On Windows this option would share a port that is in use.
                self.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self.bind(address)
            self.listen()
        except OSError:
            self.close()
            raise

    def accept(self) -> tuple[socket.socket, Any]:
        caller, address = super().accept()
        if self._sockets.cut or not self._admits(address[0]):
            caller.close()
            raise ConnectionAbortedError
        self._sockets.add(caller)
        self._make_room(address[0], caller)
        return caller, address

    def _admits(self, host: str) -> bool:
        if self._each.take(host) and self._all.take(""):
            return True
        if self._on_flood:
            self._on_flood(host)
            return False
        time.sleep(FLOOD_PAUSE_S)  # A busy thread would hold Python's lock, which a tap needs too.
        return True

    def _make_room(self, host: str, caller: socket.socket) -> None:
        self._by_host = {
            name: still_open
            for name, sockets in self._by_host.items()
            if (still_open := [sock for sock in sockets if sock.fileno() != -1])
        }
        self._by_host.setdefault(host, []).append(caller)
        most = max(self._by_host.values(), key=len)
        if len(most) > self._limits.sockets or sum(map(len, self._by_host.values())) > MOST_SOCKETS:
            with suppress(OSError):
                most.pop(0).shutdown(socket.SHUT_RDWR)
