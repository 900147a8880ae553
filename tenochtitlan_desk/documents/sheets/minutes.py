"""Tells minutes of the game from the time of day and the time left. 14.35 can be each, so the whole column is read."""

import re
from itertools import pairwise

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.rows import Row
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.rules.sheet_rows import TradeRow

_NUMBER = re.compile(r"([0-9]{1,3})(?:([.,])([0-9]+))?")
# Two digits as typed, or the four with which a workbook's number arrives.
_CLOCK = re.compile(r"(0?[6-9]|1[0-9]|2[0-3])([.,][0-5][0-9](00)?)?")


def elapsed_ms(row: Row, rules: Rules) -> int | None:
    """Under a heading such as Restzeit the cell holds the time left, also as the board shows it: 12:30."""
    if not (text := row.text("minute")):
        return None
    left = words.means_time_left(row.columns.name(row.columns.places["minute"]))
    shown = re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", text) if left else None
    millis = int(shown[1]) * MINUTE_MS + int(shown[2]) * 1000 if shown else words.game_ms(text)
    if millis is None:
        raise row.wrong("minute", "sheet_cell_minute")
    if left and millis > rules.minutes * MINUTE_MS:
        raise row.wrong("minute", "sheet_minute_too_late", minutes=rules.minutes)
    return rules.minutes * MINUTE_MS - millis if left else millis


def check_minutes(rows: list[Row], trades: list[TradeRow], rules: Rules) -> None:
    """The product's own exports give hundredths of a minute, on a clock that may have run on, and are exempt."""
    timed = [row for row in rows if row.text("minute") and not row.is_exported()]
    for row in timed:
        if (words.game_ms(row.text("minute")) or 0) > 2 * rules.minutes * MINUTE_MS:
            raise row.wrong("minute", "sheet_minute_too_late", minutes=rules.minutes)
    if suspect := _time_of_day(timed):
        raise suspect.wrong("minute", "sheet_cell_minute")
    times = [(r, t.colour, t.game_ms) for r, t in zip(rows, trades, strict=True) if not r.is_exported()]
    for colour in COLOURS:
        course = [(row, at) for row, own, at in times if own == colour and at is not None]
        falls = [row for (_, before), (row, at) in pairwise(course) if at < before]
        rises = sum(at > before for (_, before), (_, at) in pairwise(course))
        if len(falls) <= rises or course[0][1] < max(at for _, at in course):
            continue
        # One trade may have been written down late, but no sheet begins in the game's last minute.
        if len(falls) > 1 or course[0][1] >= (rules.minutes - 1) * MINUTE_MS:
            raise falls[0].wrong("minute", "sheet_minutes_fall")


def _time_of_day(rows: list[Row]) -> Row | None:
    numbers = [(row, found) for row in rows if (found := _NUMBER.fullmatch(row.text("minute")))]
    fractions = [(row, found) for row, found in numbers if (found[3] or "").strip("0")]
    if not fractions:
        return None
    # A cell of a time that lost its format holds the share of the day, such as 0.6076.
    if all(int(found[1]) == 0 and len((found[3] or "").rstrip("0")) > 2 for _, found in numbers):
        return fractions[0][0]
    plain = ("5", "25", "75")
    if any(not _CLOCK.fullmatch(found[0]) and found[3].rstrip("0") not in plain for _, found in fractions):
        return None
    hours = [int(found[1]) for _, found in numbers]
    all_clock = (
        len(numbers) > 1 and max(hours) - min(hours) <= 3 and all(_CLOCK.fullmatch(f[0]) for _, f in numbers)
    )
    for row, found in fractions:
        digits = found[3].rstrip("0")
        if not _CLOCK.fullmatch(found[0]):
            continue
        if digits in plain:
            if all_clock and all(f[2] == "." and len(f[3]) == 2 for _, f in numbers):
                return row
        elif len(digits) == 2 or len(found[3]) == 2 or all_clock:
            return row
    return None
