"""What the desk's thread wants of the network. It hands over all its orders anew whenever they change."""

from msgspec import Struct

from tenochtitlan_desk.lan.address import Address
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
