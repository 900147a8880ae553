"""Children who trade by touch at a browser's stand, each written into the ledger."""

from tenochtitlan_desk.desk.desk import Desk
from tests.support.ledger import Ledger, price


def booked(folder):
    """Trades, stock and till of each gutter in a data folder."""
    with Desk.read(folder) as desk:
        return {colour: (g.trade_count, g.stock, g.till) for colour, g in desk.game.gutters.items()}


class Traders(Ledger):
    def __init__(self, chance):
        super().__init__()
        self._chance = chance

    def lot(self, colour):
        """What the next child wants, as the change of stock and of till."""
        side, stones = self[colour].next_lot(self._chance, most=6)
        gold = price(side, self[colour].stones, stones)
        return (-stones, gold) if side == "buy" else (stones, -gold)

    def choose(self, station, colour):
        """Taps a lot, and checks what the screen asks for. Returns the lot."""
        stones, gold = self.lot(colour)
        station.tap(f"{'buy' if stones < 0 else 'sell'}{abs(stones)}")
        assert f" {abs(gold)} Gold" in station.text("headline")
        return stones, gold

    def note(self, colour, stones, _gold):
        self[colour].note("buy" if stones < 0 else "sell", abs(stones))

    def trade(self, station, colour):
        lot = self.choose(station, colour)
        station.tap("confirm")
        shown = station.text("stock").split(": ")[-1]  # A shared stand names the gutter first.
        assert shown.startswith(f"{self.totals[colour][1] + lot[0]} ")
        self.note(colour, *lot)
