"""Finds a tab's heading row and tells what each of its columns is for."""

from collections.abc import Sequence
from itertools import takewhile

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.grid import Line
from tenochtitlan_desk.documents.sheets.sheet_words import Column, Extra
from tenochtitlan_desk.rules.codes import Code
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import lookup

LATEST_HEADING = 100
WIDEST = 100
_TRADE_NEEDS: tuple[Column, ...] = ("colour", "action", "stones")
_TRADE_MAY: tuple[Column, ...] = ("minute", "gold", "district", "note", "game")
_BUILDING_NEEDS: tuple[Column, ...] = ("district", "kind", "floors", "roof")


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


class Columns:
    """`owner`, `what` and `size` are colour, action and stones in a trade sheet, or district, kind and floors."""

    def __init__(self, heading: Line, file: str) -> None:
        self.heading, self._file = heading, file
        named = _named(heading.cells)
        self.of_trades = len(named & set(_TRADE_NEEDS)) > len(named & set(_BUILDING_NEEDS) - {"district"})
        self.needs, optional = (_TRADE_NEEDS, _TRADE_MAY) if self.of_trades else (_BUILDING_NEEDS, ())
        self.owner, self.what, self.size = self.needs[:3]
        self.places: dict[Column, int] = {}
        self.extras: dict[int, Extra] = {}
        self.unread: list[int] = []
        """The places of the columns that have a heading and are none of the sheet's own."""
        self._twice = ""
        for place, text in enumerate(heading.cells):
            found = words.column_of(text)
            if found and (found in self.needs or found in optional):
                if self.places.setdefault(found, place) != place:
                    self._twice = self._twice or text[:40]
            elif text:
                self.unread.append(place)
                if extra := words.extra_of(text):
                    self.extras[place] = extra
        self.own = set(self.places.values())

    @property
    def complete(self) -> bool:
        return all(column in self.places for column in self.needs)

    def check(self) -> None:
        if self._twice:
            raise Refusal("sheet_column_twice", file=self._file, column=self._twice)
        if missing := [lookup(f"column.{column}") for column in self.needs if column not in self.places]:
            code: Code = "sheet_column_unknown" if self.unread else "sheet_column_missing"
            others = ", ".join(map(self.name, self.unread[:5]))
            raise Refusal(code, file=self._file, column=missing[0], headings=others)

    def name(self, place: int) -> str:
        """The heading, or the column's letter where it has none."""
        return self.heading.at(place)[:40] or words.column_letters(place + 1)

    def is_repeated_by(self, line: Line) -> bool:
        return all(words.column_of(line.at(place)) == column for column, place in self.places.items())
