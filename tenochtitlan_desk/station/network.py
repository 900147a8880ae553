"""`station.network`: everything that screens and commands do with other devices.

Read `state`, and append to `listeners` to hear when it changes. No method waits for the network. All run on the
desk's thread, and may raise a `Refusal`.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

from tenochtitlan_desk.lan.address import EVERYWHERE, Address, parse_address
from tenochtitlan_desk.lan.thread import Post
from tenochtitlan_desk.rules.history import StreamKey
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.station.authors import dismiss_author
from tenochtitlan_desk.station.devices import last_master, list_devices
from tenochtitlan_desk.station.network_state import NetworkState
from tenochtitlan_desk.station.profile import NetworkOptions
from tenochtitlan_desk.station.sharing import Owner
from tenochtitlan_desk.station.switchboard import Switchboard
from tenochtitlan_desk.sync.pins import without_device
from tenochtitlan_desk.sync.status import Status


class Network:
    def __init__(self, owner: Owner, folder: Path, options: NetworkOptions, post: Post) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._desk, self._folder, self._discovery = owner.desk, folder, options.discovery
        self._listen = parse_address(options.listen) if options.listen else EVERYWHERE
        self._board = Switchboard(owner, post, self._publish)
        self._sharing, self._pairing = self._board.sharing, self._board.pairing
        if options.connect:
            self._board.troubles.call(self._peer_address(options.connect))
        self.state = self._describe()

    def open_pairing(self) -> None:
        """On the master: shows `state.code` for 15 minutes or 5 wrong tries. Any number of devices may use it."""
        if not self._board.is_master:
            raise Refusal("only_master_pairs")
        self._check_working()
        self._pairing.show_code(self._desk.world.steady_ms())
        self._board.refresh()

    def pair(self, code: str, address: str | None = None) -> None:
        """On any other device: looks for the master that shows `code`, and lets that master call.

        If the master cannot be called, the leader types one of this device's `state.addresses` into `dial`.
        """
        if self._board.is_master:
            raise Refusal("master_shows_code")
        self._check_working()
        where = self._peer_address(address) if address else None
        self._pairing.use_code(code, where, self._desk.world.steady_ms())
        self._board.refresh()

    def close_pairing(self) -> None:
        """Withdraws the code, ends a search, or clears the outcome of one."""
        self._pairing.end("idle")
        self._board.refresh()

    def dial(self, address: str) -> None:
        """Calls a typed address until a link stands, pairing first while that is open. See `state.calls`."""
        self._board.troubles.call(self._peer_address(address))
        self._board.refresh()

    def stop_dialling(self, address: str) -> None:
        self._board.troubles.answered([str(parse_address(address))])
        self._board.refresh()

    def remove(self, device: str) -> None:
        """Closes the device's links and refuses it, here and on every other device, until it pairs again."""
        if (known := self.state.device(device)) is None:
            raise Refusal("device_unknown")
        if known.paired:
            self._sharing.set_pins(without_device(self._sharing.pins, device))
        else:
            dismiss_author(self._desk, device)
        self._sharing.flush(report=True)

    def accept_game(self) -> None:
        """Moves to `state.other_game`. The own trades stay in theirs, which the master can join to its own."""
        self._sharing.following.accept()
        self._publish()

    def decline_game(self) -> None:
        self._sharing.following.decline()
        self._publish()

    def dismiss_superseded(self) -> None:
        self._sharing.following.note_superseded(None)
        self._publish()

    def note_file(self, author: str, frontier: Mapping[StreamKey, int]) -> None:
        """Call after merging a journal file that the device `author` wrote.

        Own entries in the master's file no longer wait. On the master, a file is a contact with its author.
        """
        if self._desk.state and self._desk.state.master == author != self._desk.device:
            self._sharing.receipts.master_held(author, frontier)
        elif self._board.is_master and author and author != self._desk.device:
            contact = self._sharing.roster.contacts.get(author)
            self._sharing.roster.hear(author, contact.status if contact else Status())
        self._sharing.tick()

    def start(self) -> None:
        """From now on the network runs whenever the device is the master, is paired or is pairing."""
        self._board.start(self._folder, self._listen, self._discovery)

    def tick(self) -> None:
        self._board.tick()

    def close(self) -> None:
        self._board.close()

    def _check_working(self) -> None:
        if self._board.broken:
            raise Refusal(self._board.broken)

    def _peer_address(self, text: str) -> Address:
        address = parse_address(text)
        if address.port == 0 or address.host == EVERYWHERE.host:
            raise Refusal("bad_address", address=text)
        if self._listen.is_loopback and not address.is_loopback:
            raise Refusal("loopback_only", address=text)
        if str(address) in self._sharing.hardware.addresses:
            raise Refusal("own_address", address=text)
        return address

    def _publish(self) -> None:
        if (state := self._describe()) != self.state:
            self.state = state
            for listener in list(self.listeners):
                listener()

    def _describe(self) -> NetworkState:
        board, sharing, secret = self._board, self._sharing, self._pairing.secret
        devices = list_devices(sharing)
        trades, entries = (0, 0) if board.is_master else sharing.receipts.waiting()
        deaf = "listen_failed" if board.ready and not board.ready.port and not sharing.peers else ""
        return NetworkState(
            addresses=sharing.hardware.addresses,
            port=board.ready.port if board.ready else 0,
            pairing=self._pairing.step,
            code=secret.code if secret and secret.shown else "",
            pairing_trouble=self._pairing.trouble,
            devices=devices,
            master=None if board.is_master else last_master(sharing, devices),
            master_in_reach=sharing.master is not None,
            waiting_trades=trades,
            waiting_entries=entries,
            other_game=sharing.following.other_game,
            asking=sharing.following.asking,
            superseded_by=sharing.following.superseded_by,
            calls=board.troubles.calls,
            refusals=board.troubles.refusals,
            trouble=board.broken or board.troubles.lasting or deaf,
        )
