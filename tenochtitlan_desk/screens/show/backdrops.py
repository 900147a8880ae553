"""What lies behind each scene. A backdrop is one piece, so it is drawn once and then left alone."""

from tenochtitlan_desk.art.drawing import Drawing, path, rectangle, use
from tenochtitlan_desk.art.palette import DEEP, GLOW, LAKE, MAUVE, NIGHT, PAPER, PLUM, SKY
from tenochtitlan_desk.screens.show.scene import GAIN, HEIGHT, WIDTH, Layer, Move

WHOLE = (0, -GAIN, WIDTH, HEIGHT + GAIN)
SHORE = 764
"""Where the valley's lake ends."""
_DUSK = "#C4767E"
_RAYS = ((2.95, "#472B4D"), (2.25, PLUM), (1.72, "#774469"), (1.32, _DUSK), (1, SKY))


def filled(fill: str, top: float = -GAIN) -> str:
    return path(rectangle(0, top, WIDTH, HEIGHT - top), fill, "none")


def ground(top: float, fill: str = NIGHT) -> str:
    return path(rectangle(-9, top, WIDTH + 18, HEIGHT + 9 - top), fill)


def valley(*, dusk: bool = False, shore: float = SHORE) -> Layer:
    """The temple in the lake. At dusk it and the eagle stand lower, beneath a signal's plaque."""
    layer = Layer()
    sky = filled(_DUSK) + use("sunrise", 960, 400, 0.8) if dusk else filled(SKY) + use("sunrise", 960, 350)
    temple, eagle = (0.39, -0.36) if dusk else (0.585, -0.54)
    sights = use("temple", 960, 404, temple) + use("cactus-eagle", 1806, 394, eagle)
    layer.draw(WHOLE, sky + use("valley") + sights + ground(shore))
    return layer


def canoes() -> Layer:
    layer = Layer()
    for x, scale, way, ms in ((250, 0.42, 380, 190_000), (1470, -0.4, -220, 130_000)):
        layer.put(canoe(scale), x, 390, move=Move(style="sway", ms=ms, x=way))
    return layer


def canoe(scale: float) -> Drawing:
    size = abs(scale)
    return Drawing((-140 * size, -96 * size, 280 * size, 128 * size), use("canoe", scale=scale))


def night() -> Layer:
    layer = Layer()
    land = use("iztaccihuatl", 330, 830, 1.1) + use("popocatepetl", 1560, 830, 1.05)
    land += use("waves", -70, 780, 0.8, fill=DEEP) + filled(DEEP, 870) + use("temple", 960, 930, 1.15)
    land += use("cactus-eagle", 1770, 960, -0.7) + use("chinampa", 220, 950, 1.05)
    sky = filled(NIGHT) + use("stars") + use("moon", 180, 170, 1.2)
    layer.draw(WHOLE, sky + land + use("waves", -30, 900, fill=LAKE) + filled(LAKE, 1020))
    return layer


def rays(x: float, y: float, scale: float = 1) -> str:
    shown = enumerate(_RAYS)
    bursts = (
        use("burst", x, y, size * scale, fill=fill, turn=7.5 * (index % 2)) for index, (size, fill) in shown
    )
    return "".join(bursts)


def before_dawn() -> str:
    """The sun is still behind the volcanoes."""
    peaks = use("iztaccihuatl", 300, 800, 1.2) + use("popocatepetl", 1500, 800, 0.95)
    return rays(730, 900, 0.62) + use("stars") + use("moon", 470, 190, 1.1) + peaks


def shallows(footer: float) -> Layer:
    """A calm ground for a slide, with a dark band for its words from `footer` down."""
    layer = Layer()
    clouds = "".join(
        use("cloud", x, y, scale, fill=PAPER, edge=MAUVE)
        for x, y, scale in ((60, 330, 0.8), (1870, 480, -0.7), (420, -30, 0.7), (1460, -10, -0.8))
    )
    sun = use("burst", 960, footer, 2, fill=GLOW)
    water = use("waves", -20, footer - 66, 0.6, fill=LAKE)
    layer.draw(WHOLE, filled(SKY) + sun + clouds + water + ground(footer))
    return layer
