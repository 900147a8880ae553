"""The exchange stand: two taps a trade, and before them the colour where one helper serves several gutters."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.cautions import JUST_BOOKED_MS, is_unusual_count
from tenochtitlan_desk.rules.ladder import Quote, Side
from tenochtitlan_desk.rules.posts import exchange_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, MOST_STOCK, MOST_STONES, Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import role_text
from tenochtitlan_desk.screens.parts.trade_text import hand_back, summary
from tenochtitlan_desk.screens.stand import keypads
from tenochtitlan_desk.screens.stand.panel import last_instruction, unbooked_text
from tenochtitlan_desk.screens.stand.situation import Pending, Situation
from tenochtitlan_desk.screens.stand.stand_view import StandView, stand_view
from tenochtitlan_desk.screens.stand.till import TillPage
from tenochtitlan_desk.screens.stand.trades import TradesPage
from tenochtitlan_desk.wording import stones_text, team_name, tr


class StandPage(Page):
    has_tabs = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.colours = self._gutters()
        self._game = self.desk.state.game.id if self.desk.state else ""
        asked = self.app.profile.colour
        if self.app.profile.role == "master" and len(self.colours) > 1 and self._is_unserved(asked):
            self.pending = Pending(colour=asked)
        else:
            self._turn_to_uncounted()

    def _turn_to_uncounted(self) -> None:
        """A stand of several gutters is led from one first count to the next."""
        shared = self.colours if len(self.colours) > 1 and self.desk.state else ()
        free = (colour for colour in shared if not trading.is_held_elsewhere(self.desk, colour))
        self.pending = Pending(colour=next((colour for colour in free if self._is_unserved(colour)), None))

    def _gutters(self) -> tuple[Colour, ...]:
        """The leader's laptop serves the chosen gutter, the free ones of its post, and what it serves already."""
        profile = self.app.profile
        if profile.role != "master":
            return profile.colours or (profile.colour,)
        post = exchange_of(self.desk.game.rules, profile.colour).gutters
        wanted = {
            profile.colour,
            *(colour for colour in post if not trading.is_held_elsewhere(self.desk, colour)),
        }
        return tuple(colour for colour in COLOURS if colour in wanted or not self._is_unserved(colour))

    def _is_unserved(self, colour: Colour) -> bool:
        return trading.serving_shift(self.desk, colour) is None

    @property
    def now(self) -> Situation:
        return Situation(self.desk, self.colours, self.pending)

    def colour(self) -> Colour | None:
        return self.now.chosen

    def title(self) -> str:
        return role_text(self.desk.game.rules, "stand", self.now.in_question)

    def busy(self) -> bool:
        return self.serving() or self.pending.counted is not None

    def serving(self) -> bool:
        return self.pending.offer is not None and self.now.offer is not None

    def pause_keys(self) -> list[Offer] | None:
        if self.now.mode not in ("trade", "colour") or self.now.gold_to_hand_on:
            return None
        return [
            Offer("pauseCount", tr("Recount"), self.recount),
            Offer("pauseTill", tr("Till"), self.show_till),
            Offer("pauseTrades", tr("Trades"), self.show_trades),
        ]

    def last_instruction(self) -> str:
        return last_instruction(self.now)

    def close(self) -> None:
        """The large key of the next game would confirm a count, so the helper must hear of a lot that is left."""
        state = self.desk.state if self.desk is self.app.desk else None
        if self.pending.offer and state and self._game not in state.game.members:
            text = tr("The master has changed the game. Count the gutter, then serve the child again.")
            self.shell.ask(Choice(unbooked_text(self.pending.offer), text, []))

    def view(self) -> StandView:
        sync = self.app.sync.state
        waiting = sync.waiting_trades or sync.waiting_entries
        return stand_view(self.now, all_arrived=self.app.profile.role == "master" or not waiting)

    def _choose(self, side: Side, stones: int, paid: int | None = None) -> None:
        if self.now.mode == "ended":
            raise Refusal("game_over")
        if self.now.mode == "trade":
            offer = self.now.quote(side, stones) if stones else None
            self.pending = replace(self.pending, offer=offer, digits="", side=None, paid=paid, tools=False)

    def _type(self, digits: str, side: Side | None) -> None:
        """The digits outlast a refusal, since the other side may take them."""
        now = self.now
        if now.mode == "count":
            self._set_count(int(digits or 0))
            self.pending = replace(self.pending, digits=digits)
        elif now.chosen:
            side = side or (now.offer.side if now.offer else self.pending.side)
            try:
                self._choose(side or "buy", int(digits or 0))
            except Refusal:
                self.pending = replace(self.pending, offer=None)
                raise
            finally:
                if now.mode == "trade":
                    self.pending = replace(self.pending, digits=digits, side=side)

    def _set_count(self, stock: int) -> None:
        self.pending = Pending(
            colour=self.pending.colour, counted=stock, taking_back=self.pending.taking_back
        )

    def _put_tools_away(self) -> None:
        self.pending = replace(self.pending, tools=False)

    def _with_colour(self, deed: Callable[[], None]) -> None:
        """For a tool that works on one gutter."""

        def then(colour: Colour) -> None:
            self.choose_colour(colour)
            deed()

        self._put_tools_away()
        if self.now.chosen:
            deed()
        else:
            options = [
                Option(self.now.name(colour), partial(then, colour), "plain") for colour in self.colours
            ]
            self.shell.ask(Choice(tr("Which colour?"), "", options))

    @action
    def choose_colour(self, colour: Colour) -> None:
        if colour in self.colours:
            self.pending = Pending(colour=colour, district=self.pending.district, late=self.pending.late)

    @action
    def choose(self, side: Side, stones: int) -> None:
        self._choose(side, stones)

    @action
    def press_digit(self, digit: Index) -> None:
        self._type(f"{self.pending.digits}{digit}"[: keypads.MOST_DIGITS], None)

    @action
    def erase_digit(self) -> None:
        self._type(self.pending.digits[:-1], None)

    @action
    def choose_side(self, side: Side) -> None:
        if self.now.mode == "trade":
            offer = self.now.offer
            self._type(self.pending.digits or (str(offer.stones) if offer else ""), side)

    @action
    def touch_place(self, place: Index) -> None:
        """A stone selects itself and all after it for buying; an empty place selects up to itself for selling."""
        stock = self.now.stock
        if self.now.mode == "count":
            self._set_count(place)
        elif place <= stock:
            self._choose("buy", min(stock - max(place, 1) + 1, stock, MOST_STONES))
        else:
            self._choose("sell", place - stock)

    @action
    def nudge(self, by: int) -> None:
        """Moves the end of the selection, or the count, along the gutter."""
        offer, stock = self.now.offer, self.now.stock
        target = min(max((offer.stock_after if offer else stock) + by, 0), MOST_STOCK)
        if self.now.mode == "count":
            self._set_count(target)
        else:
            self._choose("buy" if target < stock else "sell", abs(target - stock))

    @action
    def ask_lot(self, side: Side) -> None:
        self.shell.ask(keypads.for_lot(lambda: self.now, side, self._choose))

    @action
    def toggle_tools(self) -> None:
        self.pending = replace(self.pending, tools=not self.pending.tools)

    @action
    def ask_budget(self) -> None:
        def ask() -> None:
            if self.now.mode == "trade":
                self.shell.ask(keypads.for_budget(lambda: self.now, self._choose))

        self._with_colour(ask)

    @action
    def ask_paid(self) -> None:
        def done(paid: int) -> None:
            self.pending = replace(self.pending, paid=paid)

        self._put_tools_away()
        if (price := self.now.price) is not None:
            self.shell.ask(keypads.for_payment(price, done))

    @action
    def name_district(self, district: Colour) -> None:
        """Just after a booking, nobody can tell which child is meant."""

        def for_the_next() -> None:
            named = None if district == self.pending.district else district
            self.pending = replace(self.pending, district=named)

        self._put_tools_away()
        last = self.now.just_booked
        recent = last and 0 <= self.desk.world.wall_ms() - last.entry.wall_ms < JUST_BOOKED_MS
        if not (last and recent) or last.event.district or self.pending.district:
            for_the_next()
            return
        options = [
            Option(tr("The one just booked"), lambda: trading.name_district(self.desk, last, district)),
            Option(tr("The next child"), for_the_next, "plain"),
        ]
        title = tr("District {name}: for which trade?", name=team_name(self.desk.game.rules, district))
        self.shell.ask(Choice(title, summary(last), options))

    @action
    def cancel(self) -> None:
        self.pending = Pending()

    @action
    def confirm(self) -> None:
        now = self.now
        if now.gold_to_hand_on:
            trading.note_gold_handed(self.desk, now.gold_to_hand_on)
        elif now.mode == "ended":
            self.pending = Pending(late=True)
        elif now.mode == "count":
            self._confirm_count(now.shown, now.stock, now.expected)
        elif offer := now.offer:
            self._book(now.shown, offer)

    def _confirm_count(self, colour: Colour, stock: int, expected: int) -> None:
        def count() -> None:
            if self.now.mode == "count":
                trading.open_shift(self.desk, colour, stock)
            self._turn_to_uncounted()

        if not is_unusual_count(self.desk.game.rules, expected, stock):
            count()
            return
        title = tr("Really {stones} in the gutter?", stones=stones_text(stock))
        text = tr("There should be {n}. All prices follow from your count.", n=expected)
        self.shell.confirm(title, text, tr("Yes, I have counted them"), count)

    def _book(self, colour: Colour, offer: Quote) -> None:
        pending = self.pending
        try:
            trading.book_trade(
                self.desk,
                colour,
                offer.side,
                offer.stones,
                district=pending.district,
                late=pending.late,
                shown=offer,
            )
        except Refusal as refusal:
            if refusal.code == "game_over":
                self._ask_late(offer)
                return
            if refusal.code != "write_failed":
                self.pending = replace(pending, offer=None, paid=None)
            if refusal.code == "price_changed":
                self._choose(offer.side, offer.stones, pending.paid)
            raise
        self.pending = Pending(paid=pending.paid, fresh=True)

    def _ask_late(self, offer: Quote) -> None:
        def book() -> None:
            self.pending = replace(self.pending, late=True)
            self._book(self.now.shown, offer)

        text = tr("Book it only if the child was already being served. The master sees it as late.")
        self.shell.confirm(tr("The game is over."), text, tr("Book late"), book)

    @action
    def undo(self) -> None:
        if (trade := self.now.last_trade) is None:
            return
        deed = hand_back(self.desk, trade, self.now.name(trade.event.colour))

        def void() -> None:
            trading.void_trade(self.desk, trade.event.colour, trade.id)
            self.pending = Pending(fresh=True)

        self.shell.confirm(
            deed, tr("This undoes: {trade}", trade=summary(trade)), tr("Undo"), void, danger=True
        )

    @action
    def take_back(self) -> None:
        def count() -> None:
            self.pending = Pending(colour=self.pending.colour, taking_back=True)

        text = tr(
            "The other device must then stop. Do it only if the stones are with you. You count them next."
        )
        self.shell.confirm(tr("Take the gutter back?"), text, tr("Take it back"), count, danger=True)

    @action
    def recount(self) -> None:
        self._with_colour(lambda: self._set_count(self.now.stock))

    @action
    def ask_count(self) -> None:
        self.shell.ask(keypads.for_count(self.now.stock, self._set_count))

    @action
    def show_trades(self) -> None:
        self._put_tools_away()
        self.shell.show(TradesPage(self.shell, self.desk, self.colours))

    @action
    def show_till(self) -> None:
        self._put_tools_away()
        self.shell.show(TillPage(self.shell, self.desk, self.colours))
