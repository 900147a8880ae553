"""The gutter strips, at true size."""

from tenochtitlan_desk.art.palette import ink_on
from tenochtitlan_desk.documents.exports.figures import action_name, number_text
from tenochtitlan_desk.documents.print_kit.gutters import PIECES_A_PAGE, Field, pieces
from tenochtitlan_desk.gui.pdf.canvas import GREY, PALE, Canvas
from tenochtitlan_desk.gui.pdf.marks import bricks_badge
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, tr

_LEFT, _TOP, _HEIGHT, _GAP, _TAB = 12.0, 35.0, 38.0, 3.0, 15.0
_BAND = 6.0


def draw_strips(canvas: Canvas, rules: Rules, brick_mm: float) -> None:
    cut = pieces(rules, brick_mm)
    for colour in COLOURS:
        for index, piece in enumerate(cut):
            if index % PIECES_A_PAGE == 0:
                _head(canvas, rules, colour, brick_mm)
            top = _TOP + index % PIECES_A_PAGE * (_HEIGHT + _GAP)
            for column, field in enumerate(piece):
                _field(canvas, rules, colour, field, (_LEFT + column * brick_mm, top), brick_mm)
            right = _LEFT + len(piece) * brick_mm
            canvas.box((_LEFT, top, right - _LEFT + _TAB, _HEIGHT), line=0.2)
            if index + 1 < len(cut):
                tab = tr("Glue field {place} on here", place=piece[-1].place + 1)
            else:
                tab = tr("Open end. Stones in the tub: 1 gold each")
            canvas.text((right + 1, top, _TAB - 2, _BAND), colour_name(rules, colour), 3.4, bold=True)
            canvas.block((right + 1, top + _BAND + 2, _TAB - 2, _HEIGHT - _BAND - 4), tab, 2.6, ink=GREY)


def _head(canvas: Canvas, rules: Rules, colour: Colour, brick_mm: float) -> None:
    canvas.page(landscape=True)
    bricks_badge(canvas, (_LEFT, 10, 42, 9), rules, colour)
    title = tr("Gutter strip for stones of {mm} mm", mm=number_text(brick_mm))
    canvas.text((_LEFT + 46, 10, 122, 9), title, 5.5, bold=True)
    left = canvas.width - _LEFT - 100
    canvas.line([(left, 15), (left, 18), (left + 100, 18), (left + 100, 15)], 0.3)
    canvas.text((left, 11, 100, 6), tr("Print at 100 %: this line must be 10 cm long."), 3, align="centre")
    if rules.pricing == "after_move":
        counting = tr(
            "Purchase: add up the upper numbers of the fields that become empty. "
            "Sale: add up the lower numbers of the fields that are filled."
        )
    else:
        counting = tr("Add up the large numbers of the fields that become empty or are filled.")
    width = canvas.width - 2 * _LEFT
    canvas.text(
        (_LEFT, 22, width, 5),
        tr(
            "Cut out, glue together, and stick along a cable duct or folded card. Field 1 lies at the closed end."
        ),
        3.4,
    )
    canvas.text((_LEFT, 27, width, 5), counting, 3.4)


def _field(
    canvas: Canvas, rules: Rules, colour: Colour, field: Field, corner: tuple[float, float], width: float
) -> None:
    x, y = corner
    shade = rules.shade(colour)
    if field.zone % 2:
        canvas.box((x, y, width, _HEIGHT), fill=PALE)
    canvas.box((x, y, width, _BAND), fill=shade, line=0.2)
    label = tr("{place} · Start", place=field.place) if field.place == rules.start_stock else str(field.place)
    caption = x + 0.7, y, width - 1.4, _BAND
    canvas.text(caption, label, 3.8, bold=True, align="centre", ink=ink_on(shade))
    prices = [(tr("Gold each"), field.sell)]
    if rules.pricing == "after_move":
        prices = [(action_name("buy"), field.buy), (action_name("sell"), field.sell)]
    height = (_HEIGHT - _BAND) / len(prices)
    for row, (name, price) in enumerate(prices):
        top = y + _BAND + row * height
        canvas.box((x, top, width, height), line=0.2)
        canvas.text((x + 0.7, top + 0.8, width - 1.4, 3.5), name, 2.8, align="centre")
        size = min(height * 0.66, width * 0.62)
        canvas.text(
            (x + 0.7, top + 3.5, width - 1.4, height - 4), str(price), size, bold=True, align="centre"
        )
    if (field.place - 1) % rules.zone_size == 0:
        canvas.box((x, y, 1, _HEIGHT), fill="#000000")
