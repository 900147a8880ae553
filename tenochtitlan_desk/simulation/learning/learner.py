"""Finds the assumptions under which the simulator plays as the journal's game went.

Floors, lots and roofs are read off directly. A lap and a turn at the stand are not: the journal holds when
each ended, and not when it began. So the game is replayed under its own rules, the same figure is read from
replay and journal, and the assumption is moved until the two agree.
"""

from collections import Counter
from statistics import fmean, median

from msgspec.structs import replace

from tenochtitlan_desk.rules.building import KINDS, Kind
from tenochtitlan_desk.simulation.assumptions import (
    STRATEGIES,
    Assumptions,
    assumption_limits,
    checked_assumptions,
)
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.learning import readings
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.simulation.learning.trace import Trace, trace_of_game
from tenochtitlan_desk.simulation.slices import Work

_ROUNDS = 6
_GAMES_A_ROUND = 2
_SEED = 0
_CLEAR_STEP = 3
"""Stones. Large and small lots that differ by less cannot tell the time per stone."""
_CLEAR_MISS = 0.1
"""Summed over the shares of the three kinds. Strategies that fit more alike than this cannot be told apart."""

Gaps = list[tuple[int, float]]


def learn(played: Trace, assumed: Assumptions) -> Work[dict[str, Reading]]:
    """Only what the journal can tell, by key. All else is taken as `assumed`. Plays 18 games at most."""
    found = readings.floor_times(played, assumed) | readings.lot_sizes(played)
    if roofs := readings.roof_habit(played):
        found["roofs"] = roofs
    for round_ in range(_ROUNDS):
        if round_ == _ROUNDS // 2:
            found |= yield from _strategy(played, applied(assumed, found))
        now = applied(assumed, found)
        replays = yield from _replays(played, now, round_)
        found |= _lap(played, replays, now) | _turn(played, replays, now)
        if round_ >= _ROUNDS // 2:  # Until the times are right, stones pile up for other reasons.
            found |= _hoarding(played, replays, now)
    final = applied(assumed, found)
    return {
        key: Reading(
            reading.value if isinstance(reading.value, str) else getattr(final, key), reading.samples
        )
        for key, reading in found.items()
    }


def applied(assumed: Assumptions, found: dict[str, Reading]) -> Assumptions:
    """Values are rounded, and kept within their limits."""
    words, limits = {}, assumption_limits()
    for key, reading in found.items():
        if isinstance(value := reading.value, str):
            words[key] = value
        else:
            words[key] = (
                f"{min(max(value, limits[key][0]), limits[key][1]):.{int(key.endswith('_seconds'))}f}"
            )
    return checked_assumptions(words, assumed)


def _replays(played: Trace, assumed: Assumptions, round_: int) -> Work[list[Trace]]:
    traces = []
    for number in range(round_ * _GAMES_A_ROUND, (round_ + 1) * _GAMES_A_ROUND):
        game = SimulatedGame(played.rules, replace(assumed, uneven_percent=0), _SEED, number)
        yield from game.play_in_slices()
        traces.append(trace_of_game(game))
    return traces


def _lap(played: Trace, replays: list[Trace], now: Assumptions) -> dict[str, Reading]:
    if not (seen := readings.row_gaps(played)):
        return {}
    replayed = [gap for replay in replays for gap in readings.row_gaps(replay).values()]
    factor = fmean(seen.values()) / fmean(replayed) if replayed else 0.5  # So slow that hardly a row came in.
    return {
        "lap_seconds": Reading(now.lap_seconds * factor, sum(len(played.rows[colour]) for colour in seen))
    }


def _turn(played: Trace, replays: list[Trace], now: Assumptions) -> dict[str, Reading]:
    seen = readings.turn_gaps(played)
    replayed = [gap for replay in replays for gap in readings.turn_gaps(replay)]
    if (whole := _turn_seconds(seen, replayed, now)) is None:
        return {}
    middle = median(stones for stones, _ in seen)
    small = _turn_seconds([g for g in seen if g[0] <= middle], [g for g in replayed if g[0] <= middle], now)
    large = _turn_seconds([g for g in seen if g[0] > middle], [g for g in replayed if g[0] > middle], now)
    told = small and large and large[0] - small[0] >= _CLEAR_STEP
    per_stone = (
        (large[1] - small[1]) / (large[0] - small[0]) if told and small and large else now.trade_stone_seconds
    )
    per_stone = min(max(per_stone, 0), whole[1] / whole[0])
    found = {"trade_seconds": Reading(whole[1] - per_stone * whole[0], len(seen))}
    if per_stone != now.trade_stone_seconds:
        found["trade_stone_seconds"] = Reading(per_stone, len(seen))
    return found


def _turn_seconds(seen: Gaps, replayed: Gaps, now: Assumptions) -> tuple[float, float] | None:
    """The mean lot of `seen`, and how long a turn with it must take for the replay's short gaps to match."""
    wanted, got = readings.short_gap(seen), readings.short_gap(replayed)
    if wanted is None or got is None:
        return None
    stones = fmean(stones for stones, _ in seen)
    return stones, max(now.trade_seconds + now.trade_stone_seconds * stones, 1) * wanted / got


def _hoarding(played: Trace, replays: list[Trace], now: Assumptions) -> dict[str, Reading]:
    seen = readings.held_back(played)
    replayed = [share for replay in replays if (share := readings.held_back(replay)) is not None]
    if seen is None or not replayed:
        return {}
    rows = sum(map(len, played.rows.values()))
    return {"hoard_percent": Reading(now.hoard_percent + 100 * (seen - fmean(replayed)), rows)}


def _strategy(played: Trace, now: Assumptions) -> Work[dict[str, Reading]]:
    """The one whose mix of houses, villas and palaces is nearest. In doubt, the one assumed."""
    if played.kinds.total() < readings.FEWEST:
        return {}
    misses = {}
    for strategy in STRATEGIES:
        replays = yield from _replays(played, checked_assumptions({"players": strategy}, now), _ROUNDS)
        kinds = sum((replay.kinds for replay in replays), Counter[Kind]())
        misses[strategy] = sum(
            abs(kinds[kind] / max(kinds.total(), 1) - played.kinds[kind] / played.kinds.total())
            for kind in KINDS
        )
    assumed = now.players[0].strategy
    nearest = min(misses, key=lambda one: misses[one] - (_CLEAR_MISS if one == assumed else 0))
    return {"players": Reading(nearest, played.kinds.total())}
