"""Dialogs that lead on when no phone gets through: the causes, the firewall, a Wi-Fi, the address."""

from collections.abc import Iterable
from functools import partial

from tenochtitlan_desk.device.diagnostics.phone_checks import firewall_text
from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.network.address import DEFAULT_PORT
from tenochtitlan_desk.network.firewall import Firewall
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr

_FOR_THE_IT = """\
$desk = '{program}'
Get-NetFirewallApplicationFilter -Program $desk | Get-NetFirewallRule | Where-Object Action -eq Block \
| Remove-NetFirewallRule
New-NetFirewallRule -DisplayName "Tenochtitlan Desk (Spiel)" -Program $desk -Direction Inbound -Action Allow \
-Protocol TCP -LocalPort {ports} -RemoteAddress LocalSubnet -Profile Any
"""


def _bullets(*lines: str) -> str:
    return "\n".join(f"• {line}" for line in lines)


def _numbered(lines: Iterable[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def causes(shell: Shell) -> None:
    text = _bullets(
        tr("Mobile data: switch flight mode on, then Wi-Fi, and join the router of this computer."),
        tr(
            "Firewall: Windows lets phones in only once an administrator has agreed. It takes TCP port {port}.",
            port=shell.app.phones.port,
        ),
        tr("Router: guest and school networks keep devices apart. Take a router or hotspot of your own."),
        tr("Address: with a cable, a VPN or a second Wi-Fi the code may name the wrong one. Tap Address."),
        tr(
            "Android asks whether to stay in a Wi-Fi without internet. Choose yes, for good, or it will not "
            "rejoin by itself."
        ),
        tr("Android 17 and later: the browser needs the permission “Nearby devices”."),
        tr(
            "Safari 18.2 and later may refuse the page: switch off Settings → Apps → Safari → Not Secure "
            "Connection Warning."
        ),
        tr(
            "Samsung Internet's dark mode changes the bricks' colours: switch it off in the browser's menu, "
            "or take Chrome."
        ),
    )
    options = [Option(tr("Firewall"), partial(ways_past_the_firewall, shell), "plain")]
    if shell.app.phones.is_open:
        options.append(Option(tr("Address"), partial(offer_addresses, shell), "plain"))
    shell.ask(Choice(tr("No phone gets through?"), text, options, tr("Close")))


def ways_past_the_firewall(shell: Shell) -> None:
    """The program changes no rule itself."""
    firewall = shell.app.phones.firewall()
    if firewall is None:
        text = tr(
            "If this computer has a firewall, let it admit TCP port {port}. Or play with paper.",
            port=shell.app.phones.port,
        )
        shell.ask(Choice(tr("Firewall"), text, []))
        return
    ways = [
        tr("With an administrator: it is a few steps in Windows' settings."),
        tr("With the school's IT: save the page for them, and send it."),
        tr("Take a private laptop as the master, and allow the access when Windows asks."),
        tr("Play with paper. That needs no network."),
    ]
    options = [
        Option(tr("Steps in Windows"), partial(_steps_in_windows, shell, firewall), "plain"),
        Option(tr("Save the page for the IT"), partial(_save_for_the_it, shell, firewall), "plain"),
    ]
    if firewall.public == "policy":  # No setting on the laptop overrides it.
        ways, options = ways[1:], options[1:]
    text = f"{firewall_text(firewall)} {tr('These are the ways on if no phone gets through:')}\n{_bullets(*ways)}"
    shell.ask(Choice(tr("Firewall"), text, options, tr("Close")))


def _steps_in_windows(shell: Shell, firewall: Firewall) -> None:
    steps = [
        tr("Start → Windows Security → Firewall & network protection."),
        tr("Allow an app through firewall → Change settings. Windows asks for the administrator's password."),
        tr(
            "Tick Tenochtitlan Desk, with Private and Public. If it is missing: Allow another app → {program}",
            program=firewall.program,
        ),
        tr("OK. The network check shows the new state by itself."),
    ]
    if firewall.public == "shielded":
        steps.insert(
            1, tr("Public network: untick the box that blocks all incoming connections, and go back.")
        )
    still = tr(
        "Still blocked? Under Advanced settings → Inbound Rules, delete the program's rules with a red sign."
    )
    shell.ask(Choice(tr("Steps in Windows"), f"{_numbered(steps)}\n{still}", []))


def _save_for_the_it(shell: Shell, firewall: Firewall) -> None:
    port, folder = shell.app.phones.port, shell.host.usual_folder("documents")
    request = tr(
        "Tenochtitlan Desk runs a game on this laptop, and phones in the same Wi-Fi must reach it at TCP "
        "port {port}. It needs no internet. Please run these lines in PowerShell as an administrator: they "
        "remove the rules that block it, and allow it for the local subnet. If a policy decides, please put "
        "the same rule there.",
        port=port,
    )
    commands = _FOR_THE_IT.format(program=firewall.program.replace("'", "''"), ports=f"{DEFAULT_PORT},{port}")
    file = folder / "Tenochtitlan-Desk-IT.txt"
    with new_folder(folder):
        write_bytes(file, "\n\n".join([firewall_text(firewall), request, commands]).encode("utf-8-sig"))
    shell.tell(tr("Saved: {path}", path=file))


def ways_to_a_wifi(shell: Shell) -> None:
    def steps(title: str, *lines: str) -> Option:
        return Option(title, lambda: shell.ask(Choice(title, _numbered(lines), [])), "plain")

    join = tr("Join it with this laptop and with every phone. Keep the password from the children.")
    router = steps(
        tr("With a router"),
        tr(
            "Any old Wi-Fi router will do. Plug it into the mains, near the exchanges. It needs no other cable."
        ),
        tr("The Wi-Fi's name and password are on its label. Do not take its guest Wi-Fi."),
        join,
        tr("“No internet” is as it should be. Tell Android phones to stay connected."),
        tr("If you can, set the router to always give this laptop the same address."),
    )
    hotspot = steps(
        tr("With a phone's hotspot"),
        tr(
            "A router is safer: an iPhone's hotspot may hand out only addresses that this program cannot use."
        ),
        tr("Take a phone that serves no station. Charge it, and leave it beside the laptop."),
        tr(
            "iPhone: Settings → Personal Hotspot, with Maximise Compatibility. Android: search the settings "
            "for Hotspot, and stop it from switching itself off."
        ),
        join,
        tr(
            "A hotspot has less reach and takes fewer devices than a router. Try it on the yard, with all "
            "phones."
        ),
        tr(
            "Whoever joins it uses that phone's mobile data. If the laptop gets a new address, phones scan "
            "the rescue code."
        ),
    )
    text = tr(
        "Laptop and phones must be in one Wi-Fi. It needs no internet. School and guest networks often keep "
        "devices apart, so bring your own."
    )
    shell.ask(Choice(tr("Wi-Fi"), text, [router, hotspot], tr("Close")))


def offer_addresses(shell: Shell) -> None:
    phones = shell.app.phones
    options = [
        Option(
            ("✓ " if one == phones.adapter else "") + f"{one.host} · {one.name}"[:40],
            partial(phones.choose_adapter, one.name),
            "plain",
        )
        for one in (phones.listening.adapters[:4] if phones.listening else ())
    ]
    options.append(Option(tr("Close the way in for phones"), phones.shut, "danger"))
    text = tr("Choose the address that this computer has in the phones' Wi-Fi.")
    shell.ask(Choice(tr("Address in the codes"), text, options))
