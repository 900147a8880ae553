"""The ten-minute check of one phone. A step counts once the master has seen it.

The check is a camp of its own, with one practice game. The master keeps it in memory, and its code names it with
`?check=ID`, for which the phone keeps a separate journal. So no game, no other device and no post that the phone
has is touched. Once the check is over the master takes nothing for it, and the page goes back to the phone's post.

The master sees only requests. So it knows that two trades were booked without Wi-Fi because one request owns up to
both, where a phone in reach sends each at once. It knows that the page was opened anew meanwhile because the
trades of that request lie in two streams, as every page load begins a stream. It cannot see a lock screen.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.events import TradeBooked
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.refusal import Refusal

SEAT = Seat("stand", "blue")
Step = Literal["joined", "booked", "offline", "reopened", "arrived"]
STEPS: tuple[Step, ...] = get_args(Step)
_KEY = "phone_trials"
_MOST_KEPT = 8
_MOST_BACKLOGS = 50


class Outcome(Struct, frozen=True, kw_only=True):
    """`agent` is the browser's `User-Agent`, which names it and its system."""

    wall_ms: int
    phone: str = ""
    agent: str = ""
    host: str = ""
    seen: tuple[str, ...] = ()
    silent_s: int = 0
    """The longest time between two requests."""
    twice: bool = False
    """Whether the same kind of browser joined as a second device, as one does that has lost its storage."""

    @property
    def passed(self) -> bool:
        return set(STEPS) <= set(self.seen)


def outcomes(desk: Desk) -> list[Outcome]:
    """Of the latest checks on this device, oldest first."""
    return desk.local.get(_KEY, list[Outcome], [])


class NetworkCheck:
    def __init__(self, master: App, name: str) -> None:
        desk = master.desk
        self._desk, self._phones = desk, master.phones
        self.id = desk.world.new_id()
        self.app = App(master.folder, LOOPBACK, master.call_soon, desk=Desk.in_memory(desk.world))
        """Answers the phone in the master's place. It is never started, so it opens no socket and no file."""
        games.create_game(self.app.desk, desk.game.rules, name=name, practice=True)
        self.app.take_role("master")
        self._register = self.app.phones.register
        self._earlier_outcomes = outcomes(desk)[1 - _MOST_KEPT :]
        self.outcome = Outcome(wall_ms=desk.world.wall_ms())
        self.device = self._scanned = ""
        """The first phone to join, and the code that it scanned: only that one opens without a network."""
        self._heard_ms = 0
        self._first_trade: Entry | None = None
        self._backlogs: list[dict[str, range]] = []
        self._holds_more = False
        self._keep(self.outcome)

    @property
    def url(self) -> str:
        """The code to show. Empty while there is no address to call."""
        if self._scanned or not (entrance := self._phones.entrance_url()):
            return self._scanned
        return f"{entrance}?check={self.id}#invitation={self.app.phones.invitations.to(SEAT)}"

    @property
    def silent_s(self) -> int:
        return (self._desk.world.steady_ms() - self._heard_ms) // 1000 if self.device else 0

    def hear_join(self, device: str, url: str, host: str, agent: str) -> None:
        agent = "".join(filter(str.isprintable, agent[:300]))
        if not self.device:
            self.device, self._scanned, self._heard_ms = device, url, self._desk.world.steady_ms()
            name = self._register.phones[device].name
            self._keep(replace(self.outcome, phone=name, agent=agent, host=host, seen=("joined",)))
        elif device != self.device and agent == self.outcome.agent and not self.outcome.passed:
            self._keep(replace(self.outcome, twice=True))

    def hear_sync(self, device: str, sent: Sequence[Entry], written: Mapping[str, int]) -> None:
        """After the request's entries were stored."""
        if device != self.device:
            return
        streams = self._register.streams_of(device)
        heads = {name: streams[name].head if name in streams else 0 for name in written}
        lowest = {entry.stream: entry.seq for entry in reversed(sent)}
        backlog = {name: range(lowest.get(name, heads[name] + 1), seq + 1) for name, seq in written.items()}
        if any(backlog.values()):
            self._backlogs = [*self._backlogs[-_MOST_BACKLOGS:], backlog]
        self._holds_more = any(seq > heads[name] for name, seq in written.items())
        trades = [
            entry
            for stream in streams.values()
            for entry in stream.entries.values()
            if entry.kind == TradeBooked.__name__
        ]
        silent_s, self._heard_ms = max(self.outcome.silent_s, self.silent_s), self._desk.world.steady_ms()
        seen = {*self.outcome.seen, *self._steps_in(trades)}
        outcome = replace(self.outcome, seen=tuple(step for step in STEPS if step in seen), silent_s=silent_s)
        if outcome != self.outcome:
            self._keep(outcome)

    def _steps_in(self, trades: Sequence[Entry]) -> set[Step]:
        self._first_trade = self._first_trade or min(trades, key=lambda trade: trade.lamport, default=None)
        steps: set[Step] = {"booked"} if trades else set()
        for backlog in self._backlogs:
            kept = [t for t in trades if t.seq in backlog.get(t.stream, ()) and t != self._first_trade]
            if len(kept) >= 2:
                steps.add("offline")
                if len({trade.stream for trade in kept}) >= 2:
                    steps.add("reopened")
        if "offline" in steps and not self._holds_more:
            steps.add("arrived")
        return steps

    def _keep(self, outcome: Outcome) -> None:
        self.outcome = outcome
        with suppress(Refusal):  # A full disk must not turn the phone's answer into a refusal.
            self._desk.local.set(_KEY, [*self._earlier_outcomes, outcome])
