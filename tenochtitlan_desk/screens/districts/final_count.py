"""The final count: one tap a building, for each district."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from tenochtitlan_desk.desk import count_drafts, districts
from tenochtitlan_desk.rules.building import Building, Kind
from tenochtitlan_desk.rules.fold.counts import Count
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.districts.count_questions import CountQuestions
from tenochtitlan_desk.screens.districts.final_count_view import (
    CountView,
    city_of,
    count_view,
    different_counts,
    next_district,
)
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import team_name, tr


class FinalCountPage(Page):
    def __init__(self, shell: Shell, district: Colour | None = None) -> None:
        super().__init__(shell)
        open_ones = [each for each in COLOURS if len(different_counts(self.desk, each)) != 1]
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

    def view(self) -> CountView:
        return count_view(self.station, self._district)

    def _questions(self) -> CountQuestions:
        return CountQuestions(self.shell, self._district, self.show_district)

    def _standing(self, count_id: str) -> Count:
        for count in self.desk.game.city_counts(self._district):
            if count.id == count_id:
                return count
        raise Refusal("count_changed")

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
        self._questions().start_again()

    @action
    def save(self) -> None:
        unsaved = self._district in count_drafts.unsaved_districts(self.desk)
        if unsaved or not self.desk.game.city_counts(self._district):
            self._questions().save()

    @action
    def go_on(self) -> None:
        if following := next_district(self.desk, self._district):
            self._district = following
        else:
            self.shell.open("ceremony", replace=True)

    @action
    def amend(self) -> None:
        if counts := different_counts(self.desk, self._district):
            self._questions().amend(counts[0])

    @action
    def amend_rival(self, count_id: str) -> None:
        self._questions().amend(self._standing(count_id))

    @action
    def keep_rival(self, count_id: str) -> None:
        districts.count_city(self.desk, self._district, list(city_of(self._standing(count_id)).elements()))
