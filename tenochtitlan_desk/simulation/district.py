"""One district. A boy at the base takes the first job there is: build, roof, buy, sell, run."""

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.phases import allows
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.assumptions import Player
from tenochtitlan_desk.simulation.builders import Builders
from tenochtitlan_desk.simulation.holdings import Holdings
from tenochtitlan_desk.simulation.plan import Plan
from tenochtitlan_desk.simulation.strategies import choose_colours
from tenochtitlan_desk.simulation.traders import Traders
from tenochtitlan_desk.simulation.yard import Job, Yard


class District:
    def __init__(self, yard: Yard, colour: Colour, boys: int, player: Player) -> None:
        self.colour = colour
        self.holdings = Holdings(yard.rules, colour)
        self.plan = Plan(yard.rules, lambda: choose_colours(player.strategy, yard.rules, colour, yard.stocks))
        self.rows = 0
        self.idle_seconds = 0.0
        """Summed over the boys, until the horn."""
        self._yard, self._player = yard, player
        self._traders = Traders(yard, self.holdings, self.plan, boys)
        self._builders = Builders(yard, self.holdings, self.plan)
        self._lap_seconds = yard.vary(yard.assumptions.lap_seconds, yard.assumptions.uneven_percent)
        self._free_boys = boys
        self._fresh_slips = yard.rules.slips
        self._slips: list[int] = []
        """The empty rows of each begun slip that lies at the base."""
        self._looked = self._stuck_since = 0.0
        yard.start(self._keep_looking())

    @property
    def buildings(self) -> list[Building]:
        return [project.building for project in self.plan.projects if project.building]

    def _keep_looking(self) -> Job:
        while True:
            self._send_boys(returned=0)
            yield self._yard.assumptions.look_seconds

    def _out_and_back(self, job: Job) -> Job:
        yield from job
        self._send_boys(returned=1)

    def _send_boys(self, returned: int) -> None:
        yard = self._yard
        if allows(yard.phase, "pay_row"):
            self.idle_seconds += self._free_boys * (yard.now - self._looked)
        self._looked = yard.now
        self._free_boys += returned
        builds = yard.now >= self._player.wait_minutes * 60
        trades = builds or self._player.stockpiles
        if trades:
            self._revise_plan()
        while self._free_boys and (
            job := (builds and self._builders.next_job())
            or (trades and self._traders.next_job(self._builders.savings))
            or self._lap()
        ):
            self._free_boys -= 1
            yard.start(self._out_and_back(job))

    def _revise_plan(self) -> None:
        yard, plan, bag = self._yard, self.plan, self.holdings.bag
        if not allows(yard.phase, "begin_floor"):
            plan.give_up()
            return
        floors = yard.assumptions.floors_ahead if allows(yard.phase, "pay_row") else 1
        plan.look_ahead(floors)
        while not (lacking := plan.lacking(bag)):
            plan.set_aside(bag)
            plan.look_ahead(floors)
        sold_out = {colour for colour in lacking if not yard.stocks[colour] and colour != self.colour}
        if not sold_out:
            self._stuck_since = yard.now
        elif yard.now - self._stuck_since > yard.assumptions.patience_seconds:
            self._stuck_since = yard.now
            if sold_out.isdisjoint(plan.choose()):
                plan.give_up()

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
            self.holdings.bag[self.colour] += yard.rules.row_stones
            self.holdings.gold += yard.rules.row_gold
            yard.moves.append(moves.RanLap(yard.now, self.colour))
            if empty_rows > 1:
                self._slips.append(empty_rows - 1)
