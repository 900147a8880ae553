"""A sign for every station, to be read across the yard."""

from tenochtitlan_desk.gui.pdf import drawings
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, Canvas
from tenochtitlan_desk.gui.pdf.marks import swatch
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, stones_text, team_name, tr

_WIDTH = 297 - 2 * MARGIN


def draw_signs(canvas: Canvas, rules: Rules) -> None:
    for colour in COLOURS:
        hint = tr("Buy and sell here. One trade for each turn.")
        _coloured(canvas, rules, colour, (tr("Exchange"), colour_name(rules, colour), hint))
        drawings.brick(canvas, (MARGIN + 6, 62, 46, 23), rules, colour)
        drawings.coin(canvas, (canvas.width - MARGIN - 44, 58), 30)
    for colour in COLOURS:
        hint = tr(
            "A full row: {stones} and {gold}",
            stones=stones_text(rules.row_stones),
            gold=gold_text(rules.row_gold),
        )
        _coloured(canvas, rules, colour, (tr("Base"), team_name(rules, colour), hint))
        drawings.runner(canvas, (MARGIN + 12, 56), 34)
        drawings.brick(canvas, (canvas.width - MARGIN - 52, 62, 46, 23), rules, colour)
        if colour in rules.teams:
            canvas.text(
                (canvas.width - MARGIN - 52, 87, 46, 9), colour_name(rules, colour), 7.5, align="centre"
            )
    _plain(canvas, tr("Building site"), tr("Only finished floors score. Built is built!"))
    drawings.lake(canvas, (MARGIN, MARGIN, _WIDTH, 92), shore=12)
    for index, colour in enumerate(COLOURS):
        tallest = Building("palace", rules.max_floors, roof=True)
        drawings.pyramid(canvas, (MARGIN + 22 + 57 * index, 36, 54, 50), rules, colour, tallest)
    _plain(canvas, tr("Roof stand"), tr("One roof stone: {gold}", gold=gold_text(rules.roof_stone_price)))
    drawings.roof(canvas, (78, 22, 141, 40))
    drawings.floor_of_bricks(canvas, (84, 62, 129, 44), rules, COLOURS)
    _plain(canvas, tr("Master"), tr("Questions? Ask here."))
    drawings.skyline(canvas, (48, MARGIN, 201, 92))


def _coloured(canvas: Canvas, rules: Rules, colour: Colour, words: tuple[str, str, str]) -> None:
    station, name, hint = words
    canvas.page(landscape=True)
    swatch(canvas, (MARGIN, MARGIN, _WIDTH, 34), rules, colour, marks=7)
    canvas.text((MARGIN + 60, 54, _WIDTH - 120, 40), station, 32, bold=True, align="centre")
    canvas.label((MARGIN, 98, _WIDTH, 76), name, 66, bold=True, align="centre")
    canvas.text((MARGIN, 180, _WIDTH, 16), hint, 11, align="centre")


def _plain(canvas: Canvas, station: str, hint: str) -> None:
    canvas.page(landscape=True)
    canvas.text((MARGIN, 112, _WIDTH, 62), station, 50, bold=True, align="centre")
    canvas.text((MARGIN, 180, _WIDTH, 16), hint, 11, align="centre")
