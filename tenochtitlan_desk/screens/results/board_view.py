"""What the board says about the market."""

from bisect import bisect_right

from msgspec import Struct

from tenochtitlan_desk.device.network.network_state import NetworkState
from tenochtitlan_desk.rules.building import KINDS, Kind, cheapest_floor, rule_of_thumb
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.parts.building_view import points_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.screens.stand.overview import is_stale
from tenochtitlan_desk.wording import colour_name, gold_text, kind_name, tr

TREND_MS = 5 * MINUTE_MS
_SAMPLES = 40

History = list[tuple[int, int]]


class Exchange(Struct, frozen=True):
    """`trend` is the change of the rate in the last five minutes, and `history` the rate at even steps."""

    colour: Swatch
    rate: int
    trend: int
    history: list[tuple[int, int]]
    note: str
    score: str


class Floor(Struct, frozen=True):
    kind: Kind
    name: str
    cost: str
    colours: str
    tip: bool


def exchange(
    state: GameState, network: NetworkState, colour: Colour, history: History, now_ms: int
) -> Exchange:
    rules, gutter = state.rules, state.gutters[colour]

    def rate_at(millis: int) -> int:
        return rate(rules, history[max(bisect_right(history, millis, key=lambda mark: mark[0]) - 1, 0)][1])

    # Whole steps of ten seconds, so that the chart is not drawn again on every tick.
    span = max(now_ms // 10_000 * 10_000, 1)
    past = [(step, rate_at(span * step // _SAMPLES)) for step in range(_SAMPLES)]
    return Exchange(
        colour=swatch(rules, colour),
        rate=gutter.rate,
        trend=gutter.rate - rate_at(now_ms - TREND_MS),
        history=[*past, (_SAMPLES, gutter.rate)],
        note=_note(state, network, colour),
        score=_score(state, colour) if state.board.show_scores else "",
    )


def _score(state: GameState, district: Colour) -> str:
    """It stands below the name of the bricks, so a team with a name of its own is named."""
    score, team = points_text(state.scores[district]), state.rules.teams.get(district)
    return f"{team}: {score}" if team else score


def _note(state: GameState, network: NetworkState, colour: Colour) -> str:
    if not state.gutters[colour].has_news:
        return tr("no news yet")
    if is_stale(state.gutters[colour], network):
        return tr("not up to date")
    return "" if state.gutters[colour].level else tr("sold out")


def floors(state: GameState) -> list[Floor]:
    rules = state.rules
    tip = rule_of_thumb(rules, {colour: gutter.rate for colour, gutter in state.gutters.items()})

    def floor(kind: Kind) -> Floor:
        offer = cheapest_floor(rules, kind, state.levels)
        if offer is None:
            return Floor(
                kind=kind, name=kind_name(kind), cost="–", colours=tr("too few stones"), tip=kind == tip
            )
        names = [colour_name(rules, colour) for colour in COLOURS if colour in offer[1]]
        colours = tr("all colours") if len(names) == len(COLOURS) else " + ".join(names)
        return Floor(
            kind=kind, name=kind_name(kind), cost=gold_text(offer[0]), colours=colours, tip=kind == tip
        )

    return [floor(kind) for kind in KINDS]
