"""A gutter as a market stall: buying is the light doorway, selling the dark one."""

from typing import Literal

from tenochtitlan_desk.art.drawing import path, rectangle, use
from tenochtitlan_desk.art.palette import INK, NIGHT, PAPER, PLUM, STONE, WHITE, ink_on
from tenochtitlan_desk.rules.ladder import Side, lot_totals
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.show.plaques import plaque
from tenochtitlan_desk.screens.show.scene import HOP, Layer
from tenochtitlan_desk.wording import colour_name, side_name, stones_text, tr

News = Literal["fresh", "called", "stale", "none"]
"""How the board knows a gutter's level."""

TOP = 674
_WHOLE = (-234, -22, 468, 438)
_FADED, _FADED_INK = "#D9CCC4", "#6B5A66"


def column(index: int) -> int:
    return 240 + 480 * index


def next_price(rules: Rules, side: Side, stock: int) -> int:
    """What the stand's key for one stone says; 0 where there is none to buy."""
    return lot_totals(rules, side, max(stock, 0), 1)[0]


def stall(
    rules: Rules,
    colour: Colour,
    stock: int,
    *,
    trend: int = 0,
    news: News = "fresh",
    names: tuple[str, ...] = (),
) -> Layer:
    """Its origin is the middle of its upper edge. `names` are those of the two prices and the note."""
    buy, sell, note = names or (f"rate_{colour}", f"sell_{colour}", f"note_{colour}")
    stale, empty = news == "stale", stock <= 0
    doors = use("doorway", -110, 96, fill=_FADED if stale else PAPER)
    doors += use("doorway", 110, 96, fill=_FADED if stale else NIGHT)
    doors += use("planks", -110, 96) if empty else ""
    doors += use("coin", 0, 270, 0.4) + use("trough", 0, 297)
    doors += plaque((-214, 354, 428, 70), PLUM) if stale or empty else ""
    pill = {"stale": "?", "none": ""}.get(
        news, f"▲ +{trend}" if trend > 0 else f"▼ −{-trend}" if trend else ""
    )
    layer = booth(rules, colour, doors, pill, f"trend_{colour}")
    layer.draw((-204, 298, 412, 46), _stones(rules, rules.shade(colour), stock))
    layer.draw((-212, 356, 72, 48), use("speech", -176, 382, 0.55, fill=PAPER) if news == "called" else "")
    light, dark = (_FADED_INK, _FADED_INK) if stale else (INK, PAPER)
    layer.text((-110, 130, 200), side_name("buy"), 48, light)
    layer.text((110, 130, 200), side_name("sell"), 48, dark)
    layer.text((-114, 217, 186), next_price(rules, "buy", stock) or "", 146, light, name=buy, move=HOP)
    layer.text((114, 217, 186), next_price(rules, "sell", stock), 146, dark, name=sell, move=HOP)
    place = (36, 378, 346) if news == "called" else (0, 378, 410)
    layer.text(place, _note(stock, news), 44, WHITE if stale or empty else INK, name=note)
    return layer


def booth(rules: Rules, colour: Colour, front: str, pill: str, pill_name: str) -> Layer:
    """The brick with the colour's name and a figure, over a wall with `front` on it."""
    layer, shade = Layer(), rules.shade(colour)
    layer.draw(_WHOLE, use("stall", fill=shade) + front)
    rounded = f'<rect x="62" y="9" width="158" height="62" rx="31" fill="{PAPER}" stroke-width="3"/>'
    layer.draw((58, 5, 166, 70), rounded if pill else "")
    name = colour_name(rules, colour)
    layer.text((-78, 40, 264) if pill else (0, 40, 420), name, 68, ink_on(shade), align="left")
    layer.text((141, 40, 140), pill, 50, name=pill_name)
    return layer


def chart(area: tuple[float, float, float, float], shade: str, shares: list[float], bars: int) -> str:
    """`shares` are the heights of the first of `bars` bars."""
    x, y, width, height = area
    pitch = width / bars
    steps = "".join(f"V{y + height * (1 - share):.0f}h{pitch:.3f}" for share in shares)
    panel = path(rectangle(*area), WHITE if ink_on(shade) == WHITE else STONE, pen=3)
    return panel + path(f"M{x:g} {y + height:g}{steps}V{y + height:g}z", shade, pen=3)


def _note(stock: int, news: News) -> str:
    if news == "stale":
        return tr("not up to date")
    if news == "none":
        return tr("no news yet")
    if stock <= 0:
        return tr("sold out")
    return tr("called out: {n}", n=stock) if news == "called" else stones_text(stock)


def _stones(rules: Rules, shade: str, stock: int) -> str:
    """Filled from the closed end at the left, one brick a zone."""
    pitch, bricks, ticks = 400 / rules.zones, "", ""
    for zone in range(rules.zones):
        left, share = -200 + zone * pitch, min(stock / rules.zone_size - zone, 1)
        bricks += rectangle(left, 310, pitch * share, 31) if share > 0 else ""
        bricks += rectangle(left + pitch / 4, 303, pitch / 2, 7) if share == 1 else ""
        ticks += f"M{left + pitch:.0f} 332v9" if share < 1 else ""
    return "".join(
        path(outline, fill, pen=2.5) for outline, fill in ((ticks, "none"), (bricks, shade)) if outline
    )
