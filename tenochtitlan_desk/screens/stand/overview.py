"""All four ladders, as far as this device knows them."""

from msgspec import Struct

from tenochtitlan_desk.device.sync.state import SyncState
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.fold.till import Till, tills
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.parts.ladder_view import LadderView, ladder_view
from tenochtitlan_desk.wording import colour_name, stones_text, tr, trn


class GutterCard(Struct, frozen=True):
    """Drawn by `Kit/GutterCard.qml`."""

    ladder: LadderView
    text: str
    detail: str
    stale: bool
    till_low: bool


def is_stale(gutter: Gutter, sync: SyncState) -> bool:
    """Whether the device that holds the gutter must count, or is out of reach. A called level is newer news."""
    holder = gutter.holder
    if holder is None or gutter.calls:
        return False
    device = sync.device(holder.device)
    return gutter.doubt is not None or (device is not None and not device.in_reach)


def _trading_text(state: GameState, gutter: Gutter, till: Till) -> str:
    trades = gutter.trade_count
    if others := ", ".join(colour_name(state.rules, one) for one in till.colours if one != gutter.colour):
        return trn(
            "{n} trade · till with {others}: {cash}",
            "{n} trades · till with {others}: {cash}",
            trades,
            cash=till.cash,
            others=others,
        )
    return trn("{n} trade · till {cash}", "{n} trades · till {cash}", trades, cash=till.cash)


def gutter_cards(state: GameState, sync: SyncState) -> list[GutterCard]:
    boxes = {colour: till for till in tills(state) for colour in till.colours}
    return [
        GutterCard(
            ladder=ladder_view(state.rules, colour, gutter.level),
            text=tr("{stones} · rate {rate}", stones=stones_text(gutter.level), rate=gutter.rate),
            detail=_trading_text(state, gutter, boxes[colour])
            if gutter.holder or gutter.trade_count
            else tr("called out")
            if gutter.has_news
            else tr("no news yet"),
            stale=is_stale(gutter, sync),
            till_low=boxes[colour].is_low,
        )
        for colour, gutter in state.gutters.items()
    ]


class OverviewPage(Page):
    def title(self) -> str:
        return tr("All exchanges")

    def view(self) -> list[GutterCard]:
        return gutter_cards(self.desk.game, self.app.sync.state)
