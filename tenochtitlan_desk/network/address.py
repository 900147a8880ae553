"""Where a device listens, as people type it."""

import re
from typing import NamedTuple

from tenochtitlan_desk.rules.refusal import Refusal

DEFAULT_PORT = 14325
"""Below the range that Windows hands out to outgoing connections and reserves for Hyper-V."""

_TYPED = re.compile(r"(?:(\d{1,3}(?:\.\d{1,3}){3})|([a-z][a-z0-9.-]{0,252}))(?::(\d{1,5}))?", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host.startswith("127.")


EVERYWHERE = Address("0.0.0.0", DEFAULT_PORT)


def parse_address(text: str) -> Address:
    """An IPv4 address or a host name, with an optional port."""
    found = _TYPED.fullmatch(text.strip().lower())
    if found is None or (port := int(found[3] or DEFAULT_PORT)) > 65_535:
        raise Refusal("bad_address", address=text)
    if name := found[2]:
        if not all(0 < len(label) < 64 for label in name.split(".")):
            raise Refusal("bad_address", address=text)
        return Address("127.0.0.1" if name == "localhost" else name, port)
    # The resolver would read a part with a leading zero as octal.
    parts = [int(part) for part in found[1].split(".")]
    if max(parts) > 255:
        raise Refusal("bad_address", address=text)
    return Address(".".join(map(str, parts)), port)
