"""The final count: a grid of kind, floors and roof for each district, one tap a building."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tenochtitlan_desk.desk import count_drafts, districts, games
from tenochtitlan_desk.device.result import count_doubts
from tenochtitlan_desk.rules.building import KINDS, Building, Kind
from tenochtitlan_desk.rules.evaluation.count_checks import CountedCity, city_points, counted_city
from tenochtitlan_desk.rules.evaluation.findings import Finding
from tenochtitlan_desk.rules.settings import COLOURS, Colour, limits
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.building_view import BuildingView, building_view, points_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.wording import finding_text, kind_name, team_name, tr, trn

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
    saved: bool
    odd: bool
    can_amend: bool
    can_import: bool
    to_ceremony: bool


class FinalCountPage(Page):
    def __init__(self, shell: Shell, district: Colour | None = None) -> None:
        super().__init__(shell)
        open_ones = [each for each in COLOURS if not self.desk.game.city_counts(each)]
        self._district: Colour = (
            district or [*count_drafts.unsaved_districts(self.desk), *open_ones, COLOURS[0]][0]
        )

    def title(self) -> str:
        return tr("Final count")

    def busy(self) -> bool:
        return bool(count_drafts.unsaved_districts(self.desk))

    def may_leave(self, leave: Callable[[], None]) -> None:
        unsaved = count_drafts.unsaved_districts(self.desk)
        if not unsaved:
            leave()
            return
        names = ", ".join(team_name(self.desk.game.rules, district) for district in unsaved)
        text = tr("It stays on this device, but scores only once it is saved.")
        options = [Option(tr("Leave anyway"), leave, "danger")]
        title = tr("Not saved yet: {names}", names=names)
        self.shell.ask(Choice(title, text, options, tr("Go on counting")))

    def _status(self, district: Colour) -> str:
        if district in count_drafts.unsaved_districts(self.desk):
            return tr("not saved")
        if self._odd(district):
            return tr("please check")
        return "✓ " + tr("counted") if self.desk.game.city_counts(district) else tr("to be counted")

    def _odd(self, district: Colour) -> Finding | None:
        return next(
            (d.finding for d in count_doubts(self.desk) if d.finding and d.district == district), None
        )

    def _summary(self, city: CountedCity) -> str:
        score = city_points(self.desk.game.rules, city)
        return f"{trn('{n} building', '{n} buildings', city.total())} · {points_text(score)}"

    def _note(self, city: CountedCity, site: CountedCity, touched: bool) -> str:
        if not touched:
            return tr("From the site: check and correct.") if site else tr("Tap once for each building.")
        if not site:
            return ""
        return tr("Agrees with the site") if site == city else tr("Site: {what}", what=self._summary(site))

    def view(self) -> _View:
        state, rules, district = self.desk.game, self.desk.game.rules, self._district
        city = count_drafts.shown(self.desk, district)
        site = counted_city(plot.building for plot in state.site.city(district))
        unsaved, counts = district in count_drafts.unsaved_districts(self.desk), state.city_counts(district)
        odd = None if unsaved else self._odd(district)
        is_master = self.station.profile.role == "master"
        # A joined game with other rules can hold taller buildings; they need a row to be taken off in.
        floors = min(max([rules.max_floors, *(b.floors for b in city)]), limits()["max_floors"][1])
        grid = [Building(kind, n, roof) for n in range(1, floors + 1) for kind, roof in _COLUMNS]
        return _View(
            districts=[(team_swatch(rules, each), self._status(each)) for each in COLOURS],
            district=district,
            columns=[
                tr("{kind} + roof", kind=kind_name(kind)) if roof else kind_name(kind)
                for kind, roof in _COLUMNS
            ],
            cells=[
                _Cell(
                    kind=b.kind,
                    building=building_view(rules, b, rules.shade(district)),
                    count=city[b],
                    site=tr("Site: {what}", what=site[b]) if site and site[b] != city[b] else "",
                )
                for b in grid
            ],
            total=self._summary(city),
            note=finding_text(odd, rules) if odd else self._note(city, site, unsaved or bool(counts)),
            odd=odd is not None,
            can_amend=bool(counts) and not unsaved,
            saved=len(counts) == 1 and not unsaved,
            can_import=is_master,
            to_ceremony=is_master and not count_doubts(self.desk),
        )

    @action
    def show_district(self, district: Colour) -> None:
        self._district = district

    @action
    def count(self, kind: Kind, floors: Annotated[int, Meta(ge=1, le=100)], roof: bool, by: int) -> None:
        city = count_drafts.shown(self.desk, self._district)
        city[Building(kind, floors, roof)] += by
        count_drafts.change(self.desk, self._district, city)

    @action
    def start_again(self) -> None:
        desk, district = self.desk, self._district
        options = [Option(tr("Count from zero"), lambda: count_drafts.change(desk, district, CountedCity()))]
        if district in count_drafts.unsaved_districts(desk):
            options.append(
                Option(tr("Discard my changes"), lambda: count_drafts.discard(desk, district), "danger")
            )
        title = tr("Count district {name} again?", name=team_name(desk.game.rules, district))
        self.shell.ask(Choice(title, "", options))

    @action
    def amend(self) -> None:
        desk, district, rules = self.desk, self._district, self.desk.game.rules
        options = [
            Option(tr("It is another district's"), self._ask_whose, "plain"),
            Option(tr("Withdraw the count"), partial(districts.withdraw_count, desk, district), "danger"),
        ]
        odd = self._odd(district)
        if odd and self.station.profile.role == "master":
            options.insert(0, Option(tr("The count is right"), partial(games.note_finding, desk, odd.key)))
        title = tr("The saved count of district {name}", name=team_name(rules, district))
        self.shell.ask(Choice(title, finding_text(odd, rules) if odd else "", options))

    def _ask_whose(self) -> None:
        state, others = self.desk.game, [district for district in COLOURS if district != self._district]
        options = [Option(team_name(state.rules, to), partial(self._move, to), "plain") for to in others]
        counted = ", ".join(team_name(state.rules, to) for to in others if state.city_counts(to))
        text = tr("Counted already: {names}. That count would be replaced.", names=counted) if counted else ""
        self.shell.ask(Choice(tr("Whose city is it?"), text, options))

    def _move(self, to: Colour) -> None:
        districts.move_count(self.desk, self._district, to)
        self._district = to

    @action
    def save(self) -> None:
        save = partial(count_drafts.save, self.desk, self._district)
        if count_drafts.would_replace(self.desk, self._district):
            theirs = self._summary(counted_city(self.desk.game.buildings(self._district)))
            title = tr("Replace the other count ({what})?", what=theirs)
            self.shell.confirm(title, "", tr("Mine counts"), save, danger=True)
        elif not count_drafts.shown(self.desk, self._district):
            title = tr(
                "Has district {name} built nothing?", name=team_name(self.desk.game.rules, self._district)
            )
            self.shell.confirm(title, "", tr("Save count"), save)
        else:
            save()
