"""The display record of a gutter, as `Kit/Ladder.qml` draws it."""

from msgspec import Struct

from tenochtitlan_desk.rules.ladder import Quote, rate, stone_price
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.frame.page import Swatch, swatch


class LadderView(Struct, frozen=True):
    """The places from `first` on are selected, one for each of `prices`."""

    colour: Swatch
    zones: int
    zone_size: int
    stock: int
    rate: int
    tub: int
    side: str = ""
    first: int = 0
    prices: list[int] = []
    tub_selected: int = 0


def ladder_view(rules: Rules, colour: Colour, stock: int, offer: Quote | None = None) -> LadderView:
    plain = (
        swatch(rules, colour),
        rules.zones,
        rules.zone_size,
        stock,
        rate(rules, stock),
        max(stock - rules.places, 0),
    )
    if offer is None:
        return LadderView(*plain)
    below, last = sorted((offer.stock_before, offer.stock_after))
    prices = [
        stone_price(rules, offer.side, place) for place in range(below + 1, min(last, rules.places) + 1)
    ]
    return LadderView(*plain, offer.side, below + 1, prices, offer.stones - len(prices))
