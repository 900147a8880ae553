"""A box of gold. The journal books gold by gutter; a helper who serves several keeps it in one box.

The box is the sum of the tills of the gutters that one device holds. Top-ups go to its first gutter, and its count
names the `others`. A count gets no verdict once that device, or one that took over, has traded.
"""

from collections import defaultdict
from collections.abc import Sequence

from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import TillCounted, TillToppedUp
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import Colour


class Till:
    def __init__(self, state: GameState, colours: Sequence[Colour]) -> None:
        self.colours = tuple(colours)
        self._rules = state.rules
        self._gutters = [state.gutters[colour] for colour in colours]

    @property
    def at_start(self) -> int:
        return self._rules.till_float * len(self.colours)

    @property
    def top_ups(self) -> list[Record[TillToppedUp]]:
        """A box is topped up by way of its first gutter, whose top-ups therefore come last."""
        return [top_up for gutter in reversed(self._gutters) for top_up in gutter.top_ups]

    @property
    def taken(self) -> int:
        """Gold taken minus gold paid out."""
        return sum(gutter.till for gutter in self._gutters)

    @property
    def cash(self) -> int:
        return sum(gutter.cash for gutter in self._gutters)

    @property
    def is_low(self) -> bool:
        return self.cash < self._rules.till_low

    @property
    def counted(self) -> int | None:
        """The latest count, unless that was of a box with other gutters."""
        count = self._gutters[0].till_count
        return count.event.gold if count and set(count.event.colours) == set(self.colours) else None

    @property
    def has_traded_since_count(self) -> bool:
        count = self._gutters[0].till_count
        return count is not None and any(_has_traded_since(gutter, count) for gutter in self._gutters)

    @property
    def top_ups_since_count(self) -> list[str]:
        count = self._gutters[0].till_count
        return [top_up.id for top_up in self.top_ups if count and by_order(top_up) > by_order(count)]

    @property
    def difference(self) -> int | None:
        """Counted minus expected, until a trade or a top-up follows the count."""
        if self.counted is None or self.has_traded_since_count or self.top_ups_since_count:
            return None
        return self.counted - self.cash


def _has_traded_since(gutter: Gutter, count: Record[TillCounted]) -> bool:
    """On the device that counted, or on one that took over later. An earlier one's trades may just be late."""
    counter, shifts = count.entry.device, gutter.shifts_in_order()
    opened = [
        n for n, shift in enumerate(shifts) if shift.opening and by_order(shift.opening) < by_order(count)
    ]
    own = [n for n in opened if shifts[n].device == counter]
    counted_in = max(own or opened, default=-1)
    return any(
        by_order(trade) > by_order(count) if trade.entry.device == counter else place > counted_in
        for place, shift in enumerate(shifts)
        for trade in reversed(shift.totals.trades.values())
        if not trade.event.sheet
    )


def last_counted_till(state: GameState, colour: Colour) -> Till:
    """The box that the gutter's gold was in when it was last counted."""
    count = state.gutters[colour].till_count
    return Till(state, count.event.colours if count else [colour])


def tills(state: GameState) -> list[Till]:
    """The gutters that one device holds share a box, and so do those of one post on paper."""
    post_of = {colour: post.gutters for post in state.posts for colour in post.gutters}
    boxes: dict[object, list[Colour]] = defaultdict(list)
    for colour, gutter in state.gutters.items():
        holder = gutter.present_holder
        boxes[holder.device if holder and holder.opening else post_of[colour]].append(colour)
    return [Till(state, colours) for colours in boxes.values()]
