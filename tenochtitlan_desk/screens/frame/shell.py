"""The frame of a window: which page is shown, the header, notices, banners and dialogs."""

import importlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal

from tenochtitlan_desk import wording
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.gui.view_model import ViewModel
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Choice, Dialog, Option
from tenochtitlan_desk.screens.frame.header import Header, header
from tenochtitlan_desk.screens.frame.page import Page, action
from tenochtitlan_desk.screens.frame.phase_banner import Banner, PhaseBanner
from tenochtitlan_desk.wording import tr

_NOTICE_MS = 5_000
_WHERE = {
    "base": "districts.district_base",
    "final_count": "districts.final_count",
    "site": "districts.site",
    "clock": "master.clock",
    "devices": "master.devices",
    "findings": "master.findings",
    "journal": "master.journal",
    "master": "master.master",
    "pad_crib": "pads.pad_crib",
    "pad_log": "pads.pad_log",
    "pad_sheet": "pads.pad_sheet",
    "pads": "pads.pads",
    "backups": "rescue.backups",
    "sheets": "rescue.sheets",
    "stick": "rescue.stick",
    "board": "results.board",
    "ceremony": "results.ceremony",
    "afterwards": "results.evaluation",
    "balance": "setup.balance",
    "checkup": "setup.checkup",
    "games": "setup.games",
    "link": "setup.link",
    "menu": "setup.menu",
    "new_game": "setup.new_game",
    "printing": "setup.printing",
    "welcome": "setup.welcome",
    "overview": "stand.overview",
    "practice": "stand.practice",
    "stand": "stand.stand",
    "till": "stand.till",
    "trades": "stand.trades",
}


class Notice(Struct, frozen=True):
    text: str
    bad: bool


class _View(Struct, frozen=True):
    header: Header
    framed: bool
    can_go_back: bool
    notice: Notice | None
    banner: Banner | None


class Shell(ViewModel):
    """`home` fixes the first page, as for a second window; otherwise it follows the device's role."""

    page_shown = Signal(str, QObject)
    dialog_shown = Signal(str, QObject)
    profile_changed = Signal()
    closing = Signal()

    def __init__(self, station: Station, home: str | None = None) -> None:
        super().__init__()
        self.shell = self
        self.station = station
        self.last_folder = Path.home()
        self.pages: list[tuple[str, Page]] = []
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self._home = home
        self._signals = PhaseBanner(station.desk)
        self._profile = station.profile
        self._situation: tuple[str | None, str | None] = (None, None)
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.update)
        self._rest_until = 0.0
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.hide_notice)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        self._phase: object = None
        station.desk.listeners.append(self.update_soon)
        station.network.listeners.append(self.update_soon)

    @property
    def page(self) -> Page:
        return self.pages[-1][1]

    @property
    def page_name(self) -> str:
        return self.pages[-1][0]

    def view(self) -> _View:
        covered = self.page.busy() or self.dialog is not None or not self.page.framed
        banner = None if covered else self._signals.banner
        return _View(
            header=header(self.page),
            framed=self.page.framed,
            can_go_back=len(self.pages) > 1,
            notice=self.notice,
            banner=banner,
        )

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Surrounds whatever a person sets off."""
        self.notice = None
        was_busy = self.page.busy()
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal)
        except OSError as error:
            self.refuse(Refusal("system_refused", cause=error))
        if self.page.busy() and not was_busy:
            self._signals.dismiss()
        self.update()

    def refuse(self, refusal: Refusal) -> None:
        state = self.station.desk.state
        self.notice = Notice(wording.explain(refusal, state.rules if state else None), True)
        self._notice_timer.stop()
        self.update_soon()

    def tell(self, text: str) -> None:
        """Good news, which goes away by itself."""
        self.notice = Notice(text, False)
        self._notice_timer.start()
        self.update_soon()

    def ask(self, dialog: Dialog) -> None:
        before, self.dialog = self.dialog, dialog
        dialog.refresh()
        self.dialog_shown.emit(dialog.screen, dialog)
        if before:
            before.deleteLater()

    def confirm(
        self, title: str, text: str, yes: str, choose: Callable[[], object], *, danger: bool = False
    ) -> None:
        self.ask(Choice(self, title, text, [Option(yes, choose, "danger" if danger else "primary")]))

    def dismiss(self, dialog: Dialog | None) -> None:
        if dialog is not None and dialog is self.dialog:
            self.dialog = None
            self.dialog_shown.emit("", None)
            dialog.deleteLater()

    def open(self, name: str, *, replace: bool = False, **arguments: object) -> None:
        """Shows the page `name`: class `NamePage` in gui/pages/name.py, drawn by ui/screens/Name.qml."""
        self._show([*self.pages[: -1 if replace else None], (name, self._build(name, **arguments))])

    def go_home(self) -> None:
        station = self.station
        name = self._home or station.profile.role or "welcome"
        if station.desk.state is None and name != "welcome":
            name = "new_game" if name == "master" else "link"
        self._situation = station.profile.role, station.desk.state.game.id if station.desk.state else None
        self._show([(name, self._build(name))])

    def has_moved(self) -> bool:
        """A game that was joined to another is still the same game to the person at the screen."""
        (role, game), state = self._situation, self.station.desk.state
        return role != self.station.profile.role or game not in (state.game.members if state else (None,))

    def _build(self, name: str, **arguments: object) -> Page:
        kind: type[Page] = getattr(
            importlib.import_module(f"tenochtitlan_desk.screens.{_WHERE[name]}"),
            f"{_camel(_WHERE[name].split('.')[1])}Page",
        )
        if kind.needs_game and self.station.desk.state is None:
            raise Refusal("no_game")
        return kind(self, **arguments)

    def _show(self, pages: list[tuple[str, Page]]) -> None:
        before, self.pages = self.pages, pages
        self.dismiss(self.dialog)
        if pages:
            self.page.refresh()
            self.refresh()
            self.draw_page()
        for shown in before:
            if shown not in pages:
                shown[1].close()
                shown[1].deleteLater()

    def draw_page(self) -> None:
        self.page_shown.emit(
            _WHERE[self.page_name].split(".")[0]
            + "/"
            + (self.page.screen or _camel(_WHERE[self.page_name].split(".")[1])),
            self.page,
        )

    def update(self) -> None:
        """Brings the screen up to date now. Another game or role leads back to the first page."""
        self._later.stop()
        if not self.pages:
            return
        began = time.perf_counter()
        if self._profile != self.station.profile:
            self._profile = self.station.profile
            self.profile_changed.emit()
        if self.has_moved():
            self.go_home()
        self._signals.watch()
        self.page.refresh()
        if self.dialog:
            self.dialog.refresh()
        self.refresh()
        self._rest_until = began + (time.perf_counter() - began) * 4

    def update_soon(self, _: Sequence[Entry] = ()) -> None:
        """For changes from outside. However many arrive, redrawing takes at most a quarter of the time."""
        if not self._later.isActive():
            self._later.start(max(round((self._rest_until - time.perf_counter()) * 1000), 0))

    def _tick(self) -> None:
        desk = self.station.desk
        reading = desk.clock.reading()
        before, self._phase = self._phase, reading and (desk.phase, reading.confirmed)
        if before != self._phase or self.page.live:
            self.update()
        else:
            self.refresh()

    def close(self) -> None:
        self._ticker.stop()
        self._notice_timer.stop()
        self.station.desk.listeners.remove(self.update_soon)
        self.station.network.listeners.remove(self.update_soon)
        self._show([])

    @action(str)
    def go(self, name: str) -> None:
        if name != self.page_name:
            self.open(name)

    @action()
    def show_links(self) -> None:
        self.go("devices" if self.station.profile.role == "master" else "link")

    @action()
    def back(self) -> None:
        if len(self.pages) > 1:
            self.page.may_leave(lambda: self._show(self.pages[:-1]))

    @action(str)
    def show_colour(self, colour: str) -> None:
        self.station.change_profile(colour=colour)

    @action()
    def hide_notice(self) -> None:
        self._notice_timer.stop()

    @action()
    def hide_banner(self) -> None:
        self._signals.dismiss()

    @action()
    def quit(self) -> None:
        if self._home:
            self.closing.emit()
        else:
            text = tr("Everything booked stays saved. The next start continues here.")
            self.confirm(tr("Close the program?"), text, tr("Close program"), self.closing.emit, danger=True)


def _camel(name: str) -> str:
    return name.title().replace("_", "")
