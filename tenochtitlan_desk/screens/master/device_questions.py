"""What the leader can ask of a device: to recount, or to go."""

from collections.abc import Sequence
from functools import partial

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.device.network.network_state import REMOVED
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_title, last_line_text
from tenochtitlan_desk.wording import colour_name, tr


def ask_for_recount(shell: Shell, colour: Colour, device: str = "") -> None:
    desk = shell.station.desk
    trading.request_count(desk, colour, device)
    shell.tell(tr("Exchange {name} is asked to recount.", name=colour_name(desk.game.rules, colour)))


def ask_to_remove(shell: Shell, device: str) -> None:
    station = shell.station
    known, name = station.network.state.device(device), device_title(station, device)
    remove = partial(station.network.remove, device)
    if known and known.role == REMOVED:
        text = tr("What it holds then never counts, unless it joins again.")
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


def offer_for_device(shell: Shell, device: str, gutters: Sequence[Colour]) -> None:
    station, known = shell.station, shell.station.network.state.device(device)
    options = [
        Option(
            tr("Have {name} recounted", name=colour_name(station.desk.game.rules, colour)),
            partial(ask_for_recount, shell, colour, device),
        )
        for colour in gutters
    ]
    text = tr("Do without it") if known and known.role == REMOVED else tr("Remove device")
    options.append(Option(text, partial(ask_to_remove, shell, device), "plain"))
    line = last_line_text(station, device) if known and known.phone and not known.in_reach else ""
    shell.ask(Choice(device_title(station, device), line, options))
