"""How much one caller may ask of the port, so that a flood costs the screen's thread no time."""

import os
import socket
import time
from contextlib import suppress
from typing import Any

from tenochtitlan_desk.lan.address import Address
from tenochtitlan_desk.rules.refusal import Refusal

REQUESTS_PER_S = 20
BURST = 120
MOST_LINES_PER_HOST = 32
MOST_LINES = 256
"""On Windows the loop ends with an error once it has to watch more than 512 sockets."""
MOST_HOSTS = 1024
FLOOD_PAUSE_S = 0.005


class Allowance:
    """Each host may come `BURST` times at once, and `REQUESTS_PER_S` times a second after that."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, host: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(host, (BURST, now))
        left = min(left + (now - then) * REQUESTS_PER_S, BURST)
        self._left[host] = (left - 1 if left >= 1 else left), now
        if len(self._left) > MOST_HOSTS:
            del self._left[next(iter(self._left))]
        return left >= 1


class Door(socket.socket):
    """The listening socket. When lines run out, the oldest line of the host with the most makes room.

    So idle or half-sent requests need no timer, and can never keep a phone out.
    """

    def __init__(self, address: Address) -> None:
        super().__init__(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        self._lines: dict[str, list[socket.socket]] = {}
        self._calls = Allowance()
        try:
            if os.name == "posix":  # On Windows this option would share a port that is in use.
                self.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self.bind(address)
            self.listen()
        except OSError:
            self.close()
            raise Refusal("phone_port_taken") from None

    def accept(self) -> tuple[socket.socket, Any]:
        line, address = super().accept()
        host = address[0]
        if not self._calls.take(host):
            time.sleep(FLOOD_PAUSE_S)  # A busy thread would hold Python's lock, which a tap needs too.
        self._lines = {
            caller: still_open
            for caller, lines in self._lines.items()
            if (still_open := [held for held in lines if held.fileno() != -1])
        }
        self._lines.setdefault(host, []).append(line)
        most = max(self._lines.values(), key=len)
        if len(most) > MOST_LINES_PER_HOST or sum(map(len, self._lines.values())) > MOST_LINES:
            with suppress(OSError):
                most.pop(0).shutdown(socket.SHUT_RDWR)
        return line, address
