"""The building site and roof stand: tap a building, then its next step."""

from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.building_site import Plot
from tenochtitlan_desk.rules.phases import Activity
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.building_site_view import (
    InHand,
    SiteView,
    plot_name,
    plot_to_undo,
    roof_stones_text,
    site_view,
)
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.building_view import progress_text
from tenochtitlan_desk.wording import gold_text, team_name, tr

_COMMANDS = {
    "begin_floor": districts.begin_floor,
    "finish_floor": districts.finish_floor,
    "set_roof": districts.set_roof,
}


class BuildingSitePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._in_hand = InHand()

    def title(self) -> str:
        return tr("Building site")

    def pause_keys(self) -> list[Offer]:
        return []

    def busy(self) -> bool:
        return self._in_hand.district is not None or self._in_hand.building in self.desk.game.site.plots

    def view(self) -> SiteView:
        return site_view(self.desk, self._in_hand)

    @action
    def select(self, building: str) -> None:
        self._in_hand = InHand(building, late=self._in_hand.late)

    @action
    def plan(self, district: Colour) -> None:
        self._in_hand = InHand(district=district, late=self._in_hand.late)

    @action
    def toggle_colour(self, colour: Colour) -> None:
        chosen = set(self._in_hand.colours) ^ {colour}
        self._in_hand = replace(self._in_hand, colours=tuple(c for c in COLOURS if c in chosen))

    @action
    def found(self) -> None:
        held = self._in_hand
        if held.district:
            self._report(districts.found_building(self.desk, held.district, held.colours, late=held.late).id)

    @action
    def record(self, floors: Annotated[int, Meta(ge=1)], roof: bool) -> None:
        held = self._in_hand
        if held.district:
            built = districts.record_building(
                self.desk, held.district, held.colours, floors, roof=roof, late=held.late
            )
            self._report(built.id)

    @action
    def take_step(self, activity: Activity) -> None:
        _COMMANDS[activity](self.desk, self._in_hand.building, late=self._in_hand.late)
        self._report(self._in_hand.building)

    def _report(self, building: str) -> None:
        rules, plot = self.desk.game.rules, self.desk.game.site.plot(building)
        if isinstance(step := plot.steps[-1].event, ev.RoofSet):
            done = tr(
                "Take {take}, give {give}", take=gold_text(step.gold), give=roof_stones_text(rules, plot)
            )
        else:
            done = tr("Booked: {what}", what=f"{plot_name(rules, plot)}, {progress_text(plot.building)}")
        self._in_hand = InHand(done=done)

    @action
    def give(self) -> None:
        rules, plot = self.desk.game.rules, self.desk.game.site.plot(self._in_hand.building)
        options = [
            Option(team_name(rules, to), partial(self._give, plot, to), "plain")
            for to in COLOURS
            if to != plot.district
        ]
        text = f"{plot_name(rules, plot)}: {progress_text(plot.building)}"
        self.shell.ask(Choice(tr("Whose building is it?"), text, options))

    def _give(self, plot: Plot, to: Colour) -> None:
        given = districts.give_building(self.desk, plot.id, to).id
        name = plot_name(self.desk.game.rules, self.desk.game.site.plot(given))
        self._in_hand = InHand(done=tr("Now: {what}", what=name))

    @action
    def cancel(self) -> None:
        self._in_hand = InHand()

    @action
    def allow_late(self) -> None:
        """For the next step only."""
        self._in_hand = replace(self._in_hand, late=not self._in_hand.late, done="")

    @action
    def undo(self) -> None:
        plot = plot_to_undo(self.desk, self._in_hand)
        if plot and not self._in_hand.building and (had := plot.given_by):
            rules, back = self.desk.game.rules, partial(self._give, plot, had)
            title = tr("Back to district {name}?", name=team_name(rules, had))
            self.shell.confirm(title, plot_name(rules, plot), tr("Undo"), back, danger=True)
        elif plot:
            self._ask_to_undo(plot)

    def _ask_to_undo(self, plot: Plot) -> None:
        rules, steps = self.desk.game.rules, districts.last_tap(plot.steps)
        whole = len(steps) == len(plot.steps)
        match steps[-1].event:
            case ev.RoofSet(gold=gold):
                title = tr(
                    "Give back {give}, take back {take}",
                    give=gold_text(gold),
                    take=roof_stones_text(rules, plot),
                )
            case _ if whole:
                title = tr("Remove this building?")
            case ev.FloorBegun():
                title = tr("Floor {n} was not begun?", n=plot.building.floors + 1)
            case _:
                title = tr("Floor {n} is not finished?", n=plot.building.floors)

        def take_back() -> None:
            districts.undo_step(self.desk, *(step.id for step in steps))
            self._in_hand = InHand()

        text = tr("This removes: {what}", what=plot_name(rules, plot)) if whole else plot_name(rules, plot)
        self.shell.confirm(title, text, tr("Undo"), take_back, danger=True)
