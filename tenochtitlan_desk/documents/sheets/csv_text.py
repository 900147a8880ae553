"""The rows of a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from tenochtitlan_desk.documents.files import text_of
from tenochtitlan_desk.documents.sheets.grid import LAST_ROW, Allowance, Line, Tab
from tenochtitlan_desk.documents.sheets.rows import LATEST_HEADING, WIDEST, find_heading, is_heading
from tenochtitlan_desk.documents.sheets.sheet_words import GAME_MARK
from tenochtitlan_desk.rules.refusal import Refusal


def csv_tab(content: bytes, name: str) -> Tab:
    if (text := text_of(content)) is None:
        raise Refusal("sheet_not_text", file=name)
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise Refusal("sheet_too_wide", file=name)
    found: list[tuple[str, Line]] = []
    for delimiter in ";,\t":
        try:
            top = enumerate(islice(_rows(text, delimiter), LATEST_HEADING), 1)
            heading = find_heading([Line(number, cells[:WIDEST]) for number, cells in top])
        except csv.Error:
            continue
        found += [(delimiter, heading)] if heading else []
    if not found:
        raise Refusal("sheet_no_heading", file=name)
    delimiter, heading = max(found, key=lambda candidate: is_heading(candidate[1].cells))
    return Tab(lines=list(_lines(_with_ditto_marks(text, delimiter), delimiter, heading, name)))


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _with_ditto_marks(text: str, delimiter: str) -> str:
    """Where every quotation mark stands alone in its cell, they were typed as ditto marks and quote nothing."""
    if GAME_MARK in text or not 0 < text.count('"') <= LAST_ROW:
        return text
    marked = re.sub(rf'(?<![^\r\n{delimiter}]) ?" ?(?![^\r\n{delimiter}])', "〃", text)
    return text if '"' in marked else marked


def _lines(text: str, delimiter: str, heading: Line, name: str) -> Iterator[Line]:
    """Refuses a stray quotation mark that swallows rows, and a stray delimiter that shifts cells."""
    swallowed_row = re.compile(rf"[\r\n][^\r\n{delimiter}]*+{delimiter}[^\r\n{delimiter}]*+{delimiter}")
    allowance, width, number = Allowance(name), len(heading.cells), 0
    try:
        for number, texts in enumerate(_rows(text, delimiter), 1):
            if not (joined := "".join(texts)):
                continue
            if number > heading.number:
                if swallowed_row.search(joined):
                    raise Refusal("sheet_open_quote", file=name, row=number)
                if (beyond := "".join(texts[width:]).strip()) and sum(map(bool, texts[:width])) > 1:
                    raise Refusal("sheet_extra_cell", file=name, row=number, value=beyond[:40])
            del texts[WIDEST:]
            while texts and not texts[-1]:
                texts.pop()
            if cells := allowance.cells(texts):
                yield Line(number, cells)
    except csv.Error:
        raise Refusal("sheet_open_quote", file=name, row=number + 1) from None
