"""What carries words on the board: plaques with stepped corners, the title, the clock, a signal and a message."""

from tenochtitlan_desk.art.drawing import Area, path, rectangle, use
from tenochtitlan_desk.art.palette import BRASS, CLAY, GLOW, INK, LAKE, NIGHT, PAPER, ROSE, WHITE
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.screens.show import backdrops
from tenochtitlan_desk.screens.show.scene import CLOCK, COUNTDOWN, GAIN, HEIGHT, MIDDLE, TOP, WIDTH, Layer
from tenochtitlan_desk.wording import tr

SIGNS = {Phase.HORN: "conch", Phase.BUILD_STOP: "barred", Phase.ENDED: "hourglass"}
_RIGHT = 1794
"""Beyond it lies the board's menu key."""
_BESIDE_CLOCK = 440
_MESSAGE_HEIGHT = 156


def plaque(area: Area, fill: str = PAPER, edge: str = "", pen: float = 0) -> str:
    x, y, width, height = area
    across, down = width - 32, height - 32
    outline = (
        f"M{x + 16:g} {y:g}h{across:g}v8h8v8h8v{down:g}h-8v8h-8v8h{-across:g}v-8h-8v-8h-8v{-down:g}h8v-8h8z"
    )
    return path(outline, fill, edge, pen)


def add_plaque(layer: Layer, area: Area, fill: str = PAPER, more: str = "") -> None:
    x, y, width, height = area
    layer.draw((x - 4, y - 4, width + 8, height + 8), plaque(area, fill) + more)


def title(words: str, *, beside_clock: bool = False) -> Layer:
    layer, left = _bordered(), _BESIDE_CLOCK if beside_clock else WIDTH - _RIGHT
    frets = use("fret", left + 34, 84, 1.15, fill=CLAY) + use("fret", _RIGHT - 34, 84, -1.15, fill=CLAY)
    add_plaque(layer, (left, 54, _RIGHT - left, 100), more=frets)
    layer.text(((left + _RIGHT) / 2, 104, _RIGHT - left - 240), words, 66, name="headline")
    return layer


def alarm(sign: str, words: str, detail: str, size: int = 100) -> Layer:
    """For a signal or the pause, in the sky beside the clock. `sign` is a part, and `size` that of `words`."""
    layer, width, y = _bordered(), _RIGHT - _BESIDE_CLOCK, 70 + size / 2
    inner = plaque((_BESIDE_CLOCK + 10, 64, width - 20, size + 66), "none", BRASS, 5)
    signs = use(sign, _BESIDE_CLOCK + 140, y, size / 140) + use(sign, _RIGHT - 140, y, -size / 140)
    add_plaque(layer, (_BESIDE_CLOCK, 54, width, size + 86), INK, inner + signs)
    middle = (_BESIDE_CLOCK + _RIGHT) / 2
    layer.text((middle, y - 2, width - 480), words, size, WHITE, name="headline")
    layer.text((middle, size + 96, width - 60), detail, 44, GLOW, name="detail")
    return layer


def clock() -> Layer:
    layer = Layer(TOP)
    layer.draw(
        (18, 0, 408, 170), plaque((22, -30, 400, 196), NIGHT) + plaque((34, -30, 376, 184), "none", LAKE, 3)
    )
    layer.text((222, 76, 360), "", 120, PAPER, name=CLOCK)
    return layer


def countdown() -> Layer:
    layer = Layer(MIDDLE)
    sun = use("sun", 960, 540, 2.3, fill=PAPER) + use("disc", 960, 540, 2.85, fill=PAPER)
    whole = (0, -GAIN / 2, WIDTH, HEIGHT + GAIN)
    layer.draw(whole, path(rectangle(*whole), NIGHT, "none") + backdrops.rays(960, 540, 1.4) + sun)
    layer.text((960, 540, 470), "", 400, name=COUNTDOWN)
    return layer


def practice_mark(*, below_message: bool) -> Layer:
    layer = Layer(TOP)
    add_plaque(layer, (1530, 2, 260, 46), ROSE)
    layer.text((1660, 25, 230), tr("PRACTICE"), 36, name="practiceMark")
    return layer.moved(-120, _MESSAGE_HEIGHT - 4) if below_message else layer


def below_message(layer: Layer) -> Layer:
    """A message covers nothing: the picture shrinks to make room for it."""
    scale = 1 - _MESSAGE_HEIGHT / HEIGHT
    return layer.moved(WIDTH * (1 - scale) / 2, _MESSAGE_HEIGHT, scale)


def message(words: str) -> Layer:
    layer, side = Layer(TOP), WIDTH * _MESSAGE_HEIGHT / HEIGHT / 2
    for left, scale in ((0, 1), (WIDTH - side, -1)):
        column = path(rectangle(left, 0, side, HEIGHT + GAIN), NIGHT, "none") + "".join(
            use("fret", left + side / 2 - scale * 42, y, scale * 1.3, fill=LAKE) for y in range(190, 1440, 90)
        )
        layer.draw((left, 0, side, HEIGHT + GAIN), column)
    band = path(rectangle(0, 0, WIDTH, _MESSAGE_HEIGHT), NIGHT, "none") + use(
        "speech", 70, 80, 0.9, fill=BRASS
    )
    layer.draw((0, 0, WIDTH, _MESSAGE_HEIGHT), band + plaque((side, 8, WIDTH - 2 * side, 140), BRASS))
    layer.text((WIDTH / 2, 78, WIDTH - 2 * side - 50), words, 104, name="message")
    return layer


def _bordered() -> Layer:
    layer = Layer(TOP)
    layer.draw((0, 0, WIDTH, 47), use("border"))
    return layer
