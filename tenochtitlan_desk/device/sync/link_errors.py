"""What has gone wrong between devices: peers that we refused, and calls of ours that failed."""

import logging
from collections.abc import Collection

from tenochtitlan_desk.device.sync.state import Call, PeerRefusal
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.rules.refusal_codes import Code

log = logging.getLogger(__name__)

MOST_CALLS = 8
MOST_REFUSALS = 20
_LASTING: tuple[Code, ...] = ("removed", "peer_newer", "peer_older", "not_paired")


class LinkErrors:
    def __init__(self) -> None:
        self.refusals: tuple[PeerRefusal, ...] = ()
        self.typed: dict[Address, Code | None] = {}
        """The typed addresses that have not led to a link, each with its latest failure."""
        self._rebuffs: dict[Address | None, Code] = {}

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(Call(str(address), trouble) for address, trouble in self.typed.items())

    @property
    def lasting(self) -> Code | None:
        """Why we are not let in, as of the latest call to each address."""
        return next((code for code in _LASTING if code in self._rebuffs.values()), None)

    def call(self, address: Address) -> None:
        self.typed = dict([*(self.typed | {address: None}).items()][-MOST_CALLS:])

    def answered(self, addresses: Collection[str]) -> None:
        self.typed = {address: code for address, code in self.typed.items() if str(address) not in addresses}

    def rebuffed(self, code: Code, address: Address | None) -> None:
        if code == "peer_unpaired":  # Whichever of the two does not know the other, the remedy is the same.
            code = "not_paired"
        if address in self.typed:
            self.typed[address] = code
        if code in _LASTING:
            self._rebuffs[address] = code
        else:
            self._rebuffs.pop(address, None)

    def forget_rebuffs(self) -> None:
        self._rebuffs.clear()

    def admitted(self, host: str) -> None:
        """A wrong code from a device that got in afterwards was a slip of the finger."""
        self.refusals = tuple(r for r in self.refusals if (r.code, r.host) != ("wrong_code", host))

    def refused(self, code: Code, host: str, wall_ms: int) -> None:
        others = [known for known in self.refusals if (known.code, known.host) != (code, host)]
        times = 1 + sum(known.times for known in self.refusals if known not in others)
        if times == 1:
            log.warning("Refused a peer: %s %s", code, host)
        self.refusals = (PeerRefusal(code=code, host=host, wall_ms=wall_ms, times=times), *others)[
            :MOST_REFUSALS
        ]
        if code in ("peer_newer", "peer_older"):
            self.rebuffed(code, None)
