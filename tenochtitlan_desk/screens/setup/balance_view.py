"""What the balance screen shows of one or two series."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.figures import figures
from tenochtitlan_desk.simulation.series import RATE_STEPS, Series
from tenochtitlan_desk.simulation.statistics import percentile
from tenochtitlan_desk.simulation.summary import Summary, summarise
from tenochtitlan_desk.wording import kind_name, team_name, trn

_BARS = 10

Bars = list[tuple[str, int]]
"""A label and a percentage for each bar."""


class Charts(Struct, frozen=True):
    minutes: int
    top_rate: int
    rates: list[tuple[float, int, int, int]]
    """The minute, then the 5th, 50th and 95th percentile."""
    waits: Bars
    scores: Bars
    mix: Bars
    wins: Bars


class Result(Struct, frozen=True):
    games: str
    figures: list[tuple[str, str]]
    warnings: list[str]
    charts: Charts


def results(columns: Sequence[Series]) -> list[Result | None]:
    """None for a column without games. Both columns' charts have the same axes."""
    played = [series for series in columns if series.games]
    if not played:
        return [None] * len(columns)
    waits = _bins(0, max(percentile(series.waits, 99) for series in played))
    scores = _bins(
        min(percentile(series.scores, 1) for series in played),
        max(percentile(series.scores, 99) for series in played),
    )
    minutes = max(series.rules.minutes for series in played)
    top_rate = max(series.rules.zones for series in played)

    def charts(series: Series, summary: Summary) -> Charts:
        rules = series.rules
        return Charts(
            minutes=minutes,
            top_rate=top_rate,
            rates=[(step * rules.minutes / RATE_STEPS, *band) for step, band in enumerate(summary.rates)],
            waits=_histogram(series.waits, waits),
            scores=_histogram(series.scores, scores),
            mix=[(kind_name(kind), round(share * 100)) for kind, share in summary.building_mix.items()],
            wins=[
                (team_name(rules, colour), round(d.win_share * 100))
                for colour, d in summary.districts.items()
            ],
        )

    def result(series: Series) -> Result:
        summary = summarise(series)
        return Result(
            games=trn("{n} game simulated", "{n} games simulated", series.games),
            figures=figures(summary),
            warnings=[advice.text for advice in advise(series.rules, summary)],
            charts=charts(series, summary),
        )

    return [result(series) if series.games else None for series in columns]


def _bins(low: int, high: int) -> range:
    """The lower edges of bars of a round width."""
    widths = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _BARS)
    return range(low // width * width, high + 1, width)


def _histogram(counts: Counter[int], edges: range) -> Bars:
    """The outermost bars also hold what lies beyond them."""
    bars = [0] * len(edges)
    for value, count in counts.items():
        bars[min(max((value - edges.start) // edges.step, 0), len(bars) - 1)] += count
    total = max(counts.total(), 1)
    return [(str(edge), round(100 * count / total)) for edge, count in zip(edges, bars, strict=True)]
