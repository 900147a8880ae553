"""Holds an entry against whatever else the file says of it: its looks, further columns, its neighbours and totals."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.rows import Columns, Row
from tenochtitlan_desk.documents.sheets.sheet_words import Extra
from tenochtitlan_desk.rules.building import points
from tenochtitlan_desk.rules.events import MOST_BUILDINGS
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.rules.sheets.rows import BuildingRow, TradeRow


def times_counted(row: Row, hidden_columns: set[int]) -> int:
    """How often the entry counts: not at all if it is marked as cancelled, several times for like buildings."""
    columns, reading, times, beside = row.columns, row.reading, 1, row.beside()
    for place, extra in columns.extras.items():
        times *= _factor(row, place, extra) if place in beside else 1
    if times != 1:
        reading.remark("several" if times else "cancelled", row.number)
    if not times:
        return 0
    if times > 1 and row.text("roof") == "1":
        row.refuse("roof", "sheet_roofs_unclear", times=times)
    if row.line.hidden:
        reading.refuse("sheet_row_hidden", row.number)
    for place in {*filter(row.line.at, hidden_columns), *row.line.marks}:
        mark = "hidden" if place in hidden_columns else row.line.marks[place]
        column = words.column_of(columns.name(place)) if place in columns.own else None
        if mark in ("merged", "mixed"):
            continue
        if column in columns.needs or columns.extras.get(place) in ("times", "cancelled", "valid"):
            row.refuse(place, "sheet_formula_error" if mark == "error" else "sheet_cell_unseen")
        elif column and column != "game":
            row.ignore(column)
    if "note" in row.texts and not row.is_exported():
        beside[columns.places["note"]] = row.text("note")
    for place, text in beside.items():
        if words.says_cancelled(text):
            row.refuse(place, "sheet_row_cancelled")
        heading = columns.heading.at(place)
        if words.column_of(heading) == "note" if heading else not text.rstrip(".").isdigit():
            reading.quote(text[:200], row.number)
    return times


def _factor(row: Row, place: int, extra: Extra) -> int:
    text = row.line.at(place)[:80]
    yes, number = words.ROOFS.get(words.spelling(text)), words.whole_number(text, "times")
    if extra == "times" and not row.columns.of_trades:
        if number is not None and number <= MOST_BUILDINGS:
            return number
    elif extra == "times":
        if number in (1, words.whole_number(row.text("stones")[:80], "stones")):
            return 1
    elif extra in ("cancelled", "valid"):
        if words.says_cancelled(text):
            return 0
        if yes is not None or (extra == "valid" and (yes := words.spelling(text) == "ok")):
            return int(yes == (extra == "valid"))
    elif extra != "correction" or yes is False:
        return 1
    row.refuse(place, "sheet_column_matters")
    return 1


class Sums:
    """Of the entries so far, by a column's place and by action, by colour, and since the last totals."""

    def __init__(self, columns: Columns) -> None:
        self._size, self._gold = columns.places[columns.size], columns.places.get("gold")
        self._points = None if columns.of_trades else min(columns.places_of("points"), default=None)
        self._whole, self._part = Counter[tuple[int | None, str]](), Counter[tuple[int | None, str]]()

    def add(self, row: Row, entry: TradeRow | BuildingRow, times: int) -> None:
        if isinstance(entry, TradeRow):
            colour, action = entry.colour, entry.action
            figures = {self._size: entry.stones, self._gold: entry.gold or 0}
        else:
            colour, action, each = entry.district, "buy", points(row.reading.rules, entry.building)
            figures = {self._size: entry.building.floors, self._points: each * times}
            if self._points is not None and _figure(row, self._points) not in (None, each, each * times):
                row.refuse(self._points, "sheet_figure_differs", due=each * times)
        for place, figure in figures.items():
            self._whole[place, colour] += figure
            self._whole[place, action] += figure
            self._part[place, action] += figure

    def misfits(self, row: Row, *, labelled: bool) -> list[int]:
        """The places of the figures that are no sum. Only with a label may one be that of a page, colour or action."""
        found = []
        for place in (place for place in (self._size, self._gold, self._points) if place is not None):
            fitting = {0, *(total for (of, _), total in self._whole.items() if labelled and of == place)}
            for sums in (self._whole, self._part) if labelled else (self._whole,):
                buy, sell, count = (sums[place, action] for action in ("buy", "sell", "count"))
                fitting |= {buy + sell, buy + sell + count, abs(buy - sell)}
            found += [place] if (_figure(row, place) or 0) not in fitting else []
        return found

    def check(self, totals: Row) -> None:
        """Points have one reading. A sum of trades may mean too many things to refuse a sheet for it."""
        for place in self.misfits(totals, labelled=True) if self._whole else ():
            if place != self._points:
                totals.reading.remark("totals_differ", totals.number)
            elif not totals.reading.problems:
                totals.refuse(place, "sheet_figure_differs", due=(self._part or self._whole)[place, "buy"])
        self._part.clear()


def _figure(row: Row, place: int) -> int | None:
    return words.whole_number(row.line.at(place)[:80].lstrip("-−"))


def check_trades(trades: Mapping[Row, TradeRow], columns: Columns) -> None:
    # The till loses gold by a sale. A purchase may have a minus only if all is written as the child sees it.
    paid = [(row, t.action == "buy", row.text("gold")[0] in "-−–") for row, t in trades.items() if t.gold]
    if any(buys != minus for _, buys, minus in paid):
        for row in (row for row, buys, minus in paid if buys and minus):
            row.refuse("gold", "sheet_sign_differs")
    for colour in COLOURS:
        own = [(row, trade) for row, trade in trades.items() if trade.colour == colour]
        _check_order([(row, t.game_ms) for row, t in own if t.game_ms is not None and not row.is_exported()])
    for place, extra in columns.extras.items():
        if extra in ("stock", "till") and not columns.reading.problems:
            _check_running(trades, place, of_till=extra == "till")


def _check_order(course: list[tuple[Row, int]]) -> None:
    """Rows that are sorted backwards would end at the wrong stock."""
    falls = [row for (_, before), (row, at) in pairwise(course) if at < before]
    rises = sum(at > before for (_, before), (_, at) in pairwise(course))
    if len(falls) <= rises or course[0][1] < max(at for _, at in course):
        return
    # One trade may have been written down late, but no sheet begins in the game's last minute.
    if len(falls) > 1 or course[0][1] >= (falls[0].reading.rules.minutes - 1) * MINUTE_MS:
        falls[0].refuse("minute", "sheet_minutes_fall")


def _check_running(trades: Mapping[Row, TradeRow], place: int, *, of_till: bool) -> None:
    """A running stock or till may be that before or after its row, and one till may serve several gutters."""
    levels: dict[str, set[int]] = {}
    """What each gutter's may be now, and under "" that of the row before. Empty while it is not known."""
    for row, trade in trades.items():
        before = levels.get(trade.colour, set())
        before = before | levels[""] if of_till and before else before
        gained = -(trade.gold or 0) if of_till else trade.stones
        change = {"buy": -gained, "sell": gained, "count": 0}[trade.action]
        after = {level + change for level in before}
        if of_till and trade.gold is None and trade.action != "count":
            after = set()
        elif trade.action == "count" and not of_till:
            after = {trade.stones}
        elif (said := words.signed_number(row.line.at(place))) is not None:
            if before and said not in before | after:
                row.refuse(place, "sheet_figure_differs", due=min(after))
            after = after & {said, said + change} or {said, said + change}
        levels[trade.colour] = levels[""] = after if len(after) < 9 else set()
