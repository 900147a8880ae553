"""Figures read from a trace. Each is None or left out where the trace holds too little to tell."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, linear_regression, median, pstdev, quantiles, stdev

from msgspec import Struct

from tenochtitlan_desk.rules.ladder import stock_change
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.simulation.assumptions import Assumptions, RoofHabit
from tenochtitlan_desk.simulation.learning.trace import Trace

FEWEST = 12
"""Observations behind any figure."""
_FEWEST_GAPS = 40
_AT_ONE_GO = 2
"""Seconds. Entries closer than this were caught up on, or made while the clock stood."""
_EVEN_SPREAD = sqrt(3)
"""Values drawn evenly within ±x have a standard deviation of x divided by this."""


class Reading(Struct, frozen=True):
    value: float | str
    samples: int


def row_gaps(trace: Trace) -> dict[Colour, float]:
    """The mean seconds between two rows, after the wave of the start and before the slips run short."""
    gaps = {}
    for colour, rows in trace.rows.items():
        steady = rows[trace.rules.boys // len(COLOURS) // 2 : round(trace.rules.most_rows * 0.85)]
        if len(steady) >= FEWEST and (gap := (steady[-1] - steady[0]) / (len(steady) - 1)) >= _AT_ONE_GO / 2:
            gaps[colour] = gap
    return gaps


def turn_gaps(trace: Trace) -> list[tuple[int, float]]:
    """For each trade, its stones and the seconds since the one before it at that stand."""
    pairs = (pair for turns in trace.turns.values() for pair in pairwise(turns))
    return [(turn.stones, turn.at - before.at) for before, turn in pairs if turn.at - before.at >= _AT_ONE_GO]


def short_gap(gaps: Sequence[tuple[int, float]]) -> float | None:
    """The mean of the shortest fifth, in which the next child was already waiting."""
    if len(gaps) < _FEWEST_GAPS:
        return None
    return fmean(sorted(seconds for _, seconds in gaps)[: len(gaps) // 5])


def floor_times(trace: Trace, assumed: Assumptions) -> dict[str, Reading]:
    """The time per stone is told only by floors of different sizes, and many of them."""
    floors = [
        (floor.stones, floor.finished_at - floor.begun_at)
        for city in trace.floors.values()
        for floor in city
        if floor.finished_at is not None and floor.finished_at - floor.begun_at >= 2 * _AT_ONE_GO
    ]
    longest = 3 * median(seconds for _, seconds in floors) if floors else 0
    floors = [floor for floor in floors if floor[1] <= longest]  # The others were booked late.
    if (count := len(floors)) < FEWEST:
        return {}
    stones, seconds = zip(*floors, strict=True)
    per_stone, readings = assumed.floor_stone_seconds, {}
    if len(set(stones)) > 1:
        slope = linear_regression(stones, seconds).slope
        error = stdev(took - slope * size for size, took in floors) / pstdev(stones) / sqrt(count)
        if abs(slope - per_stone) > 3 * error or error < per_stone / 10:
            per_stone = max(slope, 0)
            readings["floor_stone_seconds"] = Reading(per_stone, count)
    if per_stone > (most := fmean(seconds) / fmean(stones)):
        per_stone = most
        readings["floor_stone_seconds"] = Reading(per_stone, count)
    fixed = fmean(seconds) - per_stone * fmean(stones)
    scatter = stdev(took / (fixed + per_stone * size) for size, took in floors)
    return readings | {
        "floor_seconds": Reading(fixed, count),
        "scatter_percent": Reading(100 * _EVEN_SPREAD * scatter, count),
    }


def lot_sizes(trace: Trace) -> dict[str, Reading]:
    """One lot in fifty may be an exception."""
    turns = [turn for stand in trace.turns.values() for turn in stand]
    sales = [t.stones for t in turns if t.side == "sell" and not (trace.timed and t.at >= _horn(trace))]
    if len(sales) < FEWEST:
        return {}
    return {
        "handful": Reading(quantiles((t.stones for t in turns), n=50, method="inclusive")[-1], len(turns)),
        "smallest_sale": Reading(quantiles(sales, n=50, method="inclusive")[0], len(sales)),
    }


def roof_habit(trace: Trace) -> Reading | None:
    """When most roofs were set."""
    if not trace.timed or len(trace.roofs) < FEWEST / 2:
        return None
    middle, stop = median(trace.roofs), (trace.rules.minutes - trace.rules.build_stop_minutes) * 60
    habit: RoofHabit = (
        "at_once" if middle < _horn(trace) else "after_horn" if trace.roofs[1] < stop else "after_stop"
    )
    return Reading(habit, len(trace.roofs))


def held_back(trace: Trace) -> float | None:
    """The stones that were in no gutter and no floor at the horn, as a share of those run for."""
    rules, horn = trace.rules, _horn(trace)
    everywhere = all(all(app.values()) for app in (trace.rows, trace.turns, trace.floors))
    run = sum(map(len, trace.rows.values())) * rules.row_stones
    if not (trace.timed and trace.complete and everywhere and run) or len(row_gaps(trace)) < len(COLOURS):
        return None
    sold = sum(stock_change(t.side, t.stones) for stand in trace.turns.values() for t in stand if t.at < horn)
    built = sum(floor.stones for city in trace.floors.values() for floor in city if floor.begun_at < horn)
    return (run - sold - built) / run


def _horn(trace: Trace) -> float:
    return (trace.rules.minutes - trace.rules.horn_minutes) * 60
