"""What the port tells the desk's thread."""

from msgspec import Struct

from tenochtitlan_desk.rules.codes import Code


class OwnAddress(Struct, frozen=True):
    host: str
    name: str


class Listening(Struct, frozen=True, kw_only=True):
    """Told at the start and whenever the adapters change. The likeliest one comes first."""

    port: int
    entrance: str
    adapters: tuple[OwnAddress, ...]


class Called(Struct, frozen=True):
    """Another machine got through with a request. `refused` is why it was turned away, if it was."""

    host: str
    refused: Code | None
    at: str = ""
    """Which of our addresses it called."""


class Failed(Struct, frozen=True):
    """The port is closed and its thread has ended."""

    code: Code


PortEvent = Listening | Called | Failed
