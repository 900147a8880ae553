"""A stand's past trades, any of which can be voided."""

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import by_order
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.trade_text import colour_names, hand_back, summary, when
from tenochtitlan_desk.wording import colour_name, lines_text, team_name, tr

_PORTION = 100


class _Row(Struct, frozen=True):
    id: str
    when: str
    text: str
    detail: str
    void: bool


class _View(Struct, frozen=True):
    rows: list[_Row]
    older: bool


def ask_to_void(shell: Shell, desk: Desk, colour: Colour, trade_id: str, gutter: str = "") -> None:
    trade = desk.game.gutters[colour].find_trade(trade_id)
    if trade is None:
        raise Refusal("trade_unknown")
    text = f"{when(trade.entry)} · {summary(trade)}\n{hand_back(desk, trade, gutter)}"
    shell.confirm(
        tr("Void this trade?"),
        text,
        tr("Void"),
        lambda: trading.void_trade(desk, colour, trade_id),
        danger=True,
    )


class TradesPage(Page):
    def __init__(self, shell: Shell, desk: Desk, colours: tuple[Colour, ...]) -> None:
        super().__init__(shell)
        self.desk, self._colours, self._shown = desk, colours, _PORTION

    def title(self) -> str:
        return tr("Trades {name}", name=colour_names(self.desk.game.rules, self._colours))

    def _name(self, colour: Colour) -> str:
        return colour_name(self.desk.game.rules, colour) if len(self._colours) > 1 else ""

    def view(self) -> _View:
        gutters = self.desk.game.gutters
        trades = sorted(
            (trade for colour in self._colours for trade in gutters[colour].trades()), key=by_order
        )
        return _View(
            [self._row(trade) for trade in reversed(trades[-self._shown :])], len(trades) > self._shown
        )

    def _row(self, trade: Trade) -> _Row:
        event, state = trade.event, self.desk.game
        details = [
            lines_text(event.lines),
            tr("District {name}", name=team_name(state.rules, event.district)) if event.district else "",
            tr("from paper") if event.sheet else "",
            tr("marked late") if event.late else "",
        ]
        detail, void = " · ".join(filter(None, details)), state.gutters[event.colour].is_void(trade)
        return _Row(
            id=trade.id,
            when=when(trade.entry),
            text=summary(trade, self._name(event.colour)),
            detail=detail,
            void=void,
        )

    @action
    def void_trade(self, trade_id: str) -> None:
        holding = (colour for colour in self._colours if self.desk.game.gutters[colour].find_trade(trade_id))
        colour = next(holding, self._colours[0])
        ask_to_void(self.shell, self.desk, colour, trade_id, self._name(colour))

    @action
    def show_older(self) -> None:
        self._shown *= 2
