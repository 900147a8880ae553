"""Whose a page is. A district has its emblem, which tells it apart in grey; bricks have a pattern."""

from tenochtitlan_desk.art.buildings import Pattern, patterned
from tenochtitlan_desk.art.drawing import Drawing, part
from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.art.palette import ink_on
from tenochtitlan_desk.documents.print_kit.guides import district_text
from tenochtitlan_desk.gui.pdf.canvas import WHITE, Box, Canvas
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name

PATTERNS: dict[Colour, Pattern] = {"blue": "dots", "yellow": "zigzag", "green": "slashes", "white": "plain"}


def swatch(canvas: Canvas, box: Box, rules: Rules, district: Colour) -> None:
    """A field in the district's shade, with its emblem."""
    x, y, width, height = box
    shade, pad = rules.shade(district), 0.07 * min(width, height)
    canvas.box(box, fill=shade, line=0.3)
    canvas.art((x + pad, y + pad, width - 2 * pad, height - 2 * pad), emblem(district, ink_on(shade)))


def brick(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    shade = rules.shade(colour)
    plain = part("brick", shade)
    canvas.art(box, Drawing(plain.box, plain.markup + patterned(PATTERNS[colour], shade, (-44, -18, 84, 48))))


def bricks_badge(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    x, y, side, height = _badge(canvas, box, colour_name(rules, colour))
    brick(canvas, (x + 0.15 * side, y, 0.85 * side, height), rules, colour)


def team_badge(canvas: Canvas, box: Box, rules: Rules, district: Colour) -> None:
    swatch(canvas, _badge(canvas, box, district_text(rules, district)), rules, district)


def _badge(canvas: Canvas, box: Box, name: str) -> Box:
    """Returns the room that is left for the picture."""
    x, y, width, height = box
    side = min(height, width / 3.5)
    canvas.box(box, fill=WHITE, line=0.3)
    canvas.label((x + side + 1, y, width - side - 2, height), name, height * 0.52, bold=True, align="centre")
    return x, y, side, height
