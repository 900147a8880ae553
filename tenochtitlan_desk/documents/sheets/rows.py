"""One row under a heading. A cell that cannot be understood is named by row, column and value."""

from collections.abc import Mapping
from typing import TypeVar

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.grid import Line
from tenochtitlan_desk.documents.sheets.headings import Columns
from tenochtitlan_desk.documents.sheets.sheet_words import Column
from tenochtitlan_desk.rules.codes import Code
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.sheet_rows import Remark, RemarkKind

T = TypeVar("T")
NOTHING = frozenset({"", "-", "–", "—"})


class Remarks:
    """Collects what the preview will say was passed over or filled in."""

    def __init__(self) -> None:
        self._places: dict[RemarkKind, dict[str, None]] = {}
        self.notes: dict[str, list[str]] = {}
        self.tab = ""
        """Stands beside the number of a row while one of several tabs is read."""

    def add(self, kind: RemarkKind, place: int | str) -> None:
        self._places.setdefault(kind, {})[self._named(place)] = None

    def quote(self, note: str, row: int) -> None:
        self.notes.setdefault(note, []).append(self._named(row))

    def _named(self, place: int | str) -> str:
        return f"{place} ({self.tab})" if self.tab else str(place)

    def all(self) -> tuple[Remark, ...]:
        return tuple(Remark(kind, tuple(places)) for kind, places in self._places.items())


class Row:
    __slots__ = ("columns", "line", "number", "texts")

    def __init__(self, line: Line, columns: Columns) -> None:
        self.line, self.columns, self.number = line, columns, line.number
        cells, width = line.cells, len(line.cells)
        self.texts: dict[Column, str] = {
            column: cells[place]
            for column, place in columns.places.items()
            if place < width and cells[place] not in NOTHING
        }
        """The filled cells of the sheet's own columns."""

    def text(self, column: Column) -> str:
        return self.texts.get(column, "")

    def beside(self) -> dict[int, str]:
        """The filled cells of all other columns, by place."""
        own = self.columns.own
        return {n: cell for n, cell in enumerate(self.line.cells) if n not in own and cell not in NOTHING}

    def is_exported(self) -> bool:
        return self.text("game").lower().startswith(words.GAME_MARK)

    def names_deed(self) -> bool:
        """Whether it has an action, or in a building sheet a kind."""
        vocabulary = words.ACTIONS if self.columns.of_trades else words.KINDS
        return words.spelling(self.text(self.columns.what)[:80]) in vocabulary

    def is_unused(self) -> bool:
        """Whether it holds no more than a form has before it is filled in: a colour, a note, an idle formula."""
        spare, places, marks = (self.columns.owner, "note", "game"), self.columns.places, self.line.marks
        return all(
            column in spare
            or marks.get(places[column]) in ("error", "merged")
            or text.startswith("#")
            or not text.strip("0.,")
            or (column == "roof" and words.ROOFS.get(words.spelling(text[:80])) is False)
            or words.is_page_title(text)
            or words.is_open_choice(text)
            for column, text in self.texts.items()
        )

    def is_labelled_total(self) -> bool:
        """A label to the right of the table may belong to a box of sums beside it, so it does not count."""
        if self.names_deed():
            owner = self.text(self.columns.owner)
            return words.is_total(owner) and not words.usual_colour(owner)
        if any(words.is_total(text) for column, text in self.texts.items() if column != "note"):
            return True
        labels = [self.text("note"), *self.line.cells[: min(self.columns.own, default=0)]]
        return (
            not self.text(self.columns.what) and not self.text("minute") and any(map(words.is_total, labels))
        )

    def wrong(self, column: Column, code: Code, **facts: object) -> Refusal:
        heading, value = self.columns.name(self.columns.places[column]), self.text(column)[:40]
        return Refusal(
            code if value else "sheet_cell_empty", row=self.number, column=heading, value=value, **facts
        )

    def wrong_at(self, place: int, code: Code, **facts: object) -> Refusal:
        value = self.line.at(place)[:40]
        return Refusal(code, row=self.number, column=self.columns.name(place), value=value, **facts)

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
        number = words.whole_number(self.text(column)[:80], column)
        if number is None or not low <= number <= high:
            raise self.wrong(column, "sheet_cell_number", low=low, high=high)
        return number
