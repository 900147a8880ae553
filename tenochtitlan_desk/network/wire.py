"""What both ends of a WebSocket agree on, and how a refusal crosses it.

The HTTP headers:

- `Desk-Run`: In request and response: a random id for each start of the program. Two copies of one data folder are
  two runs, and get a link each.
- `Desk-Linked`: The runs to which the dialler has a link, and its own. A listener among them answers 409.
- `Desk-Refusal`: With status 403, the refusal's code. After the handshake it is the reason of close code 4000.

If two runs dial each other at once, the one with the lower id closes the older link. A link that has been quiet for
3 s is dialled anew beside itself, because after an outage TCP can take longer than that to try again.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from websockets.exceptions import ConnectionClosed

from tenochtitlan_desk.network.events import NetworkEvent
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.messages import LARGEST_FRAME

SYNC_PATH = "/sync"
PAIR_PATH = "/pair"

RUN = "Desk-Run"
"""A random id for each start of the program. It tells apart two copies of one data folder."""
LINKED = "Desk-Linked"
"""The runs that the dialler needs no link to: its own, and those it has one to."""
REFUSAL = "Desk-Refusal"

REFUSED = 4000
"""The close code whose reason is a refusal's code."""
TOO_BIG = 1009

HANDSHAKE_S = 8

# Whoever shares the Wi-Fi could fill the log with failed handshakes.
_silent = logging.Logger("websockets", logging.CRITICAL)

SETTINGS: dict[str, Any] = {
    "compression": None,
    "max_size": LARGEST_FRAME,
    "max_queue": 4,
    "open_timeout": HANDSHAKE_S,
    "close_timeout": 1,
    # The protocol has its own beat, which also stops when the peer's desk hangs.
    "ping_interval": None,
    "logger": _silent,
}

Tell = Callable[[NetworkEvent], None]
Deliver = Callable[[NetworkEvent], Awaitable[None]]
"""Returns once the desk's thread has dealt with the event."""

_AS_SEEN_BY_THE_REFUSED: dict[str, Code] = {
    "peer_unpaired": "not_paired",
    "peer_removed": "removed",
    "peer_newer": "peer_older",
    "peer_older": "peer_newer",
    "pairing_closed": "pairing_closed",
    "wrong_code": "wrong_code",
}


def rebuff(code: str) -> Code:
    """Our word for what a peer gave as its reason. Nothing that a stranger sends reaches a screen."""
    return _AS_SEEN_BY_THE_REFUSED.get(code, "turned_away")


def rebuff_in(closed: ConnectionClosed) -> Code | None:
    return rebuff(closed.rcvd.reason) if closed.rcvd and closed.rcvd.code == REFUSED else None
