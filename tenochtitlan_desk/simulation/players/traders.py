"""A district's errands to the stands: buy what its list lacks, sell what it does not need."""

from tenochtitlan_desk.rules.ladder import Side, rate
from tenochtitlan_desk.rules.phases import allows
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.simulation.players.holdings import Holdings
from tenochtitlan_desk.simulation.players.shopping_list import ShoppingList
from tenochtitlan_desk.simulation.yard import Job, Yard


class Traders:
    def __init__(self, yard: Yard, holdings: Holdings, shopping: ShoppingList, children: int) -> None:
        self._yard, self._holdings, self._shopping = yard, holdings, shopping
        self._free = max(1, children * yard.assumptions.traders_percent // 100)
        self._ordered = dict.fromkeys(COLOURS, 0)

    def next_job(self, savings: int) -> Job | None:
        """`savings` is gold that must stay at the base."""
        if not self._free:
            return None
        running = allows(self._yard.phase, "pay_row")
        gold = self._holdings.gold - savings
        if purchase := self._purchase(running, gold):
            return purchase
        # Gold scores nothing, so after the horn stones are sold only to pay for something.
        return self._sale(running) if running or gold < self._still_to_pay() else None

    def _still_to_pay(self) -> int:
        yard, bag = self._yard, self._holdings.bag
        return sum(
            max(needed - bag[colour] - self._ordered[colour], 0) * (rate(yard.rules, yard.stocks[colour]) + 1)
            for colour, needed in self._shopping.needs.items()
        )

    def _purchase(self, running: bool, gold: int) -> Job | None:
        yard, bag, ordered = self._yard, self._holdings.bag, self._ordered
        for project in self._shopping.floors:
            for colour in sorted(project.colours, key=lambda colour: bag[colour] + ordered[colour]):
                short, stock = (
                    self._shopping.needs[colour] - bag[colour] - ordered[colour],
                    yard.stocks[colour],
                )
                if short <= 0 or not stock or (running and colour == self._holdings.colour):
                    continue
                wanted = min(short, stock, yard.assumptions.handful)
                stones, cost = yard.lot_within(colour, wanted, gold)
                if stones < min(wanted, yard.rules.layers if running else 1):
                    return None
                # One gold more for each stone, in case the rate has risen by the child's turn.
                return self._set_out(colour, "buy", stones, min(gold, cost + stones))
        return None

    def _sale(self, running: bool) -> Job | None:
        assumed = self._yard.assumptions
        for colour, stones in self._holdings.bag.items():
            spare = stones - self._shopping.needs[colour]
            if spare >= (assumed.smallest_sale if running else 1):
                return self._set_out(colour, "sell", min(spare, assumed.handful), 0)
        return None

    def _set_out(self, colour: Colour, side: Side, stones: int, purse: int) -> Job:
        self._free -= 1
        self._holdings.hand_out(colour, stones if side == "sell" else 0, purse)
        self._ordered[colour] += stones if side == "buy" else 0
        return self._errand(colour, side, stones, purse)

    def _errand(self, colour: Colour, side: Side, stones: int, purse: int) -> Job:
        yard, holdings = self._yard, self._holdings
        yield yard.walk()
        yield yard.queue(colour, stones)
        gained, earned = yard.trade(holdings.colour, colour, side, stones, purse)
        holdings.carried[colour] += gained
        holdings.carried_gold += earned
        yield yard.walk()
        holdings.take_back(colour, gained if side == "buy" else 0, purse + earned)
        self._ordered[colour] -= stones if side == "buy" else 0
        self._free += 1
