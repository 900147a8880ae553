"""Several stations in one process, as in the demo and the self-check."""

from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import NetworkOptions

LOOPBACK = NetworkOptions(listen="127.0.0.1:0", discovery=False)


def introduce(master: App, other: App) -> None:
    """Pairs two started stations of one thread. Returns at once.

    It is done when `other.sync.state.pairing` is `paired`. The master's pairing stays open.
    """

    def when_listening() -> None:
        state = master.sync.state
        if state.addresses and state.code:
            master.sync.listeners.remove(when_listening)
            other.sync.pair(state.code, state.addresses[0])

    other.sync.close_pairing()
    master.sync.open_pairing()
    master.sync.listeners.append(when_listening)
    when_listening()
