"""The first screen: prepare a game, or help with one. From the menu, or with no leader, it asks for the role."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk.copies.transfer import Arrival, read_file
from tenochtitlan_desk.device.drives import games_on_stick
from tenochtitlan_desk.device.profile import Role
from tenochtitlan_desk.device.roles import become, leave_gutters
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.sections import route_name
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games.old_address import ask_old_address
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import tr


class _View(Struct, frozen=True):
    colours: list[Swatch]
    picking: Role | None
    picked: list[Colour]
    superseded: bool
    helping: bool
    keys: list[KeyView]
    small_keys: list[KeyView]


class WelcomePage(Page):
    needs_game = False

    def __init__(self, shell: Shell, *, helping: bool = False) -> None:
        super().__init__(shell)
        self._picking: Role | None = None
        self._picked: set[Colour] = set()
        role, sync = self.app.profile.role, self.app.sync.state
        unprepared = self.desk.state is None if role == "master" else not (role or sync.paired)
        self._helping = helping or not unprepared or bool(sync.superseded_by)
        stick = None if self.desk.state else games_on_stick()
        self._on_stick = list(stick.glob(f"*{files.ENDING}")) if stick else []

    def title(self) -> str:
        return "Tenochtitlan Desk"

    def view(self) -> _View:
        rules = self.desk.state.rules if self.desk.state else Rules()
        picked = [colour for colour in COLOURS if colour in self._picked]
        superseded = bool(self.app.sync.state.superseded_by)
        named = team_swatch if self._picking == "base" else swatch
        return _View(
            colours=[named(rules, colour) for colour in COLOURS],
            picking=self._picking,
            picked=picked,
            superseded=superseded,
            helping=self._helping,
            keys=keys_of(self._keys()),
            small_keys=keys_of(self._small_keys()),
        )

    def _keys(self) -> Iterator[Offer]:
        lead = partial(self._choose_role, "master")
        if not self._helping:
            if self._on_stick:
                detail = tr("with the games saved there")
                yield Offer("fromStick", tr("Go on from the stick"), self._load, detail, "primary")
            yield Offer("role_master", tr("Prepare a game"), lead, tr("for the leader's laptop"), "primary")
            yield Offer(
                "helps", tr("This device helps"), self._join, tr("at an exchange, a base or the site")
            )
        elif self._picking:
            yield Offer("cancel", tr("Cancel"), partial(self._turn, None))
            if picked := [colour for colour in COLOURS if colour in self._picked]:
                yield Offer("accept", tr("OK"), partial(self._become, self._picking, picked), tone="primary")
        else:
            yield Offer("several", tr("Several exchanges"), partial(self._turn, "stand"))
            yield Offer("role_base", tr("Base"), partial(self._turn, "base"), tr("slips and rows"))
            yield Offer(
                "role_site", tr("Building site"), partial(self._choose_role, "site"), tr("floors and roofs")
            )
            yield Offer("role_board", tr("Board"), partial(self._choose_role, "board"), tr("for a projector"))
            yield Offer("role_master", tr("Master"), lead, tr("take over"))

    def _small_keys(self) -> Iterator[Offer]:
        routes: tuple[Route, ...] = () if self._picking else ("practice", "pads")
        yield from (Offer(f"go_{one}", route_name(one), partial(self.shell.open, one)) for one in routes)
        if not self._picking:
            yield Offer(
                "fromPhones", tr("Get the game from the phones"), partial(ask_old_address, self.shell)
            )

    def _load(self) -> None:
        """The newest file says which game was being played, and whether as its master."""
        journals = sorted(
            (read_file(self.desk, path) for path in self._on_stick), key=lambda one: -one.label.wall_ms
        )
        Arrival(self.desk, journals).merge()
        if journals[0].label.master:
            become(self.app, "master")
        self.shell.go_home()

    def _join(self) -> None:
        """Whoever has looked at "Prepare a game" first is a master with no game, and a master takes no code."""
        self.app.change_profile(role=None)
        self.shell.go_home()
        self.shell.open("join")

    def _turn(self, picking: Role | None) -> None:
        self._picking, self._picked = picking, set()

    def _become(self, role: Role, colours: list[Colour]) -> None:
        if role != "master":
            leave_gutters(self.app, colours if role == "stand" else ())
        become(self.app, role, colours)
        self.app.sync.dismiss_superseded()
        self.shell.go_home()

    @action
    def choose_colour(self, colour: Colour) -> None:
        if self._picking:
            self._picked ^= {colour}
        else:
            self._become("stand", [colour])

    @action
    def use(self, name: str) -> None:
        take([*self._keys(), *self._small_keys()], name)

    def _choose_role(self, role: Role) -> None:
        state = self.desk.state
        if role == "master" and self.app.sync.needs_consent():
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
