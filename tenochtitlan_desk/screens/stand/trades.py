"""A stand's past trades, any of which can be voided."""

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.fold.shift import Trade
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.trade_text import hand_back, summary, when
from tenochtitlan_desk.wording import colour_name, lines_text, team_name, tr

_PORTION = 100


class _Row(Struct, frozen=True):
    id: str
    when: str
    side: str
    text: str
    detail: str
    void: bool


class _View(Struct, frozen=True):
    rows: list[_Row]
    older: bool


def ask_to_void(shell: Shell, desk: Desk, colour: Colour, trade_id: str) -> None:
    trade = desk.game.gutters[colour].find_trade(trade_id)
    if trade is None:
        raise Refusal("trade_unknown")
    text = f"{when(trade.entry)} · {summary(trade)}\n{hand_back(desk, trade)}"
    shell.confirm(
        tr("Void this trade?"),
        text,
        tr("Void"),
        lambda: trading.void_trade(desk, colour, trade_id),
        danger=True,
    )


class TradesPage(Page):
    def __init__(self, shell: Shell, desk: Desk, colour: Colour) -> None:
        super().__init__(shell)
        self.desk, self._colour, self._shown = desk, colour, _PORTION

    def title(self) -> str:
        return tr("Trades {name}", name=colour_name(self.desk.game.rules, self._colour))

    def view(self) -> _View:
        trades = self.desk.game.gutters[self._colour].trades()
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
        detail, void = " · ".join(filter(None, details)), state.gutters[self._colour].is_void(trade)
        return _Row(
            id=trade.id,
            when=when(trade.entry),
            side=event.side,
            text=summary(trade),
            detail=detail,
            void=void,
        )

    @action
    def void_trade(self, trade_id: str) -> None:
        ask_to_void(self.shell, self.desk, self._colour, trade_id)

    @action
    def show_older(self) -> None:
        self._shown *= 2
