"""Each colour's mark, so that four colours stay apart in black and white: wave, sun, hill and diamond."""

from math import pi, sin

from tenochtitlan_desk.gui.pdf.canvas import WHITE, Box, Canvas, Point, ink_on
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name, team_name


def mark(canvas: Canvas, colour: Colour, centre: Point, size: float, ink: str) -> None:
    x, y = centre
    half = size / 2
    match colour:
        case "blue":
            wave(canvas, (x - 1.3 * half, y), 1.3 * size, size * 0.24, ink)
        case "yellow":
            canvas.oval((x - 0.9 * half, y - 0.9 * half, 0.9 * size, 0.9 * size), fill=ink)
        case "green":
            canvas.shape([(x - half, y + 0.85 * half), (x, y - half), (x + half, y + 0.85 * half)], fill=ink)
        case "white":
            corners = [(x, y - half), (x + half, y), (x, y + half), (x - half, y)]
            canvas.line([*corners, *corners[:2]], size * 0.13, ink=ink)


def wave(canvas: Canvas, start: Point, length: float, width: float, ink: str) -> None:
    x, y = start
    canvas.line(
        [(x + length * step / 18, y - length * 0.16 * sin(step * pi / 6)) for step in range(19)],
        width,
        ink=ink,
    )


def swatch(canvas: Canvas, box: Box, rules: Rules, colour: Colour, *, marks: int = 1) -> None:
    """A field in the colour's shade, with a row of its marks."""
    x, y, width, height = box
    shade, pitch = rules.shade(colour), width / marks
    canvas.box(box, fill=shade, line=min(0.3, height / 10))
    for index in range(marks):
        centre = x + (index + 0.5) * pitch, y + height / 2
        mark(canvas, colour, centre, 0.58 * min(height, pitch), ink_on(shade))


def bricks_badge(canvas: Canvas, box: Box, rules: Rules, colour: Colour) -> None:
    _badge(canvas, box, rules, colour, colour_name(rules, colour))


def team_badge(canvas: Canvas, box: Box, rules: Rules, district: Colour) -> None:
    _badge(canvas, box, rules, district, team_name(rules, district))


def _badge(canvas: Canvas, box: Box, rules: Rules, colour: Colour, name: str) -> None:
    x, y, width, height = box
    side = min(height, width / 3.5)
    canvas.box(box, fill=WHITE, line=0.3)
    swatch(canvas, (x, y, side, height), rules, colour)
    canvas.label((x + side + 1, y, width - side - 2, height), name, height * 0.52, bold=True, align="centre")
