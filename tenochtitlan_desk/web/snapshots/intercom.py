"""A phone's own calls, and the leader's messages that it has not read."""

from msgspec import Struct

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.intercom.events import Need, Phrase
from tenochtitlan_desk.rules.intercom.notes import Progress


class Call(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`answer` is the id of the leader's answer, until the phone has said that it is there."""

    id: str
    need: Need
    progress: Progress
    answer: str = ""


class Message(Struct, frozen=True, kw_only=True):
    id: str
    phrase: Phrase | None
    text: str
    arrived: bool


def calls(app: App, device: str) -> list[Call]:
    notes, master = app.intercom.notes, app.desk.device
    return [
        Call(
            id=call.id,
            need=call.event.need,
            progress=notes.progress(call.id, master),
            answer=notes.unconfirmed_answer(call, master),
        )
        for call in app.intercom.calls_of(device)
    ]


def messages(app: App, device: str) -> list[Message]:
    notes = app.intercom.notes
    return [
        Message(
            id=one.id, phrase=one.event.phrase, text=one.event.text, arrived=device in notes.arrived[one.id]
        )
        for one in notes.unread(device)
    ]
