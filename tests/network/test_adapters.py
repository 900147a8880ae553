from types import SimpleNamespace

import ifaddr
import pytest

from tenochtitlan_desk.network import adapters

VPNS = [
    "WireGuard Tunnel",
    "Tailscale Tunnel",
    "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
    "PANGP Virtual Ethernet Adapter",
    "Fortinet Virtual Ethernet Adapter (NDIS 6.30)",
    "ZeroTier Virtual Port",
    "NordLynx Tunnel",
    "TAP-Windows Adapter V9",
    "One that no list knows",
]


def ranked(monkeypatch, *found):
    listed = [ifaddr.Adapter(name, model, [ifaddr.IP(host, 24, name)]) for name, model, host in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(adapters.psutil, "net_if_stats", lambda: {"down": SimpleNamespace(isup=False)})
    return [name for _, name in adapters.own_adapters("0.0.0.0")]


@pytest.mark.parametrize(
    "wifi",
    [("WLAN", "Realtek RTL8821CE"), ("Lager", "Intel(R) Wi-Fi 6 AX201 160MHz"), ("wlp3s0", "wlp3s0")],
)
def test_the_wifi_comes_before_nine_vpns_and_a_docking_cable(monkeypatch, wifi):
    others = [(f"Ethernet {number}", model, f"10.8.0.{number}") for number, model in enumerate(VPNS, 2)]
    dock = ("Ethernet", "Realtek USB GbE Family Controller", "10.1.0.5")
    assert ranked(monkeypatch, *others, dock, (*wifi, "192.168.178.20"))[:2] == [wifi[0], "Ethernet"]


def test_a_wifi_without_a_router_comes_after_the_cable_and_windows_own_hotspot_before_it(monkeypatch):
    assert ranked(
        monkeypatch,
        ("VPN", "WireGuard Tunnel", "10.0.0.2"),
        ("down", "Intel Wireless-AC 9560", "10.0.0.3"),
        ("WLAN", "Intel Wireless-AC 9560", "169.254.3.4"),
        ("Ethernet", "Intel Ethernet Connection", "10.1.0.5"),
        ("Hotspot", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ) == ["Hotspot", "Ethernet", "WLAN", "VPN"]


def test_an_adapter_that_changes_during_the_call_ends_nothing(monkeypatch):
    def changing():
        raise RuntimeError("GetAdaptersAddresses() syscall failed.")

    ranked(monkeypatch, ("WLAN", "Realtek", "192.168.2.10"))
    monkeypatch.setattr(adapters.psutil, "net_if_stats", changing)
    assert adapters.own_hosts("0.0.0.0") == ("192.168.2.10",)
