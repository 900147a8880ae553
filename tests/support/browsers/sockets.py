"""Sockets of the test's own process that live on a host of the private network."""

import ctypes
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

_CLONE_NEWNET = 0x40000000


def socket_on(host):
    """A socket stays in the namespace that it was made in. A thread goes there to make it, and ends."""

    def make():
        with Path(f"/proc/{host.pid}/ns/net").open("rb") as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), _CLONE_NEWNET) == 0
        return socket.socket()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(make).result()
