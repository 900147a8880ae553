"""Where a stand is in its work: the desk, the gutters that it serves, and what the helper has chosen so far."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import Event, TradeVoided
from tenochtitlan_desk.rules.fold.holding import Doubt
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.ladder import Quote, Side, quote
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.wording import colour_name

Mode = Literal["stopped", "count", "ended", "colour", "trade"]


class Pending(Struct, frozen=True, kw_only=True):
    """What is chosen but not booked."""

    colour: Colour | None = None
    """At a stand of several gutters."""
    offer: Quote | None = None
    digits: str = ""
    """The lot or the count as far as it was typed on a keyboard."""
    side: Side | None = None
    """Chosen on a keyboard, perhaps before the lot."""
    district: Colour | None = None
    fresh: bool = False
    """Nothing was tapped since the last booking or undo, so the helper may still be counting it out."""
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
        return self.chosen or (self._last_deed[0] if self._last_deed else self.colours[0])

    @cached_property
    def mode(self) -> Mode:
        desk, colour, pending = self.desk, self.chosen, self.pending
        if colour and trading.is_taken_over(desk, colour) and not pending.taking_back:
            return "stopped"
        if colour and (pending.counted is not None or trading.serving_shift(desk, colour) is None):
            return "count"
        # The child who is being served when a doubt or the end comes may still have a change of mind.
        if colour and self.doubts[colour] and not pending.offer:
            return "count"
        if desk.is_stopped("trade") and not (pending.late or pending.offer):
            return "ended"
        return "trade" if colour else "colour"

    @property
    def offer(self) -> Quote | None:
        return self.pending.offer if self.mode == "trade" else None

    def stock_of(self, colour: Colour) -> int:
        shift = trading.serving_shift(self.desk, colour)
        return shift.stock if shift else self.desk.game.gutters[colour].level

    @property
    def expected(self) -> int:
        """What a count should find: a level that was called out is newer than this stand's stock."""
        gutter = self.desk.game.gutters[self.shown]
        return gutter.level if gutter.calls else self.stock_of(self.shown)

    @cached_property
    def stock(self) -> int:
        if self.mode != "count":
            return self.stock_of(self.shown)
        return self.expected if self.pending.counted is None else self.pending.counted

    def quote(self, side: Side, stones: int) -> Quote:
        return quote(self.desk.game.rules, side, self.stock, stones)

    @cached_property
    def last_trade(self) -> Trade | None:
        """What undo takes back."""
        trades = (trading.last_trade(self.desk, colour) for colour in self.in_question)
        return max(filter(None, trades), key=by_order, default=None)

    @cached_property
    def _last_deed(self) -> tuple[Colour, Record[Event]] | None:
        shifts = ((colour, trading.serving_shift(self.desk, colour)) for colour in self.colours)
        deeds = [
            (colour, deed)
            for colour, shift in shifts
            if shift and (deed := self.desk.game.gutters[colour].last_deed(shift))
        ]
        return max(deeds, key=lambda pair: by_order(pair[1]), default=None)

    @property
    def _just_done(self) -> Record[Event] | None:
        """The last count, trade or void, until the next child's trade begins."""
        begun = (
            self.pending.offer or self.pending.digits or self.pending.side or (self.shared and self.chosen)
        )
        return self._last_deed[1] if self._last_deed and not begun else None

    @property
    def just_booked(self) -> Trade | None:
        done = self._just_done
        return self.last_trade if done and self.last_trade and done.id == self.last_trade.id else None

    @property
    def just_undone(self) -> Trade | None:
        done = self._just_done
        if done is None or not isinstance(done.event, TradeVoided):
            return None
        return self.desk.game.gutters[done.event.colour].find_trade(done.event.trade)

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

    @cached_property
    def doubts(self) -> dict[Colour, Doubt | None]:
        return {colour: trading.doubt(self.desk, colour) for colour in self.colours}

    @cached_property
    def gold_to_hand_on(self) -> Colour | None:
        """Between two children, a gutter whose gold must leave this stand's box."""
        if self.mode != "colour":
            return None
        lost = (colour for colour in self.colours if colour not in self.till.colours)
        return next((colour for colour in lost if trading.owes_gold(self.desk, colour)), None)
