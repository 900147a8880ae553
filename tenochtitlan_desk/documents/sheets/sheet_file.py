"""Reads a trade sheet or a building sheet as its typist meant it, or refuses it with the cause."""

from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

from tenochtitlan_desk.documents.progress import Progress, unheard
from tenochtitlan_desk.documents.sheets import marks
from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.entries import MOST_ROWS, entries
from tenochtitlan_desk.documents.sheets.minutes import check_minutes, elapsed_ms
from tenochtitlan_desk.documents.sheets.rows import Remarks, Row
from tenochtitlan_desk.documents.sheets.tables import Table, check_around, read_tables, several_tabs
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_GOLD, MOST_STOCK, MOST_STONES, Colour, Rules
from tenochtitlan_desk.rules.sheet_rows import BuildingRow, Sheet, TradeRow
from tenochtitlan_desk.wording import explain, tr

LONGEST_NOTE = 1_000


def read_sheet(path: Path, rules: Rules, progress: Progress = unheard) -> Sheet:
    """Several tabs are one sheet if no gutter or district stands on two of them."""
    name, remarks, parts = path.name, Remarks(), []
    progress(0.1, tr("Opening the file"))
    tables = read_tables(path, words.districts(rules), remarks)
    for done, table in enumerate(tables):
        progress(0.3 + 0.6 * done / len(tables), tr("Reading the rows"))
        remarks.tab = table.tab.name[:40] if len(tables) > 1 else ""
        try:
            parts.append(_read_table(table, rules, remarks, name))
        except Refusal as refusal:
            if remarks.tab:
                raise Refusal("sheet_on_tab", tab=remarks.tab, cause=explain(refusal, rules)) from refusal
            raise
    owners = [{r.colour for r in part.trades} | {r.district for r in part.buildings} for part in parts]
    if any(one & other for one, other in combinations(owners, 2)):
        raise several_tabs(tables, name)
    if sum(part.rows for part in parts) > MOST_ROWS:
        raise Refusal("sheet_too_long", file=name, most=MOST_ROWS)
    return Sheet(
        name=name,
        trades=tuple(row for part in parts for row in part.trades),
        buildings=tuple(row for part in parts for row in part.buildings),
        exported_from=frozenset(game for part in parts for game in part.exported_from),
        unread_columns=tuple(dict.fromkeys(column for part in parts for column in part.unread_columns)),
        remarks=remarks.all(),
        amounts={row: amount for part in parts for row, amount in part.amounts.items()},
        notes=remarks.notes,
    )


def _read_table(table: Table, rules: Rules, remarks: Remarks, name: str) -> Sheet:
    colours, districts = words.colours(rules), words.districts(rules)
    table.columns.check()
    check_around(table, districts, remarks, name)
    for number in sorted(table.tab.uncomputed):
        remarks.add("uncomputed", number)
    found = entries(table, districts, remarks, name)
    marks.check_columns(table, found, remarks)
    counted = [(row, times) for row in found if (times := marks.times_counted(row, remarks, name))]
    if not counted:
        raise Refusal("sheet_all_cancelled" if found else "sheet_empty", file=name)
    if sum(times for _, times in counted) > MOST_ROWS:
        raise Refusal("sheet_too_long", file=name, most=MOST_ROWS)
    rows = [row for row, times in counted for _ in range(times)]
    unread = _unread(table, found)
    if not table.columns.of_trades:
        buildings = tuple(_building(row, districts, rules) for row in rows)
        return Sheet(name=name, buildings=buildings, unread_columns=unread)
    trades = [_trade(row, colours, districts, rules) for row in rows]
    check_minutes(rows, trades, rules)
    return Sheet(
        name=name,
        trades=tuple(trades),
        exported_from=frozenset(row.text("game").lower().removeprefix(words.GAME_MARK) for row in rows)
        - {""},
        unread_columns=unread,
        amounts={
            (trade.colour, trade.place): said
            for row, trade in zip(rows, trades, strict=True)
            if not row.text("gold") and (said := marks.amount_of(row))
        },
    )


def _unread(table: Table, rows: list[Row]) -> tuple[str, ...]:
    """A filled column without a heading goes by its letter. The first may hold running numbers."""
    columns = table.columns
    read = ("cancelled", "valid") if columns.of_trades else ("cancelled", "valid", "times")
    headed = [place for place in columns.unread if columns.extras.get(place) not in read]
    filled = {
        place
        for row in rows
        for place, cell in row.beside().items()
        if place or not cell.rstrip(".").isdigit()
    }
    return tuple(map(columns.name, [*headed, *sorted(filled - set(columns.unread))]))


def _trade(
    row: Row, colours: Mapping[str, Colour], districts: Mapping[str, Colour], rules: Rules
) -> TradeRow:
    colour = row.colour("colour", colours)
    action = row.word("action", words.ACTIONS, "sheet_cell_action")
    stones = row.count("stones", 0, MOST_STOCK) if action == "count" else row.count("stones", 1, MOST_STONES)
    gold = row.count("gold", 0, MOST_GOLD) if row.text("gold") else None
    if action == "count" and gold:
        raise row.wrong("gold", "sheet_count_with_gold")
    game_ms = elapsed_ms(row, rules)
    district = row.colour("district", districts) if row.text("district") else None
    if len(note := row.text("note")) > LONGEST_NOTE:
        raise row.wrong("note", "sheet_note_too_long", most=LONGEST_NOTE)
    if action == "count":
        gold = district = None
    return TradeRow(
        place=row.number,
        colour=colour,
        action=action,
        stones=stones,
        gold=gold,
        game_ms=game_ms,
        district=district,
        note=note,
    )


def _building(row: Row, colours: Mapping[str, Colour], rules: Rules) -> BuildingRow:
    district = row.colour("district", colours)
    kind = row.word("kind", words.KINDS, "sheet_cell_kind")
    floors = row.count("floors", 0, rules.max_floors)
    roof = bool(row.text("roof")) and row.word("roof", words.ROOFS, "sheet_cell_roof")
    if roof and not floors:
        raise row.wrong("roof", "sheet_roof_without_floor")
    return BuildingRow(district, Building(kind, floors, roof))
