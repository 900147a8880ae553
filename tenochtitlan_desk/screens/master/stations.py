"""With one laptop: the master serves any station itself, or follows a stand that works on paper."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    bricks: list[Swatch]
    teams: list[Swatch]


class StationsPage(Page):
    def title(self) -> str:
        return tr("Stations")

    def view(self) -> _View:
        rules = self.desk.game.rules
        return _View(
            bricks=[swatch(rules, c) for c in COLOURS], teams=[team_swatch(rules, c) for c in COLOURS]
        )

    @action
    def serve(self, route: Literal["stand", "district_base", "level", "typed_sheet"], colour: Colour) -> None:
        self.station.change_profile(colour=colour)
        self.shell.open(route)
