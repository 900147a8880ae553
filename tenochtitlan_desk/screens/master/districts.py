"""The four districts as far as they are recorded, and the result for the leader's eyes only."""

from collections import Counter

from msgspec import Struct

from tenochtitlan_desk.rules.building import KINDS
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.result import has_result, has_site_record
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.parts.building_view import floors_text, points_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.wording import kind_name, prize_text, tr, trn


class _District(Struct, frozen=True):
    team: Swatch
    base: str
    buildings: str
    points: str
    source: str


class _Place(Struct, frozen=True):
    rank: str
    team: Swatch
    points: str
    pallets: str
    source: str


class _View(Struct, frozen=True):
    districts: list[_District]
    places: list[_Place]
    final: bool


def _is_recorded(state: GameState, district: Colour) -> bool:
    """Once the site records anything, a district without a building there has none."""
    return bool(state.result.declared or state.city_counts(district) or has_site_record(state))


def _source(state: GameState, district: Colour) -> str:
    if state.result.declared or state.city_counts(district):
        return tr("by the final count")
    return tr("by the building site") if has_site_record(state) else tr("Buildings are not recorded")


def _base_text(state: GameState, district: Colour) -> str:
    rules, rows, slips = state.rules, state.row_count(district), len(state.slips(district))
    if not rows and not slips:
        return tr("Rows and slips are not recorded")
    left = max(rules.slips - slips, 0)
    paid = tr("{n} of {most} rows paid", n=rows, most=rules.most_rows)
    return f"{paid}\n{trn('{n} slip left', '{n} slips left', left)}"


def _buildings_text(state: GameState, district: Colour) -> str:
    buildings = state.buildings(district)
    if not buildings:
        return tr("No building yet") if _is_recorded(state, district) else ""
    kinds = Counter(building.kind for building in buildings)
    floors, roofs = sum(b.floors for b in buildings), sum(b.roof for b in buildings)
    counts = " · ".join(f"{kinds[kind]}\u00a0×\u00a0{kind_name(kind)}" for kind in KINDS if kinds[kind])
    return f"{counts}\n{floors_text(floors)} · {trn('{n} roof', '{n} roofs', roofs)}"


def _points_text(state: GameState, district: Colour) -> str:
    return points_text(state.scores[district]) if _is_recorded(state, district) else "–"


class DistrictsPage(Page):
    def title(self) -> str:
        return tr("Districts")

    def view(self) -> _View:
        state = self.desk.game
        standings = state.standings
        return _View(
            districts=[
                _District(
                    team=team_swatch(state.rules, district),
                    base=_base_text(state, district),
                    buildings=_buildings_text(state, district),
                    points=_points_text(state, district),
                    source=_source(state, district),
                )
                for district in COLOURS
            ],
            places=[
                _Place(
                    rank=f"{standing.rank}." if _is_recorded(state, district) else "–",
                    team=team_swatch(state.rules, district),
                    points=_points_text(state, district),
                    pallets=prize_text(state.rules, standing.pallets)
                    if _is_recorded(state, district)
                    else "",
                    source=_source(state, district),
                )
                for district, standing in sorted(standings.items(), key=lambda item: item[1].rank)
            ],
            final=has_result(state),
        )
