"""What the final count shows of one district: a grid of kind, floors and roof, or rival counts side by side."""

from functools import reduce
from operator import and_

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import count_drafts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.result import count_doubts
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.building import KINDS, Building, Kind, colour_count
from tenochtitlan_desk.rules.evaluation.count_checks import CountedCity, city_points, counted_city
from tenochtitlan_desk.rules.evaluation.findings import Finding, open_count_findings
from tenochtitlan_desk.rules.fold.counts import Count, author
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules, limits
from tenochtitlan_desk.screens.parts.building_view import (
    BuildingView,
    building_view,
    points_text,
    progress_text,
)
from tenochtitlan_desk.screens.parts.device_text import device_name
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.wording import finding_text, kind_name, team_name, tr, trn

_COLUMNS = [(kind, roof) for kind in KINDS for roof in (False, True)]


class _Cell(Struct, frozen=True):
    """`site` is set where the site's record differs."""

    kind: Kind
    building: BuildingView
    count: int
    site: str


class _Rival(Struct, frozen=True):
    """`surplus` lists the buildings that not all rivals have."""

    id: str
    source: str
    total: str
    surplus: str


class CountView(Struct, frozen=True):
    """While there are `rivals`, they and the `question` stand in place of the cells."""

    districts: list[tuple[Swatch, str]]
    district: Colour
    columns: list[str]
    cells: list[_Cell]
    question: str
    rivals: list[_Rival]
    total: str
    note: str
    saved: bool
    odd: bool
    can_amend: bool
    can_import: bool
    onward: str
    """On the master, once this count is saved: the next district, or the ceremony."""


def city_of(count: Count) -> CountedCity:
    return counted_city(count.event.buildings)


def different_counts(desk: Desk, district: Colour) -> list[Count]:
    """One of the standing counts for each different city. This device's own is preferred, and comes first."""
    found: dict[frozenset[tuple[Building, int]], Count] = {}
    for count in desk.game.city_counts(district):
        city = frozenset(city_of(count).items())
        if city not in found or author(found[city]) != desk.device:
            found[city] = count
    return sorted(found.values(), key=lambda count: author(count) != desk.device)


def odd_finding(desk: Desk, district: Colour) -> Finding | None:
    return next((one for one in open_count_findings(desk.game) if one.facts["district"] == district), None)


def summary(rules: Rules, city: CountedCity) -> str:
    return f"{trn('{n} building', '{n} buildings', city.total())} · {points_text(city_points(rules, city))}"


def source_text(station: Station, count: Count) -> str:
    if count.event.sheet:
        return tr("From a sheet")
    own = count.entry.device == station.desk.device
    return tr("This device") if own else device_name(station, count.entry.device)


def count_view(station: Station, district: Colour) -> CountView:
    desk, rules = station.desk, station.desk.game.rules
    city = count_drafts.shown(desk, district)
    site = counted_city(plot.building for plot in desk.game.site.city(district))
    unsaved = district in count_drafts.unsaved_districts(desk)
    counts = [] if unsaved else different_counts(desk, district)
    saved, rivals = len(counts) == 1, _rivals(station, counts) if counts[1:] else []
    odd = odd_finding(desk, district) if saved else None
    is_master = station.profile.role == "master"
    question = tr("District {name}: which count is right?", name=team_name(rules, district))
    note = _note(rules, None if rivals else city, site, touched=unsaved or bool(counts))
    return CountView(
        districts=[(team_swatch(rules, each), _status(desk, each)) for each in COLOURS],
        district=district,
        columns=[
            tr("{kind} + roof", kind=kind_name(kind))
            if roof
            else tr("{kind}: {n} colours", kind=kind_name(kind), n=colour_count(kind))
            for kind, roof in _COLUMNS
        ],
        cells=[] if rivals else _cells(rules, district, city, site),
        question=question if rivals else "",
        rivals=rivals,
        total="" if rivals else summary(rules, city),
        note=finding_text(odd, rules) if odd else note,
        odd=odd is not None,
        can_amend=saved,
        saved=saved,
        can_import=is_master,
        onward=_onward(desk, district) if is_master and saved else "",
    )


def next_district(desk: Desk, district: Colour) -> Colour | None:
    return next((doubt.district for doubt in count_doubts(desk) if doubt.district != district), None)


def _onward(desk: Desk, district: Colour) -> str:
    if following := next_district(desk, district):
        return tr("Next: {name}", name=team_name(desk.game.rules, following)) + " ›"
    return "" if count_doubts(desk) else tr("Ceremony") + " ›"


def _status(desk: Desk, district: Colour) -> str:
    counts = different_counts(desk, district)
    if district in count_drafts.unsaved_districts(desk):
        return tr("not saved")
    if counts[1:]:
        return tr("counted twice")
    if odd_finding(desk, district):
        return tr("please check")
    return "✓ " + tr("counted") if counts else tr("to be counted")


def _note(rules: Rules, city: CountedCity | None, site: CountedCity, *, touched: bool) -> str:
    if not touched:
        return tr("From the site: check and correct.") if site else tr("Tap once for each building.")
    if not site:
        return ""
    return tr("Agrees with the site") if site == city else tr("Site: {what}", what=summary(rules, site))


def _cells(rules: Rules, district: Colour, city: CountedCity, site: CountedCity) -> list[_Cell]:
    # A joined game with other rules can hold taller buildings; they need a row to be taken off in.
    floors = min(max([rules.max_floors, *(b.floors for b in city)]), limits()["max_floors"][1])
    colours = tuple(dict.fromkeys((district, *COLOURS)))
    return [
        _Cell(
            kind=b.kind,
            building=building_view(rules, replace(b, colours=colours[: colour_count(b.kind)])),
            count=city[b],
            site=tr("Site: {what}", what=site[b]) if site and site[b] != city[b] else "",
        )
        for b in (Building(kind, n, roof) for n in range(1, floors + 1) for kind, roof in _COLUMNS)
    ]


def _rivals(station: Station, counts: list[Count]) -> list[_Rival]:
    common = reduce(and_, map(city_of, counts))
    return [
        _Rival(
            id=count.id,
            source=source_text(station, count),
            total=summary(station.desk.game.rules, city_of(count)),
            surplus=_surplus_text(city_of(count) - common),
        )
        for count in counts
    ]


def _surplus_text(surplus: CountedCity) -> str:
    buildings = sorted(surplus, key=lambda b: (KINDS.index(b.kind), b.floors, b.roof))
    lines = [f"{surplus[b]} × {kind_name(b.kind)}, {progress_text(b)}" for b in buildings]
    return "\n".join([tr("Only here:"), *lines]) if lines else ""
