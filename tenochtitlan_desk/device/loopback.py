"""Several stations in one process, as in the demo and the self-check."""

from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.device.station import Station

LOOPBACK = NetworkOptions(listen="127.0.0.1:0", discovery=False)


def introduce(master: Station, other: Station) -> None:
    """Pairs two started stations of one thread. Returns at once.

    It is done when `other.network.state.pairing` is `paired`. The master's pairing stays open.
    """

    def when_listening() -> None:
        state = master.network.state
        if state.addresses and state.code:
            master.network.listeners.remove(when_listening)
            other.network.pair(state.code, state.addresses[0])

    other.network.close_pairing()
    master.network.open_pairing()
    master.network.listeners.append(when_listening)
    when_listening()
