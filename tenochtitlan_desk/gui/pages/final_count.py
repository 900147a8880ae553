"""The final count: a grid of kind, floors and roof for each district, one tap a building."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import tallies
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.tallies import Tally
from tenochtitlan_desk.gui.building_view import BuildingView, building_view, points_text
from tenochtitlan_desk.gui.dialogs import Choice, Option
from tenochtitlan_desk.gui.page import Page, Swatch, action, swatch
from tenochtitlan_desk.gui.shell import Shell
from tenochtitlan_desk.rules.building import KINDS, Building, Kind, points
from tenochtitlan_desk.rules.settings import COLOURS, Colour, limits
from tenochtitlan_desk.wording import colour_name, kind_name, tr, trn

_COLUMNS = [(kind, roof) for kind in KINDS for roof in (False, True)]


class _Cell(Struct, frozen=True):
    """`site` is set where the site's record differs."""

    kind: Kind
    building: BuildingView
    count: int
    site: str


class _View(Struct, frozen=True):
    districts: list[tuple[Swatch, str]]
    district: Colour
    columns: list[str]
    cells: list[_Cell]
    total: str
    note: str
    unsaved: bool
    saved: bool
    can_import: bool
    to_ceremony: bool


def all_counted(desk: Desk) -> bool:
    settled = all(len(desk.game.city_counts(district)) == 1 for district in COLOURS)
    return settled and not tallies.unsaved_districts(desk)


class FinalCountPage(Page):
    def __init__(self, shell: Shell, district: Colour | None = None) -> None:
        super().__init__(shell)
        open_ones = [each for each in COLOURS if not self.desk.game.city_counts(each)]
        self._district: Colour = (
            district or [*tallies.unsaved_districts(self.desk), *open_ones, COLOURS[0]][0]
        )

    def title(self) -> str:
        return tr("Final count")

    def busy(self) -> bool:
        return bool(tallies.unsaved_districts(self.desk))

    def may_leave(self, leave: Callable[[], None]) -> None:
        unsaved = tallies.unsaved_districts(self.desk)
        if not unsaved:
            leave()
            return
        names = ", ".join(colour_name(self.desk.game.rules, district) for district in unsaved)
        text = tr("It stays on this device, but scores only once it is saved.")
        options = [Option(tr("Leave anyway"), leave, "danger")]
        title = tr("Not saved yet: {names}", names=names)
        self.shell.ask(Choice(self.shell, title, text, options, tr("Go on counting")))

    def _status(self, district: Colour) -> str:
        if district in tallies.unsaved_districts(self.desk):
            return tr("not saved")
        return "✓ " + tr("counted") if self.desk.game.city_counts(district) else tr("to be counted")

    def _summary(self, tally: Tally) -> str:
        score = sum(points(self.desk.game.rules, building) * n for building, n in tally.items())
        return f"{trn('{n} building', '{n} buildings', tally.total())} · {points_text(score)}"

    def _note(self, tally: Tally, site: Tally, touched: bool) -> str:
        if not touched:
            return tr("From the site: check and correct.") if site else tr("Tap once for each building.")
        if not site:
            return ""
        return tr("Agrees with the site") if site == tally else tr("Site: {what}", what=self._summary(site))

    def view(self) -> _View:
        state, rules, district = self.desk.game, self.desk.game.rules, self._district
        tally = tallies.shown(self.desk, district)
        site = tallies.tally_of(plot.building for plot in state.site.city(district))
        unsaved, counts = district in tallies.unsaved_districts(self.desk), state.city_counts(district)
        is_master = self.station.profile.role == "master"
        # A joined game with other rules can hold taller buildings; they need a row to be taken off in.
        floors = min(max([rules.max_floors, *(b.floors for b in tally)]), limits()["max_floors"][1])
        grid = [Building(kind, n, roof) for n in range(1, floors + 1) for kind, roof in _COLUMNS]
        return _View(
            [(swatch(rules, each), self._status(each)) for each in COLOURS],
            district,
            [
                tr("{kind} + roof", kind=kind_name(kind)) if roof else kind_name(kind)
                for kind, roof in _COLUMNS
            ],
            [
                _Cell(
                    b.kind,
                    building_view(rules, b, rules.shade(district)),
                    tally[b],
                    tr("Site: {what}", what=site[b]) if site and site[b] != tally[b] else "",
                )
                for b in grid
            ],
            self._summary(tally),
            self._note(tally, site, unsaved or bool(counts)),
            unsaved,
            len(counts) == 1 and not unsaved,
            is_master,
            is_master and all_counted(self.desk),
        )

    @action(str)
    def show_district(self, district: Colour) -> None:
        self._district = district

    @action(str, int, bool, int)
    def count(self, kind: Kind, floors: int, roof: bool, by: int) -> None:
        tally = tallies.shown(self.desk, self._district)
        tally[Building(kind, floors, roof)] += by
        tallies.change(self.desk, self._district, tally)

    @action()
    def start_again(self) -> None:
        desk, district = self.desk, self._district
        options = [Option(tr("Count from zero"), lambda: tallies.change(desk, district, Tally()))]
        if district in tallies.unsaved_districts(desk):
            options.append(
                Option(tr("Discard my changes"), lambda: tallies.discard(desk, district), "danger")
            )
        title = tr("Count district {name} again?", name=colour_name(desk.game.rules, district))
        self.shell.ask(Choice(self.shell, title, "", options))

    @action()
    def save(self) -> None:
        save = partial(tallies.save, self.desk, self._district)
        if tallies.overtaken(self.desk, self._district):
            theirs = self._summary(tallies.tally_of(self.desk.game.buildings(self._district)))
            title = tr("Another count has arrived: {what}", what=theirs)
            self.shell.confirm(title, "", tr("Mine counts"), save, danger=True)
        elif not tallies.shown(self.desk, self._district):
            title = tr(
                "Has district {name} built nothing?", name=colour_name(self.desk.game.rules, self._district)
            )
            self.shell.confirm(title, "", tr("Save count"), save)
        else:
            save()
