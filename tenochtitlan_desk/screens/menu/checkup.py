"""The device check, and the log for a bug report."""

from msgspec import Struct

from tenochtitlan_desk import __version__
from tenochtitlan_desk.device.diagnostics.bug_report import save_bug_report
from tenochtitlan_desk.device.diagnostics.checkup import (
    Check,
    check_links,
    check_machine,
    check_phone,
    check_screen,
    check_touch,
)
from tenochtitlan_desk.device.diagnostics.phone_checks import check_firewall, check_trial
from tenochtitlan_desk.device.phones.network_check import outcomes
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.wording import tr, trn


class _View(Struct, frozen=True):
    checks: list[Check]
    summary: str
    leads: bool


class CheckupPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._felt = False
        self._saved = ""
        self._measure()

    def _measure(self) -> None:
        self._machine = check_machine(self.app.folder, self.app.options)
        display = self.shell.host.display()
        self._screen = check_screen(display.width, display.height, display.scale)
        self._touchable = display.touchable

    def title(self) -> str:
        return tr("Device check")

    def view(self) -> _View:
        touch = check_touch(present=self._touchable, felt=self._felt)
        links = check_links(self.app.sync.state, lambda device: device_title(self.app, device))
        checks = [touch, self._screen, *self._machine, *links]
        phones = self.app.phones
        if self.app.profile.role in (None, "master"):
            if firewall := phones.firewall():
                checks.insert(0, check_firewall(firewall, got_through=phones.got_through))
            checks += map(check_trial, outcomes(self.desk)[-2:])
            checks.append(check_phone(leads=phones.leads, got_through=phones.got_through))
        bad = sum(check.verdict == "bad" for check in checks)
        verdict = trn("{n} problem", "{n} problems", bad) if bad else tr("No problem found")
        return _View(
            checks=checks, summary=self._saved or f"{verdict} · Version {__version__}", leads=phones.leads
        )

    @action
    def feel_finger(self) -> None:
        self._felt = True

    @action
    def check_again(self) -> None:
        self._saved = ""
        self._measure()
        self.shell.tell(tr("Checked again."))

    @action
    def connect_device(self) -> None:
        self.shell.show_links()

    @action
    def try_phone(self) -> None:
        self.app.phones.open()
        self.shell.open("network_check")

    @action
    def save_log(self) -> None:
        report = save_bug_report(self.app, self.view().checks, self.shell.host.usual_folder("documents"))
        self._saved = tr("The log is saved: {file}", file=report)
