"""The leader's side of the intercom: sending messages, and what has become of calls and messages."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.sync.state import KnownDevice
from tenochtitlan_desk.rules.intercom.events import LONGEST_MESSAGE, PHRASES, Phrase
from tenochtitlan_desk.rules.intercom.notes import Call, Message, Progress
from tenochtitlan_desk.screens.attention.attention import till_findings
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_name, device_title, role_text
from tenochtitlan_desk.screens.parts.note_text import (
    board_message,
    call_text,
    message_text,
    phrase_text,
    progress_text,
)
from tenochtitlan_desk.screens.parts.trade_text import when
from tenochtitlan_desk.wording import finding_text, tr

ALL, BOARD = "*all", "*board"
_MOST_SHOWN = 30
_MOST_ANSWERS = 4


class _Recipient(Struct, frozen=True):
    id: str
    title: str
    detail: str


class _Row(Struct, frozen=True):
    """`key` names what a tap does to the note: it answers a call, or takes a message back."""

    id: str
    text: str
    detail: str
    tone: Literal["plain", "good", "warning"]
    key: str


class _View(Struct, frozen=True):
    recipients: list[_Recipient]
    recipient: str
    phrases: list[tuple[Phrase, str]]
    phrase: Phrase | None
    text: str
    longest: int
    ready: bool
    rows: list[_Row]


class MessagesPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._recipient, self._text = ALL, ""
        self._phrase: Phrase | None = None

    def title(self) -> str:
        return tr("Messages")

    def _paired(self, *, boards: bool) -> list[KnownDevice]:
        devices = self.app.sync.state.devices
        return [d for d in devices if d.paired and d.role and (d.role == "board") == boards]

    def view(self) -> _View:
        state, intercom = self.desk.game, self.app.intercom
        stations = [
            _Recipient(d.id, role_text(state.rules, d.role, d.colours), device_name(self.app, d.id))
            for d in self._paired(boards=False)
        ]
        tills = [
            _Row(id=till.subject, text=finding_text(till, state.rules), detail="", tone="warning", key="")
            for till in till_findings(state)
        ]
        on_board = intercom.notes.on_board if board_message(self.app) else None
        messages = [m for m in intercom.notes.messages if m.event.devices or m == on_board]
        return _View(
            recipients=[
                _Recipient(ALL, tr("All stations"), ""),
                _Recipient(BOARD, tr("Board"), ""),
                *stations,
            ],
            recipient=self._recipient,
            phrases=[(phrase, phrase_text(phrase)) for phrase in PHRASES],
            phrase=self._phrase,
            text=self._text,
            longest=LONGEST_MESSAGE,
            ready=bool(self._phrase or self._text.strip()),
            rows=[
                *map(self._call_row, intercom.unanswered_calls()),
                *(self._answer_row(*one) for one in reversed(intercom.answered_calls()[-_MOST_ANSWERS:])),
                *map(self._message_row, reversed(messages[-_MOST_SHOWN:])),
                *tills,
            ],
        )

    def _call_row(self, call: Call) -> _Row:
        return _Row(
            id=call.id,
            text=call_text(self.desk.game.rules, call.event),
            detail=f"{when(call.entry)} · {device_name(self.app, call.entry.device)}",
            tone="warning",
            key=tr("I am coming"),
        )

    def _answer_row(self, call: Call, progress: Progress) -> _Row:
        return _Row(
            id=call.id,
            text=f"{when(call.entry)} · {call_text(self.desk.game.rules, call.event)}",
            detail=f"{tr('I am coming')}: {progress_text(progress)}",
            tone="warning" if progress == "under_way" else "good" if progress == "answered" else "plain",
            key="",
        )

    def _message_row(self, message: Message) -> _Row:
        event, intercom = message.event, self.app.intercom
        devices = [board.id for board in self._paired(boards=True)] if event.board else event.devices
        progress: dict[str, Progress] = {
            device: "arrived"
            if intercom.on_browser_boards.get(device) == message.id
            else intercom.notes.progress(message.id, device)
            for device in devices
        }
        lines = [self._progress_line(device, reached) for device, reached in progress.items()]
        if event.board:
            lines.insert(0, tr("Is on this device's board"))
        read = not event.board and set(progress.values()) == {"answered"}
        return _Row(
            id=message.id,
            text=f"{when(message.entry)} · {message_text(event)}",
            detail="\n".join(lines),
            tone="warning" if "under_way" in progress.values() else "good" if read else "plain",
            key="" if read else tr("Take back"),
        )

    def _progress_line(self, device: str, progress: Progress) -> str:
        return f"{device_title(self.app, device)}: {progress_text(progress)}"

    @action
    def choose_recipient(self, recipient: str) -> None:
        self._recipient = recipient

    @action
    def choose_phrase(self, phrase: Phrase) -> None:
        self._phrase, self._text = None if phrase == self._phrase else phrase, ""

    @action
    def set_text(self, text: str) -> None:
        self._phrase, self._text = None, text

    @action
    def send(self) -> None:
        devices = [d.id for d in self._paired(boards=False) if self._recipient in (ALL, d.id)]
        self.app.intercom.send(devices, board=self._recipient == BOARD, phrase=self._phrase, text=self._text)
        self._phrase, self._text = None, ""

    @action
    def settle(self, note: str) -> None:
        intercom = self.app.intercom
        if any(call.id == note for call in intercom.unanswered_calls()):
            intercom.answer(note)
        elif any(message.id == note for message in intercom.notes.messages):
            intercom.close_notes(note)
