"""All four ladders, as far as this device knows them."""

from msgspec import Struct

from tenochtitlan_desk.gui.ladder_view import LadderView, ladder_view
from tenochtitlan_desk.gui.page import Page
from tenochtitlan_desk.rules.state import GameState
from tenochtitlan_desk.wording import stones_text, tr, trn


class GutterCard(Struct, frozen=True):
    """Drawn by `Kit/GutterCard.qml`."""

    ladder: LadderView
    text: str
    detail: str


def gutter_cards(state: GameState) -> list[GutterCard]:
    return [
        GutterCard(
            ladder_view(state.rules, colour, gutter.stock),
            tr("{stones} · rate {rate}", stones=stones_text(gutter.stock), rate=gutter.rate),
            trn("{n} trade · till {cash}", "{n} trades · till {cash}", gutter.trade_count, cash=gutter.cash)
            if gutter.holder
            else tr("no news yet"),
        )
        for colour, gutter in state.gutters.items()
    ]


class OverviewPage(Page):
    def title(self) -> str:
        return tr("All exchanges")

    def view(self) -> list[GutterCard]:
        return gutter_cards(self.desk.game)
