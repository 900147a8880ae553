"""The codes that make phones into stations, and help for when none gets through."""

from msgspec import Struct

from tenochtitlan_desk.rules.phones.seats import SEATS, Seat
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master import network_help
from tenochtitlan_desk.screens.master.phone_help import Status, joining_text, status
from tenochtitlan_desk.screens.parts.device_text import role_text
from tenochtitlan_desk.screens.parts.qr_code import QrCode, qr_code, wifi_code
from tenochtitlan_desk.wording import colour_name, team_name, tr

_WIFI = len(SEATS)
"""The keys are the seats, then this one, then the rescue codes."""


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
    code: QrCode | None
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
        self._since_ms = self.desk.world.steady_ms()

    def title(self) -> str:
        return tr("Phones")

    @property
    def _wifi(self) -> _Wifi:
        return self.desk.local.get("wifi", _Wifi, _Wifi())

    def view(self) -> _View:
        caption, code, steps = self._code()
        adapter, rescues = self._phones.adapter, self._phones.rescues()
        keys = [self._seat_key(seat) for seat in SEATS]
        keys.append(self._key("wifi", tr("Wi-Fi code"), tr("optional"), _WIFI))
        if rescues:
            keys.append(self._key("rescue", tr("Rescue code"), tr("new address"), _WIFI + 1))
        return _View(
            is_open=self._phones.is_open,
            keys=keys,
            caption=caption,
            code=code,
            steps=steps,
            wifi=self._wifi if self._shown == _WIFI else None,
            status=status(self.station, self.desk.world.steady_ms() - self._since_ms),
            address=adapter.host if adapter else "",
        )

    def _key(self, name: str, text: str, detail: str, index: int, shade: str = "") -> _Key:
        return _Key(name=name, text=text, detail=detail, shade=shade, selected=index == self._shown)

    def _seat_key(self, seat: Seat) -> _Key:
        rules, colours = self.desk.game.rules, (seat.colour,) if seat.colour else ()
        devices = self.station.network.state.devices
        taken = any(d.phone and d.in_reach and (d.role, d.colours) == (seat.role, colours) for d in devices)
        mark, index = "✓ " * taken, SEATS.index(seat)
        if seat.colour is None:
            return self._key(seat.role, mark + role_text(rules, seat.role, ()), "", index)
        role, name = (tr("Exchange"), colour_name) if seat.role == "stand" else (tr("Base"), team_name)
        key, shade = f"{seat.role}_{seat.colour}", rules.shade(seat.colour)
        return self._key(key, mark + role, name(rules, seat.colour), index, shade)

    def _code(self) -> tuple[str, QrCode | None, str]:
        rescues = self._phones.rescues()
        if self._shown == _WIFI:
            wifi = self._wifi
            steps = tr("Type the name and the password of your router. Keep this code from the players.")
            return tr("Wi-Fi code"), wifi_code(wifi.name, wifi.password) if wifi.name else None, steps
        if self._shown > _WIFI and rescues:
            rescue = rescues[self._rescue % len(rescues)]
            steps = tr(
                "For {phones}: scan it, and what waits arrives here.",
                phones=", ".join(p.name for p in rescue.phones[:6]),
            )
            if rescues[1:]:
                steps += " " + tr("Tap the key again for the next code.")
            return tr("Rescue code"), qr_code(rescue.url), steps
        seat = SEATS[self._shown % len(SEATS)]
        url = self._phones.invitation_url(seat)
        steps = joining_text()
        if rescues:
            steps = tr("The address has changed. Phones that have played scan the rescue code, not this one.")
        caption = role_text(self.desk.game.rules, seat.role, (seat.colour,) if seat.colour else ())
        return caption, qr_code(url) if url else None, steps

    @action
    def show_code(self, index: Index) -> None:
        self._rescue += index == self._shown > _WIFI
        self._shown = index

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
