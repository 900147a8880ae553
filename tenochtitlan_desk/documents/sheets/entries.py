"""Which rows of a table are entries, with what their typist left out or marked as repeated filled in.

Börse  Aktion  Steine
Blau   Kauf    2
       "       3        an entry: Blau, Kauf, 3
Weiß                    passed over, but it names the colour of the next row
       Verkauf 1
Summe          6        totals, to check the entries against
alles von Tom           no figures, so a remark
"""

import re
from itertools import pairwise

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.checks import Sums, times_counted
from tenochtitlan_desk.documents.sheets.grid import Line
from tenochtitlan_desk.documents.sheets.rows import Row, is_heading
from tenochtitlan_desk.documents.sheets.sheet_words import Column
from tenochtitlan_desk.documents.sheets.tables import Table, looks_like_entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.rules.sheets.rows import BuildingRow, TradeRow

MOST_ROWS = 100_000


def _left_out(rows: list[Row], owner: Column, what: Column) -> set[Column]:
    """The columns in which an empty cell means "as above". Who elsewhere writes a value twice has forgotten one."""
    owners, deeds = ([words.spelling(row.text(column)[:80]) for row in rows] for column in (owner, what))
    if any(one and one == other for one, other in pairwise(owners)):
        return {owner} if len({name for name in owners if name and not words.is_ditto(name)}) == 1 else set()
    deed_twice = any(deeds[n] and deeds[n] == deeds[n - 1] and not owners[n] for n in range(1, len(rows)))
    return {owner} if deed_twice else {owner, what}


class Entries:
    def __init__(self, table: Table) -> None:
        self.found: list[tuple[Row, TradeRow | BuildingRow]] = []
        """Like buildings stand here as often as they count."""
        columns, self._rows = table.columns, table.entry_rows()
        self._reading, self._owner, self._sums = columns.reading, columns.owner, Sums(columns)
        struck = {place for place, mark in columns.heading.marks.items() if mark == "struck"}
        self._hidden_columns = table.tab.hidden_columns | struck
        self._left_out = _left_out(self._rows, columns.owner, columns.what)
        names = "|".join(map(re.escape, self._reading.districts))
        self._names = re.compile(rf"(?<![^\W_])({names})(?![^\W\d_])")
        self._above: dict[Column, str] = {}
        self._alone = ""
        """The cell since the last entry that holds just a colour, as at the top of a form."""
        self._heads = {"tab": table.tab.name}
        """The next entry must be of a colour that these name. Typists go on below one head, so no later one must."""
        self._after_totals = self._deed_left_out = False
        for line in (Line(0, [table.tab.name]), *table.titles()):
            self._notice_colours(line)
        self._begin_page()
        self._read(table)

    def _read(self, table: Table) -> None:
        totals_title = 0
        for row in (Row(line, table.columns) for line in table.lines):
            if table.columns.is_repeated_by(row.line):
                self._begin_page()
            elif row.is_labelled_total():
                self._pass_totals(row)
                is_title = len(row.texts) < 2 and not any(map(words.is_figure, row.line.cells))
                totals_title = row.number if is_title else 0
            elif (not row.deed() and is_heading(row.line.cells)) or (totals_title and self._is_entry(row)):
                self._reading.refuse("sheet_second_table", totals_title or row.number)
                break
            elif not self._is_entry(row):
                self._pass_remark(row)
            elif not self._is_bare_total(row):
                self._take(row)

    def _colour(self, cell: str) -> Colour | None:
        return words.colour_of(cell, self._reading.districts)

    def _named(self, *cells: str) -> set[Colour]:
        """The colours that occur anywhere in the cells."""
        found = self._names.findall(" ".join(words.spelling(cell[:200]) for cell in cells))
        return {self._reading.districts[name] for name in found}

    def _notice_colours(self, line: Line) -> None:
        """Of a line that is no entry. Filling down ends there if it names another colour."""
        if named := self._named(*line.cells):
            self._above = self._above if named == {self._colour(self._above.get(self._owner, ""))} else {}
            alone = len(named) == 1 and not line.hidden
            self._alone = next(filter(self._colour, line.cells), "") if alone else ""

    def _begin_page(self) -> None:
        if self._alone:
            self._above, self._after_totals = {self._owner: self._alone}, False
        self._heads["page"] = self._alone

    def _is_entry(self, row: Row) -> bool:
        """Figures behind a label, as in "Kasse 370", are none. A row that slipped out of its columns is one."""
        owner, what = row.text(self._owner), row.text(row.columns.what)
        if row.deed() or words.is_open_choice(what):
            return row.has_figures()
        if row.has_figures() or (what and row.text(row.columns.size).strip("0")):
            is_label = owner and len(row.texts) < 3 and not (self._colour(owner) or words.is_ditto(owner))
            return not is_label or self._deed_left_out
        pieces = re.split(r"[\s,;]+", " ".join(row.line.cells)[:200].strip())
        return len(pieces) < 10 and looks_like_entry(pieces, self._reading)

    def _pass_totals(self, row: Row) -> None:
        self._notice_colours(row.line)
        self._reading.remark("totals", row.number)
        self._sums.check(row)
        self._after_totals = True

    def _pass_remark(self, row: Row) -> None:
        self._notice_colours(row.line)
        owner = row.text(self._owner)
        if words.spelling(owner[:80]) in self._reading.districts and not row.line.hidden:
            self._above, self._after_totals, self._alone = {self._owner: owner}, False, ""
        elif words.without_title(owner).isalpha() and not self._named(owner) and not words.is_ditto(owner):
            self._above = {}  # It may be a misspelt colour.
        plain = (cell for cell in row.line.cells if cell[:1].isalpha() and not words.is_open_choice(cell))
        if said := " ".join(cell for cell in plain if words.without_title(cell) and not self._colour(cell)):
            self._reading.remark("remark", f"{row.number} ({said[:60]})")
        elif row.texts:
            self._reading.remark("no_entry", row.number)

    def _is_bare_total(self, row: Row) -> bool:
        """Also true of numbers that may be totals or an entry, which are refused."""
        if not (self.found and row.texts.keys() <= {"stones", "gold", "floors", "roof", "note"}):
            return False
        if self._sums.misfits(row, labelled=False):
            if self._deed_left_out or row.number != self._rows[-1].number:
                return False
            unclear = True
        else:
            # Where actions are left out, a lone number that equals the sum may as well be an entry.
            lone = "gold" not in row.texts and row.columns.what in self._left_out
            unclear = row.columns.size in row.texts and (len(self.found) < 2 or lone)
        self._reading.refuse("sheet_total_or_entry", row.number) if unclear else self._pass_totals(row)
        return True

    def _take(self, row: Row) -> None:
        self._fill_in(row)
        self._above, self._after_totals, self._alone = dict(row.texts), False, ""
        while self._heads:
            head, colour = self._heads.popitem()[1], self._colour(row.text(self._owner))
            if colour and colour not in (self._named(head) or {colour}):
                row.refuse(self._owner, "sheet_colour_differs", head=head[:60])
        times = times_counted(row, self._hidden_columns)
        if times and (entry := row.trade() if row.columns.of_trades else row.building()):
            self._sums.add(row, entry, times)
            self.found += [(row, entry)] * times
        if len(self.found) > MOST_ROWS:
            raise Refusal("sheet_too_long", file=self._reading.file, most=MOST_ROWS)

    def _fill_in(self, row: Row) -> None:
        """A merged cell already has the text above. An empty minute means the one above, and a note is kept once."""
        columns, repeated = row.columns, []
        for column, text in list(row.texts.items()):
            merged = row.line.marks.get(columns.places[column]) == "merged"
            if merged and column in ("stones", "gold"):
                row.refuse(column, "sheet_merged_number")
            elif merged and column in ("minute", "note"):
                del row.texts[column]
            elif merged or (column != "note" and words.is_ditto(text) and not self._colour(text)):
                repeated.append(column)
        if self._owner not in row.texts and (not self._after_totals or "minute" in row.texts):
            repeated += self._left_out & {self._owner}
            counted = words.ACTIONS.get(words.spelling(self._above.get("action", "")[:80])) == "count"
            if columns.what not in row.texts and not counted and columns.what in self._left_out:
                repeated.append(columns.what)
                self._deed_left_out = True
        for column in repeated:
            if row.line.marks.get(columns.places[column]) != "merged":
                row.texts[column] = self._above.get(column, "")
            self._reading.remark("repeated", row.number)
