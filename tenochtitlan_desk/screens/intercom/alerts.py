"""What wants a person's attention now. It lies over the header, one at a time, so it covers no key of a trade."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.desk.lateness import FIRST_STOPPED
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation.alerts import due_signal, low_tills
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame.dialogs import Choice, Dialog, Option
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.intercom.note_text import answer_text, call_text, message_text
from tenochtitlan_desk.screens.master.stray_question import ask_about_strays, stray_text
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.trade_text import colour_names
from tenochtitlan_desk.wording import gold_text, tr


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


def till_text(rules: Rules, till: Till) -> str:
    name, gold = colour_names(rules, till.colours), gold_text(till.cash).replace("-", "−")
    if till.cash < 0:
        return tr("Till {name} is below zero: {gold}", name=name, gold=gold)
    return tr("Till {name} is low: {gold}", name=name, gold=gold)


class Alerts:
    def __init__(self, station: Station, ask: Callable[[Dialog], None]) -> None:
        self._station, self._ask = station, ask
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
        if self._station.desk.state is None:
            return []
        if self._station.profile.role == "master":
            alerts = [
                *self._unsure_signal(),
                *self._signal(),
                *self._calls(),
                *self._strays(),
                *self._candidates(),
                *self._tills(),
            ]
        else:
            alerts = [*self._unsure_signal(), *self._own_request(), *self._messages(), *self._answers()]
        return [alert for alert in alerts if alert.id not in self._seen]

    def _noted(self, alert_id: str, text: str, *, urgent: bool = False) -> _Alert:
        return _Alert(alert_id, text, [Option(tr("OK"), partial(self._seen.add, alert_id))], urgent)

    def _signal(self) -> Iterator[_Alert]:
        desk = self._station.desk
        reading = desk.clock.reading()
        if reading is None or not (reading.running and reading.confirmed):
            return
        due = due_signal(desk.game.rules, reading.elapsed_ms)
        if due and (signal := banner_for(due.phase)):
            text = tr("In {n} s: {signal}", n=-(-due.in_ms // 1000), signal=signal.title)
            yield self._noted(f"signal/{reading.setting}/{due.phase}", text)

    def _unsure_signal(self) -> Iterator[_Alert]:
        """Only where the signal stops this station's own work."""
        desk, activity = self._station.desk, FIRST_STOPPED.get(self._station.profile.role or "")
        reading, signal = desk.clock.reading(), banner_for(desk.phase)
        if self._station.profile.role == "master" and any(map(desk.game.city_counts, COLOURS)):
            return  # The counting has begun, so the game is over whatever the clock says.
        if reading and signal and not reading.confirmed and activity and desk.is_stopped(activity):
            options = [
                Option(tr("Go on anyway"), desk.clock.overrule),
                Option(tr("The time is right"), desk.confirm_time),
            ]
            yield _Alert("time", tr("{signal} But the time may be wrong.", signal=signal.title), options)

    def _strays(self) -> Iterator[_Alert]:
        for one in strays.undecided(self._station.desk):
            options = [
                Option(tr("Later"), partial(self._seen.add, one.subject)),
                Option(tr("Decide"), partial(ask_about_strays, self._station, one.subject, self._ask)),
            ]
            yield _Alert(one.subject, stray_text(self._station, one), options, True)

    def _calls(self) -> Iterator[_Alert]:
        intercom = self._station.intercom
        for call in intercom.unanswered_calls():
            options = [
                Option(tr("Later"), partial(self._seen.add, call.id)),
                Option(tr("I am coming"), partial(intercom.answer, call.id)),
            ]
            yield _Alert(call.id, call_text(self._station.desk.game.rules, call.event), options, True)

    def _tills(self) -> Iterator[_Alert]:
        """Once when a till gets low and once when it falls below zero; again after each top-up."""
        desk = self._station.desk
        for till in low_tills(desk.game) if desk.phase != Phase.ENDED else ():
            alert_id = f"till/{desk.game.game.id}/{till.colours[0]}/{len(till.top_ups)}/{till.cash < 0}"
            yield self._noted(alert_id, till_text(desk.game.rules, till), urgent=till.cash < 0)

    def _candidates(self) -> Iterator[_Alert]:
        network = self._station.network
        for device in network.state.candidates:
            title = device_title(self._station, device)
            agree = Option(tr("Hand over"), partial(network.answer_candidate, device, agreed=True), "danger")
            question = Choice(
                tr("Hand the game over to {device}?", device=title),
                tr("This device then stops being the master. Phones must scan a code on the new one."),
                [agree],
            )
            options = [
                Option(tr("Refuse"), partial(network.answer_candidate, device, agreed=False)),
                Option(tr("Hand over"), partial(self._ask, question)),
            ]
            yield _Alert(device, tr("{device} wants to become the master.", device=title), options)

    def _own_request(self) -> Iterator[_Alert]:
        network = self._station.network
        step, options = network.state.handover, [Option(tr("Cancel"), network.stop_asking)]
        match step:
            case "idle":
                return
            case "looking":
                text = tr("Looking for this game's master …")
            case "asking":
                text = tr("The master is in reach, and is being asked to hand over …")
            case "declined":
                text, options = tr("The master keeps its role."), [Option(tr("OK"), network.stop_asking)]
            case "out_of_reach":
                text = tr("The master is no longer in reach.")
                options.append(Option(tr("Take over"), partial(become, self._station, "master")))
        yield _Alert(step, text, options)

    def _messages(self) -> Iterator[_Alert]:
        intercom = self._station.intercom
        for message in intercom.notes.unread(self._station.desk.device):
            text = tr("Leader: {text}", text=message_text(message.event))
            yield _Alert(message.id, text, [Option(tr("Got it"), partial(intercom.answer, message.id))])

    def _answers(self) -> Iterator[_Alert]:
        intercom, desk = self._station.intercom, self._station.desk
        for call in intercom.calls_of(desk.device):
            if intercom.notes.progress(call.id, desk.game.master) == "answered":
                done = Option(tr("OK"), partial(intercom.close_notes, call.id))
                yield _Alert(call.id, answer_text(call.event.need), [done])
