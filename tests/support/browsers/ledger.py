"""Trades by touch, written down with the rule sheet's prices and none of the product's code."""

from tenochtitlan_desk.desk.desk import Desk


def price(stock):
    return max(16 - (max(stock, 1) - 1) // 5, 1)


def booked(folder):
    """Trades, stock and till of each gutter in a data folder."""
    with Desk.read(folder) as desk:
        return {colour: (g.trade_count, g.stock, g.till) for colour, g in desk.game.gutters.items()}


class Ledger:
    def __init__(self, chance):
        self._chance = chance
        self.totals = dict.fromkeys(("blue", "yellow", "green", "white"), (0, 38, 0))

    def lot(self, colour):
        """What the next child wants, as the change of stock and of till."""
        stock, stones = self.totals[colour][1], self._chance.randint(1, 6)
        if stock >= stones and self._chance.random() < stock / 76:
            return -stones, sum(map(price, range(stock - stones, stock)))
        return stones, -sum(map(price, range(stock + 1, stock + stones + 1)))

    def choose(self, station, colour):
        """Taps a lot, and checks what the screen asks for. Returns the lot."""
        stones, gold = self.lot(colour)
        station.tap(f"{'buy' if stones < 0 else 'sell'}{abs(stones)}")
        assert f" {abs(gold)} Gold" in station.text("headline")
        return stones, gold

    def note(self, colour, stones, gold):
        trades, stock, till = self.totals[colour]
        self.totals[colour] = trades + 1, stock + stones, till + gold

    def trade(self, station, colour):
        lot = self.choose(station, colour)
        station.tap("confirm")
        shown = station.text("stock").split(": ")[-1]  # A shared stand names the gutter first.
        assert shown.startswith(f"{self.totals[colour][1] + lot[0]} ")
        self.note(colour, *lot)
