"""One district. A child at the base takes the first job there is: build, roof, buy, sell, run."""

from collections.abc import Callable, Mapping, Sequence

from tenochtitlan_desk.rules.building import KINDS, Building, colour_count, rule_of_thumb
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import allows
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.assumptions import Player, Strategy
from tenochtitlan_desk.simulation.players.builders import Builders
from tenochtitlan_desk.simulation.players.holdings import Holdings
from tenochtitlan_desk.simulation.players.shopping_list import Idea, ShoppingList
from tenochtitlan_desk.simulation.players.traders import Traders
from tenochtitlan_desk.simulation.players.worth import bare_return, best_return, scores
from tenochtitlan_desk.simulation.yard import Job, Yard

Stocks = Mapping[Colour, int]


def choose_colours(
    strategy: Strategy, rules: Rules, own: Colour, stocks: Stocks, judge: Callable[[float], float] = float
) -> tuple[Colour, ...]:
    """Those of the district's next building, which also settle its kind.

    Among equals the order of `stocks` decides. `judge` gives a figure as the children estimate it.
    """
    if strategy == "palaces":
        return tuple(stocks)
    if strategy == "thumb" and scores(rules, KINDS[len(named := _by_thumb(rules, own, stocks)) - 2]):
        return named
    return _best_value(rules, own, stocks, judge)


def _by_thumb(rules: Rules, own: Colour, stocks: Stocks) -> tuple[Colour, ...]:
    """The own colour and the fullest other gutters, leaving out empty ones where a house is still possible."""
    kind = rule_of_thumb(rules, {colour: rate(rules, stock) for colour, stock in stocks.items()})
    others = sorted((colour for colour in stocks if colour != own), key=lambda colour: -stocks[colour])
    on_offer = max(1, sum(stocks[colour] > 0 for colour in others))
    return own, *others[: min(colour_count(kind) - 1, on_offer)]


def _best_value(
    rules: Rules, own: Colour, stocks: Stocks, judge: Callable[[float], float]
) -> tuple[Colour, ...]:
    """Most points per gold at today's rates. Own stones count at their rate too, as they could be sold."""
    rates = {colour: rate(rules, stock) for colour, stock in stocks.items()}
    sold_out = {colour for colour, stock in stocks.items() if stock < rules.layers and colour != own}
    cheapest = sorted(stocks, key=lambda colour: (colour in sold_out, judge(rates[colour])))

    def merit(colours: Sequence[Colour]) -> tuple[bool, int, float]:
        gain = best_return(rules, [rates[colour] for colour in colours])
        return gain > 0, -len(sold_out.intersection(colours)), judge(gain)

    return max((tuple(cheapest[: colour_count(kind)]) for kind in KINDS), key=merit)


class District:
    def __init__(self, yard: Yard, colour: Colour, hoarders: list[bool], player: Player) -> None:
        """`hoarders` says of each child whether it hoards."""
        children = len(hoarders)
        self.colour = colour
        self.holdings = Holdings(yard.rules, colour, yard.shuffled(COLOURS))
        self.shopping = ShoppingList(yard.rules, self._next_idea)
        self.rows = 0
        self.idle_seconds = 0.0
        """Summed over the children, until the horn."""
        self._yard, self._player = yard, player
        self._traders = Traders(yard, self.holdings, self.shopping, children)
        self._builders = Builders(yard, self.holdings, self.shopping)
        self._lap_seconds = yard.vary(yard.assumptions.lap_seconds, yard.assumptions.uneven_percent)
        self._free_children = children
        self._hoard_share = sum(hoarders) / children
        self._worth_building = any(scores(yard.rules, kind) for kind in KINDS)
        self._fresh_slips = yard.rules.slips
        self._slips: list[int] = []
        """The empty rows of each begun slip that lies at the base."""
        self._looked = self._stuck_since = 0.0
        yard.start(self._keep_looking())

    @property
    def buildings(self) -> list[Building]:
        return [project.building for project in self.shopping.projects if project.building]

    @property
    def stones_left(self) -> int:
        """Those that stand in no finished floor."""
        held, projects = self.holdings, self.shopping.projects
        unfinished = sum(
            len(p.colours) * (p.set_aside + bool(p.building and p.building.begun)) for p in projects
        )
        loose = sum(held.bag.values()) + sum(held.carried.values()) + held.hoard
        return loose + unfinished * self._yard.rules.layers

    def _next_idea(self) -> Idea:
        yard = self._yard
        stocks = {colour: yard.stocks[colour] for colour in yard.shuffled(COLOURS)}
        colours = choose_colours(self._player.strategy, yard.rules, self.colour, stocks, yard.judge)
        gain = bare_return(yard.rules, [rate(yard.rules, stocks[colour]) for colour in colours])
        return Idea(tuple(yard.shuffled(colours)), yard.judge(gain))

    def _keep_looking(self) -> Job:
        while True:
            self._send_children(returned=0)
            yield self._yard.assumptions.look_seconds

    def _out_and_back(self, job: Job) -> Job:
        yield from job
        self._send_children(returned=1)

    def _send_children(self, returned: int) -> None:
        yard = self._yard
        if allows(yard.phase, "pay_row"):
            self.idle_seconds += self._free_children * (yard.now - self._looked)
        else:
            self.holdings.bag[self.colour] += self.holdings.hoard
            self.holdings.hoard = 0
        self._looked = yard.now
        self._free_children += returned
        builds = self._worth_building and yard.now >= self._player.wait_minutes * 60
        trades = builds or self._player.stockpiles
        if trades:
            self._revise_list()
        while self._free_children and (
            job := (builds and self._builders.next_job())
            or (trades and self._traders.next_job(self._builders.savings))
            or self._lap()
        ):
            self._free_children -= 1
            yard.start(self._out_and_back(job))

    def _revise_list(self) -> None:
        yard, shopping, bag = self._yard, self.shopping, self.holdings.bag
        if not allows(yard.phase, "begin_floor"):
            shopping.give_up()
            return
        floors = yard.assumptions.floors_ahead if allows(yard.phase, "pay_row") else 1
        shopping.look_ahead(floors)
        while not (lacking := shopping.lacking(bag)):
            shopping.set_aside(bag)
            shopping.look_ahead(floors)
        sold_out = {colour for colour in lacking if not yard.stocks[colour] and colour != self.colour}
        if not sold_out:
            self._stuck_since = yard.now
        elif yard.now - self._stuck_since > yard.assumptions.patience_seconds:
            self._stuck_since = yard.now
            if sold_out.isdisjoint(shopping.choose().colours):
                shopping.give_up()

    def _lap(self) -> Job | None:
        if not allows(self._yard.phase, "pay_row"):
            return None
        if not self._slips and self._fresh_slips:
            self._fresh_slips -= 1
            self._slips.append(self._yard.rules.slip_rows)
            self._yard.moves.append(moves.TookSlip(self._yard.now, self.colour))
        if not self._slips:
            return None
        self._slips.sort()  # The emptiest goes out first, so that the last rows are not all on one slip.
        return self._run(self._slips.pop())

    def _run(self, empty_rows: int) -> Job:
        yard = self._yard
        yield yard.about(self._lap_seconds)
        if allows(yard.phase, "pay_row"):
            self.rows += 1
            if yard.happens(self._hoard_share):
                self.holdings.hoard += yard.rules.row_stones
            else:
                self.holdings.bag[self.colour] += yard.rules.row_stones
            self.holdings.gold += yard.rules.row_gold
            yard.moves.append(moves.RanLap(yard.now, self.colour))
            if empty_rows > 1:
                self._slips.append(empty_rows - 1)
