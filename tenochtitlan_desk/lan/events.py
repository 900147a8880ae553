"""What the network's thread tells the desk's thread. Every `code` is that of a `Refusal`."""

from msgspec import Struct

from tenochtitlan_desk.lan.address import Address
from tenochtitlan_desk.rules.codes import Code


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
