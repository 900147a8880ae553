"""Drawings in SVG Tiny 1.2, which Qt and browsers draw alike, put together from the parts in resources/art/.

    boat = Drawing((0, 0, 300, 120), use("canoe", 150, 100) + use("brick", 150, 40, 0.5, fill="#0B4DA8"))
    document(boat)  # A whole SVG file, with the parts that it needs and no others.

Each part is one line of its file. It inherits `fill` and the outline, and `data-box` is the room that it takes.
No drawing holds text: names are set by whoever shows it.
"""

import re
from functools import cache

from msgspec import Struct

from tenochtitlan_desk import assets
from tenochtitlan_desk.art.palette import INK

Area = tuple[float, float, float, float]
"""x, y, width and height."""

OUTLINE = 4
FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{box}" '
    'preserveAspectRatio="none"><defs>{parts}</defs>'
    f'<g stroke="{INK}" stroke-width="{OUTLINE}" stroke-linejoin="round" stroke-linecap="round">'
    "{markup}</g></svg>"
)
_PART = re.compile(r'^<g id="([\w-]+)".*', re.MULTILINE)
_USED = re.compile(r'href="#([\w-]+)"')


class Drawing(Struct, frozen=True):
    """`box` is the part of the markup's plane that is shown."""

    box: Area
    markup: str


@cache
def parts() -> dict[str, str]:
    files = sorted(assets.resource("art").glob("*.svg"))
    return {found[1]: found[0] for file in files for found in _PART.finditer(file.read_text("utf-8"))}


def part(name: str, fill: str = INK) -> Drawing:
    """One part by itself."""
    x, y, width, height = map(float, parts()[name].split('data-box="')[1].split('"')[0].split())
    return Drawing((x, y, width, height), use(name, fill=fill))


def use(
    name: str,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    *,
    fill: str = "",
    turn: float = 0,
    edge: str = "",
) -> str:
    """A part with its origin at x, y. A negative `scale` mirrors it."""
    looks = (f' fill="{fill}"' if fill else "") + (f' stroke="{edge}"' if edge else "")
    return placed(f'<use xlink:href="#{name}"{looks}/>', x, y, scale, turn=turn)


def placed(markup: str, x: float = 0, y: float = 0, scale: float = 1, *, turn: float = 0) -> str:
    """Outlines grow and shrink less than the shapes, so that all look drawn with one pen."""
    if (x, y, scale, turn) == (0, 0, 1, 0):
        return markup
    moves = f"translate({x:.5g} {y:.5g})" + (f" rotate({turn:.4g})" if turn else "")
    if scale == 1:
        return f'<g transform="{moves}">{markup}</g>'
    size = abs(scale)
    pen = OUTLINE / size**0.6
    return f'<g transform="{moves} scale({scale:.3g} {size:.3g})" stroke-width="{pen:.2g}">{markup}</g>'


def path(outline: str, fill: str = "none", edge: str = "", pen: float = 0) -> str:
    """`edge` and `pen` are the outline's colour and width, where they are not inherited."""
    looks = (f' stroke="{edge}"' if edge else "") + (f' stroke-width="{pen:.3g}"' if pen else "")
    return f'<path d="{outline}" fill="{fill}"{looks}/>'


def rectangle(x: float, y: float, width: float, height: float) -> str:
    """An outline for `path`."""
    return f"M{x:.4g} {y:.4g}h{width:.4g}v{height:.4g}h{-width:.4g}z"


def document(drawing: Drawing) -> str:
    needed: dict[str, str] = {}

    def gather(markup: str) -> None:
        for name in _USED.findall(markup):
            if name not in needed:
                gather(parts()[name])
                needed[name] = parts()[name]

    gather(drawing.markup)
    box = " ".join(f"{side:g}" for side in drawing.box)
    return FRAME.format(box=box, parts="".join(needed.values()), markup=drawing.markup)
