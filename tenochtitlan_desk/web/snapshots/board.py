"""What a board in a browser is told."""

from msgspec import Struct

from tenochtitlan_desk.art.palette import NIGHT, PAPER
from tenochtitlan_desk.screens.show.cues import Cue
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.web import scenery
from tenochtitlan_desk.wording import tr

_Shapes = list[dict[str, str | float | list[float]]]


class BoardSnapshot(Struct, frozen=True, kw_only=True):
    """`art` is the address of the scenery.

    The other fields are what a cached page of release 2 draws: boxes and texts on a stage of 160 by 100.
    They only ask for a new scan.
    """

    cues: list[Cue]
    art: str
    scene: dict[str, _Shapes]
    clock: dict[str, _Shapes]
    countdown: dict[str, _Shapes]
    countdown_ms: int


def board_snapshot(projector: Projector) -> BoardSnapshot:
    words = tr("This board needs the new page. Scan its code on the master again.")
    nothing: dict[str, _Shapes] = {"boxes": [], "texts": []}
    request: dict[str, _Shapes] = {
        "boxes": [{"area": [0, 0, 160, 100], "fill": NIGHT, "edge": "", "bend": 0}],
        "texts": [
            {
                "area": [10, 10, 140, 80],
                "text": words,
                "size": 9,
                "ink": PAPER,
                "align": "center",
                "name": "headline",
            }
        ],
    }
    return BoardSnapshot(
        cues=projector.cues(),
        art=scenery.folder(),
        scene=request,
        clock=nothing,
        countdown=nothing,
        countdown_ms=0,
    )
