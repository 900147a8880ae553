"""A game as an XLSX workbook. It holds values only: no cell is a formula or a link."""

import io
from typing import Any

import xlsxwriter

from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.documents.exports.figures import Figures
from tenochtitlan_desk.rules.evaluation.audit import Audit
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.wording import game_name, tr

_A4 = 9
_NARROWEST, _WIDEST = 12, 110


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
