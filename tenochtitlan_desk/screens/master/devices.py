"""On the master: pairing, and the readiness of every station."""

from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.device.network.network_state import REMOVED
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.address_keypad import ask_address, calls_text, stop_searching
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.readiness import Readiness, readiness, ready_text
from tenochtitlan_desk.screens.parts.device_text import device_title, last_line_text
from tenochtitlan_desk.wording import colour_name, explain, tr


class _View(Struct, frozen=True):
    code: str
    note: str
    addresses: list[str]
    summary: str
    rows: list[Readiness]


def ask_for_recount(shell: Shell, colour: Colour, device: str = "") -> None:
    desk = shell.station.desk
    trading.request_count(desk, colour, device)
    shell.tell(tr("Exchange {name} is asked to recount.", name=colour_name(desk.game.rules, colour)))


def ask_to_remove(shell: Shell, device: str) -> None:
    station = shell.station
    known, name = station.network.state.device(device), device_title(station, device)
    remove = partial(station.network.remove, device)
    if known and known.role == REMOVED:
        text = tr("What it holds then never counts, unless it scans a code again.")
        shell.confirm(tr("Do without {device}?", device=name), text, tr("Do without it"), remove, danger=True)
        return
    lines = [
        tr("What has arrived from it stays. What it still holds arrives only if it scans a code again.")
        if known and known.phone
        else tr(
            "What has arrived from it stays. What it still holds arrives only by a new pairing or a USB stick."
        )
    ]
    if known and not (known.in_reach and known.complete and not known.unsaved):
        lines.insert(0, tr("Careful: it may hold bookings or a final count that have not arrived."))
    shell.confirm(
        tr("Remove {device}?", device=name), "\n".join(lines), tr("Remove device"), remove, danger=True
    )


class DevicesPage(Page):
    def title(self) -> str:
        return tr("Devices")

    def view(self) -> _View:
        state = self.station.network.state
        troubles = [explain(Refusal(code)) for code in (state.pairing_trouble, state.trouble) if code]
        return _View(
            code=f"{state.code[:3]} {state.code[3:]}".strip(),
            note="\n".join(filter(None, [*dict.fromkeys(troubles), calls_text(state)])),
            addresses=list(state.addresses[:3]),
            summary=ready_text(self.station),
            rows=readiness(self.station),
        )

    @action
    def open_pairing(self) -> None:
        self.station.network.open_pairing()

    @action
    def close_pairing(self) -> None:
        stop_searching(self.shell)

    @action
    def ask_address(self) -> None:
        hint = tr("The device shows it under Connection, once the code is entered there.")
        ask_address(self.shell, tr("The other device's address"), hint)

    @action
    def offer(self, device: str, gutter: Literal[Colour, ""]) -> None:
        """`gutter` is empty for a device that serves none."""
        known = self.station.network.state.device(device)
        text = tr("Do without it") if known and known.role == REMOVED else tr("Remove device")
        options = [Option(text, lambda: ask_to_remove(self.shell, device), "plain")]
        if gutter:
            options.insert(
                0, Option(tr("Ask for a recount"), lambda: ask_for_recount(self.shell, gutter, device))
            )
        line = last_line_text(self.station, device) if known and known.phone and not known.in_reach else ""
        self.shell.ask(Choice(device_title(self.station, device), line, options))
