"""What a phone needs to take the final count."""

from collections.abc import Iterable

from msgspec import Struct

from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation.count_checks import counted_city
from tenochtitlan_desk.rules.evaluation.findings import Finding, open_count_findings
from tenochtitlan_desk.rules.events import MOST_REPLACED
from tenochtitlan_desk.rules.fold.counts import Count, author
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.parts.device_text import device_name
from tenochtitlan_desk.web import tables


class _SavedCount(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`author` is the id of a device, or of a sheet, which has no `name`. A withdrawn sheet's count is `void`."""

    id: str
    author: str
    name: str
    cells: dict[str, int]
    replaces: tuple[str, ...]
    void: bool = False


class _OddCount(Struct, frozen=True, kw_only=True):
    """A finding about the count with this id."""

    count: str
    code: str
    figures: dict[str, int]


class _City(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`saved` holds replaced counts too, since a withdrawal brings one back. Release 2's pages read the first five."""

    counts: list[str]
    foreign: bool
    odd: bool
    scoring: dict[str, int]
    site: dict[str, int]
    saved: tuple[_SavedCount, ...] = ()
    finding: _OddCount | None = None


class CountSnapshot(Struct, frozen=True):
    buildings: tables.Buildings
    cities: dict[Colour, _City]
    most_replaced: int


def count_snapshot(station: Station, device: str) -> CountSnapshot:
    state = station.desk.game
    findings = {finding.facts["district"]: finding for finding in reversed(open_count_findings(state))}

    def city(district: Colour) -> _City:
        counts, everything = state.city_counts(district)[-MOST_REPLACED:], state.all_counts(district)
        sent = {count.id for count in (*counts, *everything[-MOST_REPLACED:])}
        return _City(
            counts=[count.id for count in counts],
            foreign=any(count.entry.device != device for count in counts),
            odd=district in findings,
            scoring=_cells(state.buildings(district)),
            site=_cells(plot.building for plot in state.site.city(district)),
            saved=tuple(_saved(station, count) for count in everything if count.id in sent),
            finding=_odd(findings[district]) if district in findings else None,
        )

    cities = {district: city(district) for district in COLOURS}
    return CountSnapshot(tables.buildings(state.rules), cities, MOST_REPLACED)


def _saved(station: Station, count: Count) -> _SavedCount:
    return _SavedCount(
        id=count.id,
        author=author(count),
        name="" if count.event.sheet else device_name(station, count.entry.device),
        cells=_cells(count.event.buildings),
        replaces=count.event.replaces,
        void=not station.desk.game.sheets.counts(count.event.sheet),
    )


def _odd(finding: Finding) -> _OddCount:
    figures = {name: fact for name, fact in finding.facts.items() if isinstance(fact, int)}
    return _OddCount(count=finding.subject, code=finding.code, figures=figures)


def _cells(buildings: Iterable[Building]) -> dict[str, int]:
    """How many of each sort, under names such as `villa_2_roof`."""
    return {
        f"{building.kind}_{building.floors}{'_roof' if building.roof else ''}": number
        for building, number in counted_city(buildings).items()
    }
