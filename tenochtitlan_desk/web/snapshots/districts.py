"""What a phone needs to be a base or the building site."""

from msgspec import Struct

from tenochtitlan_desk.rules.cautions import HANDING_OUT_MS, MOST_ROWS_AT_ONCE
from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import RoofSet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.web import tables

RECENT_STEPS = 60
"""How far back a base can undo without the master."""


class _Step(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`own` is the counter of a step that this phone wrote."""

    id: str
    kind: str
    same_tap: bool = False
    gold: int = 0
    own: int = 0
    late: bool = False
    game_ms: int | None = None


class BaseSnapshot(Struct, frozen=True, kw_only=True):
    """`reward` and `kit` are stones and gold."""

    rows: int
    slips: int
    steps: list[_Step]
    most_rows: int
    most_slips: int
    most_at_once: int
    handing_out_ms: int
    reward: tuple[int, int]
    kit: tuple[int, int]


class _Plot(Struct, frozen=True, kw_only=True):
    id: str
    district: Colour
    colours: tuple[Colour, ...]
    steps: list[_Step]
    given: tuple[Colour, int] | None


class SiteSnapshot(Struct, frozen=True):
    buildings: tables.Buildings
    plots: list[_Plot]


def base_snapshot(state: GameState, district: Colour) -> BaseSnapshot:
    rules, rows, slips = state.rules, state.rows(district), state.slips(district)
    recent: list[Record[object]] = [*rows[-RECENT_STEPS:], *slips]
    return BaseSnapshot(
        rows=len(rows),
        slips=len(slips),
        steps=[_step(step) for step in sorted(recent, key=by_order)[-RECENT_STEPS:]],
        most_rows=rules.most_rows,
        most_slips=rules.slips,
        most_at_once=MOST_ROWS_AT_ONCE,
        handing_out_ms=HANDING_OUT_MS,
        reward=(rules.row_stones, rules.row_gold),
        kit=(rules.start_stones, rules.start_gold),
    )


def site_snapshot(state: GameState, device: str) -> SiteSnapshot:
    plots = [
        _Plot(
            id=plot.id,
            district=plot.district,
            colours=plot.building.colours,
            steps=[_step(step, device) for step in plot.steps],
            given=getattr(plot.steps[0].event, "given", None),
        )
        for plot in state.site.plots.values()
    ]
    return SiteSnapshot(tables.buildings(state.rules), plots)


def _step(step: Record[object], device: str = "") -> _Step:
    entry = step.entry
    return _Step(
        id=entry.id,
        kind=entry.kind,
        same_tap=getattr(step.event, "same_tap", False),
        gold=step.event.gold if isinstance(step.event, RoofSet) else 0,
        own=entry.lamport if entry.device == device else 0,
        late=getattr(step.event, "late", False),
        game_ms=entry.game_ms,
    )
