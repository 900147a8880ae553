"""A box of gold. The journal books gold by gutter; a helper who serves several keeps it in one box."""

from collections import defaultdict
from collections.abc import Sequence

from tenochtitlan_desk.rules.events import TillToppedUp
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.record import Record, by_order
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
        """On the device that counted. Others' trades may have been made before the count."""
        count = self._gutters[0].till_count
        return count is not None and any(
            trade.entry.device == count.entry.device
            and not trade.event.sheet
            and by_order(trade) > by_order(count)
            for gutter in self._gutters
            for shift in reversed(gutter.shifts.values())
            for trade in reversed(shift.totals.trades.values())
        )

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


def last_counted_till(state: GameState, colour: Colour) -> Till:
    """The box that the gutter's gold was in when it was last counted."""
    count = state.gutters[colour].till_count
    return Till(state, count.event.colours if count else [colour])


def tills(state: GameState) -> list[Till]:
    """The gutters that one device holds share a box, and so do those of one post on paper."""
    post_of = {colour: post.gutters for post in state.posts for colour in post.gutters}
    boxes: dict[object, list[Colour]] = defaultdict(list)
    for colour, gutter in state.gutters.items():
        opening = holder.opening if (holder := gutter.holder) else None
        boxes[opening.entry.device if opening else post_of[colour]].append(colour)
    return [Till(state, colours) for colours in boxes.values()]
