"""Whether a trade sheet is mostly one that is booked: the same paper with rows added, dropped or corrected.

Few lots make up most trades, so two sheets agree in some rows by chance. Minutes rule that out; without them
more has to agree. A wrong yes costs the leader one question, a wrong no counts trades twice.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tenochtitlan_desk.rules.sheets.rows import TradeRow

_COMPARED = 5_000
_LONG_ENOUGH = 5
"""So many lots in one order do not agree by chance."""


def rows_repeated(booked: Sequence[TradeRow], new: Sequence[TradeRow]) -> int:
    """How many of the first 5,000 rows the two share, or 0 if they are different sheets."""
    if _same_deeds(booked[:_COMPARED], new[:_COMPARED]):
        return len(new[:_COMPARED])
    timed = _has_minutes(booked) and any(row.game_ms is not None for row in new)
    old_rows, new_rows = _in_order(booked, timed), _in_order(new, timed)
    shorter, longer = sorted((len(old_rows), len(new_rows)))
    matches = _matches(old_rows, new_rows, timed)
    shared = _common(matches, len(old_rows))
    if timed:
        same_minutes = [row.game_ms for row in old_rows] == [row.game_ms for row in new_rows]
        if 2 * shared + same_minutes > shorter:
            return shared
        if not _overlap(old_rows, new_rows):
            return 0
    elif shared >= 2:
        continued = all(bits >> n & 1 for n, bits in enumerate(matches[:shorter]))
        if continued or shared >= longer * (0.6 if longer <= 10 else 0.75):
            return shared
    return _same_lots(_in_order(booked, False), _in_order(new, False), shared)


def _same_deeds(booked: Sequence[TradeRow], new: Sequence[TradeRow]) -> bool:
    """A long run of lots without a pattern is the same paper, even under another colour or at other minutes."""
    lots, others = ([(row.action, row.stones) for row in rows] for rows in (booked, new))
    if lots != others or len(lots) < 2 * _LONG_ENOUGH:
        return False
    return not any(lots[period:] == lots[:-period] for period in range(1, len(lots) // 2 + 1))


def _has_minutes(booked: Sequence[TradeRow]) -> bool:
    """A booked row that had no minute got that of the row before, so one time for a whole gutter tells nothing."""
    times = {(row.colour, row.game_ms) for row in booked}
    return len(times) > len({colour for colour, _ in times}) or (len(booked) == 1 and bool(booked[0].game_ms))


def _in_order(rows: Sequence[TradeRow], timed: bool) -> list[TradeRow]:
    """Gutter by gutter, and by minute where every row has one: a sheet may have been sorted."""
    by_minute = timed and all(row.game_ms is not None for row in rows)
    return sorted(rows[:_COMPARED], key=lambda row: (row.colour, (row.game_ms or 0) if by_minute else 0))


def _matches(old: list[TradeRow], new: list[TradeRow], timed: bool) -> list[int]:
    """For each new row, one bit for each old row that it may be. A detail that either lacks agrees."""

    def details(row: TradeRow) -> list[tuple[str, object]]:
        return [
            ("lot", (row.colour, row.action, row.stones)),
            # With minutes to go by, corrected gold leaves a row the same.
            ("minute", row.game_ms) if timed else ("gold", row.gold),
            ("district", None if timed else row.district),
            ("note", None if timed else row.note.casefold() or None),
        ]

    having: dict[tuple[str, object], int] = defaultdict(int)
    for place, row in enumerate(old):
        for detail in details(row):
            having[detail] |= 1 << place
    matches = []
    for row in new:
        bits = -1
        for name, value in details(row):
            if value is not None:
                bits &= having[name, value] | having[name, None]
        matches.append(bits)
    return matches


def _common(matches: list[int], old_rows: int) -> int:
    """The length of the longest common subsequence, with the table's row kept as the bits of one number."""
    unmatched = full = (1 << old_rows) - 1
    for bits in matches:
        hit = unmatched & bits
        unmatched = ((unmatched + hit) | (unmatched - hit)) & full
    return old_rows - unmatched.bit_count()


def _overlap(old: list[TradeRow], new: list[TradeRow]) -> bool:
    one, other = ([row.game_ms for row in rows if row.game_ms is not None] or [0] for rows in (old, new))
    return min(one) < max(other) and min(other) < max(one)


def _same_lots(old: list[TradeRow], new: list[TradeRow], shared: int) -> int:
    """By the lots alone: for a sheet whose whole column was corrected, that was sorted, or is a part of the other."""
    lots = [[(row.colour, row.action, row.stones) for row in rows] for rows in (old, new)]
    letters = {lot: chr(n) for n, lot in enumerate({*lots[0], *lots[1]})}
    short, long = sorted(("".join(letters[lot] for lot in of_one) for of_one in lots), key=len)
    if len(short) == shared >= 3 and short in long:
        return shared
    if len(set(short)) < 3:
        return 0
    if Counter(short) == Counter(long) and (len(short) >= _LONG_ENOUGH or short == long):
        return len(short)
    run = max(_LONG_ENOUGH, len(short) // 2 + 1)
    if any(short[start : start + run] in long for start in range(len(short) - run + 1)):
        return max(shared, run)
    # Most of a long sheet with corrections all over it, within one that goes on for further pages.
    bare = [[TradeRow(place=0, colour=c, action=a, stones=s) for c, a, s in of[: len(short)]] for of in lots]
    alike = _common(_matches(bare[0], bare[1], False), len(short))
    return max(shared, alike) if alike >= max(_LONG_ENOUGH, 0.8 * len(short)) else 0
