"""Many games of one setting, summed up. A game is forgotten once it is counted."""

from collections import Counter
from itertools import accumulate
from math import ceil, fsum

from tenochtitlan_desk.rules.building import KINDS, roof_stones
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.posts import players, posts
from tenochtitlan_desk.rules.scoring import standings
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.moves import Traded
from tenochtitlan_desk.simulation.statistics import Mean

MOST_GAMES = 1_000_000
RATE_STEPS = 30


def _deepest_debt(trades: list[Traded], box: tuple[Colour, ...]) -> int:
    quotes = (trade.quote for trade in trades if trade.colour in box)
    return max(accumulate((deal.total if deal.side == "sell" else -deal.total for deal in quotes), initial=0))


class Series:
    def __init__(self, rules: Rules, assumptions: Assumptions, seed: int) -> None:
        self.rules, self.assumptions, self.seed = rules, assumptions, seed
        self.games = 0
        self._boxes = [post.gutters for post in posts(rules) if post.gutters]
        self._players = players(rules)
        self.trades, self.empty, self.overflow, self.idle = Mean(), Mean(), Mean(), Mean()
        self.wait, self.roofed, self.buildings, self.score, self.lead = (Mean() for _ in range(5))
        self.district_scores = {colour: Mean() for colour in COLOURS}
        self.wins = dict.fromkeys(COLOURS, 0)
        """A shared first place counts for all who share it."""
        self.ties = 0
        """Games in which two districts share any rank."""
        self.first_ties = 0
        self.stones_run, self.stones_left, self.slips_used = Mean(), Mean(), Mean()
        """Of one district; the last as a share of all its rows."""
        self.mix = dict.fromkeys(KINDS, 0)
        self.scores: Counter[int] = Counter()
        self.waits: Counter[int] = Counter()
        self.rates: list[Counter[int]] = [Counter() for _ in range(RATE_STEPS + 1)]
        """Of all four gutters, at even steps from the start to the end."""
        self.floats: Counter[int] = Counter()
        """Per game: the most that any box of gold had paid out beyond its takings, for each of its gutters."""
        self.bricks: Counter[int] = Counter()
        """Per game: the most stones of any one colour in play."""
        self.roof_bricks: Counter[int] = Counter()
        self.coins: Counter[int] = Counter()
        """Per game: the gold handed to the districts at the start and for rows."""

    def next_game(self) -> SimulatedGame:
        return SimulatedGame(self.rules, self.assumptions, self.seed, self.games)

    def play_one(self) -> SimulatedGame:
        game = self.next_game().play()
        self.count(game)
        return game

    def count(self, game: SimulatedGame) -> None:
        """Takes the game that `next_game` gave, once it is over."""
        self.games += 1
        self._count_market(game)
        self._count_work(game)
        self._count_scores(game.scores)

    def _count_market(self, game: SimulatedGame) -> None:
        trades = [move for move in game.yard.moves if isinstance(move, Traded)]
        gutters = [self._follow([t for t in trades if t.colour == colour]) for colour in COLOURS]
        empty, overflow = zip(*gutters, strict=True)
        self.trades.add(len(trades))
        # `sum` rounds differently from Python 3.12 on, and a seed is to give the same figures everywhere.
        self.empty.add(fsum(empty) / len(COLOURS))
        self.overflow.add(fsum(overflow) / len(COLOURS))
        self.floats[max(ceil(_deepest_debt(trades, box) / len(box)) for box in self._boxes)] += 1
        waits = game.yard.waits
        self.wait.add(fsum(waits) / max(len(waits), 1))
        self.waits.update(map(round, waits))

    def _follow(self, trades: list[Traded]) -> tuple[float, float]:
        """One gutter: the shares of the game that it was empty and overflowing."""
        rules, end = self.rules, self.rules.minutes * 60
        stock, since, step = rules.start_stock, 0.0, 0
        empty = overflow = 0.0
        for trade in [*trades, None]:
            until = trade.at if trade else end
            empty += until - since if stock == 0 else 0
            overflow += until - since if stock > rules.places else 0
            while step * end <= until * RATE_STEPS:
                self.rates[step][rate(rules, stock)] += 1
                step += 1
            if trade:
                stock, since = trade.quote.stock_after, until
        return empty / end, overflow / end

    def _count_work(self, game: SimulatedGame) -> None:
        rules, districts = self.rules, game.districts.values()
        standing = [building for district in districts for building in district.buildings if building.floors]
        for building in standing:
            self.mix[building.kind] += 1
        self.buildings.add(len(standing) / len(COLOURS))
        if standing:
            self.roofed.add(sum(building.roof for building in standing) / len(standing))
        self.roof_bricks[sum(roof_stones(rules, b.kind) for b in standing if b.roof)] += 1
        rows = [district.rows for district in districts]
        self.bricks[rules.start_stock + rules.start_stones + max(rows) * rules.row_stones] += 1
        self.coins[len(COLOURS) * rules.start_gold + sum(rows) * rules.row_gold] += 1
        self.stones_run.add(sum(rows) * rules.row_stones / len(COLOURS))
        self.slips_used.add(sum(rows) / rules.most_rows / len(COLOURS))
        self.stones_left.add(sum(district.stones_left for district in districts) / len(COLOURS))
        child_seconds = self._players * (rules.minutes - rules.horn_minutes) * 60
        self.idle.add(fsum(district.idle_seconds for district in districts) / child_seconds)

    def _count_scores(self, scores: dict[Colour, int]) -> None:
        for colour, standing in standings(self.rules, scores).items():
            self.district_scores[colour].add(standing.score)
            self.wins[colour] += standing.rank == 1
        ranked = sorted(scores.values(), reverse=True)
        self.scores.update(ranked)
        self.score.add(sum(ranked) / len(ranked))
        self.lead.add(ranked[0] - ranked[1])
        self.ties += len(set(ranked)) < len(ranked)
        self.first_ties += ranked[0] == ranked[1]
