"""The listening socket. It turns a flood away before TLS spends time and memory on it."""

import os
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from tenochtitlan_desk.lan.sockets import Sockets

WINDOW_S = 10
MOST_CALLS_PER_HOST = 60
MOST_CALLS = 400
MOST_LINES = 256
"""On Windows the loop ends with an error once it has to watch more than 512 sockets."""


class Gate(socket.socket):
    def __init__(self, sockets: Sockets, on_flood: Callable[[str], None]) -> None:
        super().__init__(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        self._sockets, self._on_flood = sockets, on_flood
        self._calls: Counter[str] = Counter()
        self._since = time.monotonic()

    def accept(self) -> tuple[socket.socket, Any]:
        caller, address = super().accept()
        if time.monotonic() - self._since > WINDOW_S:
            self._calls.clear()
            self._since = time.monotonic()
        flood = (
            self._calls[address[0]] >= MOST_CALLS_PER_HOST
            or self._calls.total() >= MOST_CALLS
            or self._sockets.count >= MOST_LINES
        )
        if flood:
            self._on_flood(address[0])
        if flood or self._sockets.cut:
            caller.close()
            raise ConnectionAbortedError
        self._calls[address[0]] += 1
        self._sockets.add(caller)
        return caller, address


def open_gate(
    host: str, ports: Iterable[int], sockets: Sockets, on_flood: Callable[[str], None]
) -> Gate | None:
    """Listens on the first of `ports` that can be had."""
    for port in ports:
        gate = Gate(sockets, on_flood)
        try:
            if os.name == "posix":  # On Windows this option would share a port that is in use.
                gate.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            gate.bind((host, port))
            gate.listen()
        except OSError:
            gate.close()
        else:
            return gate
    return None
