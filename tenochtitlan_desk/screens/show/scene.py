"""A picture as a list of boxes and texts. `screens/parts/Scene.qml` and ui/web/board/ only put them on the screen.

The stage is 160 by 100 units and is stretched to the screen. A text's `size` is in the smaller of the two units, and
the text shrinks until it fits its box.
"""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.screens.parts.swatch import Swatch

Area = tuple[float, float, float, float]
"""x, y, width and height."""
Align = Literal["left", "center", "right"]

INK, NIGHT, PAPER, WHITE, SAND, GOLD = "#1B1712", "#2B2118", "#FBF6EC", "#FFFFFF", "#EDE2CB", "#FFC933"
ROOF, DANGER, GOOD, MUTED, CLAY, EDGE = "#C8281E", "#8E1414", "#0A4D45", "#4A4236", "#D9B98A", "#8C7F66"
WATER, WAVE, PINK = "#7CC4DE", "#2C7FA6", "#FF9BE1"


class Box(Struct, frozen=True, gc=False):
    """`edge` is the colour of the outline, if it has one. `bend` is the radius of its corners."""

    area: Area
    fill: str
    edge: str
    bend: float


class Text(Struct, frozen=True, gc=False):
    area: Area
    text: str
    size: float
    ink: str
    align: Align
    name: str


class Scene(Struct):
    """Texts lie over all boxes."""

    boxes: list[Box] = []
    texts: list[Text] = []

    def box(self, area: Area, fill: str, edge: str = "", bend: float = 0) -> None:
        self.boxes.append(Box(area=_rounded(area), fill=fill, edge=edge, bend=round(bend, 2)))

    def text(
        self, area: Area, text: object, size: float, ink: str = INK, align: Align = "center", name: str = ""
    ) -> None:
        self.texts.append(
            Text(area=_rounded(area), text=str(text), size=size, ink=ink, align=align, name=name)
        )

    def tag(self, area: Area, colour: Swatch, size: float, name: str = "") -> None:
        """A colour is never shown without its name."""
        x, y, width, height = area
        self.box(area, colour.shade, INK, 0.8)
        self.text((x + 0.6, y, width - 1.2, height), colour.name, size, ink_on(colour.shade), name=name)


def stage(fill: str = PAPER) -> Scene:
    scene = Scene()
    scene.box((0, 0, 160, 100), fill)
    return scene


def titled(title: str, fill: str = NIGHT, left: float = 3) -> Scene:
    """The corner at the right stays free for the board's menu key."""
    scene = stage()
    scene.box((0, 0, 160, 15), fill)
    scene.text((left, 0.5, 148 - left, 14), title, 8, WHITE, "left", "headline")
    return scene


def ink_on(shade: str) -> str:
    red, green, blue = ((int(shade[at : at + 2], 16) / 255) ** 2.2 for at in (1, 3, 5))
    return WHITE if 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.19 else INK


def _rounded(area: Area) -> Area:
    x, y, width, height = area
    return round(x, 2), round(y, 2), round(width, 2), round(height, 2)
