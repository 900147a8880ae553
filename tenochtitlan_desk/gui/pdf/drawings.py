"""The pictures of the printed pages, from the shared art and a few lines. Each reads in grey."""

from tenochtitlan_desk.art import buildings
from tenochtitlan_desk.art.drawing import Drawing, use
from tenochtitlan_desk.art.palette import BRASS, CLAY, DEEP, PAPER
from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, PALE, Box, Canvas, Point
from tenochtitlan_desk.gui.pdf.marks import PATTERNS
from tenochtitlan_desk.rules.building import Building, colour_count
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules

_FRET = 69
"""The length of one turn of the pattern."""


def building(
    canvas: Canvas, box: Box, rules: Rules, built: Building, *, tallest: int = 0, owner: Colour = COLOURS[0]
) -> None:
    """Drawn as on the slides. Where its colours are not known, they begin with its owner's."""
    first = COLOURS.index(owner)
    colours = built.colours or (COLOURS * 2)[first : first + colour_count(built.kind)]
    drawing = buildings.building(
        [rules.shade(colour) for colour in colours],
        built.floors,
        layers=rules.layers,
        tallest=tallest or rules.max_floors,
        roof=rules.roof_shade if built.roof else "",
        patterns=[PATTERNS[colour] for colour in colours],
    )
    canvas.art(box, drawing)


def skyline(canvas: Canvas, box: Box) -> None:
    """The temple on the shore of the lake."""
    things = (
        use("volcanoes", 0, 0, 0.95) + use("temple", 0, 0) + use("willow", -400, 0) + use("willow", 410, 0)
    )
    water = "".join(use("ripple", x, 40, edge=DEEP) for x in range(-420, 421, 140))
    canvas.art(box, Drawing((-500, -410, 1000, 470), things + water))


def frets(canvas: Canvas, box: Box) -> None:
    """A band of the stepped pattern, as many turns as fit."""
    *_, width, height = box
    turns = round(width / height * 35 / _FRET)
    markup = "".join(use("fret", _FRET * turn, fill=CLAY) for turn in range(turns))
    canvas.art(box, Drawing((0, 0, _FRET * turns - 4, 35), markup))


def steps(canvas: Canvas, box: Box, count: int) -> None:
    """The outline of a stepped pyramid."""
    x, y, width, height = box
    inset, rise = width / (2 * count), height / count
    left = [(x + inset * level, y + height - rise * (level + up)) for level in range(count) for up in (0, 1)]
    canvas.shape([*left, *((2 * x + width - at, top) for at, top in reversed(left))], fill=BRASS)


def gutter(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    """The gutter at the start, below a stair of its prices."""
    x, y, width, height = box
    across, trough = width / rules.zones, height * 0.2
    floor, size = y + height - trough, min(across * 0.62, height * 0.13)
    for zone in range(rules.zones):
        price, left = rules.zones - zone, x + zone * across
        tall = (height - trough - 1.6 * size - 1) * price / rules.zones
        canvas.box((left, floor - 1 - tall, across, tall), fill=PAPER, line=0.2)
        caption = left + across * 0.08, floor - 1 - tall - 1.5 * size, across * 0.84, 1.5 * size
        canvas.text(caption, str(price), size, bold=True, align="centre")
    canvas.box((x, floor, width, trough), fill=PALE)
    if filled := width * min(rules.start_stock / rules.places, 1):
        canvas.box((x, floor, filled, trough), fill=rules.shade(colour), line=0.2)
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
