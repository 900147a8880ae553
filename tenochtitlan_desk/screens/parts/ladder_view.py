"""The display record of a gutter, as `Kit/Ladder.qml` draws it."""

from msgspec import Struct

from tenochtitlan_desk.rules.ladder import Quote, rate, stone_price, zone_prices
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch


class LadderView(Struct, frozen=True):
    """The places from `first` on are selected, one for each of `prices`."""

    colour: Swatch
    labels: list[int]
    zone_size: int
    stock: int
    rate: int
    tub: int
    side: str = ""
    first: int = 0
    prices: list[int] = []
    tub_selected: int = 0


def ladder_view(rules: Rules, colour: Colour, stock: int, offer: Quote | None = None) -> LadderView:
    below, last = sorted((offer.stock_before, offer.stock_after)) if offer else (0, 0)
    places = range(below + 1, min(last, rules.places) + 1)
    return LadderView(
        colour=swatch(rules, colour),
        labels=zone_prices(rules),
        zone_size=rules.zone_size,
        stock=stock,
        rate=rate(rules, stock),
        tub=max(stock - rules.places, 0),
        side=offer.side if offer else "",
        first=below + 1 if offer else 0,
        prices=[stone_price(rules, offer.side, place) for place in places] if offer else [],
        tub_selected=last - below - len(places),
    )
