"""The week before: will phones work with this laptop here? One phone is led through the steps that show it."""

from collections.abc import Callable

from msgspec import Struct

from tenochtitlan_desk.device.diagnostics.bug_report import save_bug_report
from tenochtitlan_desk.device.diagnostics.checkup import Check, check_hosts
from tenochtitlan_desk.device.diagnostics.phone_checks import check_firewall, step_text
from tenochtitlan_desk.device.phones.network_check import STEPS, NetworkCheck, Outcome, outcomes
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.qr_code import QrCode, qr_code
from tenochtitlan_desk.screens.phones import network_help
from tenochtitlan_desk.screens.phones.phone_help import PATIENCE_MS, Status, joining_text
from tenochtitlan_desk.wording import explain, tr

_SILENT_S = 5


class _View(Struct, frozen=True):
    answer: Status
    checks: list[Check]
    steps: list[tuple[str, bool]]
    code: QrCode | None
    instruction: str
    trying: bool
    leave: str
    paper_offered: bool


class NetworkCheckPage(Page):
    """A check lasts as long as its page."""

    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._phones = self.app.phones
        self._check: NetworkCheck | None = None
        self._since_ms = self.desk.world.steady_ms()

    def title(self) -> str:
        return tr("Network check")

    def view(self) -> _View:
        phones, check = self._phones, self._check
        outcome = check.outcome if check else next(reversed(outcomes(self.desk)), None)
        seen = outcome.seen if outcome else ()
        url = check and not check.outcome.passed and check.url
        return _View(
            answer=self._answer(outcome),
            checks=[check_firewall(phones.firewall(), got_through=phones.got_through), self._address()],
            steps=[(step_text(step), step in seen) for step in STEPS],
            code=qr_code(url) if url else None,
            instruction=self._instruction(),
            trying=check is not None,
            leave=tr("Next") if outcome and outcome.passed else tr("Later"),
            paper_offered=check is None and not self.desk.game.has_begun,
        )

    def _address(self) -> Check:
        phones, title = self._phones, tr("Address")
        if phones.trouble:
            return Check(title, "bad", explain(Refusal(phones.trouble)))
        if (adapter := phones.adapter) is None:
            return Check(title, "open", tr("The way in for phones is closed."))
        if (usable := check_hosts([adapter.host])).verdict == "bad":
            return Check(title, "bad", usable.found)
        found = " · ".join(filter(None, [adapter.host, adapter.name]))
        return Check(title, "good" if adapter.host == phones.reached_at else "open", found)

    def _answer(self, outcome: Outcome | None) -> Status:
        """An earlier check says nothing of another network, or of rules that have changed since."""
        phones, check, firewall = self._phones, self._check, self._phones.firewall()
        if self._address().verdict == "bad":
            return Status(tr("Not yet: phones cannot reach this laptop. Tap Wi-Fi."), "warning")
        if firewall and firewall.stands_in_the_way and not phones.got_through:
            return Status(tr("Probably not: the firewall is in the way. Tap Firewall."), "warning")
        if outcome and outcome.passed and phones.adapter and outcome.host == phones.adapter.host:
            return Status("✓ " + tr("Yes: {phone} has passed every step here.", phone=outcome.phone), "good")
        if check is None:
            return Status(tr("Will phones work with this laptop here? Try one."))
        if check.outcome.twice:
            text = tr(
                "The phone has joined as a second device: its browser forgets. Use the camera app, and no "
                "private tab."
            )
            return Status(text, "warning")
        if check.silent_s >= _SILENT_S:
            return Status(
                tr("{phone} has been silent for {n} s.", phone=check.outcome.phone, n=check.silent_s)
            )
        if check.device:
            return Status(tr("{phone} is connected.", phone=check.outcome.phone))
        if self.desk.world.steady_ms() - self._since_ms >= PATIENCE_MS:
            return Status(tr("No phone has joined. Tap Help."), "warning")
        return Status(tr("Waiting for a phone. If Windows asks about the firewall, allow the access."))

    def _instruction(self) -> str:
        if self._check is None:
            return tr(
                "It takes ten minutes, one phone and the Wi-Fi of the game. The phone books in a practice "
                "game of its own, and your game stays as it is. If you can, try an iPhone and an Android phone."
            )
        outcome = self._check.outcome
        if outcome.passed:
            return tr("Done. Tap “End the check”, and try another phone if you like.")
        if "joined" not in outcome.seen:
            return joining_text()
        if "booked" not in outcome.seen:
            return tr("On the phone: open the station, confirm the count and book a purchase.")
        again = (
            tr("Not seen yet: opening without Wi-Fi. Once more:") + "\n" if "arrived" in outcome.seen else ""
        )
        return again + tr(
            "1. Switch the phone's Wi-Fi off and book twice.\n2. Lock it for a minute, then quit the browser.\n"
            "3. Scan this code again and book once more.\n4. Switch Wi-Fi on. The ticks come then."
        )

    def may_leave(self, leave: Callable[[], None]) -> None:
        if self._check and self._check.device and not self._check.outcome.passed:
            text = tr("The steps that were seen stay in the log.")
            self.shell.confirm(tr("End the check?"), text, tr("End the check"), leave)
        else:
            leave()

    def close(self) -> None:
        if self._check:
            self._phones.check = self._check = None

    @action
    def begin(self) -> None:
        if self._phones.check:
            raise Refusal("phone_trial_running")
        self._phones.open()
        self._phones.check = self._check = NetworkCheck(self.app, tr("Network check"))
        self._since_ms = self.desk.world.steady_ms()

    @action
    def end(self) -> None:
        self.may_leave(self.close)

    @action
    def use_paper(self) -> None:
        from tenochtitlan_desk.screens.planning.plan import PlanPage

        self.shell.show(plan := PlanPage(self.shell), replace=True)
        plan.choose_device("paper")

    @action
    def leave(self) -> None:
        self.shell.back()

    @action
    def explain_firewall(self) -> None:
        network_help.ways_past_the_firewall(self.shell)

    @action
    def explain_wifi(self) -> None:
        network_help.ways_to_a_wifi(self.shell)

    @action
    def explain(self) -> None:
        network_help.causes(self.shell)

    @action
    def offer_addresses(self) -> None:
        network_help.offer_addresses(self.shell)

    @action
    def save_log(self) -> None:
        report = save_bug_report(self.app, self.view().checks, self.shell.host.usual_folder("documents"))
        self.shell.tell(tr("The log is saved: {file}", file=report))
