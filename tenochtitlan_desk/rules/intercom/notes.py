"""The fold of a game's channel: which calls and messages there are, and how far each has come."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from tenochtitlan_desk.rules.entry import Entry, Record, by_order, order_of
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.intercom import events as ev
from tenochtitlan_desk.rules.kinds import body_of

Call = Record[ev.CallMade]
Message = Record[ev.MessageSent]
Progress = Literal["under_way", "arrived", "answered"]


class Notes:
    """`calls` and `messages` are in order, and leave out what was closed."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        calls: list[Call] = []
        messages: list[Message] = []
        closed: set[str] = set()
        self._posts: dict[str, Record[ev.PostGiven]] = {}
        self.arrived: dict[str, set[str]] = defaultdict(set)
        """For each note, the devices that have it."""
        self._answered: dict[str, dict[str, str]] = defaultdict(dict)
        """For each note, the id of each device's answer."""
        for entry in sorted(entries, key=order_of):
            match event := body_of(entry):
                case ev.CallMade():
                    calls.append(Record(entry, event))
                case ev.MessageSent():
                    messages.append(Record(entry, event))
                case ev.PostGiven():
                    self._posts[event.device] = Record(entry, event)
                case ev.NoteArrived():
                    self.arrived[event.note].add(entry.device)
                case ev.NoteAnswered():
                    self._answered[event.note].setdefault(entry.device, entry.id)
                case ev.NoteClosed():
                    closed.add(event.note)
        self.all_calls = calls
        """With those that were closed."""
        self.calls = [call for call in calls if call.id not in closed]
        self.messages = [message for message in messages if message.id not in closed]
        latest = next((message for message in reversed(messages) if message.event.board), None)
        self.on_board = latest if latest and latest.id not in closed else None
        """A message for the board replaces the one before it, and stays until the leader takes it off."""

    def progress(self, note: str, device: str | None) -> Progress:
        """How far a note has come at one recipient. A call's recipient is the present master."""
        if device in self._answered[note]:
            return "answered"
        return "arrived" if device in self.arrived[note] else "under_way"

    def unconfirmed_answer(self, call: Call, master: str | None) -> str:
        """The id of the master's answer, until the caller's device has said that it is there."""
        answer = self._answered[call.id].get(master or "", "")
        return "" if call.entry.device in self.arrived[answer] else answer

    def post_to_take(self, device: str) -> Record[ev.PostGiven] | None:
        """The post that the leader last gave the device, until it has gone there."""
        given = self._posts.get(device)
        return given if given and device not in self.arrived[given.id] else None

    def open_calls(self, state: GameState) -> list[Call]:
        """A stand's call for gold ends when its till is topped up."""
        return [call for call in self.calls if not _got_gold(state, call)]

    def unread(self, device: str) -> list[Message]:
        return [
            message
            for message in self.messages
            if device in message.event.devices and self.progress(message.id, device) != "answered"
        ]


def _got_gold(state: GameState, call: Call) -> bool:
    event = call.event
    gutters = event.colours if (event.need, event.role) == ("gold", "stand") else ()
    return any(by_order(one) > by_order(call) for colour in gutters for one in state.gutters[colour].top_ups)
