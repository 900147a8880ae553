"""What is this device? Asked at the first start, and again from the menu."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.profile import Role
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    colours: list[Swatch]
    picking: Role | None
    picked: list[Colour]
    superseded: bool


class WelcomePage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picking: Role | None = None
        self._picked: set[Colour] = set()

    def title(self) -> str:
        return "Tenochtitlan Desk"

    def view(self) -> _View:
        rules = self.desk.state.rules if self.desk.state else Rules()
        picked = [colour for colour in COLOURS if colour in self._picked]
        superseded = bool(self.station.network.state.superseded_by)
        named = team_swatch if self._picking == "base" else swatch
        return _View(
            colours=[named(rules, colour) for colour in COLOURS],
            picking=self._picking,
            picked=picked,
            superseded=superseded,
        )

    def _become(self, role: Role, colours: list[Colour]) -> None:
        become(self.station, role, colours)
        self.station.network.dismiss_superseded()
        self.shell.go_home()

    @action
    def choose_colour(self, colour: Colour) -> None:
        if self._picking:
            self._picked ^= {colour}
        else:
            self._become("stand", [colour])

    @action
    def pick_several(self, role: Literal["stand", "base", ""]) -> None:
        self._picking, self._picked = role or None, set()

    @action
    def accept(self) -> None:
        if self._picking:
            self._become(self._picking, self.view().picked)

    @action
    def choose_role(self, role: Role) -> None:
        state = self.desk.state
        if role == "master" and self.station.network.needs_consent():
            text = tr("This game's master is in reach. It is asked, and must agree.")
            self.shell.confirm(
                tr("Become the master?"), text, tr("Ask the master"), lambda: self._become(role, [])
            )
        elif role == "master" and state and state.master not in (None, self.desk.device):
            text = tr("This game has a master already. Take over only if that device is out of action.")
            self.shell.confirm(
                tr("Become the master?"), text, tr("Take over"), lambda: self._become(role, []), danger=True
            )
        else:
            self._become(role, [])
