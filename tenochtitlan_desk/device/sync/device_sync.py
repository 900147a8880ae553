"""`app.sync`: everything that screens and commands do with other devices.

Read `state`, and append to `listeners` to hear when it changes. No method waits for the network. All run on the
desk's thread, and may raise a `Refusal`.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec.structs import replace

from tenochtitlan_desk.desk.trading import request_count
from tenochtitlan_desk.device.phones.attendance import gone_home
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.device.sync.authors import dismiss_author
from tenochtitlan_desk.device.sync.device_list import last_master, list_devices
from tenochtitlan_desk.device.sync.network_bridge import NetworkBridge
from tenochtitlan_desk.device.sync.replication import Owner
from tenochtitlan_desk.device.sync.state import REMOVED, SyncState
from tenochtitlan_desk.network.address import EVERYWHERE, Address, parse_address
from tenochtitlan_desk.network.thread import CallSoon
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.fold.history import StreamKey
from tenochtitlan_desk.rules.phones import BOARD, Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.pins import without_device
from tenochtitlan_desk.sync.status import Status


class DeviceSync:
    def __init__(self, owner: Owner, folder: Path, options: NetworkOptions, call_soon: CallSoon) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._desk, self._folder, self._discovery = owner.desk, folder, options.discovery
        self._listen = parse_address(options.listen) if options.listen else EVERYWHERE
        self._bridge = NetworkBridge(owner, call_soon, self._publish)
        self._replication, self._pairing = self._bridge.replication, self._bridge.pairing
        self.phone_register = self._replication.phones
        if options.connect:
            self._bridge.errors.call(self._peer_address(options.connect))
        self._started = self._alone = False
        self.state = self._describe()

    def open_pairing(self) -> None:
        """On the master: shows `state.code` for 15 minutes or 5 wrong tries. Any number of devices may use it."""
        if not self._bridge.is_master:
            raise Refusal("only_master_pairs")
        self._check_working()
        self._pairing.show_code(self._desk.world.steady_ms())
        self._bridge.refresh()

    def pair(self, code: str, address: str | None = None) -> None:
        """On any other device: looks for the master that shows `code`, and lets that master call.

        If the master cannot be called, the leader types one of this device's `state.addresses` into `dial`.
        """
        if self._bridge.is_master:
            raise Refusal("master_shows_code")
        self._check_working()
        where = self._peer_address(address) if address else None
        self._pairing.use_code(code, where, self._desk.world.steady_ms())
        self._bridge.refresh()

    def close_pairing(self) -> None:
        """Withdraws the code, ends a search, or clears the outcome of one."""
        self._pairing.end("idle")
        self._bridge.refresh()

    def dial(self, address: str) -> None:
        """Calls a typed address until a link stands, pairing first while that is open. See `state.calls`."""
        self._bridge.errors.call(self._peer_address(address))
        self._bridge.refresh()

    def stop_dialling(self, address: str) -> None:
        self._bridge.errors.answered([str(parse_address(address))])
        self._bridge.refresh()

    def remove(self, device: str) -> None:
        """Closes the device's links and refuses it, here and on every other device, until it pairs again.

        One that is known to hold something stays in the list. Removing it again does without that.
        """
        if (known := self.state.device(device)) is None:
            raise Refusal("device_unknown")
        for colour, gutter in self._desk.state.gutters.items() if self._desk.state else ():
            if gutter.holder and gutter.holder.device == device and not gutter.count_request:
                request_count(self._desk, colour)  # Nobody will say any more what becomes of its stock.
        if known.phone:
            self.phone_register.remove(device)
        elif known.paired and known.role != REMOVED:
            self._replication.set_pins(without_device(self._replication.pins, device))
        else:
            dismiss_author(self._desk, device)
        self._replication.flush(report=True)

    def accept_game(self) -> None:
        """Moves to `state.other_game`. The own trades stay in theirs, which the master can join to its own."""
        self._replication.game_selection.accept()
        self._publish()

    def decline_game(self) -> None:
        self._replication.game_selection.decline()
        self._publish()

    def dismiss_superseded(self) -> None:
        self._replication.game_selection.note_superseded(None)
        self._publish()

    def is_led(self, game: Game) -> bool:
        """Whether another device leads the game and is in reach."""
        return self._replication.master_in_reach_of(game) is not None

    def check_not_led(self, game: Game) -> None:
        """Before any step that would take the role from the game's master."""
        if self.is_led(game):
            raise Refusal("master_in_reach")

    def needs_consent(self) -> bool:
        """Whether the current game's master is in reach or, before the network has started, may turn out to be."""
        if (state := self._desk.state) is None:
            return False
        master = self.state.device(state.master or "")
        return self.is_led(state.game) or (not self._started and master is not None and master.paired)

    def ask_for_master_role(self) -> None:
        """The device becomes the master when the present one agrees. See `state.master_request`.

        If asked before the network has started, it also does when no link comes about.
        """
        self._replication.master_request.ask(just_started=not self._started)
        self._replication.flush(report=True)

    def stop_asking(self) -> None:
        if self._replication.master_request.step != "idle":
            self._replication.master_request.withdraw()
            self._replication.flush(report=True)

    def answer_candidate(self, device: str, *, agreed: bool) -> None:
        if device in self.state.candidates:
            self._replication.master_request.answer(self._replication.statuses[device], agreed=agreed)
            self._replication.flush(report=True)

    def note_file(self, author: str, frontier: Mapping[StreamKey, int]) -> None:
        """Call after merging a journal file that the device `author` wrote.

        Own entries in the master's file no longer wait. On the master, a file is a contact with its author.
        """
        if self._desk.state and self._desk.state.master == author != self._desk.device:
            self._replication.receipts.master_held(author, frontier)
        elif self._bridge.is_master and author and author != self._desk.device:
            contact = self._replication.roster.contacts.get(author)
            self._replication.roster.hear(author, contact.status if contact else Status())
        self._replication.tick()

    def hear_phone(self, device: str, status: Status) -> None:
        """A phone has called. Screens learn of it at once if that is news, and else with the next tick."""
        self._replication.roster.hear(device, status, whole=True)
        known = self.state.device(device)
        if known is None or not known.in_reach or known.unsaved != status.unsaved:
            self._publish()

    def make_room_for_phone(self, seat: Seat, origin: str) -> None:
        """In a full register the phone that went home first gives way. It delivers what it has if it scans again.

        A board holds nothing, so any that is out of reach may give way to another. A television at which
        a new address was typed comes as a new browser, and so takes the place of one that is silent at an old address.
        """
        register, contacts = self.phone_register, self._replication.roster.contacts
        rivals, is_full = register.rivals_for(seat), register.is_full(seat)
        gone = gone_home(self._desk, rivals, contacts) if is_full else []
        if seat == BOARD:
            away = (d for d in self.state.devices if d.id in rivals and not d.in_reach)
            longest_first = [d.id for d in sorted(away, key=lambda d: -(d.age_s or 0))]
            gone += [one for one in longest_first if is_full or rivals[one].joins[-1].origin != origin]
        for device in gone[:1]:
            register.remove(device, made_room=True)

    def say_practising(self, practising: bool) -> None:
        """The next beat tells the leader."""
        self._replication.hardware = replace(self._replication.hardware, practising=practising)

    def go_on_alone(self) -> None:
        """A device that was removed books on until it is started again. A stick can carry that."""
        self._alone = True
        self._publish()

    def start(self) -> None:
        """From now on the network runs whenever the device is the master, is paired or is pairing."""
        self._started = True
        self._replication.master_request.start_looking()
        self._bridge.start(self._folder, self._listen, self._discovery)

    def tick(self) -> None:
        self._bridge.tick()

    def close(self) -> None:
        self._bridge.close()

    def _check_working(self) -> None:
        if self._bridge.broken:
            raise Refusal(self._bridge.broken)

    def _peer_address(self, text: str) -> Address:
        address = parse_address(text)
        if address.port == 0 or address.host == EVERYWHERE.host:
            raise Refusal("bad_address", address=text)
        if self._listen.is_loopback and not address.is_loopback:
            raise Refusal("loopback_only", address=text)
        if str(address) in self._replication.hardware.addresses:
            raise Refusal("own_address", address=text)
        return address

    def _publish(self) -> None:
        if (state := self._describe()) != self.state:
            self.state = state
            for listener in list(self.listeners):
                listener()

    def _describe(self) -> SyncState:
        bridge, replication, secret = self._bridge, self._replication, self._pairing.secret
        devices = list_devices(replication)
        trades, entries = (0, 0) if bridge.is_master else replication.receipts.waiting()
        led = self._desk.state.game.members if self._desk.state and bridge.is_master else ()
        deaf: Code | None = (
            "listen_failed" if bridge.ready and not bridge.ready.port and not replication.peers else None
        )
        return SyncState(
            addresses=replication.hardware.addresses,
            port=bridge.ready.port if bridge.ready else 0,
            pairing=self._pairing.step,
            code=secret.code if secret and secret.shown else "",
            pairing_trouble=self._pairing.trouble,
            devices=devices,
            master=None if bridge.is_master else last_master(replication, devices),
            master_in_reach=replication.master is not None,
            waiting_trades=trades,
            waiting_entries=entries,
            other_game=replication.game_selection.other_game,
            asking=replication.game_selection.asking,
            stopped=replication.game_selection.asking or (bridge.removed and not self._alone),
            superseded_by=replication.game_selection.superseded_by,
            master_request=replication.master_request.step,
            candidates=replication.master_request.candidates(replication.statuses, led),
            calls=bridge.errors.calls,
            refusals=bridge.errors.refusals,
            trouble=bridge.broken or ("removed" if bridge.removed else bridge.errors.lasting) or deaf,
        )
