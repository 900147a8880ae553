"""The exports for spreadsheets: the trades as CSV, and the workbooks."""

import csv
import io
import re
from typing import Any

import xlsxwriter

from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.documents.exports.figures import Figures
from tenochtitlan_desk.documents.sheets.sheet_words import FORMULA_SIGNS, tidy
from tenochtitlan_desk.rules.building import KINDS
from tenochtitlan_desk.rules.evaluation.audit import Audit
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, MOST_GOLD, MOST_STONES, Colour, Rules
from tenochtitlan_desk.wording import colour_name, game_name, kind_name, language, lookup, team_name, tr


def trade_csv(state: GameState) -> bytes:
    """A game's trades as a trade sheet, in the CSV that Excel opens with a double click."""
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


_A4 = 9
_NARROWEST, _WIDEST = 12, 110
_ROWS_TO_TYPE = 2_000


def workbook(state: GameState, audit: Audit) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        styles = {
            "title": book.add_format({"bold": True, "font_size": 14}),
            "heading": book.add_format({"bold": True, "bottom": 1, "bg_color": "#F1E6CF", "align": "center"}),
            "cell": book.add_format({"align": "center"}),
        }
        overview, row = _tab(book, tr("Game overview")), 2
        overview.set_column(0, 5, 18)
        _write(overview, 0, 0, game_name(state.game), styles["title"])
        for table, note in (
            (figures.result(state), figures.roofs_text(audit)),
            (figures.gutters(state, audit), None),
            (figures.tills(state, audit), None),
            (figures.balance(state, audit), figures.balance_note(audit)),
        ):
            _write(overview, row, 0, table.title, styles["title"])
            row = _write_table(overview, row + 1, table, styles)
            _write(overview, row, 0, note)
            row += 2 if note else 1
        for table in (figures.trades(state), figures.buildings(state), figures.open_findings(state)):
            tab = _tab(book, table.title)
            _write_table(tab, 0, table, styles)
            for column, cells in enumerate(zip(table.headings, *table.rows, strict=True)):
                longest = max(len(str(cell)) for cell in cells)
                tab.set_column(column, column, min(max(longest + 2, _NARROWEST), _WIDEST))
            tab.freeze_panes(1, 0)
            tab.repeat_rows(0)
            tab.autofilter(0, 0, len(table.rows), len(table.headings) - 1)
    return file.getvalue()


def typing_workbooks(rules: Rules) -> dict[str, bytes]:
    """For the trade sheets and for the building sheets, by title. A cell takes only what `import` understands."""

    def listed(name: str, colour: Colour) -> str:
        """With no comma, which would split it in a list, and no sign that begins a formula."""
        usual, plain = colour_name(None, colour), " ".join(re.findall(r"\w+", name))
        return usual if name == usual else f"{plain or usual} ({usual})"

    districts = [listed(team_name(rules, colour), colour) for colour in COLOURS]
    trades: dict[str, list[str] | range] = {
        "colour": [listed(colour_name(rules, colour), colour) for colour in COLOURS],
        "minute": range(2 * rules.minutes + 1),
        "action": [figures.action_name("buy"), figures.action_name("sell"), figures.action_name("count")],
        "stones": range(MOST_STONES + 1),
        "gold": range(MOST_GOLD + 1),
        "district": districts,
        "note": [],
    }
    buildings: dict[str, list[str] | range] = {
        "district": districts,
        "kind": [kind_name(kind) for kind in KINDS],
        "floors": [str(floors) for floors in range(1, rules.max_floors + 1)],
        "roof": [lookup("sheet_roof.yes"), lookup("sheet_roof.no")],
    }
    return {
        tr("Trade sheets to type in"): _form(trades),
        tr("Building sheets to type in"): _form(buildings),
    }


def _form(columns: dict[str, list[str] | range]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        tab = _tab(book, tr("Sheet to type in"))
        tab.write_row(0, 0, figures.headings(*columns), book.add_format({"bold": True, "bottom": 1}))
        tab.set_column(0, len(columns) - 1, 22)
        tab.freeze_panes(1, 0)
        for place, allowed in enumerate(columns.values()):
            if isinstance(allowed, range):
                rule = {"validate": "integer", "criteria": "between", "minimum": 0, "maximum": allowed[-1]}
                tab.data_validation(1, place, _ROWS_TO_TYPE, place, rule)
            elif allowed:
                tab.data_validation(1, place, _ROWS_TO_TYPE, place, {"validate": "list", "source": allowed})
    return file.getvalue()


def _tab(book: Any, name: str) -> Any:
    tab = book.add_worksheet(name)
    tab.set_paper(_A4)
    tab.fit_to_pages(1, 0)
    return tab


def _write_table(tab: Any, top: int, table: Figures, styles: dict[str, Any]) -> int:
    """Returns the first free row."""
    for column, heading in enumerate(table.headings):
        _write(tab, top, column, heading, styles["heading"])
    for row, cells in enumerate(table.rows, top + 1):
        for column, cell in enumerate(cells):
            _write(tab, row, column, cell, styles["cell"] if len(cells) > 1 else None)
    return top + 1 + len(table.rows)


def _write(tab: Any, row: int, column: int, cell: figures.Cell, style: Any = None) -> None:
    if isinstance(cell, str):
        # XlsxWriter passes a string of the form <r>…</r> into the file as its own rich-text markup.
        tab.write_string(row, column, f"{cell} " if cell.endswith("</r>") else cell, style)
    elif cell is not None:
        tab.write_number(row, column, cell, style)
