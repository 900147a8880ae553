"""A building, as slides, board and print all show it.

One floor is a column of bricks for each colour, `layers` bricks high, with fine joints and one bold outline round
the whole floor, and a light line parts it from the next. All bricks are equal, so the walls are straight.
Only a roof slopes.
"""

from collections.abc import Sequence
from typing import Literal

from tenochtitlan_desk.art.drawing import Area, Drawing, path, rectangle, use
from tenochtitlan_desk.art.palette import INK, MAUVE, WHITE, WOOD, ink_on

STOREY = 36
WIDTH = 112
_ROOF_HEIGHT, _BRICK = 34, 24

Pattern = Literal["dots", "zigzag", "slashes", "plain"]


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
    patterns: Sequence[Pattern] = (),
) -> Drawing:
    """Stands on the origin, in a box that holds `tallest` floors and a roof. `roof` is its shade, if it has one.

    A door hides bricks, so it is for scenery and not for teaching. `patterns` tell the shades apart in grey print.
    """
    tallest = max(tallest, floors + begun)
    half, rise = len(shades) * _BRICK / 2, STOREY / layers
    bricks, markup = floors * layers + begun, ""
    for index, shade in enumerate(shades if bricks else ()):
        left, top = index * _BRICK - half, -bricks * rise
        walls = rectangle(left, top, _BRICK, -top)
        walls += "" if roof else rectangle(left + _BRICK / 4, top - 5, _BRICK / 2, 5)
        joints = "".join(f"M{left:g} {-up * rise:.4g}h{_BRICK}" for up in range(1, bricks))
        markup += path(walls, shade, pen=pen / 2)
        markup += path(joints, edge=INK if ink_on(shade) == INK else MAUVE, pen=pen / 2.5) if joints else ""
        for up in range(bricks if patterns else 0):
            markup += patterned(patterns[index], shade, (left, top + up * rise, _BRICK, rise))
    if floors:
        outlines = (rectangle(-half, -STOREY * floor, 2 * half, STOREY) for floor in range(1, floors + 1))
        markup += path("".join(outlines), pen=pen * 1.25)
    if between := "".join(f"M{-half:g} {-STOREY * floor}h{2 * half:g}" for floor in range(1, floors)):
        markup += path(between, pen=pen * 2.4) + path(between, edge=WHITE, pen=pen)
    if begun:
        markup += _scaffold(half + 4, -floors * STOREY, pen)
    if door and floors:
        markup += use("door")
    if roof and floors:
        markup += _roof(half + 7, -floors * STOREY, roof, pen)
    height = tallest * STOREY + _ROOF_HEIGHT
    return Drawing((-WIDTH / 2, -height, WIDTH, height + 3), markup)


def patterned(pattern: Pattern, shade: str, face: Area) -> str:
    """The pattern on the face of one brick."""
    x, y, width, height = face
    step, up, middle = width / 8, min(height / 4, width / 8), y + height / 2
    outline = {
        "dots": "".join(f"M{x + at * step:.4g} {middle:.4g}h.1" for at in (2.5, 5.5)),
        "zigzag": f"M{x + step:.4g} {middle + up / 2:.4g}" + f"l{step:.3g} {-up:.3g}l{step:.3g} {up:.3g}" * 3,
        "slashes": "".join(
            f"M{x + at * step:.4g} {middle + up:.4g}l{step:.3g} {-2 * up:.3g}" for at in (1.5, 3.5, 5.5)
        ),
    }.get(pattern)
    return path(outline, edge=ink_on(shade), pen=up * (1.6 if pattern == "dots" else 0.55)) if outline else ""


def _scaffold(half: float, foot: int, pen: float) -> str:
    poles = f"M{-half:g} {foot}v-40M{half:g} {foot}v-40M{-half - 3:g} {foot - 34}h{2 * half + 6:g}"
    return path(poles, edge=WOOD, pen=pen * 1.5)


def _roof(half: float, foot: int, shade: str, pen: float) -> str:
    slope = f"M{-half:g} {foot}v-6l13-18h{2 * half - 26:g}l13 18v6z"
    studs = "".join(rectangle(side * (half - 13) / 2 - 4, foot - 30, 8, 6) for side in (-1, 1))
    return path(slope + studs, shade, pen=pen * 1.25)
