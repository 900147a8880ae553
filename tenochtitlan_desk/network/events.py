"""What passes between the desk's thread and the network's: orders one way, events the other."""

from msgspec import Struct

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.pins import Pin


class Secret(Struct, frozen=True):
    """A pairing code that this device either shows or has been told. `serial` tells attempts apart."""

    code: str
    shown: bool
    serial: int
    only: Address | None = None
    """Where to dial. With none, wherever a partner may be."""


class Target(Struct, frozen=True):
    """`device` is who was last met at the address, or empty for one that was typed."""

    address: Address
    device: str = ""


class Orders(Struct, frozen=True):
    """What the desk's thread wants of the network. It hands them all over anew whenever one changes."""

    master: bool = False
    pins: tuple[Pin, ...] = ()
    targets: tuple[Target, ...] = ()
    secret: Secret | None = None


class Setup(Struct, frozen=True):
    """Fixed for the life of the thread. The first of `ports` that is free is used; 0 is any."""

    device: str
    host: str
    ports: tuple[int, ...]
    discovery: bool

    @property
    def confined(self) -> bool:
        """Nothing may leave the loopback adapter."""
        return Address(self.host, 0).is_loopback


class Ready(Struct, frozen=True):
    """Told again whenever the adapters change. `port` is 0 if listening failed; dialling still works."""

    certificate: bytes
    port: int
    hosts: tuple[str, ...]


class Linked(Struct, frozen=True):
    """`dialled` is the address that we called, or None if the peer called us."""

    link: int
    device: str
    run: str
    host: str
    dialled: Address | None


class Frame(Struct, frozen=True):
    link: int
    data: bytes


class Unlinked(Struct, frozen=True):
    link: int


class Paired(Struct, frozen=True):
    device: str
    certificate: bytes
    dialled: Address | None


class PairingTrouble(Struct, frozen=True):
    """With `final`, the secret is used up."""

    serial: int
    code: Code
    final: bool


class Refused(Struct, frozen=True):
    """We turned a peer away."""

    code: Code
    host: str = ""


class Rebuffed(Struct, frozen=True):
    """A peer turned us away, or did not answer."""

    code: Code
    address: Address | None


class Broken(Struct, frozen=True):
    """The thread has ended."""

    code: Code


NetworkEvent = Ready | Linked | Frame | Unlinked | Paired | PairingTrouble | Refused | Rebuffed | Broken
