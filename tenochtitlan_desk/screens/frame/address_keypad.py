"""Typing another device's address on our own keypad."""

from collections.abc import Callable

from tenochtitlan_desk.device.sync.state import SyncState
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Keypad
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import explain, tr

_LONGEST = len("255.255.255.255:65535")


def address_keypad(title: str, done: Callable[[str], object], hint: str) -> Keypad:
    return Keypad(title, done, hint=lambda _: hint, longest=_LONGEST, signs=".:")


def ask_address(shell: Shell, title: str, hint: str, then: Callable[[], object] = lambda: None) -> None:
    """Calls the address. An earlier one that has failed was probably mistyped, and is given up."""
    sync = shell.app.sync

    def call(address: str) -> None:
        for earlier in sync.state.calls:
            if earlier.trouble:
                sync.stop_dialling(earlier.address)
        sync.dial(address)
        then()

    shell.ask(address_keypad(title, call, hint))


def stop_searching(shell: Shell) -> None:
    """Ends pairing, and gives up every typed address."""
    sync = shell.app.sync
    sync.close_pairing()
    for call in sync.state.calls:
        sync.stop_dialling(call.address)


def calls_text(state: SyncState) -> str:
    return "\n".join(
        f"{call.address}: {explain(Refusal(call.trouble))}"
        if call.trouble
        else tr("Calling {address} …", address=call.address)
        for call in state.calls
    )
