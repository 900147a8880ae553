"""Where a stand is in its work: the desk, the gutters that it serves, and what the helper has chosen so far."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.ladder import Quote
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.wording import colour_name

Mode = Literal["stopped", "count", "ended", "colour", "trade"]


class Pending(Struct, frozen=True, kw_only=True):
    """What is chosen but not booked."""

    colour: Colour | None = None
    """At a stand of several gutters."""
    offer: Quote | None = None
    district: Colour | None = None
    paid: int | None = None
    """For the offer, or else for the trade just booked."""
    counted: int | None = None
    """Set during a recount."""
    taking_back: bool = False
    """The helper has decided to take the gutter back from another device."""
    late: bool = False
    """Unlocks one trade after the end."""
    tools: bool = False
    """The rarer keys lie in place of the numbers."""


@dataclass(frozen=True)
class Situation:
    """Of one moment: it keeps what it has worked out, so a change needs a new one."""

    desk: Desk
    colours: tuple[Colour, ...]
    pending: Pending

    @property
    def shared(self) -> bool:
        return len(self.colours) > 1

    @property
    def chosen(self) -> Colour | None:
        """The gutter of the next trade, once that is known."""
        return self.pending.colour if self.shared else self.colours[0]

    @property
    def in_question(self) -> tuple[Colour, ...]:
        return (self.chosen,) if self.chosen else self.colours

    @cached_property
    def shown(self) -> Colour:
        """The gutter on the ladder: between two trades that of the last, so that the helper can compare."""
        if self.chosen:
            return self.chosen
        return last.event.colour if (last := self.last_trade) else self.colours[0]

    @cached_property
    def mode(self) -> Mode:
        desk, colour, pending = self.desk, self.chosen, self.pending
        if colour and trading.is_taken_over(desk, colour) and not pending.taking_back:
            return "stopped"
        if colour and (pending.counted is not None or trading.serving_shift(desk, colour) is None):
            return "count"
        # The child who was being served at the end may still have a change of mind.
        if desk.is_stopped("trade") and not (pending.late or pending.offer):
            return "ended"
        return "trade" if colour else "colour"

    @property
    def offer(self) -> Quote | None:
        return self.pending.offer if self.mode == "trade" else None

    def stock_of(self, colour: Colour) -> int:
        shift = trading.serving_shift(self.desk, colour)
        return shift.stock if shift else self.desk.game.gutters[colour].level

    @cached_property
    def stock(self) -> int:
        counted = self.pending.counted
        return counted if counted is not None and self.mode == "count" else self.stock_of(self.shown)

    @cached_property
    def last_trade(self) -> Trade | None:
        """What undo takes back."""
        trades = (trading.last_trade(self.desk, colour) for colour in self.in_question)
        return max(filter(None, trades), key=by_order, default=None)

    @property
    def just_booked(self) -> Trade | None:
        """The last trade, until the next child's begins."""
        return None if self.pending.offer or (self.shared and self.chosen) else self.last_trade

    @property
    def price(self) -> int | None:
        """What change is worked out from: the purchase on the screen, or else the one just booked."""
        if offer := self.offer:
            return offer.total if offer.side == "buy" else None
        last = self.just_booked if self.mode != "count" else None
        return last.event.gold if last and last.event.side == "buy" else None

    @cached_property
    def till(self) -> Till:
        return trading.own_till(self.desk, self.colours)

    def name(self, colour: Colour | None) -> str:
        """Empty at a stand of one gutter, where it goes without saying."""
        return colour_name(self.desk.game.rules, colour) if colour and self.shared else ""

    def is_count_wanted(self, colour: Colour) -> bool:
        request = self.desk.game.gutters[colour].count_request
        return request is not None and request.event.device in ("", self.desk.device)

    @cached_property
    def in_doubt(self) -> Colour | None:
        """A gutter in service that should be recounted."""
        return next(filter(self.is_in_doubt, self.in_question), None)

    def is_in_doubt(self, colour: Colour) -> bool:
        doubted = self.is_count_wanted(colour) or self.desk.game.gutters[colour].contested
        return doubted and trading.serving_shift(self.desk, colour) is not None
