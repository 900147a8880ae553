"""What a phone needs to be a base, the building site or the final count."""

from collections.abc import Iterable

from msgspec import Struct

from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.cautions import HANDING_OUT_MS, MOST_ROWS_AT_ONCE
from tenochtitlan_desk.rules.evaluation.count_checks import counted_city
from tenochtitlan_desk.rules.evaluation.findings import open_count_findings
from tenochtitlan_desk.rules.events import MOST_REPLACED, RoofSet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.record import Record, by_order
from tenochtitlan_desk.rules.settings import COLOURS, Colour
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


class SiteSnapshot(Struct, frozen=True):
    buildings: tables.Buildings
    plots: list[_Plot]


class _City(Struct, frozen=True, kw_only=True):
    """`counts` are the ids of the saved counts that stand, and `foreign` says that one is another device's."""

    counts: list[str]
    foreign: bool
    odd: bool
    scoring: dict[str, int]
    site: dict[str, int]


class CountSnapshot(Struct, frozen=True):
    buildings: tables.Buildings
    cities: dict[Colour, _City]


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
        )
        for plot in state.site.plots.values()
    ]
    return SiteSnapshot(tables.buildings(state.rules), plots)


def count_snapshot(state: GameState, device: str) -> CountSnapshot:
    doubted = {finding.facts["district"] for finding in open_count_findings(state)}

    def city(district: Colour) -> _City:
        counts = state.city_counts(district)
        return _City(
            counts=[count.id for count in counts[-MOST_REPLACED:]],
            foreign=any(count.entry.device != device for count in counts),
            odd=district in doubted,
            scoring=_cells(state.buildings(district)),
            site=_cells(plot.building for plot in state.site.city(district)),
        )

    return CountSnapshot(tables.buildings(state.rules), {district: city(district) for district in COLOURS})


def _step(step: Record[object], device: str = "") -> _Step:
    entry = step.entry
    return _Step(
        id=entry.id,
        kind=entry.kind,
        same_tap=getattr(step.event, "same_tap", False),
        gold=step.event.gold if isinstance(step.event, RoofSet) else 0,
        own=entry.lamport if entry.device == device else 0,
    )


def _cells(buildings: Iterable[Building]) -> dict[str, int]:
    """How many of each sort, under names such as `villa_2_roof`."""
    return {
        f"{building.kind}_{building.floors}{'_roof' if building.roof else ''}": number
        for building, number in counted_city(buildings).items()
    }
