"""What the four districts share: the clock, the dice, the gutters and the helpers' queues."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import TypeVar

from tenochtitlan_desk.rules.ladder import Side, price_lines, quote, total_of
from tenochtitlan_desk.rules.phases import Phase, phase_at
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.moves import Move, Traded

T = TypeVar("T")
Job = Iterator[float]
"""Something that takes time. It yields the seconds until it goes on."""


@dataclass(slots=True)
class _Queue:
    """In front of one exchange, which may serve several gutters."""

    extra_seconds: float
    free_at: float = 0.0
    last_colour: Colour | None = None


class Yard:
    def __init__(self, rules: Rules, assumptions: Assumptions, seed: str) -> None:
        self.rules = rules
        self.assumptions = assumptions
        self.now = 0.0
        self.phase = phase_at(rules, 0)
        self.stocks = dict.fromkeys(COLOURS, rules.start_stock)
        self.tills = dict.fromkeys(COLOURS, 0)
        self.roof_till = 0
        self.moves: list[Move] = []
        self.waits: list[float] = []
        """Seconds in the queue, for every child who joined one."""
        # Only `random()` is drawn: Python promises the same sequence for it in every version.
        self._random = Random(seed).random
        self._queues: dict[Colour, _Queue] = {}
        for post in posts(rules):
            alone_on_paper = post.device == "paper" and post.people == 1
            self._queues |= dict.fromkeys(post.gutters, _Queue(alone_on_paper * assumptions.paper_seconds))
        self._agenda: list[tuple[float, int, Job]] = []
        self._tickets = count()
        self._minute = 0
        self._costs: dict[tuple[int, int], int] = {}

    def start(self, job: Job) -> None:
        heappush(self._agenda, (self.now, next(self._tickets), job))

    def step(self, until: float = inf) -> bool:
        """Lets the next thing happen, unless that would be after `until` or after the end."""
        if not self._agenda or self._agenda[0][0] > until:
            return False
        self.now, _, job = heappop(self._agenda)
        if self.now // 60 != self._minute:  # Signals fall on whole minutes.
            self._minute = int(self.now // 60)
            self.phase = phase_at(self.rules, self._minute * 60_000)
            if self.phase is Phase.ENDED:
                self._agenda.clear()  # Also frees the game at once: its jobs refer back to it.
                return False
        if (seconds := next(job, None)) is not None:
            heappush(self._agenda, (self.now + seconds, next(self._tickets), job))
        return True

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Whatever has to come in some order comes in a drawn one, so that no colour is favoured."""
        return sorted(things, key=lambda _: self._random())

    def happens(self, share: float) -> bool:
        return self._random() < share

    def vary(self, value: float, percent: int) -> float:
        return value * (1 + (2 * self._random() - 1) * percent / 100)

    def about(self, seconds: float) -> float:
        return self.vary(seconds, self.assumptions.scatter_percent)

    def walk(self) -> float:
        return self.about(self.assumptions.walk_seconds)

    def judge(self, figure: float) -> float:
        """As a child estimates it."""
        return self.vary(figure, self.assumptions.misjudge_percent)

    def lot_within(self, colour: Colour, stones: int, gold: int) -> tuple[int, int]:
        """The largest lot up to `stones` that the gutter holds and `gold` pays for, and its price."""
        stock = self.stocks[colour]
        for lot in range(min(stones, stock), 0, -1):
            if (cost := self._costs.get((stock, lot))) is None:
                cost = self._costs[stock, lot] = total_of(price_lines(self.rules, "buy", stock, lot))
            if cost <= gold:
                return lot, cost
        return 0, 0

    def queue(self, colour: Colour, stones: int) -> float:
        """Joins the queue of whoever serves the gutter. Returns the seconds until the child's turn is over."""
        queue, assumed = self._queues[colour], self.assumptions
        wait = max(queue.free_at - self.now, 0.0)
        self.waits.append(wait)
        seconds = assumed.trade_seconds + stones * assumed.trade_stone_seconds + queue.extra_seconds
        if queue.last_colour not in (None, colour):
            seconds += assumed.colour_seconds
        handling = self.about(seconds)
        queue.free_at, queue.last_colour = self.now + wait + handling, colour
        return wait + handling

    def trade(self, district: Colour, colour: Colour, side: Side, stones: int, purse: int) -> tuple[int, int]:
        """Trades as much of the lot as gutter and purse allow. Returns the child's gain in stones and gold."""
        stock = self.stocks[colour]
        if side == "buy":
            stones, _ = self.lot_within(colour, stones, purse)
        if not stones:
            return 0, 0
        deal = quote(self.rules, side, stock, stones)
        gold = deal.total if side == "sell" else -deal.total
        self.stocks[colour] = deal.stock_after
        self.tills[colour] -= gold
        self.moves.append(Traded(at=self.now, district=district, colour=colour, quote=deal))
        return stock - deal.stock_after, gold
