"""Reads a trade sheet or a building sheet. A row that cannot be understood is named by row, column and value."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.sheet_words import Column
from tenochtitlan_desk.documents.sheets.tables import Table, read_table
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.codes import Code
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_GOLD, MOST_STOCK, MOST_STONES, Colour, Rules
from tenochtitlan_desk.rules.sheet_rows import BuildingRow, Sheet, TradeRow
from tenochtitlan_desk.wording import lookup

T = TypeVar("T")

MOST_ROWS = 100_000
LONGEST_NOTE = 1_000
_TRADE_NEEDS: tuple[Column, ...] = ("colour", "action", "stones")
_TRADE_MAY: tuple[Column, ...] = ("minute", "gold", "district", "note", "game")
_BUILDING_NEEDS: tuple[Column, ...] = ("district", "kind", "floors", "roof")
_NOTHING = frozenset({"", "-", "–", "—"})


def read_sheet(path: Path, rules: Rules) -> Sheet:
    table = read_table(path)
    named = [words.column_of(heading) for heading in table.headings]
    of_trades = len(set(named) & set(_TRADE_NEEDS)) > len(set(named) & set(_BUILDING_NEEDS) - {"district"})
    needs, optional = (_TRADE_NEEDS, _TRADE_MAY) if of_trades else (_BUILDING_NEEDS, ())
    places: dict[Column, int] = {}
    unread = []
    for place, (found, heading) in enumerate(zip(named, map(words.tidy, table.headings), strict=True)):
        if found is None or (found not in needs and found not in optional):
            unread += [heading[:40]] if heading else []
        elif places.setdefault(found, place) != place:
            raise Refusal("sheet_column_twice", file=path.name, column=heading[:40])
    if missing := [lookup(f"column.{column}") for column in needs if column not in places]:
        code: Code = "sheet_column_unknown" if unread else "sheet_column_missing"
        raise Refusal(code, file=path.name, column=missing[0], headings=", ".join(unread[:5]))
    rows = _filled_rows(table, places, path.name)
    unread += _without_heading(table.headings, rows)
    colours = words.colours(rules)
    if not of_trades:
        buildings = tuple(_building(row, colours, rules) for row in rows)
        return Sheet(path.name, buildings=buildings, unread_columns=tuple(unread))
    return Sheet(
        path.name,
        trades=tuple(_trade(row, colours) for row in rows),
        exported_from=frozenset(row.text("game").lower().removeprefix(words.GAME_MARK) for row in rows)
        - {""},
        unread_columns=tuple(unread),
    )


class _Row:
    __slots__ = ("_cells", "_headings", "_places", "number")

    def __init__(
        self, number: int, cells: list[str], places: Mapping[Column, int], headings: list[str]
    ) -> None:
        self.number, self._cells, self._places, self._headings = number, cells, places, headings

    def text(self, column: Column) -> str:
        return self.at(self._places.get(column))

    def at(self, place: int | None) -> str:
        cell = words.tidy(self._cells[place]) if place is not None and place < len(self._cells) else ""
        return "" if cell in _NOTHING else cell

    def wrong(self, column: Column, code: Code, **facts: object) -> Refusal:
        heading, value = words.tidy(self._headings[self._places[column]])[:40], self.text(column)[:40]
        return Refusal(
            code if value else "sheet_cell_empty", row=self.number, column=heading, value=value, **facts
        )

    def word(self, column: Column, vocabulary: Mapping[str, T], code: Code) -> T:
        meaning = vocabulary.get(words.spelling(self.text(column)[:80]))
        if meaning is None:
            raise self.wrong(column, code)
        return meaning

    def colour(self, column: Column, names: Mapping[str, Colour]) -> Colour:
        cell = self.text(column)[:80]
        if colour := names.get(words.spelling(cell)) or words.usual_colour(cell):
            return colour
        raise self.wrong(column, "sheet_cell_colour")

    def count(self, column: Column, low: int, high: int) -> int:
        number = words.whole_number(self.text(column)[:80])
        if number is None or not low <= number <= high:
            raise self.wrong(column, "sheet_cell_number", low=low, high=high)
        return number


def _filled_rows(table: Table, places: Mapping[Column, int], name: str) -> list[_Row]:
    rows = []
    for number, cells in _without_blanks(table, places):
        rows.append(_Row(number, cells, places, table.headings))
        if len(rows) > MOST_ROWS:
            raise Refusal("sheet_too_long", file=name, most=MOST_ROWS)
    if not rows:
        raise Refusal("sheet_empty", file=name)
    return rows


def _without_heading(headings: list[str], rows: list[_Row]) -> list[str]:
    """The letters of filled columns that have no heading. The first column may hold running numbers."""
    return [
        words.column_letters(place + 1)
        for place, heading in enumerate(headings)
        if place and not words.tidy(heading) and any(row.at(place) for row in rows)
    ]


def _without_blanks(table: Table, places: Mapping[Column, int]) -> Iterator[tuple[int, list[str]]]:
    """Leaves out empty rows, rows that hold only their running number, and the heading of a further page."""
    for number, cells in table.rows:
        read = {column: cells[place] for column, place in places.items() if place < len(cells)}
        if not any(map(words.tidy, read.values())):
            if all(cell.isdigit() for cell in map(words.tidy, cells) if cell):
                continue
        elif len(read) == len(places) and all(words.column_of(cell) == key for key, cell in read.items()):
            continue
        yield number, cells


def _trade(row: _Row, colours: Mapping[str, Colour]) -> TradeRow:
    colour = row.colour("colour", colours)
    action = row.word("action", words.ACTIONS, "sheet_cell_action")
    stones = row.count("stones", 0, MOST_STOCK) if action == "count" else row.count("stones", 1, MOST_STONES)
    gold = row.count("gold", 0, MOST_GOLD) if row.text("gold") else None
    if action == "count" and gold:
        raise row.wrong("gold", "sheet_count_with_gold")
    game_ms = None
    if (minute := row.text("minute")) and (game_ms := words.game_ms(minute)) is None:
        raise row.wrong("minute", "sheet_cell_minute")
    district = row.colour("district", colours) if row.text("district") else None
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


def _building(row: _Row, colours: Mapping[str, Colour], rules: Rules) -> BuildingRow:
    district = row.colour("district", colours)
    kind = row.word("kind", words.KINDS, "sheet_cell_kind")
    floors = row.count("floors", 0, rules.max_floors)
    roof = bool(row.text("roof")) and row.word("roof", words.ROOFS, "sheet_cell_roof")
    if roof and not floors:
        raise row.wrong("roof", "sheet_roof_without_floor")
    return BuildingRow(district, Building(kind, floors, roof))
