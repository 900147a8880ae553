"""The header's key for the intercom, and the question that it opens on a station."""

from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.evaluation.warnings import low_tills
from tenochtitlan_desk.rules.intercom.events import NEEDS
from tenochtitlan_desk.rules.intercom.notes import Call, Progress
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.parts.note_text import answer_text, need_text, progress_text
from tenochtitlan_desk.wording import tr, trn


class IntercomKey(Struct, frozen=True):
    text: str
    detail: str = ""
    tone: Literal["plain", "good", "warning", "danger"] = "plain"


def intercom_key(app: App) -> IntercomKey | None:
    """None on a device that has nobody to call."""
    desk, role = app.desk, app.profile.role
    if desk.state is None or role in (None, "board"):
        return None
    if role == "master":
        tills = low_tills(desk.state) if desk.phase != Phase.ENDED else ()
        waiting = len(app.intercom.unanswered_calls()) + len(tills)
        if waiting:
            return IntercomKey(tr("Messages"), trn("{n} alert", "{n} alerts", waiting), "danger")
        if any(progress == "under_way" for _, progress in app.intercom.answered_calls()):
            return IntercomKey(tr("Messages"), tr("answer waits"), "warning")
        return IntercomKey(tr("Messages"))
    if not app.sync.state.paired:
        return None
    progress = {_progress(app, call) for call in app.intercom.calls_of(desk.device)}
    if "under_way" in progress:
        return IntercomKey(tr("Call"), progress_text("under_way"), "warning")
    return IntercomKey(tr("Call"), progress_text("arrived"), "good") if progress else IntercomKey(tr("Call"))


def call_choice(app: App) -> Choice:
    intercom = app.intercom
    calls = intercom.calls_of(app.desk.device)
    options = [Option(need_text(need), partial(intercom.call, need)) for need in NEEDS]
    if calls:
        ids = [call.id for call in calls]
        options.append(Option(tr("Take the call back"), lambda: intercom.close_notes(*ids), "plain"))
    return Choice(tr("Call the leader"), partial(_calls_text, app), options)


def _calls_text(app: App) -> str:
    lines = []
    for call in app.intercom.calls_of(app.desk.device):
        need, progress = call.event.need, _progress(app, call)
        lines.append(
            f"{need_text(need)}: {answer_text(need) if progress == 'answered' else progress_text(progress)}"
        )
    if not app.sync.state.master_in_reach:
        lines.append(tr("No connection. The call waits until there is one. If it is urgent, send someone."))
    return "\n".join(lines)


def _progress(app: App, call: Call) -> Progress:
    return app.intercom.notes.progress(call.id, app.desk.game.master)
