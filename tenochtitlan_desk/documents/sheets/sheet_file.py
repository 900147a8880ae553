"""Reads a trade sheet or a building sheet as its typist meant it, or refuses it with all that is wrong.

Typists have more habits than anyone can list, so the reader goes by three principles:

- An optional cell that is not understood counts as empty.
- A line without an entry's figures is a remark (`entries.py`).
- Whatever else in the file can confirm a row is checked against it (`checks.py`).

The preview names all that was passed over.
"""

import re
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from tenochtitlan_desk.documents.files import Progress, unheard
from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.checks import check_trades
from tenochtitlan_desk.documents.sheets.entries import MOST_ROWS, Entries
from tenochtitlan_desk.documents.sheets.reading import Reading
from tenochtitlan_desk.documents.sheets.rows import Row
from tenochtitlan_desk.documents.sheets.tables import Table, check_around, read_tables, tab_names
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.rules.sheets.likeness import rows_repeated
from tenochtitlan_desk.rules.sheets.rows import BuildingRow, Remark, Sheet, TradeRow
from tenochtitlan_desk.wording import tr

_MINUTES = re.compile(r"(?i)\+?([0-9]{1,3})(?:[.,]([0-9]{1,20}))? ?(?:\.|'|\.? ?min(?:\.|ute[ns]?)?)?")
_Found = list[tuple[Row, TradeRow | BuildingRow]]


def read_sheet(path: Path, rules: Rules, progress: Progress = unheard) -> Sheet:
    reading, parts = Reading(path.name, rules), []
    progress(0.1, tr("Opening the file"))
    tables = read_tables(path, reading)
    for done, table in enumerate(tables):
        progress(0.3 + 0.6 * done / len(tables), tr("Reading the rows"))
        reading.tab = table.tab.name[:40] if len(tables) > 1 else ""
        table.columns.check()
        parts.append(_read_table(table) if table.columns.complete else [])
    reading.tab, found = "", [one for part in parts for one in part]
    if len(tables) > 1 and not _are_pages(tables, parts):
        reading.refuse("sheet_several_tabs", tabs=tab_names(tables))
    if len(found) > MOST_ROWS:
        reading.refuse("sheet_too_long", most=MOST_ROWS)
    if not (found or reading.problems):
        reading.refuse("sheet_all_cancelled" if "cancelled" in reading.remarks else "sheet_empty")
    reading.finish()
    trades = [(row, entry) for row, entry in found if isinstance(entry, TradeRow)]
    return Sheet(
        name=path.name,
        trades=tuple(trade for _, trade in trades),
        buildings=tuple(entry for _, entry in found if isinstance(entry, BuildingRow)),
        exported_from=frozenset(row.text("game").lower().removeprefix(words.GAME_MARK) for row, _ in found)
        - {""},
        remarks=tuple(Remark(kind, tuple(places)) for kind, places in reading.remarks.items()),
        amounts={t: said for row, t in trades if t.gold is None and (said := _amount(row))},
        notes=reading.notes,
    )


def _read_table(table: Table) -> _Found:
    columns = table.columns
    check_around(table)
    for number in sorted(table.tab.uncomputed):
        columns.reading.remark("uncomputed", number)
    found = Entries(table).found
    # A filled column without a heading goes by its letter. The first may hold running numbers.
    beside = (cell for row, _ in found for cell in row.beside().items())
    filled = {place for place, cell in beside if place or not cell.rstrip(".").isdigit()}
    read = ("cancelled", "valid", *(("stock", "till") if columns.of_trades else ("times", "points")))
    for place in sorted({*filled, *columns.unread}):
        if columns.extras.get(place) not in read:
            columns.reading.remark("unread_column", columns.name(place))
    if not columns.of_trades:
        return found
    times = _times([row for row, _ in found if row.text("minute")], columns.reading.rules.minutes * MINUTE_MS)
    trades = {row: replace(one, game_ms=times.get(row)) for row, one in found if isinstance(one, TradeRow)}
    check_trades(trades, columns)
    return list(trades.items())


def _times(rows: list[Row], length: int) -> dict[Row, int]:
    """In ms since the start. If one cell looks like the time of day, 14.5 and 15 may be that too, and none is read.

    Under a heading such as Restzeit the cells hold the time left, also as the board shows it: 12:30.
    """
    found, of_day = {}, False
    heading = rows[0].columns.name(rows[0].columns.places["minute"]) if rows else ""
    left = re.search("(?i)rest|remaining|left", heading)
    for row in rows:
        if left and (shown := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", row.text("minute"))):
            millis = int(shown[1]) * MINUTE_MS + int(shown[2]) * 1000
        elif minutes := _MINUTES.fullmatch(row.text("minute")):
            millis = round(float(f"{minutes[1]}.{minutes[2] or 0}") * 60) * 1000
            of_day |= not row.is_exported() and (minutes[2] or "").rstrip("0") not in ("", "5", "25", "75")
        else:
            of_day |= bool(re.match(r"[0-9]{1,2}(:[0-9]| ?Uhr)", row.text("minute")))
            continue
        # The product's own exports give hundredths of a minute, on a clock that may have run on.
        if row.is_exported() or millis <= (length if left else 2 * length):
            found[row] = length - millis if left else millis
    for row in (row for row in rows if of_day or row not in found):
        row.ignore("minute")
    return {} if of_day else found


def _amount(row: Row) -> tuple[str, int] | None:
    """The heading and number of a cell that may be meant as the row's gold, such as Preis. The desk checks it."""
    for place in (row.columns.places.get("gold"), *row.columns.places_of("amount")):
        if place is not None and (number := words.signed_number(row.line.at(place))):
            return row.columns.name(place), abs(number)
    return None


def _are_pages(tables: list[Table], parts: list[_Found]) -> bool:
    """A district stands on one tab. A gutter may go on over tabs that are numbered upwards and no copies."""
    cities = [city for part in parts for city in {e.district for _, e in part if isinstance(e, BuildingRow)}]
    for colour in COLOURS:
        pages = [
            ([int(number) for number in re.findall("[0-9]{1,9}", table.tab.name)], rows)
            for table, part in zip(tables, parts, strict=True)
            if (rows := [e for _, e in part if isinstance(e, TradeRow) and e.colour == colour])
        ]
        if any(one >= other or rows_repeated(rows, more) for (one, rows), (other, more) in pairwise(pages)):
            return False
    return len(cities) == len(set(cities))
