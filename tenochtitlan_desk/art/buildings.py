"""A building, as slides, board and print all show it.

One floor is a column of bricks for each colour, `layers` bricks high, with fine joints and one bold outline round
the whole floor. Each floor is narrower than the one beneath. Only a roof slopes.
"""

from collections.abc import Sequence

from tenochtitlan_desk.art.drawing import Drawing, path, rectangle, use
from tenochtitlan_desk.art.palette import INK, MAUVE, WOOD, ink_on

STOREY = 36
WIDTH = 112
_ROOF_HEIGHT = 34


def building(
    shades: Sequence[str],
    floors: int,
    *,
    layers: int,
    tallest: int,
    roof: str = "",
    begun: bool = False,
    door: bool = False,
    pen: float = 2,
) -> Drawing:
    """Stands on the origin, in a box that holds `tallest` floors and a roof. `roof` is its shade, if it has one.

    A door hides bricks, so it is for scenery and not for teaching.
    """
    tallest = max(tallest, floors + begun)

    def span(level: int) -> int:
        return round((64 + 8 * len(shades)) * (1 - 0.6 * level / tallest) / len(shades)) * len(shades)

    courses = [(span(level), -level * STOREY, layers) for level in range(floors)]
    courses += [(span(floors), -floors * STOREY, 1)] if begun else []
    rise, markup = STOREY / layers, ""
    for index, shade in enumerate(shades if courses else ()):
        walls = joints = ""
        for across, foot, bricks in courses:
            pitch = across / len(shades)
            left, top = index * pitch - across / 2, foot - bricks * rise
            walls += rectangle(left, top, pitch, bricks * rise)
            joints += "".join(f"M{left:g} {foot - up * rise:.4g}h{pitch:g}" for up in range(1, bricks))
        if not roof:
            walls += rectangle(left + pitch / 4, top - 5, pitch / 2, 5)
        markup += path(walls, shade, pen=pen / 2)
        markup += path(joints, edge=INK if ink_on(shade) == INK else MAUVE, pen=pen / 2.5) if joints else ""
    if floors:
        outlines = (
            rectangle(-across / 2, foot - STOREY, across, STOREY) for across, foot, _ in courses[:floors]
        )
        markup += path("".join(outlines), pen=pen * 1.25)
    if begun:
        markup += _scaffold(span(floors) / 2 + 4, -floors * STOREY, pen)
    if door and floors:
        markup += use("door")
    if roof and floors:
        markup += _roof(span(floors - 1) / 2 + 7, -floors * STOREY, roof, pen)
    height = tallest * STOREY + _ROOF_HEIGHT
    return Drawing((-WIDTH / 2, -height, WIDTH, height + 3), markup)


def _scaffold(half: float, foot: int, pen: float) -> str:
    poles = f"M{-half:g} {foot}v-40M{half:g} {foot}v-40M{-half - 3:g} {foot - 34}h{2 * half + 6:g}"
    return path(poles, edge=WOOD, pen=pen * 1.5)


def _roof(half: float, foot: int, shade: str, pen: float) -> str:
    slope = f"M{-half:g} {foot}v-6l13-18h{2 * half - 26:g}l13 18v6z"
    studs = "".join(rectangle(side * (half - 13) / 2 - 4, foot - 30, 8, 6) for side in (-1, 1))
    return path(slope + studs, shade, pen=pen * 1.25)
