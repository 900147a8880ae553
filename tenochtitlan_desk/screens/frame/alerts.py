"""What wants a person's attention now. It lies over the header, one at a time, so it covers no key of a trade."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk.play import FIRST_STOPPED
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.rules.attention import NOW, Finding
from tenochtitlan_desk.rules.evaluation.warnings import due_signal
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.frame.dialogs import Option
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.parts.note_text import answer_text, message_text
from tenochtitlan_desk.wording import clock_text, finding_text, tr


@dataclass(frozen=True)
class _Alert:
    id: str
    text: str
    options: Sequence[Option]
    urgent: bool = False


class AlertView(Struct, frozen=True):
    id: str
    text: str
    options: list[str]
    urgent: bool
    more: str


class Alerts:
    """`interrupting` gives the leader's findings that must not wait, each with its remedies."""

    def __init__(self, app: App, interrupting: Callable[[], list[tuple[Finding, list[Offer]]]]) -> None:
        self._app, self._findings = app, interrupting
        self._seen: set[str] = set()
        """Alerts that were tapped away without an entry."""

    def view(self) -> AlertView | None:
        if not (alerts := self._alerts()):
            return None
        first, more = alerts[0], len(alerts) - 1
        return AlertView(
            id=first.id,
            text=first.text,
            options=[option.text for option in first.options],
            urgent=first.urgent,
            more=f"+{more}" if more else "",
        )

    def answer(self, alert_id: str, index: int) -> None:
        """By id, because another alert may have taken its place under the finger."""
        for alert in self._alerts():
            if alert.id == alert_id and index < len(alert.options):
                alert.options[index].choose()

    def _alerts(self) -> list[_Alert]:
        if self._app.desk.state is None:
            return []
        if self._app.profile.role == "master":
            alerts = [*self._unsure_signal(), *self._signal(), *self._interrupting()]
        else:
            alerts = [*self._unsure_signal(), *self._own_request(), *self._messages(), *self._answers()]
        return [alert for alert in alerts if alert.id not in self._seen]

    def _interrupting(self) -> Iterator[_Alert]:
        for finding, remedies in self._findings():
            options = [Option(offer.text, offer.deed) for offer in remedies[:2]]
            if len(options) < 2:
                options.insert(
                    0, Option(tr("Later") if options else tr("OK"), partial(self._seen.add, finding.key))
                )
            text = finding_text(finding, self._app.desk.game.rules)
            yield _Alert(finding.key, text, options, finding.treatment.urgency == NOW)

    def _signal(self) -> Iterator[_Alert]:
        desk = self._app.desk
        reading = desk.clock.reading()
        if reading is None or not (reading.running and reading.confirmed):
            return
        due = due_signal(desk.game.rules, reading.elapsed_ms)
        if due and (signal := banner_for(due.phase)):
            text = tr("In {n} s: {signal}", n=-(-due.in_ms // 1000), signal=signal.title)
            name = f"signal/{reading.setting}/{due.phase}"
            yield _Alert(name, text, [Option(tr("OK"), partial(self._seen.add, name))])

    def _unsure_signal(self) -> Iterator[_Alert]:
        """Only where the signal stops this station's own work."""
        desk, activity = self._app.desk, FIRST_STOPPED.get(self._app.profile.role or "")
        reading, signal = desk.clock.reading(), banner_for(desk.phase)
        if self._app.profile.role == "master" and any(map(desk.game.city_counts, COLOURS)):
            return  # The counting has begun, so the game is over whatever the clock says.
        if reading and signal and not reading.confirmed and activity and desk.is_stopped(activity):
            options = [
                Option(tr("Go on anyway"), desk.clock.overrule),
                Option(tr("The time is right"), desk.confirm_time),
            ]
            left = clock_text(time_left_ms(desk))
            yield _Alert(
                "time", tr("{signal} Is {time} left right?", signal=signal.title, time=left), options
            )

    def _own_request(self) -> Iterator[_Alert]:
        sync = self._app.sync
        step, options = sync.state.master_request, [Option(tr("Cancel"), sync.stop_asking)]
        match step:
            case "idle":
                return
            case "looking":
                text = tr("Looking for this game's master …")
            case "asking":
                text = tr("The master is in reach, and is being asked to hand over …")
            case "declined":
                text, options = tr("The master keeps its role."), [Option(tr("OK"), sync.stop_asking)]
            case "out_of_reach":
                text = tr("The master is no longer in reach.")
                options.append(Option(tr("Take over"), partial(become, self._app, "master")))
        yield _Alert(step, text, options)

    def _messages(self) -> Iterator[_Alert]:
        intercom = self._app.intercom
        for message in reversed(intercom.notes.unread(self._app.desk.device)):
            text = tr("Leader: {text}", text=message_text(message.event))
            yield _Alert(message.id, text, [Option(tr("Got it"), partial(intercom.answer, message.id))])

    def _answers(self) -> Iterator[_Alert]:
        intercom, desk = self._app.intercom, self._app.desk
        for call in intercom.calls_of(desk.device):
            if intercom.notes.progress(call.id, desk.game.master) == "answered":
                done = Option(tr("OK"), partial(intercom.close_notes, call.id))
                yield _Alert(call.id, answer_text(call.event.need), [done])
