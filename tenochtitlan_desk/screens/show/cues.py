"""What a board is given: its layers, each with the game time in which it shows.

A browser that is cut off therefore still follows the signals, counts down and ends, by its own clock.
"""

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.screens.show.scene import CLOCK, COUNTDOWN, Layer, Scene
from tenochtitlan_desk.wording import clock_text

NEVER = 2**52


class Cue(Struct, frozen=True):
    layer: Layer
    from_ms: int = -NEVER
    until_ms: int = NEVER


def scene_at(cues: list[Cue], elapsed_ms: int, left_ms: int) -> Scene:
    """ui/web/board/board.js does the same."""
    times = {CLOCK: clock_text(left_ms), COUNTDOWN: str(left_ms // 1000)}
    return Scene(
        [
            replace(
                cue.layer,
                texts=[replace(t, text=times[t.name]) if t.name in times else t for t in cue.layer.texts],
            )
            for cue in cues
            if cue.from_ms <= elapsed_ms < cue.until_ms
        ]
    )
