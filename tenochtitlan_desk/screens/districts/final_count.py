"""The final count: an empty grid, one tap a building, and hand it in. The leader takes it from there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import counts, result
from tenochtitlan_desk.rules.building import KINDS, Building, Kind, colour_count
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.result import City, has_result, has_site_record, site_city, uncounted
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules, limits
from tenochtitlan_desk.rules.skipped_time import cuts, played_ms
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.building_view import BuildingView, building_view, city_text, floors_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.wording import kind_name, team_name, tr


class _Cell(Struct, frozen=True):
    kind: Kind
    building: BuildingView
    title: str
    floors: str
    count: int


class _View(Struct, frozen=True, kw_only=True):
    """Without a `district` all is handed in, and the `note` stands in place of the cells."""

    districts: list[tuple[Swatch, str]]
    district: Colour | None
    cells: list[_Cell]
    removing: bool
    total: str
    note: str
    save: str
    saved: bool
    can_remove: bool
    can_amend: bool
    can_import: bool
    can_take_site: bool


class FinalCountPage(Page):
    """`replacing` names the counts that the leader has rejected, and counts anew here."""

    def __init__(self, shell: Shell, district: Colour | None = None, replacing: Sequence[str] = ()) -> None:
        super().__init__(shell)
        not_ours = (one for one in COLOURS if not counts.own_counts(self.desk, one))
        self._district = district or self._next_open(COLOURS[-1]) or next(not_ours, None)
        self._replacing = {district: replacing}
        self._removing = False
        self._handed_in: Colour | None = None

    def title(self) -> str:
        return tr("Final count")

    def busy(self) -> bool:
        return bool(counts.unsaved_districts(self.desk))

    def may_leave(self, leave: Callable[[], None]) -> None:
        if not self.busy():
            leave()
            return
        names = ", ".join(map(self._name, counts.unsaved_districts(self.desk)))
        text = tr("It stays on this device, but scores only once it is handed in.")
        options = [Option(tr("Leave anyway"), leave, "danger")]
        title = tr("Not handed in yet: {names}", names=names)
        self.shell.ask(Choice(title, text, options, tr("Go on counting")))

    def view(self) -> _View:
        state, district = self.desk.game, self._district
        city = counts.shown(self.desk, district) if district else City()
        unsaved = district in counts.unsaved_districts(self.desk)
        saved = district is None or (not unsaved and bool(counts.own_counts(self.desk, district)))
        can_import = self.app.profile.role == "master" and not saved and not unsaved
        open_ones = [] if has_result(state) else uncounted(state)
        hand_in = tr("Hand in {name}", name=self._name(district)) if district else ""
        return _View(
            districts=[(team_swatch(state.rules, one), self._status(one)) for one in COLOURS],
            district=district,
            cells=_cells(state.rules, district, city) if district else [],
            removing=self._removing,
            total=city_text(state.rules, city),
            note=self._note(saved=saved),
            save="✓ " + tr("handed in") if saved else hand_in,
            saved=saved,
            can_remove=bool(city),
            can_amend=saved or unsaved,
            can_import=can_import,
            can_take_site=can_import and has_site_record(state) and district in open_ones,
        )

    def _name(self, district: Colour) -> str:
        return team_name(self.desk.game.rules, district)

    def _status(self, district: Colour) -> str:
        if district in counts.unsaved_districts(self.desk):
            return tr("begun")
        if counts.own_counts(self.desk, district):
            return "✓ " + tr("finished")
        return tr("counted elsewhere") if self.desk.game.city_counts(district) else tr("open")

    def _note(self, *, saved: bool) -> str:
        if self._removing:
            return tr("Tap the building that is one too many.")
        if self.app.profile.role == "master":
            return "✓ " + tr("handed in") if saved else tr("Tap once for each building.")
        if self._handed_in:
            return tr("{name} is handed in. The leader takes it from here.", name=self._name(self._handed_in))
        return tr("Handed in. The leader takes it from here.") if saved else tr("Tap once for each building.")

    def _next_open(self, after: Colour) -> Colour | None:
        """One that is begun here, or else one that nobody has counted."""
        start = COLOURS.index(after) + 1
        uncounted = (one for one in COLOURS[start:] + COLOURS[:start] if not self.desk.game.city_counts(one))
        return next(iter([*counts.unsaved_districts(self.desk), *uncounted]), None)

    def _go_on(self, district: Colour, hand_in: Callable[[], None]) -> None:
        """The page leaves a city that is handed in, so that further taps cannot add to it."""
        hand_in()
        self._district, self._handed_in, self._removing = self._next_open(district), district, False
        if self._district is None and self.app.profile.role == "master":
            self.shell.go_home()

    @action
    def show_district(self, district: Colour) -> None:
        self._district, self._handed_in, self._removing = district, None, False

    @action
    def switch_removing(self) -> None:
        self._removing = not self._removing

    @action
    def count(self, kind: Kind, floors: Annotated[int, Meta(ge=1, le=100)], roof: bool) -> None:
        if district := self._district:
            city = counts.shown(self.desk, district)
            city[Building(kind, floors, roof)] += -1 if self._removing else 1
            counts.change(self.desk, district, city)
            self.show_district(district)

    @action
    def save(self) -> None:
        if (district := self._district) is None or self.view().saved:
            return
        hand_in = partial(counts.hand_in, self.desk, district, self._replacing.get(district, ()))
        if counts.shown(self.desk, district):
            self._go_on(district, hand_in)
        else:
            title = tr("Has district {name} built nothing?", name=self._name(district))
            self.shell.confirm(title, "", tr("Yes, nothing"), partial(self._go_on, district, hand_in))

    @action
    def amend(self) -> None:
        if (district := self._district) is None:
            return
        desk = self.desk
        options = [
            Option(
                tr("It is the city of {name}", name=self._name(to)),
                partial(self._go_on, to, partial(counts.move, desk, district, to)),
                "plain",
            )
            for to in COLOURS
            if to != district
        ]
        if district in counts.unsaved_districts(desk):
            options.append(Option(tr("Discard my taps"), partial(counts.discard, desk, district), "danger"))
        else:
            withdraw = partial(counts.withdraw, desk, counts.own_counts(desk, district))
            options.append(Option(tr("Withdraw my count"), withdraw, "danger"))
        title = tr("Your count of district {name}", name=self._name(district))
        self.shell.ask(Choice(title, self.view().total, options))

    @action
    def take_site(self) -> None:
        if (district := self._district) is None or not self.view().can_take_site:
            return
        city = site_city(self.desk.game, district)
        advice = tr("Compare that with the plate. If the site's device gave out, buildings are missing.")
        text = f"{site_label(self.desk.game)}: {city_text(self.desk.game.rules, city)}\n{advice}"
        take = partial(self._go_on, district, partial(result.choose_city, self.desk, district, city))
        title = tr("Take the site's record as the count of district {name}?", name=self._name(district))
        self.shell.confirm(title, text, tr("The site is right"), take)


def played_minute(state: GameState, game_ms: int) -> int:
    return played_ms(cuts(state), game_ms) // MINUTE_MS + 1


def site_minute(state: GameState) -> int:
    """That of the site's last booking, which tells whether its device gave out early. 0 without a clock."""
    times = [step.entry.game_ms or 0 for plot in state.site.plots.values() for step in plot.steps]
    return played_minute(state, max(times)) if any(times) else 0


def site_label(state: GameState) -> str:
    minute = site_minute(state)
    return tr("Building site (last booking in minute {n})", n=minute) if minute else tr("Building site")


def _cells(rules: Rules, district: Colour, city: City) -> list[_Cell]:
    # A joined game with other rules can hold taller buildings; they need a row to be taken off in.
    tallest = min(max([rules.max_floors, *(b.floors for b in city)]), limits()["max_floors"][1])
    colours = tuple(dict.fromkeys((district, *COLOURS)))
    sorts = (
        Building(kind, n, roof) for n in range(1, tallest + 1) for kind in KINDS for roof in (False, True)
    )
    return [
        _Cell(
            kind=sort.kind,
            building=building_view(rules, replace(sort, colours=colours[: colour_count(sort.kind)])),
            title=tr("{kind} + roof", kind=kind_name(sort.kind)) if sort.roof else kind_name(sort.kind),
            floors=floors_text(sort.floors),
            count=city[sort],
        )
        for sort in sorts
    ]
