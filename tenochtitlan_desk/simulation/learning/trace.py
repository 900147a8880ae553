"""What happened when in one game, taken alike from a journal and from a simulated game."""

from collections import Counter
from itertools import pairwise

from msgspec import Struct

from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Kind, floor_stones
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.game import SimulatedGame


class Turn(Struct, frozen=True):
    at: float
    side: Side
    stones: int


class Floor(Struct, frozen=True):
    begun_at: float
    finished_at: float | None
    stones: int


class Trace(Struct, frozen=True, kw_only=True):
    """Times are seconds, in order within a list. A station that recorded nothing has an empty one."""

    rules: Rules
    timed: bool
    """The game clock ran. Without it, times are each device's own, and only the gaps between them count."""
    complete: bool
    """Every trade has its time: none was typed up from paper."""
    rows: dict[Colour, list[float]]
    turns: dict[Colour, list[Turn]]
    floors: dict[Colour, list[Floor]]
    roofs: list[float]
    kinds: Counter[Kind]


def trace_of_journal(state: GameState) -> Trace:
    timed = state.clock is not None

    def seconds(entry: Entry) -> float:
        return ((entry.game_ms or 0) if timed else entry.wall_ms) / 1000

    trades = {
        colour: [trade for trade in gutter.trades() if not gutter.is_void(trade)]
        for colour, gutter in state.gutters.items()
    }
    floors: dict[Colour, list[Floor]] = {colour: [] for colour in COLOURS}
    roofs = []
    for plot in state.site.plots.values():
        for step, following in pairwise([*plot.steps, None]):
            assert step
            if isinstance(step.event, ev.RoofSet):
                roofs.append(seconds(step.entry))
            elif not isinstance(step.event, ev.FloorFinished):
                finished = seconds(following.entry) if following else None
                stones = floor_stones(state.rules, plot.building.kind)
                floors[plot.district].append(Floor(seconds(step.entry), finished, stones))
    return Trace(
        rules=state.rules,
        timed=timed,
        complete=not any(trade.event.sheet for booked in trades.values() for trade in booked),
        rows={
            colour: sorted(seconds(row.entry) for row in state.rows(colour) if not row.event.late)
            for colour in COLOURS
        },
        turns={
            colour: [
                Turn(seconds(t.entry), t.event.side, t.event.stones) for t in booked if not t.event.sheet
            ]
            for colour, booked in trades.items()
        },
        floors=floors,
        roofs=sorted(roofs),
        kinds=Counter(b.kind for colour in COLOURS for b in state.buildings(colour) if b.floors),
    )


def trace_of_game(game: SimulatedGame) -> Trace:
    """Without the ends of floors and without roofs, which are measured in the journal alone."""
    trace = Trace(
        rules=game.rules,
        timed=True,
        complete=True,
        rows={colour: [] for colour in COLOURS},
        turns={colour: [] for colour in COLOURS},
        floors={colour: [] for colour in COLOURS},
        roofs=[],
        kinds=Counter(b.kind for district in game.districts.values() for b in district.buildings if b.floors),
    )
    for move in game.yard.moves:
        if isinstance(move, moves.RanLap):
            trace.rows[move.district].append(move.at)
        elif isinstance(move, moves.Traded):
            trace.turns[move.colour].append(Turn(move.at, move.quote.side, move.quote.stones))
        elif isinstance(move, moves.Founded | moves.BeganFloor):
            colours = game.districts[move.district].shopping.projects[move.plot].colours
            trace.floors[move.district].append(Floor(move.at, None, len(colours) * game.rules.layers))
    return trace
