"""The result of a series. The field names are the JSON keys of `simulate`."""

from collections import Counter

from msgspec import Struct

from tenochtitlan_desk.rules.building import Kind
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.simulation.series import Series
from tenochtitlan_desk.simulation.statistics import percentile, wilson

Interval = tuple[float, float]


class DistrictSummary(Struct, frozen=True):
    score: float
    win_share: float
    win_interval: Interval


class Summary(Struct, frozen=True, kw_only=True):
    games: int
    seed: int
    trades_per_game: float
    empty_share: float
    overflow_share: float
    roof_share: float
    idle_share: float
    wait_seconds: float
    buildings_per_district: float
    score: float
    winning_lead: float
    stones_run: float
    """Like the two that follow, of one district."""
    stones_left: float
    slips_used_share: float
    margins: dict[str, float]
    """Half the 95 % interval of each of the means above."""
    tie_share: float
    """Games with a tie at any rank."""
    first_tie_share: float
    long_wait_seconds: int
    """One child in twenty waits longer."""
    score_range: tuple[int, int]
    """The middle 90 % of scores."""
    usual_till_float: int
    """Enough in 49 games of 50."""
    till_float: int
    """Like the three that follow, the most that any of the games needed."""
    bricks_per_colour: int
    roof_bricks: int
    coins: int
    building_mix: dict[Kind, float]
    districts: dict[Colour, DistrictSummary]
    rates: list[tuple[int, int, int]]
    """The 5th, 50th and 95th percentile of the rate, at even steps from the start to the end."""


def summarise(series: Series) -> Summary:
    """Needs at least one game."""
    games, built = series.games, max(sum(series.mix.values()), 1)
    means = {
        "trades_per_game": series.trades,
        "empty_share": series.empty,
        "overflow_share": series.overflow,
        "roof_share": series.roofed,
        "idle_share": series.idle,
        "wait_seconds": series.wait,
        "buildings_per_district": series.buildings,
        "score": series.score,
        "winning_lead": series.lead,
        "stones_run": series.stones_run,
        "stones_left": series.stones_left,
        "slips_used_share": series.slips_used,
    }
    return Summary(
        games=games,
        seed=series.seed,
        trades_per_game=series.trades.value,
        empty_share=series.empty.value,
        overflow_share=series.overflow.value,
        roof_share=series.roofed.value,
        idle_share=series.idle.value,
        wait_seconds=series.wait.value,
        buildings_per_district=series.buildings.value,
        score=series.score.value,
        winning_lead=series.lead.value,
        stones_run=series.stones_run.value,
        stones_left=series.stones_left.value,
        slips_used_share=series.slips_used.value,
        margins={key: mean.margin for key, mean in means.items()},
        tie_share=series.ties / games,
        first_tie_share=series.first_ties / games,
        long_wait_seconds=percentile(series.waits, 95),
        score_range=(percentile(series.scores, 5), percentile(series.scores, 95)),
        usual_till_float=percentile(series.floats, 98),
        till_float=max(series.floats),
        bricks_per_colour=max(series.bricks),
        roof_bricks=max(series.roof_bricks),
        coins=max(series.coins),
        building_mix={kind: count / built for kind, count in series.mix.items()},
        districts={colour: _district(series, colour) for colour in COLOURS},
        rates=[_band(rates) for rates in series.rates],
    )


def _district(series: Series, colour: Colour) -> DistrictSummary:
    wins, games = series.wins[colour], series.games
    return DistrictSummary(series.district_scores[colour].value, wins / games, wilson(wins, games))


def _band(rates: Counter[int]) -> tuple[int, int, int]:
    return percentile(rates, 5), percentile(rates, 50), percentile(rates, 95)
