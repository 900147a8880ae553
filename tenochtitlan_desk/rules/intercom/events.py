"""The bodies of the intercom's entries. An entry's kind is the name of its class, so no class is renamed.

They are written beside their game, in its channel, so that talk changes neither the game's state nor its digest.
"""

from hashlib import blake2b
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from tenochtitlan_desk.rules.settings import Colour

LONGEST_MESSAGE = 120

Need = Literal["gold", "leader"]
"""What a station can call for. The catalogue words each as `need.NAME.key`, `.call` and `.answer`."""
Phrase = Literal["come_here", "starting_soon", "count_till", "take_care", "drink", "gather"]
PostRole = Literal["stand", "base", "site", "board"]
NEEDS: tuple[Need, ...] = get_args(Need)
PHRASES: tuple[Phrase, ...] = get_args(Phrase)


def channel_of(game: str) -> str:
    """What stands in place of the game's id in the envelope. Hashed, because an id may fill its field."""
    return "intercom-" + blake2b(game.encode(), digest_size=8).hexdigest()


class CallMade(Struct, frozen=True, omit_defaults=True):
    """`role` and `colours` say where the caller stood, whatever the device does later."""

    need: Need
    role: Literal["stand", "base", "site", "count"]
    colour: Colour | None = None
    others: tuple[Colour, ...] = ()

    @property
    def colours(self) -> tuple[Colour, ...]:
        return (self.colour, *self.others) if self.colour else ()


class MessageSent(Struct, frozen=True, omit_defaults=True):
    """A ready-made `phrase`, which each device words in its own language, or typed `text`."""

    phrase: Phrase | None = None
    text: Annotated[str, Meta(max_length=LONGEST_MESSAGE)] = ""
    devices: tuple[str, ...] = ()
    board: bool = False


class PostGiven(Struct, frozen=True, omit_defaults=True):
    """The leader sends a tablet to a post, or with no `role` takes its post away. It has arrived once it is there."""

    device: str
    role: PostRole | None = None
    colours: tuple[Colour, ...] = ()


class NoteArrived(Struct, frozen=True):
    """Written without a tap by a device that the note is meant for. The leader's answer to a call is one too."""

    note: str


class NoteAnswered(Struct, frozen=True):
    """A person has seen the note: the leader is coming, or the helper has read the message."""

    note: str


class NoteClosed(Struct, frozen=True):
    """The sender takes the note back, or is done with it."""

    note: str


IntercomEvent = CallMade | MessageSent | PostGiven | NoteArrived | NoteAnswered | NoteClosed
