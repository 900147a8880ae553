"""The cells of a file as a person sees them, whatever its format."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.documents.sheets.sheet_words import tidy
from tenochtitlan_desk.rules.refusal import Refusal

LAST_ROW, LAST_COLUMN = 300_000, 52
MOST_CELLS = 2_500_000
MOST_CHARACTERS = 50_000_000
LONGEST_CELL = 3_000

Mark = Literal["struck", "error", "merged", "hidden", "mixed"]
"""A `merged` cell continues the one above and has its text. A `hidden` one lies beneath a merged cell, or has a
format that shows nothing. A `mixed` one has a part in another type, such as one bold word."""


class Line(Struct, gc=False):
    """A row that holds something, with the number that a spreadsheet shows beside it."""

    number: int
    cells: list[str]
    marks: dict[int, Mark] = {}
    hidden: bool = False

    def at(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""


class Tab(Struct):
    """A CSV file is one tab without a name."""

    name: str = ""
    hidden: bool = False
    lines: list[Line] = []
    hidden_columns: set[int] = set()
    uncomputed: set[int] = set()
    """The rows with a formula whose result was not saved."""


class Allowance:
    """How many cells and characters a file may still unfold into, over all its tabs."""

    def __init__(self, file: str) -> None:
        self.file = file
        self._cells, self._characters = MOST_CELLS, MOST_CHARACTERS

    def spend(self, cells: int, characters: int = 0) -> None:
        self._cells -= cells
        self._characters -= characters
        if self._cells < 0 or self._characters < 0:
            raise Refusal("sheet_swells", file=self.file)

    def cells(self, texts: list[str], copies: int = 1) -> list[str]:
        """A row's texts, tidied and without the empty ones at its end."""
        self.spend((len(texts) + 3) * copies, sum(map(len, texts)) * copies)
        cells = [_tidy(text) if text else "" for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        return cells

    def reach(self, row: int, column: int) -> None:
        """Both count from 1."""
        if row > LAST_ROW or column > LAST_COLUMN:
            raise Refusal("sheet_too_wide", file=self.file)


@lru_cache(maxsize=1024)
def _tidy(text: str) -> str:
    return tidy(text.strip()[:LONGEST_CELL])


def number_text(number: float) -> str:
    # Four decimals, so that a fraction such as 1.234 is never read as a thousand and more.
    return (
        str(round(number)) if abs(number) < 1e15 and abs(number - round(number)) < 1e-9 else f"{number:.4f}"
    )


def merge_cells(tab: Tab, areas: Iterable[tuple[int, int, int, int]], allowance: Allowance) -> None:
    """Each area is left, top, right, bottom, counted from 1. A row that holds nothing of its own stays empty."""
    numbers = [line.number for line in tab.lines]
    for left, top, right, bottom in areas:
        lines = tab.lines[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        places = range(left - 1, min(right, LAST_COLUMN))
        allowance.spend(len(lines) * (len(places) + 1))
        first = lines[0] if lines and lines[0].number == top else Line(top, [])
        shown = first.at(left - 1)
        for line in lines:
            for place in places:
                if line is first and place == left - 1:
                    continue
                if line.at(place) not in ("", shown):
                    line.marks[place] = "hidden"
                elif shown and place == left - 1 and not line.at(place):
                    line.cells = [*line.cells, *[""] * (left - len(line.cells))]
                    line.cells[place], line.marks[place] = shown, "merged"
