"""What really happened in the gutters, with the rule sheet's prices and none of the product's code.

Every test that plays at random compares with this: the fault seeds, the random camps, the browsers and the processes.
"""

from dataclasses import dataclass, field

COLOURS = ("blue", "yellow", "green", "white")


def price(side, stock, stones):
    places = range(stock + 1, stock + stones + 1) if side == "sell" else range(stock - stones, stock)
    return sum(max(1, 16 - (max(place, 1) - 1) // 5) for place in places)


@dataclass
class Deal:
    side: str
    stones: int
    gold: int
    after_count: int
    void: bool = False

    @property
    def into_gutter(self):
        return self.stones if self.side == "sell" else -self.stones


@dataclass
class Gutter:
    """`muddled`: since the last count something happened that only another count can sort out."""

    stones: int = 38
    counts: int = 0
    muddled: bool = False
    server: object = None
    deals: dict[str, Deal] = field(default_factory=dict)

    def count(self, server):
        self.server, self.muddled = server, False
        self.counts += 1

    def next_lot(self, chance, most=9):
        """The side and the stones that the next child wants. The fuller the gutter, the likelier a purchase."""
        stones = chance.randint(1, most)
        return "buy" if self.stones >= stones and chance.random() < self.stones / 76 else "sell", stones

    def note(self, side, stones):
        """A trade by the gutter's one stand, at the right price. Returns its gold."""
        name = f"trade {len(self.deals)}"
        self.trade(name, self.server, side, stones, self.stones)
        return self.deals[name].gold

    def trade(self, name, device, side, stones, stock_shown):
        assert name not in self.deals, f"two trades are called {name}"
        self.deals[name] = deal = Deal(side, stones, price(side, stock_shown, stones), self.counts)
        self.stones += deal.into_gutter
        self.muddled |= device is not self.server

    def void(self, name):
        """Stones are handed back once, and only if nobody has counted them since."""
        deal = self.deals[name]
        if not deal.void and deal.after_count == self.counts:
            self.muddled |= deal.into_gutter > self.stones
            self.stones = max(self.stones - deal.into_gutter, 0)
        deal.void = True

    @property
    def standing(self):
        return [deal for deal in self.deals.values() if not deal.void]

    @property
    def till(self):
        return sum(deal.gold if deal.side == "buy" else -deal.gold for deal in self.standing)


class Ledger:
    def __init__(self, colours=COLOURS, gutter=Gutter):
        self.gutters = {colour: gutter() for colour in colours}

    def __getitem__(self, colour):
        return self.gutters[colour]

    @property
    def totals(self):
        """The trades, the stock and the till of each gutter."""
        return {colour: (len(one.standing), one.stones, one.till) for colour, one in self.gutters.items()}
