"""Where in a gutter's history a paper sheet belongs, if it is typed in after a device has counted again.

A tablet dies at 35 stones, and a child buys 6 on paper. The tablet comes back and counts 29. The sheet then belongs
before that count: after it, the six stones would be priced from 29, and leave the gutter a second time.
"""

from collections.abc import Sequence
from itertools import pairwise

from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.shift import MOVED_SHIFT
from tenochtitlan_desk.rules.ladder import stock_change
from tenochtitlan_desk.rules.sheets.rows import TradeRow


def places(gutter: Gutter) -> list[str]:
    """The shifts that a sheet can continue, in order. Paper from before the first count goes with the moved trades."""
    shifts = [shift.id for shift in gutter.shifts_in_order()]
    if shifts and MOVED_SHIFT not in shifts and gutter.odd_counts().get(shifts[0]) is not None:
        return [MOVED_SHIFT, *shifts]
    return shifts


def likely_place(gutter: Gutter, rows: Sequence[TradeRow]) -> str | None:
    """The shift before an odd count that found just what these rows leave, or that followed a called level.

    None stands for the holder. It is only proposed: the leader sees the figures, and can move the sheet.
    """
    if gutter.calls:  # The stand is still on paper.
        return None
    odd = gutter.odd_counts()
    for before, after in reversed(list(pairwise(places(gutter)))):
        if (stock := odd.get(after)) is None:
            continue
        for row in (row for row in rows if row.colour == gutter.colour):
            stock = row.stones if row.action == "count" else stock + stock_change(row.action, row.stones)
        earlier, later = gutter.shifts.get(before), gutter.shifts[after]
        called = (call for call in gutter.all_calls if earlier is None or earlier.has_missed(call))
        if stock == later.counted or not all(map(later.has_missed, called)):
            return before
    return None
