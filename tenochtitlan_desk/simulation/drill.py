"""Five minutes of practice: compares what the helper books with what each customer wanted."""

from statistics import median
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.customers import Customer, Customers, Wish

DRILL_SECONDS = 300

Stage = Literal["asks", "asks_anew", "regrets", "protests"]
"""At the last two, the customer waits for a trade to be taken back."""


class Mistake(Struct, frozen=True):
    """`wanted` is None for a trade booked when one was to be taken back, `booked` for an undo too many."""

    wanted: Wish | None
    booked: Wish | None


class Drill:
    """Time is passed in, in seconds from the start."""

    customer: Customer
    _wrong_trades: int

    def __init__(self, rules: Rules, stock: int, seed: int) -> None:
        self.mistakes: list[Mistake] = []
        self.seconds: list[float] = []
        """For each customer served, corrections included."""
        self._rules = rules
        self._customers = Customers(rules, seed)
        self._call_next(stock, 0)

    @property
    def stage(self) -> Stage:
        if self._wrong_trades:
            return "protests"
        return "regrets" if self._regretted else "asks_anew" if self._second_wish else "asks"

    @property
    def typical_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None

    def booked(self, side: Side, stones: int, stock_before: int, stock_after: int, now: float) -> None:
        wish = self.customer.wish
        right = Wish(wish.side, wish.lot(self._rules, stock_before), wish.gold)
        expected = self.stage in ("asks", "asks_anew")
        if not expected or (side, stones) != (right.side, right.stones):
            self.mistakes.append(Mistake(right if expected else None, Wish(side, stones)))
            self._wrong_trades += 1
        elif self.customer.regrets:
            self._regretted = True
        else:
            self._served(stock_after, now)

    def undone(self, stock: int, now: float) -> None:
        if self._wrong_trades:
            self._wrong_trades -= 1
        elif not self._regretted:
            self.mistakes.append(Mistake(self.customer.wish, None))
            self.recounted(stock, now)
        elif instead := self.customer.instead:
            self.customer, self._regretted, self._second_wish = Customer(instead), False, True
        else:
            self._served(stock, now)

    def recounted(self, stock: int, now: float) -> None:
        """What the customer wanted may no longer be possible, so the child leaves."""
        self._call_next(stock, now)

    def _served(self, stock: int, now: float) -> None:
        self.seconds.append(now - self._arrived)
        self._call_next(stock, now)

    def _call_next(self, stock: int, now: float) -> None:
        self.customer = self._customers.next(stock)
        self._arrived = now
        self._wrong_trades = 0
        self._regretted = self._second_wish = False
