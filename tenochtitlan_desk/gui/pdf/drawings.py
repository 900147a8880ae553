"""The pictures: bricks, coins, roofs, stepped pyramids, the lake and a gutter. Each reads in grey."""

from collections.abc import Sequence

from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, PALE, WHITE, Box, Canvas, Point, ink_on
from tenochtitlan_desk.gui.pdf.marks import mark, swatch, wave
from tenochtitlan_desk.rules.building import Building, colour_count
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules

ROOF_RED, SANDSTONE, SAND, WATER, GOLD = "#C8402F", "#C98A2B", "#F6ECD6", "#D3E8F2", "#F7DF8B"
_RIPPLE = "#4F86A3"


def brick(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    """From the side, with its studs."""
    x, y, width, height = box
    for stud in range(4):
        canvas.box(
            (x + width * (0.05 + 0.25 * stud), y, width * 0.15, height * 0.2),
            fill=rules.shade(colour),
            line=0.25,
        )
    swatch(canvas, (x, y + height * 0.2, width, height * 0.8), rules, colour)


def coin(canvas: Canvas, corner: Point, size: float) -> None:
    x, y = corner
    canvas.oval((x, y, size, size), fill=GOLD, line=0.35)
    canvas.oval((x + size * 0.13, y + size * 0.13, size * 0.74, size * 0.74), line=0.15)
    steps(canvas, (x + size * 0.27, y + size * 0.3, size * 0.46, size * 0.35), 3, fill=INK)


def steps(canvas: Canvas, box: Box, count: int, *, fill: str = SANDSTONE, line: float = 0) -> None:
    """The outline of a stepped pyramid."""
    x, y, width, height = box
    inset, rise = width / (2 * count), height / count
    left = [(x + inset * level, y + height - rise * (level + up)) for level in range(count) for up in (0, 1)]
    canvas.shape([*left, *((2 * x + width - at, top) for at, top in reversed(left))], fill=fill, line=line)


def roof(canvas: Canvas, box: Box) -> None:
    """Sloping and ribbed, as no floor is."""
    x, y, width, height = box
    slope = min(height, width * 0.3)
    corners = [(x, y + height), (x + slope, y), (x + width - slope, y), (x + width, y + height)]
    canvas.shape(corners, fill=ROOF_RED)
    for rib in range(1, 6):
        top, foot = x + slope + (width - 2 * slope) * rib / 6, x + width * rib / 6
        canvas.line([(top, y), (foot, y + height)], min(0.5, width / 40), ink=WHITE)
    canvas.shape(corners, line=0.25)


def floor_of_bricks(canvas: Canvas, box: Box, rules: Rules, colours: Sequence[Colour]) -> None:
    """Brick by brick, as it stands on the base plate."""
    x, y, width, height = box
    across, course = width / len(colours), height / rules.layers
    for column, colour in enumerate(colours):
        for layer in range(rules.layers):
            swatch(canvas, (x + column * across, y + layer * course, across, course), rules, colour)
            if layer and ink_on(rules.shade(colour)) == WHITE:
                joint = y + layer * course
                canvas.line(
                    [(x + column * across, joint), (x + (column + 1) * across, joint)], 0.3, ink=WHITE
                )
    canvas.box(box, line=0.5)


def pyramid(canvas: Canvas, box: Box, rules: Rules, district: Colour, building: Building) -> None:
    """A step for each floor, and as wide as its kind has colours. The tallest palace fills the box."""
    x, y, width, height = box
    middle, ground, shade = x + width / 2, y + height, rules.shade(district)
    rise = height / (max(rules.max_floors, building.floors) + 0.8)
    base = across = width * (colour_count(building.kind) + 0.5) / (len(COLOURS) + 0.5)
    for level in range(building.floors):
        across = base * (1 - 0.6 * level / max(rules.max_floors, building.floors))
        top = ground - (level + 1) * rise
        canvas.box((middle - across / 2, top, across, rise), fill=shade, line=0.25)
        stair = base * 0.2
        for side in (-1, 1):
            centre = middle + side * (across + stair) / 4, top + rise / 2
            mark(canvas, district, centre, min(rise * 0.5, (across - stair) * 0.26), ink_on(shade))
        for tread in range(3):
            canvas.box((middle - stair / 2, top + tread * rise / 3, stair, rise / 3), fill=SAND, line=0.15)
    if building.roof:
        roof(
            canvas,
            (middle - across * 0.56, ground - (building.floors + 0.8) * rise, across * 1.12, 0.8 * rise),
        )


def lake(canvas: Canvas, box: Box, *, shore: float) -> None:
    """Water with an island in it. `shore` is the width of the water round the island."""
    x, y, width, height = box
    canvas.box(box, fill=WATER)
    ripples = max(round(width / shore / 2), 2)
    for index in range(ripples):
        left = x + (index + 0.25) * width / ripples
        for level in (y + shore / 2, y + height - shore / 2):
            wave(canvas, (left, level + (index % 2 - 0.5) * shore * 0.25), shore * 0.6, 0.3, _RIPPLE)
    left, top, right, foot, cut = x + shore, y + shore, x + width - shore, y + height - shore, shore / 2
    corners = [
        (left, top + cut), (left + cut, top + cut), (left + cut, top), (right - cut, top),
        (right - cut, top + cut), (right, top + cut), (right, foot - cut), (right - cut, foot - cut),
        (right - cut, foot), (left + cut, foot), (left + cut, foot - cut), (left, foot - cut),
    ]  # fmt: skip
    canvas.shape(corners, fill=SAND, line=0.3)


def skyline(canvas: Canvas, box: Box) -> None:
    """Pyramids on the shore of the lake."""
    x, y, width, height = box
    ground = y + height * 0.8
    canvas.oval((x + width * 0.76, y, height * 0.28, height * 0.28), fill=GOLD, line=0.25)
    for left, across, tall, count in ((0.02, 0.3, 0.36, 3), (0.66, 0.32, 0.42, 3), (0.24, 0.5, 0.78, 5)):
        outline = x + left * width, ground - tall * height, across * width, tall * height
        steps(canvas, outline, count, fill=SAND if count == 3 else SANDSTONE, line=0.3)
    for tread in range(8):
        stair = x + width * 0.465, ground - (tread + 1) * height * 0.078, width * 0.05, height * 0.078
        canvas.box(stair, fill=SAND, line=0.15)
    canvas.box((x, ground, width, height * 0.2), fill=WATER)
    for index in range(6):
        wave(canvas, (x + width * (index + 0.3) / 6, ground + height * 0.1), width / 16, 0.3, _RIPPLE)


def gutter(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    """The gutter at the start, below a stair of its prices."""
    x, y, width, height = box
    across, trough = width / rules.zones, height * 0.2
    floor, size = y + height - trough, min(across * 0.62, height * 0.13)
    for zone in range(rules.zones):
        price, left = rules.zones - zone, x + zone * across
        tall = (height - trough - 1.6 * size - 1) * price / rules.zones
        canvas.box((left, floor - 1 - tall, across, tall), fill=GOLD, line=0.2)
        caption = left + across * 0.08, floor - 1 - tall - 1.5 * size, across * 0.84, 1.5 * size
        canvas.text(caption, str(price), size, bold=True, align="centre")
    canvas.box((x, floor, width, trough), fill=PALE)
    if filled := width * min(rules.start_stock / rules.places, 1):
        swatch(canvas, (x, floor, filled, trough), rules, colour, marks=max(int(filled / trough), 1))
    canvas.line([(x + width, floor), (x, floor), (x, floor + trough), (x + width, floor + trough)], 0.6)


def arrow(canvas: Canvas, start: Point, end: Point) -> None:
    (x, y), (to_x, to_y) = start, end
    length = ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5
    along, down = (to_x - x) / length, (to_y - y) / length
    neck_x, neck_y = to_x - 2.4 * along, to_y - 2.4 * down
    canvas.line([start, (neck_x, neck_y)], 0.6, ink=GREY)
    wings = [(neck_x + side * 1.3 * down, neck_y - side * 1.3 * along) for side in (-1, 1)]
    canvas.shape([end, *wings], fill=GREY)


def runner(canvas: Canvas, corner: Point, size: float) -> None:
    x, y = corner
    canvas.oval((x + size * 0.55, y, size * 0.22, size * 0.22), fill=INK)
    for limb in (
        [(0.6, 0.26), (0.45, 0.58), (0.68, 0.72), (0.6, 1)],
        [(0.45, 0.58), (0.33, 0.8), (0.05, 0.78)],
        [(0.22, 0.44), (0.36, 0.28), (0.59, 0.3), (0.72, 0.48), (0.92, 0.42)],
    ):
        canvas.line([(x + size * across, y + size * down) for across, down in limb], size * 0.09)
