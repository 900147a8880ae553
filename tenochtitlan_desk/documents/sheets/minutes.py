"""Tells the time of day from minutes of the game. 14.35 can be either, so the whole column is looked at."""

import re

from tenochtitlan_desk.documents.sheets import sheet_words as words
from tenochtitlan_desk.documents.sheets.rows import Row
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import Rules

_NUMBER = re.compile(r"([0-9]{1,3})(?:([.,])([0-9]+))?")
# Two digits as typed, or the four with which a workbook's number arrives.
_CLOCK = re.compile(r"(0?[6-9]|1[0-9]|2[0-3])([.,][0-5][0-9](00)?)?")


def check_minutes(rows: list[Row], rules: Rules) -> None:
    """The product's own exports give hundredths of a minute, on a clock that may have run on, and are exempt."""
    timed = [row for row in rows if row.text("minute") and not row.is_exported()]
    for row in timed:
        if (words.game_ms(row.text("minute")) or 0) > 2 * rules.minutes * MINUTE_MS:
            raise row.wrong("minute", "sheet_minute_too_late", minutes=rules.minutes)
    if suspect := _time_of_day(timed):
        raise suspect.wrong("minute", "sheet_cell_minute")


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
