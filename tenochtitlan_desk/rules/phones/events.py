"""The bodies of the entries in the phones' register. An entry's kind is the name of its class."""

from typing import Annotated

from msgspec import Meta, Struct

from tenochtitlan_desk.rules.phones.seats import Seat

_Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]


class PhoneJoined(Struct, frozen=True, kw_only=True):
    """`token` and `invitation` are hashes. `origin` and `path` are where the phone has cached its entrance.

    `rescued` marks a seat that the phone named itself, on scanning the rescue code.
    """

    token: _Hash
    invitation: _Hash
    seat: Seat
    origin: Annotated[str, Meta(pattern=r"^http://[a-z0-9.-]{1,253}(:[0-9]{1,5})?\Z")]
    path: Annotated[str, Meta(pattern=r"^/[0-9A-Za-z]{1,64}/\Z")]
    model: Annotated[str, Meta(max_length=64)] = ""
    rescued: bool = False


class PhoneRemoved(Struct, frozen=True, omit_defaults=True):
    """`made_room` is set where nobody turned the phone away: the register was full."""

    device: str
    made_room: bool = False


RegisterEvent = PhoneJoined | PhoneRemoved
