"""The map of the yard with each post's state. Beside it: the code that is needed next, or the post that was tapped.

To give a tablet its post, the leader takes it "in hand" and taps the post. One that has just joined is in hand at once.
"""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.sync.state import KnownDevice
from tenochtitlan_desk.documents.yard_map import YardMap
from tenochtitlan_desk.rules.intercom.events import PostGiven
from tenochtitlan_desk.rules.phones import BOARD, Seat, stand_seat
from tenochtitlan_desk.rules.posts import exchange_of
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.frame.address_keypad import ask_address, stop_searching
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_name
from tenochtitlan_desk.screens.parts.readiness import (
    Readiness,
    is_at,
    readiness,
    ready_count,
    ready_text,
    rows_at,
    seat_of,
    vacant_seats,
)
from tenochtitlan_desk.screens.phones import network_help
from tenochtitlan_desk.screens.phones.phone_help import Status, status
from tenochtitlan_desk.screens.stations import station_codes as codes
from tenochtitlan_desk.screens.stations.device_questions import can_be_posted, offer_for_device, send_to_post
from tenochtitlan_desk.screens.stations.serving import is_on_paper, serve_from_here, serving_keys
from tenochtitlan_desk.screens.stations.station_codes import Panel, Wifi, seat_name
from tenochtitlan_desk.screens.stations.station_map import code_name, map_with_states
from tenochtitlan_desk.wording import colour_name, tr

_Shown = Literal["phones", "tablets", "post", "wifi", "rescue", "done"]
"""A code for phones or for tablets; a post with no code; the Wi-Fi's or the rescue code; that nothing is left to do."""


class _View(Struct, frozen=True, kw_only=True):
    news: Status
    summary: str
    map: YardMap
    tools: list[KeyView]
    panel: Panel
    devices: list[KeyView]
    keys: list[KeyView]
    all_served: bool


class StationsPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picked: tuple[Seat | None, _Shown] | None = None
        self._there: set[str] = set()
        """The devices that the picked post had then. With a further one the code moves on."""
        self._taken_up: str | None = None
        """The tablet that the leader has taken in hand. Empty once one was put down, None before any such tap."""
        self._rescue, self._since_ms = 0, self.desk.world.steady_ms()
        wanted = {self._code_for(seat) for seat in vacant_seats(self.app)}
        if ("phones" in wanted or codes.misses_a_phone(self.app)) and self.app.phones.leads:
            self.app.phones.open()
        if "tablets" in wanted and self.app.phones.leads and not self.app.sync.state.trouble:
            self.app.sync.open_pairing()

    def title(self) -> str:
        return tr("Stations")

    def _plans(self, *devices: str) -> bool:
        return any(post.gutters and post.device in devices for post in self.desk.game.posts)

    def _code_for(self, seat: Seat) -> _Shown:
        """Bases and the site take the kind of device that the exchanges have."""
        if seat.role == "stand" and seat.colour:
            device = exchange_of(self.desk.game.rules, seat.colour).device
            return device if device == "phones" or device == "tablets" else "post"
        if seat.role in ("board", "count") or self._plans("phones"):
            return "phones"
        return "tablets" if self._plans("tablets") else "post"

    def _devices_at(self, seat: Seat | None) -> set[str]:
        devices = self.app.sync.state.devices
        return {one.id for one in devices if seat and one.in_reach and is_at(seat, one.role, one.colours)}

    def _whole_post(self, seat: Seat) -> Seat:
        """A code may be for just those gutters of an exchange that have no device."""
        if seat.role == "stand" and seat.colour:
            return stand_seat(exchange_of(self.desk.game.rules, seat.colour).gutters)
        return seat

    def _waiting(self) -> list[KnownDevice]:
        """The tablets in reach that have no post and have not been given one."""
        given = self.app.intercom.notes.post_to_take
        tablets = filter(can_be_posted, self.app.sync.state.devices)
        return [one for one in tablets if one.in_reach and not one.role and not given(one.id)]

    def _shown(self) -> tuple[Seat | None, _Shown]:
        """What the leader has picked, or else what the first exchange without a device needs."""
        seat, shown = self._picked or (None, "done")
        if self._picked and (shown == "post" or self._devices_at(seat) <= self._there):
            return seat, shown
        # A phone falls silent while its helper reads the entrance. That must not bring its code back for the next one.
        had_one = {row.seat for row in readiness(self.app) if row.device}
        wanting = sorted(vacant_seats(self.app), key=lambda one: one in had_one)
        if codes.rescue_is_due(self.app):
            return None, "rescue"
        if seat and seat.role == "base":
            bases = (Seat("base", colour) for colour in COLOURS)
            wanting[:0] = [base for base in bases if not self._devices_at(base)]
        if self._waiting() or (wanting and self._code_for(wanting[0]) == "tablets"):
            return None, "tablets"
        if wanting:
            return wanting[0], self._code_for(wanting[0])
        return None, "tablets" if codes.tablets_are_due(self.app) else "done"

    def _in_hand(self) -> KnownDevice | None:
        if self._taken_up is not None:
            device = self.app.sync.state.device(self._taken_up)
            return device if can_be_posted(device) else None
        wanted = self._shown() == (None, "tablets") and vacant_seats(self.app)
        return next(iter(self._waiting()), None) if wanted else None

    def _pick(self, seat: Seat | None, shown: _Shown) -> None:
        self._rescue += self._picked == (None, "rescue")
        self._picked, self._there, self._taken_up = (seat, shown), self._devices_at(seat), None
        if shown == "tablets" and not self.app.sync.state.code:
            self.app.sync.open_pairing()

    def _take_up(self, device: str) -> None:
        self._taken_up = device

    def _go_on(self) -> None:
        self._picked = self._taken_up = None

    def view(self) -> _View:
        seat, shown = self._shown()
        rows = readiness(self.app)
        return _View(
            news=self._news(shown),
            summary=ready_text(self.app),
            map=map_with_states(self.app, rows, seat),
            tools=keys_of(self._tools(seat, shown)),
            panel=self._panel(seat, shown),
            devices=keys_of(self._devices(rows, seat, shown)),
            keys=keys_of(self._keys(seat, shown)),
            all_served=not vacant_seats(self.app),
        )

    def _news(self, shown: _Shown) -> Status:
        if device := self._in_hand():
            name = device_name(self.app, device.id)
            if device.role:
                return Status(tr("Tap the new post of {device}.", device=name), "good")
            return Status(tr("{device} is here. Tap its post.", device=name), "good")
        if self.app.phones.is_open and shown != "tablets":
            return status(self.app, self.desk.world.steady_ms() - self._since_ms)
        return Status(tr("Tap a post to see more."))

    def _devices(self, rows: list[Readiness], seat: Seat | None, shown: _Shown) -> Iterator[Offer]:
        """Those of the post that is shown, or else those that have no place on the map."""
        if seat:
            rows = [row for row in rows_at(rows, self._whole_post(seat)) if row.device or row.staffed]
        else:
            rows = [row for row in rows if row.seat is None and shown in ("tablets", "done")]
        in_hand = self._in_hand()
        for index, row in enumerate(rows):
            held = in_hand is not None and in_hand.id == row.device
            # Beside a phone's code there is room for one check. None is broken over two lines.
            told = row.checks if shown != "phones" else sorted(row.checks, key=lambda one: one.ok)[:1]
            checks = (f"{'✓' if one.ok else '✗'} {one.text}".replace(" ", "\u00a0") for one in told)
            tap = partial(self._take_up, "") if held else partial(self._tap_device, row)
            yield Offer(
                f"device{index}",
                row.title,
                tap,
                "   ".join(checks),
                "plain" if row.ready else "warning",
                held,
            )

    def _tap_device(self, row: Readiness) -> None:
        if any(one.id == row.device for one in self._waiting()):
            self._take_up(row.device)
        elif row.device:
            gutters = row.seat.colours if row.seat and row.seat.role == "stand" else ()
            offer_for_device(self.shell, row.device, gutters)
        elif row.seat:
            serve_from_here(
                self.shell, "level" if is_on_paper(self.desk.game, row.seat) else "stand", row.seat
            )

    def _posts(self) -> Iterator[Offer]:
        for seat in filter(None, map(seat_of, self.desk.game.posts)):
            yield Offer(code_name(seat), "", partial(self._tap_post, seat))

    def _tap_post(self, seat: Seat) -> None:
        if device := self._in_hand():
            send_to_post(self.shell, device, seat, self._go_on)
        elif vacant := [one for one in vacant_seats(self.app) if is_at(seat, one.role, one.colours)]:
            self._pick(vacant[0], self._code_for(seat))
        elif seat.role == "stand" or (self._devices_at(seat) and seat.role not in ("board", "count")):
            self._pick(seat, "post")
        else:
            self._pick(seat, self._code_for(seat))

    def _tools(self, seat: Seat | None, shown: _Shown) -> Iterator[Offer]:
        """A plan on paper needs no network, and is offered none."""
        phones = self.app.phones
        for other in (BOARD, Seat("count")):
            tick = "✓ " if self._devices_at(other) else ""
            tap = partial(self._tap_post, other)
            yield Offer(code_name(other), tick + seat_name(self.app, other), tap, selected=seat == other)
        if self._plans("phones", "tablets") or self.app.sync.state.devices:
            pair = partial(self._pick, None, "tablets")
            yield Offer("showCode", tr("Tablets"), pair, selected=(seat, shown) == (None, "tablets"))
        if self._plans("phones") or phones.is_open:
            wifi = partial(self._pick, None, "wifi")
            yield Offer("code_wifi", tr("Wi-Fi code"), wifi, selected=shown == "wifi")
            rescue = Offer(
                "code_rescue", tr("Rescue code"), partial(self._pick, None, "rescue"), tone="warning"
            )
            yield (
                rescue
                if phones.rescue_codes()
                else Offer("checkNetwork", tr("Network check"), self._check_network)
            )
            yield Offer("phoneHelp", tr("Help"), partial(network_help.causes, self.shell))

    def _panel(self, seat: Seat | None, shown: _Shown) -> Panel:
        if shown == "tablets":
            return codes.tablet_panel(self.app, seat)
        if shown == "wifi":
            return codes.wifi_panel(self.app)
        if shown == "rescue" and self.app.phones.rescue_codes():
            return codes.rescue_panel(self.app, self._rescue)
        if seat is None:
            counting = tr("Each helper with a device now counts the gutter and confirms it there.")
            changing = tr("Tap a post to see its device, or to change it.")
            steps = changing if ready_count(self.app) == len(COLOURS) else counting
            return Panel(caption=tr("Every exchange is served"), steps=steps)
        if shown == "phones":
            return codes.phone_panel(self.app, seat)
        if self._devices_at(seat):
            steps = tr("Tap the device to have it count again, or to remove it.")
        elif seat.role != "stand":
            steps = tr("This post needs no device, but can have one.")
        elif is_on_paper(self.desk.game, seat):
            steps = tr(
                "The helper reads the prices off the mat, and now and then calls the stock out to you."
            )
        else:
            steps = tr("This exchange trades on this laptop.")
        return Panel(caption=seat_name(self.app, seat), steps=steps)

    def _keys(self, seat: Seat | None, shown: _Shown) -> Iterator[Offer]:
        if self._taken_up and (device := self._in_hand()):
            yield from self._keys_for(device)
        elif seat:
            yield from self._keys_at(seat, shown)
        elif shown == "tablets":
            yield from self._pairing_keys()

    def _keys_for(self, device: KnownDevice) -> Iterator[Offer]:
        def take_post_away() -> None:
            self.app.intercom.give_posts(PostGiven(device.id))
            self._go_on()

        yield Offer("putDown", tr("Cancel"), partial(self._take_up, ""))
        if device.role:
            yield Offer("noPost", tr("Keep as a spare"), take_post_away)
        else:
            yield Offer("more", tr("More …"), partial(offer_for_device, self.shell, device.id, ()))

    def _pairing_keys(self) -> Iterator[Offer]:
        shell, state = self.shell, self.app.sync.state
        if not state.code:
            yield Offer("newCode", tr("Show the code"), self.app.sync.open_pairing, tone="primary")
        if state.code or state.calls or state.pairing_trouble:
            yield Offer("hideCode", tr("End pairing"), partial(stop_searching, shell))
        hint = tr("The tablet shows it once the code is typed there.")
        ask = partial(ask_address, shell, tr("The other device's address"), hint)
        yield Offer("enterAddress", tr("Type a tablet's address"), ask)

    def _keys_at(self, seat: Seat, shown: _Shown) -> Iterator[Offer]:
        there = filter(
            can_be_posted,
            map(self.app.sync.state.device, sorted(self._devices_at(self._whole_post(seat)))),
        )
        if tablet := next(there, None):
            yield Offer("move", tr("To another post"), partial(self._take_up, tablet.id), tone="primary")
        if shown == "phones" and not self.app.phones.is_open:
            yield Offer("openPort", tr("Let phones in"), self._open_port, tone="primary")
        yield from serving_keys(self.shell, seat)
        if shown != "phones":
            yield Offer("phoneCode", tr("Code for a phone"), partial(self._pick, seat, "phones"))
        elif seat.role == "stand" and len(seat.colours) < len(COLOURS):
            yield Offer("addGutter", tr("+ gutter"), partial(self._ask_for_gutter, seat))
        if shown == "post" and not tablet:
            yield Offer("tabletCode", tr("Code for a tablet"), partial(self._pick, None, "tablets"))

    def _ask_for_gutter(self, seat: Seat) -> None:
        """For a helper who takes over more than the plan foresaw."""
        seats = {c: stand_seat([*seat.colours, c]) for c in COLOURS if c not in seat.colours}
        options = [
            Option(colour_name(self.desk.game.rules, colour), partial(self._pick, larger, "phones"), "plain")
            for colour, larger in seats.items()
        ]
        self.shell.ask(Choice(tr("Which other gutter does this phone serve?"), "", options))

    def _open_port(self) -> None:
        self.app.phones.open()
        self._since_ms = self.desk.world.steady_ms()

    def _check_network(self) -> None:
        self._open_port()
        self.shell.open("network_check")

    @action
    def use(self, name: str) -> None:
        seat, shown = self._shown()
        devices = self._devices(readiness(self.app), seat, shown)
        done = Offer("done", "", self.shell.go_home)
        take([*self._posts(), *self._tools(seat, shown), *devices, *self._keys(seat, shown), done], name)

    @action
    def set_wifi(self, name: str, password: str) -> None:
        self.desk.local.set("wifi", Wifi(name))
        self.app.wifi_password = password
