"""A game's trades as a trade sheet, in the CSV that Excel opens with a double click."""

import csv
import io
import re

from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.documents.sheets.sheet_words import FORMULA_SIGNS, tidy
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.wording import language


def trade_csv(state: GameState) -> bytes:
    table, text = figures.trades(state), io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "de" else ",")
    writer.writerow(table.headings)
    writer.writerows(map(_cell, row) for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(cell: figures.Cell) -> str:
    if cell is None:
        return ""
    return as_text(cell) if isinstance(cell, str) else figures.number_text(cell)


def as_text(cell: str) -> str:
    """A CSV cell that no spreadsheet takes for a formula, even one that splits it at commas."""
    cell = tidy(cell)
    guarded = f"'{cell}" if cell and cell[0] in FORMULA_SIGNS else cell
    return re.sub(r'([,;])(?="*[=+@-])', r"\1 ", guarded)
