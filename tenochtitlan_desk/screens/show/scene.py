"""A picture as layers of drawings and texts. `screens/parts/Scene.qml` and ui/web/board/ only put them on the screen.

The stage is 1920 units wide and keeps its proportions. It is laid out 1080 high, and grows up to 1440 on a screen of
4:3: each layer then moves down by its `anchor`'s share of the gain, and backdrops reach up far enough to fill it.
"""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.art.drawing import Area, Drawing
from tenochtitlan_desk.art.palette import INK

WIDTH, HEIGHT = 1920, 1080
GAIN = 424
"""How far a backdrop reaches beyond the stage: enough for 4:3 even when a message has shrunk the picture."""
TOP, MIDDLE, BOTTOM = 0.0, 0.5, 1.0
CLOCK, COUNTDOWN = "clock", "countdown"
"""The texts with these names are empty, and whoever shows them fills in the time left."""
_LINE = 1.25

Align = Literal["left", "center", "right"]


class Move(Struct, frozen=True, kw_only=True):
    """Plays when its piece or text appears or changes. Without motion each is simply in its place.

    `hop`, `glide` and `fall` arrive from the offset x, y: with a bounce, slowing down, and spinning at one speed.
    `sway` goes to the offset and back for ever. `appear` fades in. What has `pass` is seen only while it plays.
    """

    style: Literal["hop", "glide", "fall", "sway", "appear", "pass"]
    ms: int
    x: int = 0
    y: int = 0
    delay_ms: int = 0


HOP = Move(style="hop", ms=500, y=-26)


class Piece(Struct, frozen=True):
    area: Area
    drawing: Drawing
    move: Move | None


class Text(Struct, frozen=True, kw_only=True):
    """It shrinks until it fits its area. `turn` is in degrees."""

    area: Area
    text: str
    size: float
    ink: str
    align: Align
    name: str
    turn: float
    move: Move | None


Item = TypeVar("Item", Piece, Text)


class Layer(Struct):
    """Its texts lie over its pieces. What changes by itself has a piece of its own, so that the rest is not redrawn."""

    anchor: float = BOTTOM
    pieces: list[Piece] = []
    texts: list[Text] = []

    def draw(self, area: Area, markup: str, move: Move | None = None) -> None:
        """`markup` is in the layer's own units, and is cut off at `area`."""
        self.put(Drawing(area, markup), move=move)

    def put(
        self, drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1, move: Move | None = None
    ) -> None:
        """With the drawing's origin at x, y."""
        self.pieces.append(Piece(_moved(drawing.box, x, y, scale), drawing, move))

    def text(
        self,
        place: tuple[float, float, float],
        text: object,
        size: float,
        ink: str = INK,
        *,
        name: str = "",
        lines: int = 1,
        align: Align = "center",
        turn: float = 0,
        move: Move | None = None,
    ) -> None:
        """`place` is the middle of the text's area, and its width."""
        (x, y, width), height = place, size * lines * _LINE
        area = _moved((-width / 2, -height / 2, width, height), x, y, 1)
        self.texts.append(
            Text(area=area, text=str(text), size=size, ink=ink, align=align, name=name, turn=turn, move=move)
        )

    def moved(self, x: float, y: float, scale: float = 1) -> "Layer":
        return Layer(
            self.anchor,
            [replace(piece, area=_moved(piece.area, x, y, scale)) for piece in self.pieces],
            [replace(t, area=_moved(t.area, x, y, scale), size=round(t.size * scale, 1)) for t in self.texts],
        )

    def stilled(self) -> "Layer":
        return Layer(self.anchor, _stilled(self.pieces), _stilled(self.texts))


class Scene(Struct, frozen=True):
    layers: list[Layer]

    @property
    def texts(self) -> list[Text]:
        return [text for layer in self.layers for text in layer.texts]


def _stilled(items: list[Item]) -> list[Item]:
    return [replace(item, move=None) for item in items if not (item.move and item.move.style == "pass")]


def _moved(area: Area, x: float, y: float, scale: float) -> Area:
    left, top, width, height = area
    return round(x + left * scale), round(y + top * scale), round(width * scale), round(height * scale)
