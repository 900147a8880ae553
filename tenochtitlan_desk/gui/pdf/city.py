"""A district's buildings, each with its kind and its points."""

from collections.abc import Iterable
from math import ceil

from tenochtitlan_desk.gui.pdf.canvas import Box, Canvas
from tenochtitlan_desk.gui.pdf.drawings import building as draw_building
from tenochtitlan_desk.rules.building import Building, points
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import kind_name

_TALL = 1.45
"""A plot's height, with its caption, for a width of 1."""


def draw_city(
    canvas: Canvas, box: Box, rules: Rules, district: Colour, buildings: Iterable[Building], *, widest: float
) -> None:
    """All that have a finished floor, the best first, in as many rows as keep them largest."""
    x, y, width, height = box
    city = sorted((building for building in buildings if building.floors), key=lambda b: -points(rules, b))
    if not city:
        return

    def plot_width(rows: int) -> float:
        return min(widest, width / ceil(len(city) / rows), height / rows / _TALL)

    rows = max(range(1, len(city) + 1), key=plot_width)
    plot, each = plot_width(rows), ceil(len(city) / rows)
    for index, building in enumerate(city):
        row, column = divmod(index, each)
        left = x + (width - plot * min(each, len(city) - row * each)) / 2 + column * plot
        top = y + (height - rows * plot * _TALL) / 2 + row * plot * _TALL
        draw_building(
            canvas, (left + 0.03 * plot, top, 0.94 * plot, 1.2 * plot), rules, building, owner=district
        )
        caption = f"{kind_name(building.kind)} · {points(rules, building)}"
        canvas.text(
            (left, top + 1.2 * plot, plot, 0.22 * plot), caption, min(0.17 * plot, 4.5), align="centre"
        )
