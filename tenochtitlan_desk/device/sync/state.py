"""What screens and commands see of the network. Every `code` or `trouble` is the code of a `Refusal` that
needs no facts: `wording.explain(Refusal(code))` words it.
"""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.sync.master_request import Step
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.refusal_codes import Code

REMOVED = "removed"


class KnownDevice(Struct, frozen=True):
    """Another device: a paired one as it last described itself, any other as its entries show it."""

    id: str
    name: str
    role: str
    """One of `profile.ROLES`, or empty if it has none or has not said. `REMOVED` for a removed one that holds more."""
    colours: tuple[str, ...]
    game: str
    battery: int | None
    """Per cent; None without a battery."""
    plugged: bool
    links: int
    copied: bool
    """Whether two programs are linked under its id. One program has two links for a moment when it calls anew."""
    dialled_by: Literal["us", "them"] | None
    in_reach: bool
    """Linked to us or, as far as the master has just told us, to the master."""
    age_s: int | None
    """Since the last contact: 0 while in reach, whole minutes beyond the first, None if there was none."""
    complete: bool
    """We hold all it had written in its game at the last contact. Out of reach, it may have written more."""
    unsaved: tuple[str, ...] = ()
    """The districts for which it held an unsaved final count at the last contact."""
    practising: bool = False
    returns: int = 0
    """How often it has come back into reach."""
    paired: bool = True
    """False for one whose entries in the current game came by a stick."""
    removed_from: tuple[str, tuple[str, ...]] = ("", ())
    """The role and colours that a removed one had."""
    phone: bool = False
    """A browser that has joined by a code. It counts as paired."""

    @property
    def linked(self) -> bool:
        return self.links > 0

    @property
    def put_away(self) -> bool:
        """A spare that is switched off: it had no role, and nothing that we lack, when it was last heard."""
        return self.paired and self.complete and not (self.role or self.in_reach or self.unsaved)


class Call(Struct, frozen=True):
    """A typed address that has not led to a link yet. `trouble` is None until a call has failed."""

    address: str
    trouble: Code | None = None


class PeerRefusal(Struct, frozen=True):
    """A peer that this device turned away. `host` is empty if it got no further than the TLS handshake."""

    code: Code
    host: str
    wall_ms: int
    times: int = 1


PairingStep = Literal["idle", "open", "searching", "paired", "failed"]


class SyncState(Struct, frozen=True):
    addresses: tuple[str, ...] = ()
    """Ours, as they are to be typed elsewhere, the likeliest first. Empty until the device listens."""
    port: int = 0
    pairing: PairingStep = "idle"
    """`open` on a master that shows `code`; `searching`, then `paired`, where a code was typed."""
    code: str = ""
    pairing_trouble: Code | None = None
    """With `failed`, the cause. With `searching`, a hint: the search goes on."""
    devices: tuple[KnownDevice, ...] = ()
    master: KnownDevice | None = None
    """The linked master, or else the last one known. None on the master itself."""
    master_in_reach: bool = False
    waiting_trades: int = 0
    """Own trades of the current game that the master has not confirmed. 0 on the master."""
    waiting_entries: int = 0
    """The same for entries of any kind, such as counts and paid rows. 0 means that everything has arrived."""
    other_game: Game | None = None
    """The master's game, while this device is in another. `accept_game` moves to it."""
    asking: bool = False
    """Whether to ask about `other_game` now. `decline_game` ends the question."""
    stopped: bool = False
    """Whether a station knows that its bookings would not count: it is `asking`, or has been removed."""
    superseded_by: str = ""
    """The device that took the master role from this one, which now has no role; until `dismiss_superseded`."""
    master_request: Step = "idle"
    """How far this device's request for the master role has come."""
    candidates: tuple[str, ...] = ()
    """On the master: the devices that ask for its role, until `answer_candidate`."""
    calls: tuple[Call, ...] = ()
    refusals: tuple[PeerRefusal, ...] = ()
    """Newest first."""
    trouble: Code | None = None
    """Why links fail, where waiting will not help: `removed`, `peer_newer`, `listen_failed` and the like."""

    @property
    def paired(self) -> bool:
        return any(device.paired and not device.phone for device in self.devices)

    def device(self, device: str) -> KnownDevice | None:
        return next((known for known in self.devices if known.id == device), None)
