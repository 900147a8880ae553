"""One end of a link. Both ends run the same code, whoever dialled.

What must stay true:
- A batch is acknowledged only after `store` has returned, and counts as held by the peer only after that.
- One batch at most is under way, so the receiver's pace sets the sender's.
- Any frame may be lost, doubled or late. Batches are repeated until acknowledged; for everything else, each
  beat carries hashes of the frontier and the pin list, and a difference makes both sides state theirs again.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.history import History, StreamKey
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync import frontier, pins
from tenochtitlan_desk.sync.messages import (
    PROTOCOL,
    Ack,
    Batch,
    Beat,
    Clock,
    Frontier,
    Message,
    PinList,
    frame_of,
    read_message,
)
from tenochtitlan_desk.sync.status import RelayedStatus, Status

BEAT_MS = 2_000
SILENCE_MS = 7_000
REPEAT_MS = 3_000
BATCH_ENTRIES = 100
BATCH_CHARACTERS = 65_536
MOST_UNASKED = 300
UNASKED_WINDOW_MS = 5_000


class Report(Struct, frozen=True):
    """What this device has to say in a beat."""

    status: Status
    pins: pins.Pins
    clock: Clock | None = None
    others: tuple[RelayedStatus, ...] = ()


class Link:
    def __init__(self, history: History, now_ms: int, may_wait: Callable[[str], bool]) -> None:
        """Entries of a game that `may_wait` go only while there are no others, so that play is not held up."""
        self.held: dict[StreamKey, int] | None = None
        """How far the peer has each stream on its disk; None until it has said."""
        self.round_trip_ms: int | None = None
        """That of the latest beat."""
        self._history, self._may_wait = history, may_wait
        self._unsent: deque[Entry] = deque()
        self._waiting: deque[Entry] = deque()
        self._batch: Batch | None = None
        self._batches = self._batch_sent_ms = self._last_received = 0
        self._acks: list[Message] = []
        self._owes_frontier = self._owes_beat = True
        self._their_beat: tuple[int, int] | None = None
        self._their_pins: str | None = None
        self._said: tuple[Status, pins.Pins, object] | None = None
        self._beat_sent_ms = self._heard_ms = self._window_ms = now_ms
        self._unasked = 0

    def offer(self, entries: Iterable[Entry]) -> None:
        """Entries that are new on this device, and did not come over this link."""
        for entry in entries:
            (self._waiting if self._may_wait(entry.game) else self._unsent).append(entry)

    def is_silent(self, now_ms: int) -> bool:
        return now_ms - self._heard_ms > SILENCE_MS

    def receive(self, frame: bytes, now_ms: int, store: Callable[[Sequence[Entry]], bool]) -> Message:
        """After a `Refusal` the link is to be closed. `store` says whether the entries are on disk."""
        message = read_message(frame)
        self._heard_ms = now_ms
        if not self._is_paced(message):
            self._count_unasked(now_ms)
        match message:
            case Frontier():
                self.held = frontier.agreed(self._history, message.heads)
                self._offer_all_beyond(self.held)
            case Batch():
                self._last_received = max(self._last_received, message.number)
                self._peer_holds(message.entries)
                if store(message.entries):
                    self._acks.append(Ack(PROTOCOL, message.number))
            case Ack() if self._batch and self._batch.number == message.number:
                self._peer_holds(self._batch.entries)
                self._batch = None
            case Beat():
                self._take_beat(message, now_ms)
        return message

    def frames(self, now_ms: int, report: Report | None = None) -> list[bytes]:
        """What is to be sent now. Beats go out only with a `report`."""
        messages, self._acks = self._acks, []
        if self._owes_frontier:
            self._owes_frontier = False
            messages.append(Frontier(PROTOCOL, frontier.heads_of(self._history)))
        if self._batch is None and (self._unsent or self._waiting):
            self._batch, self._batch_sent_ms = self._next_batch(), now_ms - REPEAT_MS
        if self._batch and now_ms - self._batch_sent_ms >= REPEAT_MS:
            self._batch_sent_ms = now_ms
            messages.append(self._batch)
        if report:
            messages += self._reports(now_ms, report)
        return [frame_of(message) for message in messages]

    def _reports(self, now_ms: int, report: Report) -> list[Message]:
        messages: list[Message] = []
        their_pins, self._their_pins = self._their_pins, None
        if their_pins is not None and their_pins != pins.summary_of(report.pins):
            messages.append(PinList(PROTOCOL, report.pins))
        saying = report.status, report.pins, report.clock and (report.clock.setting, report.clock.confirmed)
        if self._said and self._said[1] != report.pins and not messages:
            messages.append(PinList(PROTOCOL, report.pins))
        if self._owes_beat or saying != self._said or now_ms - self._beat_sent_ms >= BEAT_MS:
            self._owes_beat, self._said, self._beat_sent_ms = False, saying, now_ms
            echo = self._their_beat[0] + now_ms - self._their_beat[1] if self._their_beat else None
            summary = "" if self._batch else frontier.summary_of(frontier.heads_of(self._history))
            pinned = pins.summary_of(report.pins)
            messages.append(
                Beat(
                    v=PROTOCOL,
                    sent_ms=now_ms,
                    echo_ms=echo,
                    frontier=summary,
                    pins=pinned,
                    status=report.status,
                    clock=report.clock,
                    others=report.others,
                )
            )
        return messages

    def _take_beat(self, beat: Beat, now_ms: int) -> None:
        self._owes_beat |= self._their_beat is None  # So that the peer can measure the round trip at once.
        self._their_beat, self._their_pins = (beat.sent_ms, now_ms), beat.pins
        self.round_trip_ms = None if beat.echo_ms is None else max(now_ms - beat.echo_ms, 0)
        if beat.frontier:
            if beat.frontier == frontier.summary_of(frontier.heads_of(self._history)):
                first_word, self.held = self.held is None, self._history.frontier()
                if first_word:  # Equal frontiers say nothing about entries behind a gap.
                    self._offer_all_beyond(self.held)
            elif beat.echo_ms is not None:  # Else the frontier that opened the link is still on its way.
                self._owes_frontier = True

    def _offer_all_beyond(self, held: dict[StreamKey, int]) -> None:
        self._unsent.clear()
        self._waiting.clear()
        self.offer(frontier.lacking(self._history, held))

    def _next_batch(self) -> Batch:
        entries: list[Entry] = []
        characters = 0
        queue = self._unsent or self._waiting
        while queue and len(entries) < BATCH_ENTRIES and characters < BATCH_CHARACTERS:
            entries.append(queue.popleft())
            characters += len(entries[-1].body)
        self._batches += 1
        return Batch(PROTOCOL, self._batches, entries)

    def _peer_holds(self, entries: Iterable[Entry]) -> None:
        if (held := self.held) is not None:
            for entry in entries:
                if held.get((entry.game, entry.stream), 0) == entry.seq - 1:
                    held[entry.game, entry.stream] = entry.seq

    def _is_paced(self, message: Message) -> bool:
        """Whether the message is a step of the exchange of batches, which may run at any speed."""
        if isinstance(message, Batch):
            return message.number > self._last_received and bool(message.entries)
        return isinstance(message, Ack) and self._batch is not None and self._batch.number == message.number

    def _count_unasked(self, now_ms: int) -> None:
        if now_ms - self._window_ms >= UNASKED_WINDOW_MS:
            self._window_ms, self._unasked = now_ms, 0
        self._unasked += 1
        if self._unasked > MOST_UNASKED:
            raise Refusal("peer_flooding")
