"""The children's rules on one page: run, trade, build, roof, each with a picture."""

from tenochtitlan_desk.art.drawing import part
from tenochtitlan_desk.documents.print_kit import children
from tenochtitlan_desk.documents.print_kit.guides import prizes
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import INK, MARGIN, PALE, WHITE, Box, Canvas
from tenochtitlan_desk.gui.pdf.layout import GAME_TITLE, table
from tenochtitlan_desk.gui.pdf.marks import brick, bricks_badge, swatch, team_badge
from tenochtitlan_desk.gui.pdf.prices import points_rows, roof_bonus
from tenochtitlan_desk.rules.building import KINDS, Building, colour_count, roof_price
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import gold_text, kind_name, stones_text, tr

_WIDTH = 210 - 2 * MARGIN
_PANEL_WIDTH, _PANEL_HEIGHT, _GAP = 89, 75, 4


def draw_rule_sheet(canvas: Canvas, rules: Rules) -> None:
    canvas.page()
    canvas.text((MARGIN, 11, _WIDTH, 12), GAME_TITLE, 10.5, bold=True, align="centre")
    drawings.skyline(canvas, (MARGIN, 26, 58, 23))
    canvas.block((MARGIN + 62, 26, _WIDTH - 62, 24), children.story(rules), 3.9)
    pictures = _running, _trading, _building, _roofing
    for index, (step, picture) in enumerate(zip(children.steps(rules), pictures, strict=True)):
        x, y = MARGIN + index % 2 * (_PANEL_WIDTH + _GAP), 53 + index // 2 * (_PANEL_HEIGHT + _GAP)
        canvas.box((x, y, _PANEL_WIDTH, _PANEL_HEIGHT), line=0.5)
        canvas.oval((x + 3, y + 2.5, 8, 8), fill=INK)
        canvas.text((x + 3, y + 2.5, 8, 8), str(index + 1), 5.5, bold=True, align="centre", ink=WHITE)
        canvas.text((x + 13, y + 2.5, _PANEL_WIDTH - 16, 8), step.heading, 6.5, bold=True)
        picture(canvas, (x + 4, y + 13, _PANEL_WIDTH - 8, 36), rules)
        canvas.block((x + 4, y + 52, _PANEL_WIDTH - 8, 21), step.text, 3.9)
    widths = [56, *[(_WIDTH - 56) / rules.max_floors] * rules.max_floors]
    below = table(canvas, (MARGIN, 211), widths, points_rows(rules), row_height=7.2, size=4) + 4
    across = (_WIDTH - 2 * _GAP) / 3
    for index, signal in enumerate(children.signals(rules)):
        x = MARGIN + index * (across + _GAP)
        canvas.box((x, below, across, 23), fill=PALE)
        canvas.text((x + 2, below + 1.5, across - 4, 6), signal.heading, 3.7, bold=True)
        canvas.block((x + 2, below + 8, across - 4, 14), signal.text, 3.6)
    across = (_WIDTH - 3 * _GAP) / len(COLOURS)
    for index, colour in enumerate(COLOURS):
        team_badge(canvas, (MARGIN + index * (across + _GAP), below + 26, across, 8), rules, colour)
    canvas.text((MARGIN, below + 36, _WIDTH, 6), prizes(rules), 4, bold=True, align="centre")


def _running(canvas: Canvas, box: Box, rules: Rules) -> None:
    x, y, _, _ = box
    for colour, (left, top) in zip(COLOURS, ((0, 0), (31, 0), (31, 26), (0, 26)), strict=True):
        swatch(canvas, (x + left, y + top, 12, 10), rules, colour)
    for start, end in (((14, 5), (29, 5)), ((37, 12), (37, 24)), ((29, 31), (14, 31)), ((6, 24), (6, 12))):
        drawings.arrow(canvas, (x + start[0], y + start[1]), (x + end[0], y + end[1]))
    drawings.runner(canvas, (x + 13.5, y + 10), 16)
    canvas.text((x + 45, y + 13, 8, 10), "=", 8, bold=True, align="centre")
    brick(canvas, (x + 59, y + 1, 18, 9), rules, COLOURS[0])
    canvas.text((x + 55, y + 10.5, 26, 6), stones_text(rules.row_stones), 4, bold=True, align="centre")
    canvas.art((x + 63, y + 19, 10, 10), part("coin"))
    canvas.text((x + 55, y + 30, 26, 6), gold_text(rules.row_gold), 4, bold=True, align="centre")


def _trading(canvas: Canvas, box: Box, rules: Rules) -> None:
    x, y, width, height = box
    drawings.gutter(canvas, (x, y, width, height - 5), rules, COLOURS[2])
    canvas.text((x + width - 30, y, 30, 4), tr("Gold for one stone"), 3.2, align="right")
    canvas.text((x, y + height - 4, width / 2 - 2, 5), tr("few left: dear"), 3.4, bold=True)
    caption = x + width / 2 + 2, y + height - 4, width / 2 - 2, 5
    canvas.text(caption, tr("many left: cheap"), 3.4, bold=True, align="right")


def _building(canvas: Canvas, box: Box, rules: Rules) -> None:
    x, y, _, _ = box
    for kind, middle in zip(KINDS, (12, 38, 67), strict=True):
        count = colour_count(kind)
        drawings.building(canvas, (x + middle - 15, y - 4, 30, 20), rules, Building(kind, 1), tallest=1)
        canvas.text((x + middle - 11, y + 17, 22, 6), kind_name(kind), 4.5, bold=True, align="centre")
        canvas.text((x + middle - 11, y + 22.5, 22, 5), tr("{n} colours", n=count), 3.6, align="centre")
    for index, colour in enumerate(COLOURS):
        bricks_badge(canvas, (x + index * 20.5, y + 30, 19.5, 6), rules, colour)


def _roofing(canvas: Canvas, box: Box, rules: Rules) -> None:
    x, y, _, _ = box
    for kind, middle in zip(KINDS, (12, 38, 67), strict=True):
        drawings.building(canvas, (x + middle - 13.5, y, 27, 20), rules, Building(kind, 1, True), tallest=1)
        lines = (
            kind_name(kind),
            gold_text(roof_price(rules, kind)),
            tr("+{n} a floor", n=roof_bonus(rules, kind)),
        )
        for index, line in enumerate(lines):
            canvas.text(
                (x + middle - 12, y + 21 + 5 * index, 24, 5), line, 3.7, bold=not index, align="centre"
            )
