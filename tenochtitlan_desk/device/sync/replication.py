"""Joins a desk to its links. No sockets and no threads: time comes from the desk's world, frames go to a `Wire`.

To drive it, call `opened`, `received` and `closed` as things happen and `tick` twice a second. `later` must run
its argument soon, but not inside the call: a tap only hands its entry to the wire for the master.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.phones.register import Register
from tenochtitlan_desk.device.profile import Profile
from tenochtitlan_desk.device.sync.game_selection import GameSelection
from tenochtitlan_desk.device.sync.heartbeat import adopt_clock, expect_setting, own_clock, own_status
from tenochtitlan_desk.device.sync.master_request import MasterRequest
from tenochtitlan_desk.device.sync.receipts import Receipts
from tenochtitlan_desk.device.sync.roster import Roster
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.events import ClockSet, MasterTaken
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.link import Link, Report
from tenochtitlan_desk.sync.messages import Ack, Batch, Beat, Clock, PinList
from tenochtitlan_desk.sync.pins import Pin, Pins, merged, paired_devices
from tenochtitlan_desk.sync.status import Status

log = logging.getLogger(__name__)


class Owner(Protocol):
    """The part of a `Station` that sharing needs."""

    desk: Desk
    profile: Profile

    def change_profile(self, **changes: Any) -> None: ...


class Wire(Protocol):
    def send(self, link: int, frame: bytes) -> None: ...

    def hang_up(self, link: int, code: Code | None) -> None:
        """`code` is that of a refusal, or empty for a link that fell silent."""


@dataclass
class Peer:
    device: str
    run: str
    dialled: bool
    link: Link
    status: Status | None = None
    clock: Clock | None = None


class Replication:
    def __init__(self, owner: Owner, wire: Wire, later: Callable[[Callable[[], None]], None]) -> None:
        self._owner, self._wire, self._later = owner, wire, later
        self.desk = desk = owner.desk
        self.peers: dict[int, Peer] = {}
        self.pins: Pins = desk.local.get("pins", tuple[Pin, ...], ())
        self.roster = Roster(desk)
        self.phones = Register(desk)
        self.receipts = Receipts(desk)
        self.game_selection = GameSelection(desk, self.receipts)
        self.master_request = MasterRequest(desk.world)
        self.hardware = Status()
        """Battery and addresses, filled in by whoever can know them."""
        self.on_change: Callable[[], None] = lambda: None
        self._source: Peer | None = None
        self._due = self._report_due = self._ended = False
        desk.listeners.append(self._desk_changed)

    def opened(self, link: int, device: str, *, run: str = "", dialled: bool = False) -> None:
        end = Link(self.desk.history, self.desk.world.steady_ms(), self._is_another_game)
        self.peers[link] = Peer(device, run, dialled, end)
        self.flush(report=True)

    def closed(self, link: int) -> None:
        if self.peers.pop(link, None):
            self._save(now=True)
            self.flush()

    def received(self, link: int, frame: bytes) -> None:
        if (peer := self.peers.get(link)) is None:
            return
        try:
            message = peer.link.receive(frame, self.desk.world.steady_ms(), partial(self._store, peer))
        except Refusal as refusal:
            self._hang_up(link, refusal.code)
            return
        if isinstance(message, Beat):
            self._take_beat(peer, message)
        elif isinstance(message, PinList):
            with suppress(Refusal):  # The next beat shows the difference again.
                self.set_pins(merged(self.pins, message.pins))
        self.flush(report=not isinstance(message, Batch | Ack))

    def tick(self) -> None:
        now = self.desk.world.steady_ms()
        for link in [link for link, peer in self.peers.items() if peer.link.is_silent(now)]:
            self._hang_up(link, None)
        self.flush(report=True)
        self._save()

    def end(self) -> None:
        self._save(now=True)
        self._ended = True
        self.desk.listeners.remove(self._desk_changed)

    def set_pins(self, pins: Pins) -> None:
        """Stores the list and closes the links of removed devices."""
        self.desk.local.set("pins", pins)
        self.pins = pins
        removed = {pin.device for pin in pins} - paired_devices(pins)
        for link in [link for link, peer in self.peers.items() if peer.device in removed]:
            self._hang_up(link, "peer_removed")

    @property
    def is_master(self) -> bool:
        return self._owner.profile.role == "master"

    @property
    def master(self) -> Peer | None:
        """The linked master: that of our game before that of another, then the latest to take the role."""
        members = self.desk.state.game.members if self.desk.state else ()
        masters = {
            (status.game in members, status.claim, peer.device, link): peer
            for link, peer in self.peers.items()
            if (status := peer.status) and status.role == "master" and not self._is_superseded(peer, status)
        }
        return masters[max(masters)] if masters and not self.is_master else None

    @property
    def statuses(self) -> dict[str, Status]:
        """What each linked device last said."""
        return {peer.device: peer.status for peer in self.peers.values() if peer.status}

    def master_in_reach_of(self, game: Game) -> Status | None:
        """The status of the linked device that leads this game."""
        for peer in self.peers.values():
            status = peer.status
            leads = status and status.role == "master" and status.game in game.members
            if status and leads and not self._is_superseded(peer, status):
                return status
        return None

    def flush(self, *, report: bool = False) -> None:
        """Draws the consequences of what has changed, and sends what is due."""
        if self._ended:
            return
        try:
            self._settle_role_and_game()
        except Refusal as refusal:
            log.debug("Role and game stay for now: %s", refusal)
        said = self._report() if self.peers and (report or self._report_due) else None
        self._due = self._report_due = False
        for link in list(self.peers):
            self._send(link, said)
        self.on_change()

    def _is_another_game(self, member: str) -> bool:
        """False for the current game, and for the journals beside the games, such as calls and messages."""
        game, state = self.desk.game_index.find(member), self.desk.state
        return game is not None and state is not None and game.id != state.game.id

    def _send(self, link: int, said: Report | None = None) -> None:
        for frame in self.peers[link].link.frames(self.desk.world.steady_ms(), said):
            self._wire.send(link, frame)

    def _settle_role_and_game(self) -> None:
        leading = self.master_in_reach_of(self.desk.state.game) if self.desk.state else None
        if self.master_request.is_granted(leading):
            games.take_master(self.desk)
            self._owner.change_profile(role="master", colours=())
            leading = None
        is_master = self.is_master
        if is_master:
            self.master_request.withdraw()
        if not self.game_selection.keeps_master_role(is_master, may_take=leading is None) and is_master:
            self._owner.change_profile(role=None)
        if (master := self.master) and master.status:
            if master.link.held is not None:
                self.receipts.master_holds(master.device, master.link.held)
            self.game_selection.follow(master.device, master.status.game)

    def _is_superseded(self, peer: Peer, status: Status) -> bool:
        state = self.desk.state
        taken = state.latest(MasterTaken) if state and status.game in state.game.members else None
        return taken is not None and taken.entry.device != peer.device and taken.entry.lamport >= status.claim

    def _desk_changed(self, entries: Sequence[Entry]) -> None:
        self.game_selection.notice(entries)
        self.phones.notice(entries)
        for link, peer in self.peers.items():
            if peer is not self._source:
                peer.link.offer(entries)
                if entries and peer.status and peer.status.role == "master":
                    self._send(link)
        self._report_due |= not entries or entries[-1].kind == ClockSet.__name__
        if not self._due:
            self._due = True
            self._later(self._flush_if_due)

    def _flush_if_due(self) -> None:
        if self._due:
            self.flush()

    def _store(self, peer: Peer, entries: Sequence[Entry]) -> bool:
        if entries and peer.status and entries[-1].device == peer.device:
            expect_setting(self.desk, entries[-1], peer.clock)
        try:
            self._source = peer
            self.desk.merge(entries)
        except Refusal:  # The desk shows the failed write, and the peer repeats the batch.
            return False
        finally:
            self._source = None
        # Hashing as the entries come spares the next beat a long pause.
        for key in {(entry.game, entry.stream) for entry in entries}:
            stream = self.desk.history.streams[key]
            stream.running_hash(stream.head)
        return True

    def _take_beat(self, peer: Peer, beat: Beat) -> None:
        peer.status, peer.clock = beat.status, beat.clock
        self.roster.hear(peer.device, beat.status)
        strangers = self._known() - {self.desk.device, *(p.device for p in self.peers.values())}
        for other in beat.others:
            if other.device in strangers:
                self.roster.hear(other.device, other.status, other.age_ms)
        if beat.clock:
            adopt_clock(self.desk, beat.clock, peer.link.round_trip_ms, from_master=peer is self.master)

    def _known(self) -> set[str]:
        return {*paired_devices(self.pins), *self.phones.phones, *self.phones.removed}

    def _report(self) -> Report:
        profile = self._owner.profile
        status = self.master_request.stated_in(own_status(self.desk, profile, self.receipts, self.hardware))
        others = self.roster.relayed(self._known()) if profile.role == "master" else ()
        return Report(status=status, pins=self.pins, clock=own_clock(self.desk), others=others)

    def _hang_up(self, link: int, code: Code | None) -> None:
        self._wire.hang_up(link, code)
        self.closed(link)

    def _save(self, *, now: bool = False) -> None:
        with suppress(Refusal):  # Both are only ever too cautious when stale.
            self.receipts.save()
            self.roster.save(now=now)
