"""`station.network`: everything that screens and commands do with other devices.

Read `state`, and append to `listeners` to hear when it changes. No method waits for the network. All run on the
desk's thread, and may raise a `Refusal`.
"""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tenochtitlan_desk.lan import news
from tenochtitlan_desk.lan.address import EVERYWHERE, Address, parse_address
from tenochtitlan_desk.lan.plan import Plan, Setup, Target
from tenochtitlan_desk.lan.thread import Lan, Post
from tenochtitlan_desk.rules.history import StreamKey
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.station.devices import known_targets, last_master, list_devices
from tenochtitlan_desk.station.network_state import Call, NetworkState, PeerRefusal
from tenochtitlan_desk.station.pairing_progress import PairingProgress
from tenochtitlan_desk.station.profile import NetworkOptions
from tenochtitlan_desk.station.sharing import Owner, Sharing
from tenochtitlan_desk.sync.pins import paired_devices, with_device, without_device
from tenochtitlan_desk.sync.status import LONGEST_TEXT, Status

log = logging.getLogger(__name__)

MOST_CALLS = 8
MOST_REFUSALS = 20
BATTERY_MS = 30_000


class Network:
    def __init__(self, owner: Owner, folder: Path, options: NetworkOptions, post: Post) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._owner, self._desk, self._folder, self._post = owner, owner.desk, folder, post
        self._listen = parse_address(options.listen) if options.listen else EVERYWHERE
        self._discovery = options.discovery
        self._calls = {self._peer_address(options.connect): ""} if options.connect else {}
        self._pairing = PairingProgress()
        self._lan: Lan | None = None
        self._ready: news.Ready | None = None
        self._hosts: dict[int, str] = {}
        self._refusals: tuple[PeerRefusal, ...] = ()
        self._trouble = ""
        self._started = False
        self._battery_ms = -BATTERY_MS
        self._sharing = Sharing(owner, self, post)
        self._sharing.on_change = self._refresh
        self.state = self._describe()

    def open_pairing(self) -> None:
        """On the master: shows `state.code` for 15 minutes or 5 wrong tries. Any number of devices may use it."""
        if not self._is_master:
            raise Refusal("only_master_pairs")
        self._pairing.show_code(self._desk.world.steady_ms())
        self._refresh()

    def pair(self, code: str, address: str | None = None) -> None:
        """On any other device: looks for the master that shows `code`, and lets that master call.

        If the master cannot be called, the leader types one of this device's `state.addresses` into `dial`.
        """
        if self._is_master:
            raise Refusal("master_shows_code")
        where = self._peer_address(address) if address else None
        self._pairing.use_code(code, where, self._desk.world.steady_ms())
        self._refresh()

    def close_pairing(self) -> None:
        """Withdraws the code, ends a search, or clears the outcome of one."""
        self._pairing.end("idle")
        self._refresh()

    def dial(self, address: str) -> None:
        """Calls a typed address until a link stands, pairing first while that is open. See `state.calls`."""
        self._calls = dict([*self._calls.items(), (self._peer_address(address), "")][-MOST_CALLS:])
        self._refresh()

    def stop_dialling(self, address: str) -> None:
        self._calls.pop(parse_address(address), None)
        self._refresh()

    def remove(self, device: str) -> None:
        """Closes the device's links and refuses it, here and on every other device, until it pairs again."""
        if device == self._desk.device or device not in paired_devices(self._sharing.pins):
            raise Refusal("device_unknown")
        self._sharing.set_pins(without_device(self._sharing.pins, device))
        self._sharing.flush(report=True)

    def accept_game(self) -> None:
        """Moves to `state.other_game`. The own trades stay in theirs, which the master can join to its own."""
        self._sharing.following.accept()
        self._refresh()

    def decline_game(self) -> None:
        self._sharing.following.decline()
        self._refresh()

    def dismiss_superseded(self) -> None:
        self._sharing.following.note_superseded(None)
        self._refresh()

    def note_file(self, author: str, frontier: Mapping[StreamKey, int]) -> None:
        """Call after merging a journal file that the device `author` wrote.

        Own entries in the master's file no longer wait. On the master, a file is a contact with its author.
        """
        if self._desk.state and self._desk.state.master == author != self._desk.device:
            self._sharing.receipts.master_held(frontier)
        elif self._is_master and (contact := self._sharing.roster.contacts.get(author)):
            self._sharing.roster.hear(author, contact.status)
        self._sharing.tick()

    def start(self) -> None:
        """From now on the network runs whenever the device is the master, is paired or is pairing."""
        self._started = True
        self._sharing.flush()

    def tick(self) -> None:
        now = self._desk.world.steady_ms()
        self._pairing.tick(now)
        if self._ready and now - self._battery_ms >= BATTERY_MS:
            self._battery_ms = now
            self._sharing.hardware = _with_battery(self._sharing.hardware)
        self._sharing.tick()

    def close(self) -> None:
        self._started = False
        self._sharing.end()
        if self._lan:
            self._lan.stop()

    def send(self, link: int, frame: bytes) -> None:
        """For `Sharing`."""
        if self._lan:
            self._lan.send(link, frame)

    def hang_up(self, link: int, code: str) -> None:
        """For `Sharing`."""
        if code:
            self._note_refusal(code, self._hosts.get(link, ""))
        if self._lan:
            self._lan.hang_up(link, code)

    @property
    def _is_master(self) -> bool:
        return self._owner.profile.role == "master"

    def _peer_address(self, text: str) -> Address:
        address = parse_address(text)
        if address.port == 0 or address.host == EVERYWHERE.host:
            raise Refusal("bad_address", address=text)
        if self._listen.is_loopback and not address.is_loopback:
            raise Refusal("loopback_only", address=text)
        return address

    def _refresh(self) -> None:
        secret = self._pairing.secret
        if secret and secret.shown != self._is_master:
            self._pairing.end("idle")
        elif any(p.status and p.device == self._pairing.partner for p in self._sharing.peers.values()):
            self._pairing.end("paired")
        if self._started and not self._lan and (self._is_master or self._sharing.pins or secret):
            self._lan = Lan(self._folder, self._setup(), self._post, self._hear)
        if self._lan:
            self._lan.follow(self._plan())
        if (state := self._describe()) != self.state:
            self.state = state
            for listener in list(self.listeners):
                listener()

    def _setup(self) -> Setup:
        """With no port given, or the given one taken, the last one is tried: the others remember it."""
        ports = (self._listen.port, self._desk.local.get("port", int, 0))
        return Setup(self._desk.device, self._listen.host, (*filter(None, ports), 0), self._discovery)

    def _plan(self) -> Plan:
        secret = self._pairing.secret
        typed = [*self._calls, *([secret.only] if secret and secret.only else [])]
        targets = (*known_targets(self._sharing, self._is_master), *map(Target, typed))
        return Plan(self._is_master, self._sharing.pins, targets, secret)

    def _describe(self) -> NetworkState:
        sharing, following, secret = self._sharing, self._sharing.following, self._pairing.secret
        devices = list_devices(sharing)
        trades, entries = (0, 0) if self._is_master else sharing.receipts.waiting()
        return NetworkState(
            addresses=sharing.hardware.addresses,
            port=self._ready.port if self._ready else 0,
            pairing=self._pairing.step,
            code=secret.code if secret and secret.shown else "",
            pairing_trouble=self._pairing.trouble,
            devices=devices,
            master=None if self._is_master else last_master(sharing, devices),
            master_in_reach=sharing.master is not None,
            waiting_trades=trades,
            waiting_entries=entries,
            other_game=following.other_game,
            asking=following.asking,
            superseded_by=following.superseded_by,
            calls=tuple(Call(str(address), trouble) for address, trouble in self._calls.items()),
            refusals=self._refusals,
            trouble=self._trouble,
        )

    def _hear(self, told: news.News) -> None:
        match told:
            case news.Frame():
                self._sharing.received(told.link, told.data)
                if self._trouble and told.link in self._sharing.peers:
                    self._trouble = ""
                else:
                    return
            case news.Ready():
                self._become_ready(told)
            case news.Linked():
                log.info("Linked to %s at %s", told.device, told.host)
                self._hosts[told.link] = told.host
                self._reached(told.device, told.dialled)
                if told.device in paired_devices(self._sharing.pins):
                    self._sharing.opened(told.link, told.device, dialled=told.dialled is not None)
                else:
                    self.hang_up(told.link, "peer_removed")
            case news.Unlinked():
                log.info("Link to %s ended", self._hosts.pop(told.link))
                self._sharing.closed(told.link)
            case news.Paired():
                self._pin(told)
            case news.PairingTrouble():
                self._pairing.hear(told)
            case news.Refused():
                self._note_refusal(told.code, told.host)
            case news.Rebuffed():
                self._rebuffed(told)
            case news.Broken():
                self._trouble = told.code
                if self._pairing.secret:
                    self._pairing.end("failed", told.code)
        self._refresh()

    def _become_ready(self, ready: news.Ready) -> None:
        self._ready = ready
        addresses = tuple(str(Address(host, ready.port))[:LONGEST_TEXT] for host in ready.hosts if ready.port)
        self._sharing.hardware = replace(self._sharing.hardware, addresses=addresses)
        if not ready.port:
            self._trouble = "listen_failed"
        with suppress(Refusal):
            self._desk.local.set("port", ready.port)

    def _pin(self, paired: news.Paired) -> None:
        assert self._ready is not None
        try:
            pins = with_device(self._sharing.pins, self._desk.device, self._ready.certificate)
            self._sharing.set_pins(with_device(pins, paired.device, paired.certificate))
        except Refusal as refusal:
            log.error("Pairing not stored: %s", refusal)
            self._pairing.end("failed", "pairing_not_stored")
            return
        log.info("Paired with %s", paired.device)
        if not self._is_master:
            self._pairing.partner = paired.device
            self._sharing.roster.hear(paired.device, Status(role="master"))
        self._reached(paired.device, paired.dialled)

    def _reached(self, device: str, address: Address | None) -> None:
        if address:
            self._sharing.roster.reached(device, str(address))
            self._calls.pop(address, None)

    def _rebuffed(self, told: news.Rebuffed) -> None:
        if told.address in self._calls:
            self._calls[told.address] = told.code
        alone = not self._is_master and self._sharing.master is None
        if alone and told.code in ("removed", "not_paired", "peer_newer", "peer_older"):
            self._trouble = told.code

    def _note_refusal(self, code: str, host: str) -> None:
        others = [known for known in self._refusals if (known.code, known.host) != (code, host)]
        times = 1 + sum(known.times for known in self._refusals if known not in others)
        if times == 1:
            log.warning("Refused a peer: %s %s", code, host)
        self._refusals = (PeerRefusal(code, host, self._desk.world.wall_ms(), times), *others)[:MOST_REFUSALS]


def _with_battery(status: Status) -> Status:
    import psutil

    battery = psutil.sensors_battery()
    if battery is None:
        return status
    return replace(
        status, battery=min(max(round(battery.percent), 0), 100), plugged=bool(battery.power_plugged)
    )
