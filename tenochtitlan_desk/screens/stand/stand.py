"""The exchange stand: two taps a trade."""

from msgspec.structs import replace

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.cautions import JUST_BOOKED_MS
from tenochtitlan_desk.rules.ladder import Quote, Side, affordable, quote
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_STOCK, MOST_STONES, Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.trade_text import hand_back, instruction, summary
from tenochtitlan_desk.screens.stand.stand_view import (
    Pending,
    StandView,
    booked_text,
    change_text,
    is_counting,
    price_to_pay,
    shown_stock,
    stand_view,
)
from tenochtitlan_desk.screens.stand.till import TillPage
from tenochtitlan_desk.screens.stand.trades import TradesPage
from tenochtitlan_desk.wording import colour_name, explain, team_name, tr


class StandPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pending: dict[Colour, Pending] = {}

    def colour(self) -> Colour:
        return self.station.profile.colour

    def title(self) -> str:
        return tr("Exchange {name}", name=colour_name(self.desk.game.rules, self.colour()))

    def busy(self) -> bool:
        return self.pending.offer is not None or self.pending.counted is not None

    def serving(self) -> bool:
        return self.pending.offer is not None

    def last_instruction(self) -> str:
        return booked_text(self.desk, self.colour(), "")

    def view(self) -> StandView:
        return stand_view(
            self.desk, self.colour(), self.pending, several=len(self.station.profile.served) > 1
        )

    @property
    def pending(self) -> Pending:
        return self._pending.get(self.colour(), Pending())

    @pending.setter
    def pending(self, pending: Pending) -> None:
        self._pending[self.colour()] = pending

    @property
    def _stock(self) -> int:
        return shown_stock(self.desk, self.colour(), self.pending)

    @property
    def _counting(self) -> bool:
        return is_counting(self.desk, self.colour(), self.pending)

    def _quote(self, side: Side, stones: int) -> Quote:
        return quote(self.desk.game.rules, side, self._stock, stones)

    def _choose(self, side: Side, stones: int, paid: int | None = None) -> None:
        # The child who was being served at the end may still have a change of mind.
        if self.desk.is_stopped("trade") and not (self.pending.late or self.pending.offer):
            raise Refusal("game_over")
        self.pending = replace(self.pending, offer=self._quote(side, stones) if stones else None, paid=paid)

    def _preview(self, side: Side, stones: int) -> str:
        try:
            return instruction(side, stones, self._quote(side, stones).total) if stones else ""
        except Refusal as refusal:
            return explain(refusal)

    @action
    def choose(self, side: Side, stones: int) -> None:
        self._choose(side, stones)

    @action
    def touch_place(self, place: Index) -> None:
        """A stone selects itself and all after it for buying; an empty place selects up to itself for selling."""
        stock = self._stock
        if self._counting:
            self.pending = Pending(counted=place)
        elif place <= stock:
            self._choose("buy", min(stock - max(place, 1) + 1, stock, MOST_STONES))
        else:
            self._choose("sell", place - stock)

    @action
    def nudge(self, by: int) -> None:
        """Moves the end of the selection, or the count, along the gutter."""
        offer, stock = self.pending.offer, self._stock
        target = min(max((offer.stock_after if offer else stock) + by, 0), MOST_STOCK)
        if self._counting:
            self.pending = Pending(counted=target)
        else:
            self._choose("buy" if target < stock else "sell", abs(target - stock))

    @action
    def ask_lot(self, side: Side) -> None:
        title = (
            tr("How many stones does the child buy?")
            if side == "buy"
            else tr("How many stones does the child sell?")
        )
        self.shell.ask(
            number_keypad(
                title,
                lambda n: self._choose(side, n),
                hint=lambda n: self._preview(side, n),
                longest=4,
            )
        )

    @action
    def ask_budget(self) -> None:
        def stones(gold: int) -> int:
            return affordable(self.desk.game.rules, self._stock, gold)

        def hint(gold: int) -> str:
            if not stones(gold):
                return (
                    self._preview("buy", 1)
                    if not self._stock
                    else tr("Not enough for a stone")
                    if gold
                    else ""
                )
            return f"{self._preview('buy', stones(gold))}\n{change_text(self._quote('buy', stones(gold)).total, gold)}"

        title = tr("How much gold does the child have?")
        self.shell.ask(number_keypad(title, lambda gold: self._choose("buy", stones(gold), gold), hint=hint))

    @action
    def ask_paid(self) -> None:
        if (price := price_to_pay(self.desk, self.colour(), self.pending)) is not None:

            def done(paid: int) -> None:
                self.pending = replace(self.pending, paid=paid)

            title = tr("It costs {gold} gold. How much does the child give?", gold=price)
            self.shell.ask(
                number_keypad(title, done, hint=lambda paid: change_text(price, paid) if paid else "")
            )

    @action
    def name_district(self, district: Colour) -> None:
        """Just after a booking, nobody can tell which child is meant."""

        def for_the_next() -> None:
            named = None if district == self.pending.district else district
            self.pending = replace(self.pending, district=named)

        last = trading.last_trade(self.desk, self.colour())
        just_booked = last and 0 <= self.desk.world.wall_ms() - last.entry.wall_ms < JUST_BOOKED_MS
        if not (last and just_booked) or last.event.district or self.pending.offer or self.pending.district:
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
        if self._counting:
            trading.open_shift(self.desk, self.colour(), self._stock)
            self.pending = Pending()
        elif offer := self.pending.offer:
            self._book(offer)

    def _book(self, offer: Quote) -> None:
        pending = self.pending
        try:
            trading.book_trade(
                self.desk,
                self.colour(),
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
        self.pending = Pending()

    def _ask_late(self, offer: Quote) -> None:
        def book() -> None:
            self.pending = replace(self.pending, late=True)
            self._book(offer)

        text = tr("Book it only if the child was already being served. The master sees it as late.")
        self.shell.confirm(tr("The game is over."), text, tr("Book late"), book)

    @action
    def allow_late(self) -> None:
        self.pending = Pending(late=True)

    @action
    def undo(self) -> None:
        colour = self.colour()
        if trade := trading.last_trade(self.desk, colour):

            def void() -> None:
                trading.void_trade(self.desk, colour, trade.id)
                self.pending = Pending()
                self.shell.tell(tr("Undone. {action}", action=hand_back(self.desk, trade)))

            self.shell.confirm(
                hand_back(self.desk, trade),
                tr("This undoes: {trade}", trade=summary(trade)),
                tr("Undo"),
                void,
                danger=True,
            )

    @action
    def recount(self) -> None:
        self.pending = Pending(counted=self._stock)

    @action
    def ask_count(self) -> None:
        def done(stock: int) -> None:
            self.pending = Pending(counted=stock)

        self.shell.ask(
            number_keypad(tr("How many stones are in the gutter?"), done, initial=self._stock, longest=4)
        )

    @action
    def show_trades(self) -> None:
        self.shell.show(TradesPage(self.shell, self.desk, self.colour()))

    @action
    def show_till(self) -> None:
        self.shell.show(TillPage(self.shell, self.desk, self.colour()))
