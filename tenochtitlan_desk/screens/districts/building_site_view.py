"""What the building site shows: four cities, and the steps on offer for the building in hand."""

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import floor_stones, kind_of, roof_price, roof_stones
from tenochtitlan_desk.rules.entry import by_order
from tenochtitlan_desk.rules.fold.building_site import Plot, SiteEvent
from tenochtitlan_desk.rules.phases import Activity
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.building_view import (
    BuildingView,
    building_view,
    floors_text,
    progress_text,
)
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import colour_name, gold_text, kind_name, stones_text, team_name, tr, trn


class InHand(Struct, frozen=True):
    """Either a standing `building`, or a new one for `district` in `colours`. `done` tells of the last step."""

    building: str = ""
    district: Colour | None = None
    colours: tuple[Colour, ...] = ()
    late: bool = False
    done: str = ""


class _City(Struct, frozen=True):
    district: Swatch
    plots: list[tuple[str, BuildingView]]


class _Step(Struct, frozen=True):
    """A step that is not `legal` can still be tapped, and then says why not."""

    activity: Activity
    text: str
    detail: str
    offered: bool
    legal: bool


class _Whole(Struct, frozen=True):
    """A building that stands already."""

    floors: int
    roof: bool
    text: str
    detail: str


class SiteView(Struct, frozen=True):
    cities: list[_City]
    colours: list[Swatch]
    in_hand: InHand
    headline: str
    signal: str
    steps: list[_Step]
    can_plan: bool
    can_found: bool
    found_text: str
    makes_building: bool
    wholes: list[_Whole]
    can_undo: bool


def plot_name(rules: Rules, plot: Plot) -> str:
    return tr(
        "{kind} of district {name} ({colours})",
        kind=kind_name(plot.building.kind),
        name=team_name(rules, plot.district),
        colours=", ".join(colour_name(rules, colour) for colour in plot.building.colours),
    )


def roof_stones_text(rules: Rules, plot: Plot) -> str:
    return trn("{n} roof stone", "{n} roof stones", roof_stones(rules, plot.building.kind))


def plot_to_undo(desk: Desk, in_hand: InHand) -> Plot | None:
    """The building in hand, or else the one that this device has worked on last."""
    plots = desk.game.site.plots
    if in_hand.building:
        return plots.get(in_hand.building)
    own = (plot for plot in plots.values() if plot.steps[-1].entry.device == desk.device)
    return max(own, key=lambda plot: by_order(plot.steps[-1]), default=None)


def site_view(desk: Desk, in_hand: InHand) -> SiteView:
    rules, site = desk.game.rules, desk.game.site
    plot = site.plots.get(in_hand.building)
    kind = kind_of(in_hand.colours)
    return SiteView(
        cities=[
            _City(
                team_swatch(rules, district),
                [(p.id, building_view(rules, p.building)) for p in site.city(district)],
            )
            for district in COLOURS
        ],
        colours=[swatch(rules, colour) for colour in COLOURS],
        in_hand=in_hand,
        headline=_headline(desk, in_hand, plot),
        signal=_signal(desk, in_hand),
        steps=_steps(desk, plot, in_hand.late) if plot else [],
        can_plan=in_hand.late or not desk.is_stopped("finish_floor"),
        can_found=in_hand.late or not desk.is_stopped("begin_floor"),
        wholes=[
            _Whole(
                floors=floors,
                roof=roof,
                text=floors_text(floors),
                detail=tr("with roof") if roof else tr("finished"),
            )
            for floors in range(1, rules.max_floors + 1)
            for roof in (False, True)
            if in_hand.district
        ],
        found_text=tr("Begin: {kind}", kind=kind_name(kind)) if kind else tr("Begin"),
        makes_building=kind is not None,
        can_undo=plot_to_undo(desk, in_hand) is not None,
    )


def _headline(desk: Desk, in_hand: InHand, plot: Plot | None) -> str:
    rules = desk.game.rules
    if plot:
        about = f"{plot_name(rules, plot)}: {progress_text(plot.building)}"
        if in_hand.late or not desk.is_stopped("finish_floor" if plot.building.begun else "begin_floor"):
            return about
        return f"{about}. {tr('A floor needs “Add late” first.')}"
    if not (in_hand.done or in_hand.late) and desk.is_stopped("begin_floor"):
        return tr("Anything new needs “Add late” first.")
    if in_hand.district:
        return tr("New for district {name}: which colours?", name=team_name(rules, in_hand.district))
    return in_hand.done or tr("Tap a building, or a district for a new one.")


def _signal(desk: Desk, in_hand: InHand) -> str:
    if not desk.is_stopped("begin_floor"):
        return ""
    if in_hand.late:
        return tr("marked late")
    return tr("The end!") if desk.is_stopped("finish_floor") else tr("Build stop!")


def _steps(desk: Desk, plot: Plot, late: bool) -> list[_Step]:
    rules, kind = desk.game.rules, plot.building.kind

    def step(activity: Activity, event: SiteEvent, text: str, detail: str) -> _Step:
        try:
            desk.game.site.outcome(event)
        except Refusal:
            legal = False
        else:
            legal = True
        restricted = "begin_floor" if isinstance(event, ev.FloorBegun) else activity
        return _Step(
            activity=activity,
            text=text,
            detail=detail,
            offered=late or not desk.is_stopped(restricted),
            legal=legal,
        )

    stones, price = stones_text(floor_stones(rules, kind)), roof_price(rules, kind)
    finishing = ev.FloorFinished(plot.id) if plot.building.begun else ev.FloorBegun(plot.id)
    return [
        step("begin_floor", ev.FloorBegun(plot.id), tr("Begin floor"), ""),
        step("finish_floor", finishing, tr("Floor finished"), stones),
        step("set_roof", ev.RoofSet(plot.id, price), tr("Sell roof"), gold_text(price)),
    ]
