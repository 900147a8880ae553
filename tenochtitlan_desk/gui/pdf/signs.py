"""A sign for every station, to be read across the yard."""

from tenochtitlan_desk.art.drawing import part
from tenochtitlan_desk.art.emblems import emblem, shield
from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, Canvas
from tenochtitlan_desk.gui.pdf.marks import brick
from tenochtitlan_desk.rules.building import KINDS, Building, roof_price
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, kind_name, stones_text, team_name, tr

_WIDTH = 297 - 2 * MARGIN


def draw_signs(canvas: Canvas, rules: Rules) -> None:
    for colour in COLOURS:
        _sign(
            canvas,
            tr("Exchange"),
            colour_name(rules, colour),
            tr("Buy and sell here. One trade for each turn."),
        )
        brick(canvas, (MARGIN, 28, 76, 76), rules, colour)
        canvas.art((297 - MARGIN - 66, 38, 56, 56), part("coin"))
    pay = tr(
        "A full row: {stones} and {gold}",
        stones=stones_text(rules.row_stones),
        gold=gold_text(rules.row_gold),
    )
    for colour in COLOURS:
        _sign(canvas, tr("Base"), team_name(rules, colour), pay)
        canvas.art((MARGIN, 26, 76, 84), shield(colour, rules.shade(colour)))
        brick(canvas, (297 - MARGIN - 66, 44, 56, 40), rules, colour)
        if colour in rules.teams:
            canvas.text((297 - MARGIN - 66, 86, 56, 9), colour_name(rules, colour), 7.5, align="centre")
    _sign(canvas, "", tr("Building site"), tr("Only finished floors score. Built is built!"))
    for index, colour in enumerate(COLOURS):
        canvas.art((MARGIN + 4 + 67 * index, 36, 60, 60), emblem(colour))
    prices = " · ".join(f"{kind_name(kind)} {gold_text(roof_price(rules, kind))}" for kind in KINDS)
    _sign(canvas, "", tr("Roof stand"), prices)
    for index, kind in enumerate(KINDS):
        box = MARGIN + 2 + 90 * index, 36, 85, 68
        drawings.building(canvas, box, rules, Building(kind, 1, roof=True), tallest=1)
    _sign(canvas, "", tr("Master"), tr("Questions? Ask here."))
    drawings.skyline(canvas, (MARGIN, 28, _WIDTH, 84))


def _sign(canvas: Canvas, station: str, name: str, hint: str) -> None:
    canvas.page(landscape=True)
    drawings.frets(canvas, (MARGIN, 12, _WIDTH, 9))
    canvas.text((MARGIN + 80, 46, _WIDTH - 160, 40), station, 32, bold=True, align="centre")
    canvas.label((MARGIN, 110, _WIDTH, 68), name, 60 if station else 50, bold=True, align="centre")
    canvas.text((MARGIN, 180, _WIDTH, 16), hint, 11, align="centre")
