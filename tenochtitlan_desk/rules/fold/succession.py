"""The shifts of a gutter as one line of history."""

from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.shift import Shift
from tenochtitlan_desk.rules.record import by_order


def shifts_in_order(gutter: Gutter) -> list[Shift]:
    """Those in which anything happened, by their opening, and the holder last."""
    holder = gutter.holder
    return sorted(
        (shift for shift in gutter.shifts.values() if shift.opening or shift.totals.steps),
        key=lambda shift: (shift is holder, by_order(shift.opening) if shift.opening else (0, shift.id, 0)),
    )
