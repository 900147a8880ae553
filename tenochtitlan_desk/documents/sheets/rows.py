"""A table's heading, what each of its columns is for, and the trade or building in a row under it."""

from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile
from typing import TypeVar

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.grid import Line
from tenochtitlan_desk.documents.sheets.reading import Reading
from tenochtitlan_desk.documents.sheets.sheet_words import Column, Extra
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import MOST_GOLD, MOST_STOCK, MOST_STONES, Colour
from tenochtitlan_desk.rules.sheets.rows import BuildingRow, TradeRow
from tenochtitlan_desk.wording import lookup

LATEST_HEADING = WIDEST = 100
_TRADE_NEEDS: tuple[Column, ...] = ("colour", "action", "stones")
_TRADE_MAY: tuple[Column, ...] = ("minute", "gold", "district", "note", "game")
_BUILDING_NEEDS: tuple[Column, ...] = ("district", "kind", "floors", "roof")
T = TypeVar("T")
NOTHING = frozenset({"", "-", "–", "—"})
LONGEST_NOTE, _LARGEST_USUAL_LOT = 1_000, 12


def _named(cells: Sequence[str]) -> set[Column | None]:
    return {words.column_of(cell) for cell in cells if cell} - {None}


def is_heading(cells: Sequence[str]) -> bool:
    named = _named(cells)
    return len(named) >= 3 and bool(named & {"action", "stones", "kind", "floors"})


def find_heading(lines: Sequence[Line]) -> Line | None:
    """The first row that names three columns; failing that, the first that names two."""
    top = list(takewhile(lambda line: line.number <= LATEST_HEADING, lines))
    whole = next((line for line in top if is_heading(line.cells)), None)
    return whole or next((line for line in top if len(_named(line.cells)) >= 2), None)


def join_tick_columns(heading: Line, lines: Sequence[Line]) -> None:
    """A column for each word of a choice, named in the heading or below it, becomes one column of the ticked words."""
    for labels in (heading, *lines[:1]):
        for column, group in groupby(enumerate(labels.cells), key=lambda cell: words.choice_of(cell[1])):
            offered = dict(group)
            first, *others = offered
            taken = column in _named(heading.cells) if labels is heading else any(map(heading.at, others))
            if taken or not (column and others):
                continue
            for line in (heading, *lines):
                line.cells = line.cells + [""] * (others[-1] + 1 - len(line.cells))
                ticks = [(word, line.at(n)) for n, word in offered.items() if line.at(n) not in NOTHING]
                chosen = (word if words.is_yes(tick) else tick for word, tick in ticks)
                text = lookup(f"column.{column}") if is_heading(line.cells) else " ".join(chosen)
                line.cells[first : others[-1] + 1] = [text, *[""] * len(others)]


class Columns:
    """`owner`, `what` and `size` are colour, action and stones in a trade sheet, or district, kind and floors."""

    def __init__(self, heading: Line, reading: Reading) -> None:
        self.heading, self.reading = heading, reading
        named = _named(heading.cells)
        self.of_trades = len(named & set(_TRADE_NEEDS)) > len(named & set(_BUILDING_NEEDS) - {"district"})
        self.needs, optional = (_TRADE_NEEDS, _TRADE_MAY) if self.of_trades else (_BUILDING_NEEDS, ())
        self.owner, self.what, self.size = self.needs[:3]
        self.places: dict[Column, int] = {}
        self.extras: dict[int, Extra] = {}
        self.unread: list[int] = []
        """The places of the columns that have a heading and are none of the sheet's own."""
        for place, text in enumerate(heading.cells):
            found = words.column_of(text)
            if found and (found in self.needs or found in optional):
                self.places.setdefault(found, place)
            elif text:
                self.unread.append(place)
                if extra := words.extra_of(text):
                    self.extras[place] = extra
        self.own = set(self.places.values())
        self.complete = self.places.keys() >= set(self.needs)

    def check(self) -> None:
        for place, text in enumerate(self.heading.cells):
            if place not in self.own and words.column_of(text) in self.places:
                self.reading.refuse("sheet_column_twice", column=text[:40])
        code: Code = "sheet_column_unknown" if self.unread else "sheet_column_missing"
        others = ", ".join(map(self.name, self.unread[:5]))
        for column in (column for column in self.needs if column not in self.places):
            self.reading.refuse(code, column=lookup(f"column.{column}"), headings=others)

    def places_of(self, extra: Extra) -> list[int]:
        return [place for place, found in self.extras.items() if found == extra]

    def name(self, place: int) -> str:
        """The heading, or the column's letter where it has none."""
        return self.heading.at(place)[:40] or words.column_letters(place + 1)

    def is_repeated_by(self, line: Line) -> bool:
        return all(words.column_of(line.at(place)) == column for column, place in self.places.items())


class Row:
    __slots__ = ("columns", "line", "number", "reading", "texts")

    def __init__(self, line: Line, columns: Columns) -> None:
        self.line, self.columns, self.number, self.reading = line, columns, line.number, columns.reading
        cells = ((column, line.at(place)) for column, place in columns.places.items())
        self.texts = {column: cell for column, cell in cells if cell not in NOTHING}
        """The filled cells of the sheet's own columns."""

    def text(self, column: Column) -> str:
        return self.texts.get(column, "")

    def beside(self) -> dict[int, str]:
        """The filled cells of all other columns, by place."""
        own = self.columns.own
        return {n: cell for n, cell in enumerate(self.line.cells) if n not in own and cell not in NOTHING}

    def is_exported(self) -> bool:
        return self.text("game").lower().startswith(words.GAME_MARK)

    def deed(self) -> str | None:
        """Its action, or in a building sheet its kind."""
        vocabulary = words.ACTIONS if self.columns.of_trades else words.KINDS
        return vocabulary.get(words.spelling(self.text(self.columns.what)[:80]))

    def has_figures(self) -> bool:
        """Whether it is meant as an entry. Any other line is a title, a remark or an untouched row of the form."""
        size, gold = self.text(self.columns.size), "" if self.text("note") else self.text("gold")
        if deed := self.deed():
            return bool(size) or deed != "count"
        set_apart = (self.line.at(n) for n, mark in self.line.marks.items() if mark in ("mixed", "struck"))
        return (
            any(words.is_figure(cell) or words.is_ditto(cell) for cell in (size, gold))
            or words.is_yes(self.text("roof"))
            or any(map(words.is_open_choice, set_apart))
        )

    def is_labelled_total(self) -> bool:
        """A label to the right of the table may belong to a box of sums beside it, so it does not count."""
        if self.deed():
            owner = self.text(self.columns.owner)
            return words.is_total(owner) and not words.colour_of(owner, self.reading.districts)
        if any(words.is_total(text) for column, text in self.texts.items() if column != "note"):
            return True
        labels = [self.text("note"), *self.line.cells[: min(self.columns.own, default=0)]]
        return not (self.text(self.columns.what) or self.text("minute")) and any(map(words.is_total, labels))

    def refuse(self, at: Column | int, code: Code, **facts: object) -> None:
        """Names the cell by row, column and value."""
        place = at if isinstance(at, int) else self.columns.places[at]
        text = self.line.at(at) if isinstance(at, int) else self.text(at)
        code = "sheet_choice_open" if words.is_open_choice(text) else code if text else "sheet_cell_empty"
        self.reading.refuse(code, self.number, column=self.columns.name(place), value=text[:40], **facts)

    def ignore(self, column: Column) -> None:
        """Empties an optional cell that is not understood, unless it cancels the row."""
        if words.says_cancelled(self.text(column)):
            self.refuse(column, "sheet_row_cancelled")
        if text := self.texts.pop(column, ""):
            cell = f"{self.number} ({self.columns.name(self.columns.places[column])}: {text[:40]})"
            computed = column == "gold" and self.deed() != "count"
            self.reading.remark("ignored_gold" if computed else "ignored", cell)

    def trade(self) -> TradeRow | None:
        """Without its minute, for which the whole column is read."""
        colour, note = self._colour("colour", self.reading.colours), self.text("note")[:LONGEST_NOTE]
        action = self._word("action", words.ACTIONS, "sheet_cell_action")
        stones = self._count("stones", *((1, MOST_STONES) if action in ("buy", "sell") else (0, MOST_STOCK)))
        signed = words.signed_number(self.text("gold"))
        if (gold := None if signed is None or abs(signed) > MOST_GOLD else abs(signed)) is None:
            self.ignore("gold")
        if not (district := words.colour_of(self.text("district"), self.reading.districts)):
            self.ignore("district")
        if action == "count":
            # Beside a real count, gold is the till. Beside a lot's few stones, the action may be the mistake.
            if gold and (stones or 0) <= _LARGEST_USUAL_LOT:
                self.refuse("gold", "sheet_count_with_gold")
            self.ignore("gold")
            gold = district = None
        if colour is None or action is None or stones is None:
            return None
        return TradeRow(self.number, colour, action, stones=stones, gold=gold, district=district, note=note)

    def building(self) -> BuildingRow | None:
        district = self._colour("district", self.reading.districts)
        kind = self._word("kind", words.KINDS, "sheet_cell_kind")
        floors = self._count("floors", 0, self.reading.rules.max_floors)
        roof = bool(self.text("roof")) and self._word("roof", words.ROOFS, "sheet_cell_roof")
        if roof and floors == 0:
            self.refuse("roof", "sheet_roof_without_floor")
        if district is None or kind is None or floors is None or roof is None:
            return None
        return BuildingRow(district, Building(kind, floors, roof))

    def _needed(self, column: Column, meaning: T | None, code: Code, **facts: object) -> T | None:
        if meaning is None:
            self.refuse(column, code, **facts)
        return meaning

    def _colour(self, column: Column, names: Mapping[str, Colour]) -> Colour | None:
        return self._needed(column, words.colour_of(self.text(column), names), "sheet_cell_colour")

    def _word(self, column: Column, vocabulary: Mapping[str, T], code: Code) -> T | None:
        return self._needed(column, vocabulary.get(words.spelling(self.text(column)[:80])), code)

    def _count(self, column: Column, low: int, high: int) -> int | None:
        number = words.whole_number(self.text(column)[:80], column)
        fitting = number if number is not None and low <= number <= high else None
        return self._needed(column, fitting, "sheet_cell_number", low=low, high=high)
