"""What a typist says about an entry outside its cells' text: by hiding it, striking it, or in a further column."""

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.rows import Remarks, Row
from tenochtitlan_desk.documents.sheets.sheet_words import Column, Extra
from tenochtitlan_desk.documents.sheets.tables import Table
from tenochtitlan_desk.rules.events import MOST_BUILDINGS
from tenochtitlan_desk.rules.refusal import Refusal

_DECIDING: tuple[Column, ...] = ("colour", "action", "stones", "gold", "kind", "floors", "roof")


def check_columns(table: Table, rows: list[Row], remarks: Remarks) -> None:
    """A hidden column is refused if it decides stock, till or score, and otherwise named."""
    columns = table.columns
    deciding = {columns.places.get(column) for column in (*_DECIDING, columns.owner)}
    deciding |= {place for place, extra in columns.extras.items() if extra in ("times", "cancelled", "valid")}
    for place in sorted(columns.own | columns.extras.keys()):
        struck = columns.heading.marks.get(place) == "struck"
        if (struck or place in table.tab.hidden_columns) and any(row.line.at(place) for row in rows):
            if place in deciding:
                raise Refusal("sheet_column_hidden", column=columns.name(place))
            if place in columns.own:
                remarks.add("hidden_column", columns.name(place))


def times_counted(row: Row, remarks: Remarks, file: str) -> int:
    """How often the entry counts: not at all if it is marked as cancelled, several times for like buildings."""
    times, beside = 1, row.beside()
    for place, extra in row.columns.extras.items():
        if place in beside:
            times *= _factor(row, place, extra)
    if not times:
        remarks.add("cancelled", row.number)
        return 0
    if times > 1:
        remarks.add("several", row.number)
    _check_looks(row, remarks, file)
    if "note" in row.texts and not row.is_exported():
        beside[row.columns.places["note"]] = row.text("note")
    for place, text in beside.items():
        if words.says_cancelled(text):
            raise row.wrong_at(place, "sheet_row_cancelled")
        if words.mentions_cancelling(text):
            remarks.add("doubtful", row.number)
        heading = row.columns.heading.at(place)
        if words.column_of(heading) == "note" if heading else not text.rstrip(".").isdigit():
            remarks.quote(text[:200], row.number)
    return times


def amount_of(row: Row) -> tuple[str, int] | None:
    """The heading and number of a column such as Preis, which may be meant as the row's gold."""
    for place, extra in row.columns.extras.items():
        if extra == "amount" and (number := words.whole_number(row.line.at(place)[:80].lstrip("-−"))):
            return row.columns.name(place), number
    return None


def _factor(row: Row, place: int, extra: Extra) -> int:
    text = row.line.at(place)[:80]
    yes = words.ROOFS.get(words.spelling(text))
    if extra == "times":
        number = words.whole_number(text, "times")
        if not row.columns.of_trades:
            if number is None or number > MOST_BUILDINGS:
                raise row.wrong_at(place, "sheet_cell_number", low=0, high=MOST_BUILDINGS)
            return number
        if number in (1, words.whole_number(row.text("stones")[:80], "stones")):
            return 1
    elif extra in ("cancelled", "valid"):
        if words.says_cancelled(text):
            return 0
        if yes is not None or (extra == "valid" and (yes := words.spelling(text) == "ok")):
            return int(yes == (extra == "valid"))
    elif extra == "amount" or yes is False:
        return 1
    raise row.wrong_at(place, "sheet_column_matters")


def _check_looks(row: Row, remarks: Remarks, file: str) -> None:
    if row.line.hidden:
        raise Refusal("sheet_row_hidden", file=file, row=row.number)
    columns = row.columns
    for place, mark in row.line.marks.items():
        is_read = place in columns.own or columns.extras.get(place) in ("times", "cancelled", "valid")
        if mark == "error" and is_read:
            column = words.column_letters(place + 1)
            raise Refusal("sheet_formula_error", file=file, row=row.number, column=column)
        if mark in ("struck", "hidden"):
            if is_read and place != columns.places.get("note"):
                raise row.wrong_at(place, "sheet_cell_struck" if mark == "struck" else "sheet_cell_covered")
            remarks.add("doubtful", row.number)
