"""`app.phones`: the browsers' port and the codes that lead to it. All methods run on the desk's thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.clock import Reading
from tenochtitlan_desk.device.phones import rescue
from tenochtitlan_desk.device.phones.invitations import Invitations
from tenochtitlan_desk.device.phones.register import Phone, Register
from tenochtitlan_desk.device.sync.replication import Owner
from tenochtitlan_desk.network.address import EVERYWHERE, Address
from tenochtitlan_desk.network.firewall import Firewall, read_firewall
from tenochtitlan_desk.network.phone_port.handler import (
    Called,
    Failed,
    Handler,
    Listening,
    OwnAddress,
    PortEvent,
    phone_address,
)
from tenochtitlan_desk.network.phone_port.thread import PortThread
from tenochtitlan_desk.network.thread import CallSoon
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code

RETRY_MS = 5_000
FIREWALL_MS = 3_000
NEWS_MS = 20_000


class _Choice(Struct, frozen=True):
    """What the leader chose on the screen. `adapter` is the name of the one whose address goes into the codes."""

    open: bool = False
    adapter: str = ""
    joined_at: str = ""
    """The address at which a phone last joined."""


class RescueCode(Struct, frozen=True):
    """Opens the page that phones have cached at some address, and tells it where the master is now."""

    url: str
    phones: tuple[Phone, ...]


def _origin_of(address: Address) -> str:
    return f"http://{address.host}" if address.port == 80 else f"http://{address.host}:{address.port}"


class Phones:
    def __init__(self, owner: Owner, register: Register, call_soon: CallSoon) -> None:
        self._owner, self._desk, self._call_soon = owner, owner.desk, call_soon
        self.register = register
        self.invitations = Invitations(self._desk.world.steady_ms)
        self.handler: Callable[[], Handler] | None = None
        """Set by `web.hosting`. A station without it never opens the port."""
        self.listeners: list[Callable[[], None]] = []
        """Hear when `listening` or `trouble` changes."""
        self.listening: Listening | None = None
        self.trouble: Code | None = None
        self.called_ms: int | None = None
        """When another machine last got through to the port, in steady time."""
        self.reached_at = ""
        """The address that it called."""
        self.check: object = None
        """The `NetworkCheck` that is running. It holds a whole station, so this module cannot name its class."""
        self.fetch: rescue.Fetch | None = None
        """Set while the leader is getting a game from the phones."""
        self.with_lost_game: dict[str, str] = {}
        """The phones that keep entries of a master which this one lacks, each with the address of its pages."""
        self._firewall: tuple[Firewall | None, int] | None = None
        self._refusal: tuple[Code, int] | None = None
        self._choice = self._desk.local.get("phones", _Choice, _Choice())
        self._address = phone_address("")
        self._wanted = self._choice.open
        self.register.on_removed = self.invitations.withdraw
        self._port: PortThread | None = None
        self._tried_ms: int | None = None
        self._started = False
        # Release 3 led the master into a practice game for the network check, and may have died there.
        match self._desk.local.get("trial_way_back", list[str], []):
            case [practice, earlier]:
                with suppress(Refusal):
                    if self._desk.game.game.id == practice:
                        self._desk.select_game(earlier)
                    self._desk.local.set("trial_way_back", [])

    @property
    def is_open(self) -> bool:
        """Whether the port is meant to be open. `listening` says whether it is."""
        return self._wanted

    @property
    def leads(self) -> bool:
        return self._owner.profile.role == "master" and self._desk.state is not None

    @property
    def _may_listen(self) -> bool:
        return self.leads or (self._owner.profile.role == "master" and self.fetch is not None)

    @property
    def origins(self) -> frozenset[str]:
        """Those whose pages may call. The port's thread reads this."""
        fetch = self.fetch
        return self.register.origins | {fetch.origin} if fetch else self.register.origins

    @property
    def got_through(self) -> bool:
        return self.called_ms is not None

    @property
    def turned_away(self) -> Code | None:
        """Why a request was refused a moment ago. A page that is refused asks again every few seconds."""
        code, at_ms = self._refusal or (None, 0)
        return code if self._desk.world.steady_ms() - at_ms < NEWS_MS else None

    @property
    def port(self) -> int:
        return self.listening.port if self.listening else self._address.port

    def firewall(self) -> Firewall | None:
        """Read anew every few seconds while a screen asks, so that an administrator's change shows."""
        now = self._desk.world.steady_ms()
        if self._firewall is None or now - self._firewall[1] >= FIREWALL_MS:
            host = adapter.host if (adapter := self.adapter) else self._address.host
            self._firewall = read_firewall(Address(host, self.port)), now
        return self._firewall[0]

    def open(self, address: Address | None = None) -> None:
        """Without an address it is the leader's choice, and holds after a restart. With one it holds for this run."""
        if not self._may_listen:
            raise Refusal("phones_need_master")
        if address:
            self._address = address
        else:
            self._choose(open=True)
        self._wanted, self._tried_ms = True, None
        self.tick()

    def shut(self) -> None:
        """Phones keep their tokens, and catch up when the port is opened again."""
        self._choose(open=False)
        self._wanted, self.trouble, self.called_ms, self.reached_at = False, None, None, ""
        self.invitations.withdraw()
        self.close()

    def choose_adapter(self, name: str) -> None:
        self._choose(adapter=name)

    @property
    def adapter(self) -> OwnAddress | None:
        """The leader's choice, else where a phone has last joined, or any has, else the likeliest."""
        choice, joined = self._choice, self.register.origins
        return min(
            self.listening.adapters if self.listening else (),
            key=lambda one: (
                one.name != choice.adapter,
                one.host != choice.joined_at,
                self._origin(one) not in joined,
            ),
            default=None,
        )

    def entrance_url(self) -> str:
        """Empty while there is no address to call."""
        adapter = self.adapter
        return f"{self._origin(adapter)}{self.listening.entrance}" if adapter and self.listening else ""

    def invitation_url(self, seat: Seat) -> str:
        entrance = self.entrance_url()
        return f"{entrance}#invitation={self.invitations.to(seat)}" if entrance else ""

    def board_url(self) -> str:
        """Short enough for a television's remote control. Empty while there is no address to call."""
        return f"{self._origin(adapter)}/{self.invitations.board_code}" if (adapter := self.adapter) else ""

    def rescue_codes(self) -> list[RescueCode]:
        """One for each page that phones have cached at another address: the fetch's first, then the newest."""
        if not (self.listening and (adapter := self.adapter)):
            return []
        fetched = self.fetch and self.fetch.origin + self.listening.entrance
        holders: dict[str, list[Phone]] = {}
        for phone in self.register.phones.values():
            for origin, path in {join.origin: join.path for join in phone.joins}.items():
                if origin != self._origin(adapter):
                    holders.setdefault(origin + path, []).append(phone)
        if fetched:
            holders[fetched] = holders.pop(fetched, [])
        if not holders:
            return []
        fragment = f"#to={adapter.host}:{self.port}&invitation={self.invitations.to('rescue')}"
        return [RescueCode(page + fragment, tuple(phones)) for page, phones in reversed(holders.items())]

    def begin_fetch(self, old_address: str, *, at_once: bool = False) -> None:
        """`old_address` is where the phones fetched their pages, as typed. A laptop with no game plays at once."""
        address = phone_address(old_address)
        if address.host == EVERYWHERE.host or address.port == 0:
            raise Refusal("bad_address", address=old_address)
        self.fetch = rescue.Fetch(self._desk, _origin_of(address), at_once=at_once or not self._desk.state)

    def end_fetch(self) -> None:
        self.fetch = None

    def take_game(self, device: str, kept: Sequence[Entry], clock: Reading | None) -> None:
        """What a phone brings on scanning the rescue code."""
        desk, fetch = self._desk, self.fetch
        rescue.take_in(desk, kept, clock)
        self.with_lost_game.pop(device, None)
        if fetch:
            fetch.phones[device] = list(kept)
        if fetch and fetch.at_once and (brought := fetch.games()):
            if desk.state is None:
                desk.select_game(brought[0].id)
            elif desk.state.game != brought[0]:
                games.resume_game(desk, brought[0].id)
        if desk.state:
            games.take_master(desk)

    def hear_kept(self, phone: Phone, kept: Sequence[rescue.Place]) -> None:
        if rescue.lacks_any(self._desk, kept):
            self.with_lost_game[phone.device] = phone.joins[-1].origin.removeprefix("http://")
        else:
            self.with_lost_game.pop(phone.device, None)

    def start(self) -> None:
        self._started = True
        self.tick()

    def tick(self) -> None:
        now = self._desk.world.steady_ms()
        due = self._tried_ms is None or now - self._tried_ms >= RETRY_MS
        if (
            self._started
            and self._wanted
            and self._port is None
            and due
            and self.handler
            and self._may_listen
        ):
            self._tried_ms = now
            self._port = PortThread(self._address, self.handler, self._call_soon, self.hear)

    def close(self) -> None:
        if self._port:
            self._port.stop()
        self._port = self.listening = None

    def hear(self, event: PortEvent) -> None:
        now = self._desk.world.steady_ms()
        match event:
            case Called():
                own = self.listening.adapters if self.listening else ()
                if not event.host.startswith("127.") and all(event.host != one.host for one in own):
                    self.called_ms, self.reached_at = now, event.at
                if event.refused and event.refused not in ("phone_check_over", "phone_awaits_choice"):
                    self._refusal = event.refused, now
                return
            case Listening():
                self.listening, self.trouble = event, None if event.adapters else "phone_no_network"
                if all(
                    one.host != self.reached_at for one in event.adapters
                ):  # Another network proves nothing.
                    self.called_ms, self.reached_at = None, ""
            case Failed():
                self._port, self.listening, self.trouble = None, None, event.code
        for listener in list(self.listeners):
            listener()

    def hear_join(self, host: str) -> None:
        with suppress(Refusal):  # The phone has joined all the same.
            self._choose(joined_at=host)

    def _origin(self, adapter: OwnAddress) -> str:
        return _origin_of(Address(adapter.host, self.port))

    def _choose(self, **changes: object) -> None:
        choice = replace(self._choice, **changes)
        self._desk.local.set("phones", choice)
        self._choice = choice
