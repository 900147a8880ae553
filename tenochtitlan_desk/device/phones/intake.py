"""Which of a phone's entries the master takes. A tablet is trusted with any entry; a phone only with its seats'."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.phones.register import Phone
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.history import Stream
from tenochtitlan_desk.rules.intercom.events import IntercomEvent, NoteClosed, channel_of
from tenochtitlan_desk.rules.kinds import body_of, event_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

LARGEST_JUMP = 1_000_000
"""How far a phone's counter may be ahead. It is ahead after working offline, and of a master that was restored."""
MOST_HELD = 50_000
MOST_STREAMS = 2_000


class Intake:
    """Sorts one request's entries into `taken` and `rejected`, and stores nothing. `held` are the phone's streams."""

    def __init__(self, desk: Desk, phone: Phone, held: Mapping[str, Stream]) -> None:
        self._desk, self._phone, self._seats = desk, phone, phone.delivers_for
        self._held = held
        self._last = {name: stream.entries[stream.head] for name, stream in held.items() if stream.head}
        self._room = MOST_HELD - sum(stream.head for stream in held.values())
        self._channels = {channel_of(member) for game in desk.game_index.games for member in game.members}
        self._highest = desk.history.lamport + LARGEST_JUMP
        self.taken: dict[str, Entry] = {}
        self.rejected: dict[str, tuple[int, Code]] = {}
        """By stream, the sequence at which it stops and why."""

    def sort(self, entries: Sequence[Entry], written: Mapping[str, int]) -> None:
        for entry in entries:
            if entry.stream in self.rejected:
                continue
            try:
                if self._is_next(entry, written.get(entry.stream, 0)):
                    self._check_event(entry)
                    self.taken[entry.id] = self._last[entry.stream] = entry
            except Refusal as refusal:
                self.rejected[entry.stream] = entry.seq, refusal.code

    def knows(self, game: str) -> bool:
        return game in self._channels or self._desk.game_index.find(game) is not None

    def _is_next(self, entry: Entry, written: int) -> bool:
        """False for what is held already, and for what follows entries that the phone has yet to send again."""
        device, last = self._phone.device, self._last.get(entry.stream)
        if entry.device != device or not is_stream_of(device, entry.stream):
            raise Refusal("phone_entry_foreign")
        head = last.seq if last else 0
        if entry.seq <= head:
            if entry != self.taken.get(entry.id) and not self._holds(entry):
                raise Refusal("phone_entry_differs")
            return False
        if not self.knows(entry.game) or (last and last.game != entry.game):
            raise Refusal("phone_entry_other_game")
        if head + 1 < entry.seq <= min(written, MOST_HELD):
            return False
        if (
            entry.seq != head + 1
            or not (last.lamport if last else 0) <= entry.lamport <= self._highest
            or len(self.taken) >= self._room
            or (last is None and len(self._last) >= MOST_STREAMS)
        ):
            raise Refusal("phone_entry_counter")
        return True

    def _holds(self, entry: Entry) -> bool:
        return entry.stream in self._held and self._held[entry.stream].holds(entry)

    def _check_event(self, entry: Entry) -> None:
        event = body_of(entry)
        if not isinstance(event, IntercomEvent if entry.game in self._channels else ev.Event):
            raise Refusal("phone_entry_unreadable")
        seats = [seat for seat in self._seats if seat.may_write(event)]
        if isinstance(event, ev.StepUndone):
            step = self._event_at(entry.game, event.entry)
            if isinstance(step, ev.CityCounted):  # A counter may withdraw a count that came on a sheet too.
                step = replace(step, sheet="")
            # After a rescue, what was undone may have been lost with the laptop. The rest of the stream must follow.
            if step or not any(join.rescued for join in self._phone.joins):
                seats = [seat for seat in seats if step and seat.may_write(step)]
        if not seats or (isinstance(event, NoteClosed) and not event.note.startswith(f"{entry.device}-")):
            raise Refusal("phone_entry_forbidden")
        # Everyone who books in the shift later copies this number, and a sheet must still be able to top it.
        if not 0 <= getattr(event, "after_sheet", 0) <= self._highest:
            raise Refusal("phone_entry_counter")

    def _event_at(self, game: str, entry_id: str) -> ev.Event | None:
        if entry_id in self.taken:
            return event_of(self.taken[entry_id])
        place, found = re.fullmatch(r"(.+):([1-9][0-9]{0,15})", entry_id), self._desk.game_index.find(game)
        for member in found.members if found and place else ():
            assert place is not None
            stream = self._desk.history.streams.get((member, place[1]))
            if stream and int(place[2]) in stream.entries:
                return event_of(stream.entries[int(place[2])])
        return None


def is_stream_of(device: str, stream: str) -> bool:
    return re.fullmatch(rf"{device}-[0-9a-f]{{8}}", stream) is not None
