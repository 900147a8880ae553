"""What a board in a browser is told."""

from msgspec import Struct

from tenochtitlan_desk.screens.show.projector import Cue, Projector
from tenochtitlan_desk.web import scenery


class BoardSnapshot(Struct, frozen=True, kw_only=True):
    """`art` is the address of the scenery."""

    cues: list[Cue]
    art: str


def board_snapshot(projector: Projector) -> BoardSnapshot:
    return BoardSnapshot(cues=projector.cues(), art=scenery.folder())
