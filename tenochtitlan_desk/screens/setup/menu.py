"""Everything that a device offers beside its main screen."""

from msgspec import Struct

from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.wording import tr


class _Group(Struct, frozen=True):
    title: str
    items: list[tuple[Route, str]]


class _View(Struct, frozen=True):
    groups: list[_Group]
    full_screen: bool


def _master_groups() -> list[_Group]:
    return [
        _Group(
            tr("Before"),
            [
                ("games", tr("Games")),
                ("balance", tr("Balance")),
                ("printing", tr("Print kit")),
                ("devices", tr("Devices")),
                ("phones", tr("Phones")),
            ],
        ),
        _Group(
            tr("During"),
            [
                ("clock", tr("Clock")),
                ("board", tr("Board")),
                ("stations", tr("Stations")),
                ("journal", tr("Journal")),
                ("findings", tr("Findings")),
            ],
        ),
        _Group(
            tr("After"),
            [
                ("final_count", tr("Final count")),
                ("ceremony", tr("Ceremony")),
                ("evaluation", tr("Evaluation")),
            ],
        ),
        _Group(
            tr("In need"),
            [
                ("stick", tr("USB stick")),
                ("sheets", tr("Paper sheets")),
                ("backups", tr("Backups")),
                ("link", tr("Connection")),
            ],
        ),
    ]


def _helper_groups() -> list[_Group]:
    return [
        _Group(
            tr("Game"),
            [
                ("overview", tr("All exchanges")),
                ("clock", tr("Clock")),
                ("final_count", tr("Final count")),
                ("practice", tr("Practise")),
            ],
        ),
        _Group(
            tr("Data"),
            [
                ("link", tr("Connection")),
                ("stick", tr("USB stick")),
                ("games", tr("Games")),
                ("backups", tr("Backups")),
            ],
        ),
    ]


class MenuPage(Page):
    needs_game = False

    def title(self) -> str:
        return tr("Menu")

    def view(self) -> _View:
        profile = self.station.profile
        groups = _master_groups() if profile.role == "master" else _helper_groups()
        device = _Group(tr("Device"), [("welcome", tr("Change role")), ("checkup", tr("Device check"))])
        return _View([*groups, device], profile.full_screen)

    @action
    def show(self, route: Route) -> None:
        self.shell.open(route, replace=True)

    @action
    def switch_language(self) -> None:
        self.station.change_profile(language="en" if self.station.profile.language == "de" else "de")

    @action
    def switch_full_screen(self) -> None:
        self.station.change_profile(full_screen=not self.station.profile.full_screen)

    @action
    def quit(self) -> None:
        self.shell.quit()
