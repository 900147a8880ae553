"""The addresses under which this device can be reached."""

import re

import ifaddr
import psutil

from tenochtitlan_desk.network.address import EVERYWHERE
from tenochtitlan_desk.sync.status import MOST_ADDRESSES

_WIFI = re.compile(r"wi-?fi|wlan|wireless|802\.11|^wl", re.IGNORECASE | re.MULTILINE)
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|docker|virbr|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|anyconnect|forti|nordlynx|warp|^(tun|tap|br-|wg|ppp|zt)",
    re.IGNORECASE | re.MULTILINE,
)


def own_hosts(listening_on: str) -> tuple[str, ...]:
    return tuple(host for host, _ in own_adapters(listening_on))


def own_adapters(listening_on: str) -> tuple[tuple[str, str], ...]:
    """Address and name of every adapter that is up, those most likely to lead to the other devices first."""
    if listening_on != EVERYWHERE.host:
        return ((listening_on, ""),)
    try:
        down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    except (
        RuntimeError
    ):  # On Windows, when an adapter comes or goes during the call. The next call knows again.
        down = set()
    ranked = sorted(
        (_rank(f"{adapter.nice_name}\n{ip.nice_name}", ip.ip), ip.ip, ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith("127.") and ip.nice_name not in down
    )
    return tuple((host, name) for _, host, name in ranked[:MOST_ADDRESSES])


def _rank(names: str, host: str) -> tuple[bool, ...]:
    """No list of VPNs is complete, so Wi-Fi goes before all else. Windows' own hotspot is a virtual Wi-Fi."""
    wifi, virtual, unassigned = (
        bool(_WIFI.search(names)),
        bool(_VIRTUAL.search(names)),
        host.startswith("169.254."),
    )
    return virtual and (unassigned or not wifi), unassigned, not wifi, virtual
