"""Five minutes of practice: compares what the helper books with what each customer wanted."""

from collections.abc import Mapping
from random import Random
from statistics import median
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.simulation.customers import Customer, Customers, Wish

DRILL_SECONDS = 300

Stocks = Mapping[Colour, int]
Stage = Literal["asks", "asks_anew", "regrets", "protests"]
"""At the last two, the customer waits for a trade to be taken back."""


class Mistake(Struct, frozen=True):
    """`wanted` is None for a trade booked when one was to be taken back, `booked` for an undo too many."""

    wanted: Wish | None
    booked: Wish | None


class Drill:
    """For the gutters in `stocks`. Time is passed in, in seconds from the start."""

    customer: Customer
    _wrong_trades: int

    def __init__(self, rules: Rules, stocks: Stocks, seed: int) -> None:
        self.mistakes: list[Mistake] = []
        self.seconds: list[float] = []
        """For each customer served, corrections included."""
        self._rules = rules
        self._customers = Customers(rules, seed)
        self._random = Random(seed)
        self._call_next(stocks, 0)

    @property
    def stage(self) -> Stage:
        if self._wrong_trades:
            return "protests"
        return "regrets" if self._regretted else "asks_anew" if self._second_wish else "asks"

    @property
    def typical_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None

    def booked(self, trade: Wish, stock_before: int, stocks: Stocks, now: float) -> None:
        wish = self.customer.wish
        stock = stock_before if trade.colour == wish.colour else stocks[wish.colour]
        right = replace(wish, stones=wish.lot(self._rules, stock))
        expected = self.stage in ("asks", "asks_anew")
        if not expected or trade != replace(right, gold=None):
            self.mistakes.append(Mistake(right if expected else None, trade))
            self._wrong_trades += 1
        elif self.customer.regrets:
            self._regretted = True
        else:
            self._served(stocks, now)

    def undone(self, stocks: Stocks, now: float) -> None:
        if self._wrong_trades:
            self._wrong_trades -= 1
        elif not self._regretted:
            self.mistakes.append(Mistake(self.customer.wish, None))
            self.recounted(stocks, now)
        elif instead := self.customer.instead:
            self.customer, self._regretted, self._second_wish = Customer(instead), False, True
        else:
            self._served(stocks, now)

    def recounted(self, stocks: Stocks, now: float) -> None:
        """What the customer wanted may no longer be possible, so the child leaves."""
        self._call_next(stocks, now)

    def _served(self, stocks: Stocks, now: float) -> None:
        self.seconds.append(now - self._arrived)
        self._call_next(stocks, now)

    def _call_next(self, stocks: Stocks, now: float) -> None:
        colour = self._random.choice(list(stocks))
        self.customer = self._customers.next(colour, stocks[colour])
        self._arrived = now
        self._wrong_trades = 0
        self._regretted = self._second_wish = False
