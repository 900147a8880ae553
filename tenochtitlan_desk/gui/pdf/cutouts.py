"""What is cut out and played with: the play money and the paper roofs."""

from itertools import groupby

from tenochtitlan_desk.art.drawing import part
from tenochtitlan_desk.art.palette import BRASS, NIGHT
from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.gui.pdf.canvas import GREY, INK, WHITE, Box, Canvas
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import gold_text, post_name, tr

_LEFT, _TOP, _WIDTH, _HEIGHT, _COLUMNS = 11, 16, 188, 270, 4
_MONEY_TOP = 21
_GROUNDS = {1: WHITE, 5: BRASS, 10: NIGHT}
"""Behind a note's value: white, middling and dark in grey."""


def draw_money(canvas: Canvas, rules: Rules) -> None:
    """The notes reach to the edge of the paper, so that there is no margin to cut off."""
    pages = amounts.money_pages(rules)
    hint = tr("Stack this post's pages and cut along the long lines. Then stack the strips and cut across.")
    across, down = 210 / amounts.NOTE_COLUMNS, _HEIGHT / amounts.NOTE_ROWS
    for post, own in groupby(pages, key=lambda page: page.post):
        stack = list(own)
        gold = gold_text(sum(sum(page.notes) * page.copies for page in stack))
        for number, (_, notes, copies) in enumerate(stack, 1):
            canvas.page()
            head = tr(
                "{post}: {gold}, page {n} of {all}",
                post=post_name(rules, post),
                gold=gold,
                n=number,
                all=len(stack),
            )
            head += " · " + tr("Print this page {n} times.", n=copies) if copies > 1 else ""
            canvas.text((_LEFT, 7, _WIDTH, 7), head, 5.5, bold=True)
            canvas.text((_LEFT, 14, _WIDTH, 5), hint, 3.2)
            for x in (column * across for column in range(1, amounts.NOTE_COLUMNS)):
                canvas.line([(x, _MONEY_TOP), (x, canvas.height)], 0.15, ink=GREY)
            for y in (_MONEY_TOP + row * down for row in range(amounts.NOTE_ROWS)):
                canvas.line([(0, y), (canvas.width, y)], 0.15, ink=GREY)
            for index, value in enumerate(notes):
                row, column = divmod(index, amounts.NOTE_COLUMNS)
                _note(
                    canvas, (column * across + 5, _MONEY_TOP + row * down + 2, across - 10, down - 4), value
                )


def draw_paper_roofs(canvas: Canvas, rules: Rules) -> None:
    pages, copies = amounts.roof_pages(rules)
    hint = tr(
        "Cut along the grey lines, fold along the dashes, and set it on top. One roof covers any building."
    )
    for _ in range(pages):
        for x, y, width, height in _sheet(canvas, amounts.ROOFS_A_PAGE, hint, copies):
            ridge = y + height / 2
            canvas.line([(x, ridge), (x + width, ridge)], 0.25, dashed=True)
            for degrees in (0, 180):
                with canvas.turned((x + width / 2, ridge), degrees):
                    _slope(canvas, (x + 2, ridge + 1.5, width - 4, height / 2 - 3.5), rules.roof_shade)


def _sheet(canvas: Canvas, count: int, hint: str, copies: int) -> list[Box]:
    """Begins a page that straight cuts divide into so many pieces."""
    canvas.page()
    hint += " " + tr("Print this file {n} times.", n=copies) if copies > 1 else ""
    canvas.text((_LEFT, 8, _WIDTH, 6), hint, 3.4)
    across, down = _WIDTH / _COLUMNS, _HEIGHT * _COLUMNS / count
    for x in (_LEFT + column * across for column in range(_COLUMNS + 1)):
        canvas.line([(x, _TOP), (x, _TOP + _HEIGHT)], 0.15, ink=GREY)
    for y in (_TOP + row * down for row in range(count // _COLUMNS + 1)):
        canvas.line([(_LEFT, y), (_LEFT + _WIDTH, y)], 0.15, ink=GREY)
    return [(_LEFT + n % _COLUMNS * across, _TOP + n // _COLUMNS * down, across, down) for n in range(count)]


def _note(canvas: Canvas, box: Box, value: int) -> None:
    x, y, width, height = box
    ink = WHITE if value == 10 else INK
    canvas.box((x, y, width / 2, height), fill=_GROUNDS[value])
    canvas.box(box, line=0.35)
    canvas.text((x + 1, y + 1, width / 2 - 2, 10), str(value), 11, bold=True, align="centre", ink=ink)
    canvas.text((x + 1, y + 11.5, width / 2 - 2, 4), tr("Gold each"), 3.6, bold=True, align="centre", ink=ink)
    canvas.art((x + width / 2 + 1.5, y + 1.5, width / 2 - 3, height - 3), part("coin"))


def _slope(canvas: Canvas, box: Box, shade: str) -> None:
    """The word, and a row of tiles at the eaves that shows the roofs' shade with little ink."""
    x, y, width, height = box
    across, top = width / 8, y + height - 6
    corners = [(0, 0), (across, 0), (across, 3.5), (across / 2, 6), (0, 3.5)]
    for left in (x + tile * across for tile in range(8)):
        canvas.shape([(left + right, top + down) for right, down in corners], fill=shade, line=0.2)
    canvas.text((x, y + 1, width, height - 7), tr("Roof"), 7.5, bold=True, align="centre")
