"""The event loop for every thread that serves sockets.

It stands alone, as asyncio must not load before the first frame.
"""

import asyncio
import logging
import socket

log = logging.getLogger(__name__)


class SleepProofLoop(asyncio.SelectorEventLoop):
    """A selector loop, which the listener's gate needs and which is not the default on Windows.

    Other threads wake a loop through a pair of sockets. On Windows that is a TCP connection, which sleep can break,
    and asyncio then reads the dead socket without end (python/cpython 156344). This loop makes a new pair.
    """

    _ssock: socket.socket

    def _read_from_self(self) -> None:
        try:
            if self._ssock.recv(4096):
                return
        except BlockingIOError:
            return
        except OSError:
            pass
        log.warning("The network's wake-up socket broke, and was made anew")
        self._close_self_pipe()  # type: ignore[attr-defined]
        self._make_self_pipe()  # type: ignore[attr-defined]
