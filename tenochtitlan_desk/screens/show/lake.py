"""The lake city: an island for each district, which deepens as its buildings need more rows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tenochtitlan_desk.art import emblems
from tenochtitlan_desk.art.drawing import Drawing, path, placed, use
from tenochtitlan_desk.art.palette import SAGE, ink_on
from tenochtitlan_desk.rules.building import Building, points
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.building_view import building_drawing, points_text
from tenochtitlan_desk.screens.show.plaques import plaque
from tenochtitlan_desk.screens.show.scene import HOP, Layer
from tenochtitlan_desk.screens.show.stalls import column
from tenochtitlan_desk.wording import team_name

_FRONT = 566
_MOST_ROWS = 6
_TREES = use("willow", -18, -4, 0.95) + use("willow", 22, 0, 0.72)
_GARDENS = [
    Drawing((-56, -134, 112, 138), markup)
    for markup in (_TREES, use("calli", scale=1.05), use("bed", scale=0.92), placed(_TREES, scale=-0.9))
]


def islands(rules: Rules, cities: Mapping[Colour, Sequence[Building]], *, scores: bool) -> list[Layer]:
    layers: list[Layer] = []
    for district in COLOURS:
        shade, city = rules.shade(district), cities.get(district, ())
        tallest_first = sorted((b for b in city if b.floors or b.begun), key=lambda b: -b.floors - b.roof)
        drawings = tuple(building_drawing(rules, built, shade, pen=2.6, door=True) for built in tallest_first)
        score = points_text(sum(points(rules, built) for built in city)) if scores else ""
        layers += _island(district, drawings), _sign(district, shade, team_name(rules, district), score)
    return layers


@lru_cache(maxsize=16)
def _island(district: Colour, city: tuple[Drawing, ...]) -> Layer:
    """Rows fill from the back, so that low buildings stand before tall ones. Gardens take the free lots."""
    layer, index = Layer(), COLOURS.index(district)
    rows = next((rows for rows in range(1, _MOST_ROWS) if rows * (rows + 3) >= len(city)), _MOST_ROWS)
    each, depth = rows + 3, min(42 * (rows - 1), 100)
    pitch = 400 / (each + (rows > 1) / 2)
    land = path(f"M-222 0l22 {-46 - depth}h400l22 {46 + depth}z", SAGE)
    layer.put(Drawing((-226, -50 - depth, 452, 80 + depth), use("island") + land), column(index), _FRONT)
    for lot in range(rows * each):
        row, place = divmod(lot, each)
        across = (place + 0.5 + row % 2 / 2) * pitch - 200
        x = column(index) + (across if index < len(COLOURS) / 2 else -across)
        y = _FRONT - 10 - depth * (1 - row / (rows - 1) if rows > 1 else 0)
        if lot < len(city):
            layer.put(city[lot], x, y, min(pitch / 100, 150 / city[lot].box[3]), HOP)
        else:
            layer.put(_GARDENS[2 if rows > 1 and place < each - 1 else min(place, 3)], x, y, pitch / 100)
    if (more := len(city) - rows * each) > 0:
        layer.text((column(index), _FRONT - 180, 200), f"+{more}", 50)
    return layer


@lru_cache(maxsize=16)
def _sign(district: Colour, shade: str, name: str, score: str) -> Layer:
    layer, ink, high = Layer(), ink_on(shade), 84 if score else 62
    board = plaque((-170, -high / 2, 384, high), shade) + f'<circle cx="-172" r="46" fill="{shade}"/>'
    animal = placed(emblems.emblem(district, ink).markup, -172, 0, 0.38)
    layer.draw((-222, -50, 440, 100), board + animal)
    layer.text((44, -19 if score else 0, 320), name, 36 if score else 48, ink)
    if score:
        layer.text((44, 18, 320), score, 40, ink, name=f"score_{district}", move=HOP)
    return layer.moved(column(COLOURS.index(district)), _FRONT + 38)
