"""`app.intercom`: this device's calls and messages.

They are entries, so they wait on the disk while there is no link, and arrive once however often they are sent.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from tenochtitlan_desk.device.sync.replication import Owner
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.intercom import events as ev
from tenochtitlan_desk.rules.intercom.notes import Call, Message, Notes, Progress
from tenochtitlan_desk.rules.refusal import Refusal


class Intercom:
    """`later` must run its argument soon, but not inside the call."""

    def __init__(self, owner: Owner, later: Callable[[Callable[[], None]], None]) -> None:
        self._owner, self._desk, self._later = owner, owner.desk, later
        self._members: frozenset[str] = frozenset()
        self._channels: set[str] = set()
        self._notes: Notes | None = None
        self._sent_to_boards: dict[str, tuple[str, str]] = {}
        self.on_browser_boards: dict[str, str] = {}
        """The id of the message that each is known to show. A browser's board writes no entry, not even a receipt."""
        self._desk.listeners.append(self._desk_changed)

    @property
    def notes(self) -> Notes:
        """Those of the current game. Only a new note folds them again; a trade does not."""
        members = self._desk.state.game.members if self._desk.state else frozenset()
        if self._notes is None or members != self._members:
            self._members, self._channels = members, set(map(ev.channel_of, members))
            self._notes = Notes(self._desk.history.counting(self._channels))
        return self._notes

    def calls_of(self, device: str) -> list[Call]:
        return [call for call in self.notes.open_calls(self._desk.game) if call.entry.device == device]

    def unanswered_calls(self) -> list[Call]:
        """For the master, the oldest first."""
        calls, own = self.notes.open_calls(self._desk.game), self._desk.device
        return [call for call in calls if self.notes.progress(call.id, own) != "answered"]

    def answered_calls(self) -> list[tuple[Call, Progress]]:
        """For the master: how far each answer has come. It counts as read once the caller has closed the call."""
        notes, own = self.notes, self._desk.device
        going_on = {call.id for call in notes.open_calls(self._desk.game)}
        found: list[tuple[Call, Progress]] = []
        for call in notes.all_calls:
            if notes.progress(call.id, own) != "answered":
                continue
            if not notes.unconfirmed_answer(call, own):
                found.append((call, "arrived" if call.id in going_on else "answered"))
            elif call.id in going_on:
                found.append((call, "under_way"))
        return found

    def hear_board(self, device: str, seen: str, tag: str) -> None:
        """A browser's board holds the picture `seen`, and is about to be sent the picture `tag`."""
        last_tag, message = self._sent_to_boards.get(device, ("", ""))
        self._sent_to_boards[device] = tag, self.notes.on_board.id if self.notes.on_board else ""
        if seen == last_tag and self.on_browser_boards.get(device, "") != message:
            self.on_browser_boards[device] = message
            self._desk.notify()

    def call(self, need: ev.Need) -> None:
        """Calling again changes nothing until the leader has answered. After that it is a new call."""
        role = self._owner.profile.role
        if role != "stand" and role != "base" and role != "site":
            raise Refusal("only_stations_call")
        profile = self._owner.profile
        first, *others = profile.colours if role == "stand" and profile.colours else (profile.colour,)
        made = (
            ev.CallMade(need, role)
            if role == "site"
            else ev.CallMade(need, role, first, others=tuple(others))
        )
        same = [call.id for call in self.calls_of(self._desk.device) if call.event == made]
        if all(self.notes.progress(call, self._desk.game.master) == "answered" for call in same):
            self._write([*map(ev.NoteClosed, same), made])

    def send(
        self, devices: Sequence[str], *, board: bool = False, phrase: ev.Phrase | None = None, text: str = ""
    ) -> None:
        text = " ".join(text.split())
        if self._owner.profile.role != "master":
            raise Refusal("only_master_sends")
        if not devices and not board:
            raise Refusal("no_recipient")
        if not phrase and not text:
            raise Refusal("message_empty")
        if len(text) > ev.LONGEST_MESSAGE:
            raise Refusal("message_too_long", most=ev.LONGEST_MESSAGE)
        self._write([ev.MessageSent(phrase=phrase, text=text, devices=tuple(devices), board=board)])

    def give_posts(self, *given: ev.PostGiven) -> None:
        if self._owner.profile.role != "master":
            raise Refusal("only_master_sends")
        self._write(given)

    def confirm_arrival(self, note: str) -> None:
        self._write([ev.NoteArrived(note)])

    def answer(self, note: str) -> None:
        self._write([ev.NoteAnswered(note)])

    def close_notes(self, *notes: str) -> None:
        self._write(map(ev.NoteClosed, notes))

    def confirm_arrivals(self) -> None:
        """Tells the senders which of their notes are here. After a failed write the next tick tries again."""
        notes, own = self.notes, self._desk.device
        new = [note.id for note in self._for_us() if own not in notes.arrived[note.id]]
        if self._desk.state and (master := self._desk.state.master) != own:
            new += filter(None, (notes.unconfirmed_answer(call, master) for call in self.calls_of(own)))
        if new:
            with suppress(Refusal):
                self._write(map(ev.NoteArrived, new))

    def end(self) -> None:
        self._desk.listeners.remove(self._desk_changed)

    def _for_us(self) -> Sequence[Call | Message]:
        notes, role = self.notes, self._owner.profile.role
        if role == "master":
            return notes.calls
        if role == "board":
            return [notes.on_board] if notes.on_board else []
        return notes.unread(self._desk.device)

    def _write(self, events: Iterable[ev.IntercomEvent]) -> None:
        reading = self._desk.clock.reading()
        with self._desk.writing(ev.channel_of(self._desk.game.game.id)) as draft:
            for event in events:
                draft.add(event, game_ms=reading.elapsed_ms if reading else None)

    def _desk_changed(self, entries: Sequence[Entry]) -> None:
        if any(entry.game in self._channels for entry in entries):
            self._notes = None
            self._later(self._confirm_if_running)

    def _confirm_if_running(self) -> None:
        if self._desk_changed in self._desk.listeners:
            self.confirm_arrivals()
