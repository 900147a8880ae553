"""The addresses under which this device can be reached."""

import re

import ifaddr
import psutil

from tenochtitlan_desk.lan.address import EVERYWHERE
from tenochtitlan_desk.sync.status import MOST_ADDRESSES

_VIRTUAL = re.compile(r"virtualbox|vbox|vmware|vmnet|hyper-v|docker|virbr|vpn|^tun|^tap|^br-", re.IGNORECASE)


def own_hosts(listening_on: str) -> tuple[str, ...]:
    return tuple(host for host, _ in own_adapters(listening_on))


def own_adapters(listening_on: str) -> tuple[tuple[str, str], ...]:
    """Address and name of every adapter that is up, those most likely to lead to the other devices first."""
    if listening_on != EVERYWHERE.host:
        return ((listening_on, ""),)
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    ranked = sorted(
        (bool(_VIRTUAL.search(adapter.nice_name)), ip.ip.startswith("169.254."), ip.ip, ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith("127.") and ip.nice_name not in down
    )
    return tuple((host, name) for *_, host, name in ranked[:MOST_ADDRESSES])
