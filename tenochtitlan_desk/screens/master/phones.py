"""The codes that make phones into stations, and help for when none gets through."""

from functools import partial

from msgspec import Struct

from tenochtitlan_desk.rules.phones.seats import BOARD, SEATS, Seat, stand_seat
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master import network_help
from tenochtitlan_desk.screens.master.phone_help import Status, joining_text, status
from tenochtitlan_desk.screens.parts.device_text import role_text
from tenochtitlan_desk.screens.parts.qr_code import QrCode, qr_code, wifi_code
from tenochtitlan_desk.wording import colour_name, team_name, tr


class _Wifi(Struct, frozen=True):
    name: str = ""
    password: str = ""


class _Key(Struct, frozen=True):
    name: str
    text: str
    detail: str
    shade: str
    selected: bool


class _View(Struct, frozen=True):
    is_open: bool
    keys: list[_Key]
    caption: str
    can_add_gutter: bool
    code: QrCode | None
    typed: str
    """The board's short address, while its code is shown."""
    steps: str
    wifi: _Wifi | None
    """Set while the Wi-Fi's code is shown."""
    status: Status
    address: str


class PhonesPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._phones, self._shown, self._rescue = self.station.phones, 0, 0
        exchanges = [post.gutters for post in posts(self.desk.game.rules) if len(post.gutters) > 1]
        self._seats = [*map(stand_seat, exchanges), *SEATS]
        self._added: list[Colour] = []
        """Further gutters for the stand whose code is shown."""
        self._wifi_index = len(self._seats)
        """The keys are the seats, then this one, then the rescue codes."""
        self._since_ms = self.desk.world.steady_ms()

    def title(self) -> str:
        return tr("Phones")

    @property
    def _wifi(self) -> _Wifi:
        return self.desk.local.get("wifi", _Wifi, _Wifi())

    @property
    def _seat(self) -> Seat:
        seat = self._seats[self._shown % len(self._seats)]
        return stand_seat([*seat.colours, *self._added]) if self._added else seat

    @property
    def _other_gutters(self) -> list[Colour]:
        return [colour for colour in COLOURS if colour not in self._seat.colours]

    def view(self) -> _View:
        caption, code, steps = self._code()
        adapter, rescues = self._phones.adapter, self._phones.rescues()
        keys = [self._seat_key(seat) for seat in self._seats]
        keys.append(self._key("wifi", tr("Wi-Fi code"), tr("optional"), self._wifi_index))
        if rescues:
            keys.append(self._key("rescue", tr("Rescue code"), tr("new address"), self._wifi_index + 1))
        return _View(
            is_open=self._phones.is_open,
            keys=keys,
            caption=caption,
            can_add_gutter=self._shown < self._wifi_index
            and self._seat.role == "stand"
            and bool(self._other_gutters),
            code=code,
            typed=self._phones.board_url() if self._shown == self._seats.index(BOARD) else "",
            steps=steps,
            wifi=self._wifi if self._shown == self._wifi_index else None,
            status=status(self.station, self.desk.world.steady_ms() - self._since_ms),
            address=adapter.host if adapter else "",
        )

    def _key(self, name: str, text: str, detail: str, index: int, shade: str = "") -> _Key:
        return _Key(name=name, text=text, detail=detail, shade=shade, selected=index == self._shown)

    def _seat_key(self, seat: Seat) -> _Key:
        rules, colours = self.desk.game.rules, seat.colours
        devices = self.station.network.state.devices
        taken = any(d.phone and d.in_reach and (d.role, d.colours) == (seat.role, colours) for d in devices)
        mark, index = "✓ " * taken, self._seats.index(seat)
        if seat.colour is None:
            return self._key(seat.role, mark + role_text(rules, seat.role, ()), "", index)
        if seat.others:
            names = " + ".join(colour_name(rules, colour) for colour in colours)
            return self._key("_".join(["stand", *colours]), mark + tr("Exchange"), names, index)
        role, name = (tr("Exchange"), colour_name) if seat.role == "stand" else (tr("Base"), team_name)
        key, shade = f"{seat.role}_{seat.colour}", rules.shade(seat.colour)
        return self._key(key, mark + role, name(rules, seat.colour), index, shade)

    def _code(self) -> tuple[str, QrCode | None, str]:
        rescues = self._phones.rescues()
        if self._shown == self._wifi_index:
            wifi = self._wifi
            steps = tr("Type the name and the password of your router. Keep this code from the players.")
            return tr("Wi-Fi code"), wifi_code(wifi.name, wifi.password) if wifi.name else None, steps
        if self._shown > self._wifi_index and rescues:
            rescue = rescues[self._rescue % len(rescues)]
            steps = tr(
                "For {phones}: scan it, and what waits arrives here.",
                phones=", ".join(p.name for p in rescue.phones[:6]),
            )
            if rescues[1:]:
                steps += " " + tr("Tap the key again for the next code.")
            return tr("Rescue code"), qr_code(rescue.url), steps
        seat = self._seat
        url = self._phones.invitation_url(seat)
        steps = joining_text()
        if seat == BOARD:
            steps = tr("Scan this, or type the address into a television's browser.")
        elif rescues:
            steps = tr("The address has changed. Phones that have played scan the rescue code, not this one.")
        caption = role_text(self.desk.game.rules, seat.role, seat.colours)
        return caption, qr_code(url) if url else None, steps

    @action
    def show_code(self, index: Index) -> None:
        self._rescue += index == self._shown > self._wifi_index
        self._shown, self._added = index, []

    @action
    def add_gutter(self) -> None:
        """For a helper who takes over more than the plan foresaw."""
        rules = self.desk.game.rules
        options = [
            Option(colour_name(rules, colour), partial(self._added.append, colour), "plain")
            for colour in self._other_gutters
        ]
        self.shell.ask(Choice(tr("Which other gutter does this phone serve?"), "", options))

    @action
    def set_wifi(self, name: str, password: str) -> None:
        self.desk.local.set("wifi", _Wifi(name, password))

    @action
    def open_port(self) -> None:
        self._phones.open()
        self._since_ms = self.desk.world.steady_ms()

    @action
    def explain(self) -> None:
        network_help.causes(self.shell)

    @action
    def offer_addresses(self) -> None:
        network_help.offer_addresses(self.shell)

    @action
    def check_network(self) -> None:
        self._phones.open()
        self.shell.open("network_check")
