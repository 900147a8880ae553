"""A district's errands to the stands: buy what the plan lacks, sell what it does not need."""

from tenochtitlan_desk.rules.ladder import Side, affordable, price_lines, total_of
from tenochtitlan_desk.rules.phases import allows
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.simulation.holdings import Holdings
from tenochtitlan_desk.simulation.plan import Plan
from tenochtitlan_desk.simulation.yard import Job, Yard


class Traders:
    def __init__(self, yard: Yard, holdings: Holdings, plan: Plan, boys: int) -> None:
        self._yard, self._holdings, self._plan = yard, holdings, plan
        self._free = max(1, boys * yard.assumptions.traders_percent // 100)
        self._ordered = dict.fromkeys(COLOURS, 0)

    def next_job(self, savings: int) -> Job | None:
        """`savings` is gold that must stay at the base."""
        if not self._free:
            return None
        running = allows(self._yard.phase, "pay_row")
        return self._purchase(running, self._holdings.gold - savings) or self._sale(running)

    def _purchase(self, running: bool, gold: int) -> Job | None:
        yard, bag, ordered = self._yard, self._holdings.bag, self._ordered
        for project in self._plan.floors:
            for colour in sorted(project.colours, key=lambda colour: bag[colour] + ordered[colour]):
                short, stock = self._plan.needs[colour] - bag[colour] - ordered[colour], yard.stocks[colour]
                if short <= 0 or not stock or (running and colour == self._holdings.colour):
                    continue
                wanted = min(short, stock, yard.assumptions.handful)
                stones = min(wanted, affordable(yard.rules, stock, gold))
                if stones < min(wanted, yard.rules.layers if running else 1):
                    return None
                # One gold more for each stone, in case the rate has risen when his turn comes.
                purse = min(gold, total_of(price_lines(yard.rules, "buy", stock, stones)) + stones)
                return self._set_out(colour, "buy", stones, purse)
        return None

    def _sale(self, running: bool) -> Job | None:
        assumed = self._yard.assumptions
        for colour, stones in self._holdings.bag.items():
            spare = stones - self._plan.needs[colour]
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
