"""What the port tells the desk's thread, and what it needs to know of the pages and answers that it carries."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from tenochtitlan_desk.network.address import EVERYWHERE, Address, parse_address
from tenochtitlan_desk.rules.refusal_codes import Code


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


PHONE_PORT = 14326
"""Address and port name a browser's storage, so the port never falls back to another."""


def phone_address(text: str) -> Address:
    """ADDR[:PORT] as typed. Nothing at all means every adapter."""
    address = parse_address(text or EVERYWHERE.host)
    return address if ":" in text else Address(address.host, PHONE_PORT)


class Answer(Struct, frozen=True, kw_only=True):
    status: int
    headers: dict[str, str]
    body: bytes = b""


class Handler(Protocol):
    """Made and called on the port's thread. `page` and `read` may raise a `Refusal`."""

    entrance: str
    """The path that a code leads to."""
    largest_body: int

    def page(self, path: str, *, gzip: bool) -> Answer: ...

    def board(self, code: str) -> Answer:
        """For a typed code, right or wrong. Called on the desk's thread."""

    def read(self, path: str, body: bytes, origin: str, agent: str) -> Callable[[], Answer]:
        """Checks a post, and returns the work that is left for the desk's thread. `agent` names the browser."""

    def refuse(self, code: Code) -> Answer: ...

    def has_served(self, origin: str) -> bool:
        """Whether this master or an earlier one has handed out pages at `http://HOST:PORT`."""
