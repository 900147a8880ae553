"""What Windows' firewall will do with a phone's call, read from the registry. That needs no elevation.

Keys, values and the grammar of a rule are those of [MS-GPFAS], sections 2.2.2.19 and 2.2.3:

    v2.30|Action=Block|Active=TRUE|Dir=In|Protocol=6|Profile=Public|App=C:\\desk\\desk.exe|Name=desk|

The answer is a hint. Another security program may judge otherwise, and only a phone that gets through is proof.

It reads local, group policy and Intune rules. It judges the public profile, which a new Wi-Fi gets, and the private
one, and does not know which is in force. It reads neither `AuthorizedApplications` nor `GloballyOpenPorts`. It was
tried on published rule stores, and never on a real Windows.
"""

import ntpath
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from ipaddress import IPv4Address, IPv4Network
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.network.address import Address

LOCAL = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
GROUP_POLICY = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"
INTUNE = rf"{LOCAL}\Mdm"
TCP_IP = r"SYSTEM\CurrentControlSet\Services\Tcpip\Parameters"

Verdict = Literal["allowed", "off", "no_rule", "blocked", "shielded", "policy", "unreadable"]
"""`shielded` is the switch that blocks all calls, whatever the rules. `policy` is beyond a local administrator."""
Registry = Callable[[str], Mapping[str, object] | None]
"""The values of a key under HKEY_LOCAL_MACHINE, or None if it is not there. May raise `OSError`."""
_Rule = dict[str, list[str]]

_UNDERSTOOD = {
    *("action", "active", "dir", "profile", "protocol", "lport", "lport2_10", "app", "iftype"),
    *("la4", "ra4", "la6", "ra6"),
    *("name", "desc", "embedctxt", "edge", "defer", "lsm", "lom", "platform", "platform2", "skipver"),
}
"""Any other field narrows a rule to a service, a Store app, a user or IPsec, so that it is not about us."""
_OF_A_USER = re.compile(r"%(localappdata|appdata|userprofile)%")
"""The firewall is a service, and does not know these."""


class Firewall(Struct, frozen=True, kw_only=True):
    """By the kind of network. Windows takes a new one for public."""

    program: str
    public: Verdict
    private: Verdict
    domain: Verdict | None = None
    """On a school's laptop, in the school's own network. None if the laptop belongs to no domain."""

    @property
    def lets_in(self) -> bool:
        return self.public in ("allowed", "off")

    @property
    def stands_in_the_way(self) -> bool:
        return not self.lets_in and self.public != "unreadable"


def read_firewall(address: Address) -> Firewall | None:
    """For calls to `address`, one of our own. None on other systems."""
    if sys.platform != "win32":
        return None
    # In a virtual environment `sys.executable` is only a launcher.
    program = sys.executable if hasattr(sys, "frozen") else vars(sys)["_base_executable"]
    return judge(_read_key, program, address)


def judge(registry: Registry, program: str, address: Address) -> Firewall:
    try:
        stores = {store: registry(rf"{store}\FirewallRules") for store in (GROUP_POLICY, INTUNE, LOCAL)}
        if stores[LOCAL] is None:
            raise FileNotFoundError(LOCAL)
        rules = {
            store: [rule for rule in map(_parse, (texts or {}).values()) if _applies(rule, program, address)]
            for store, texts in stores.items()
        }
        public, private = (_verdict(registry, rules, profile) for profile in ("Public", "Private"))
        domain = _verdict(registry, rules, "Domain") if (registry(TCP_IP) or {}).get("Domain") else None
    except OSError:
        return Firewall(program=program, public="unreadable", private="unreadable")
    return Firewall(program=program, public=public, private=private, domain=domain)


def _verdict(registry: Registry, rules: Mapping[str, list[_Rule]], profile: str) -> Verdict:
    """A policy's setting beats the local one, and a rule that blocks beats one that allows."""

    def actions(*stores: str) -> set[str]:
        named = (rule for store in stores for rule in rules[store])
        return {a for r in named if not r["profile"] or profile.lower() in r["profile"] for a in r["action"]}

    # Outside group policy the private profile has its old name, which in group policy stands in for both.
    old_name = "StandardProfile" if profile == "Private" else f"{profile}Profile"
    of_group = {
        name: registry(rf"{GROUP_POLICY}\{name}Profile")
        for name in ("Public", "Private", "Domain", "Standard")
    }
    has_new = of_group["Public"] is not None or of_group["Private"] is not None
    policy = {
        **(registry(rf"{INTUNE}\{old_name}") or {}),
        **(of_group[profile if has_new or profile == "Domain" else "Standard"] or {}),
    }
    settings = {**(registry(rf"{LOCAL}\{old_name}") or {}), **policy}
    merges = policy.get("AllowLocalPolicyMerge") != 0
    managed, local = actions(GROUP_POLICY, INTUNE), actions(LOCAL) if merges else set()
    if settings.get("EnableFirewall") == 0:
        return "off"
    if policy.get("DoNotAllowExceptions") == 1 or "block" in managed:
        return "policy"
    if settings.get("DoNotAllowExceptions") == 1:
        return "shielded"
    if "block" in local:
        return "blocked"
    if "allow" in managed | local or settings.get("DefaultInboundAction") == 0:
        return "allowed"
    return "no_rule" if merges else "policy"


def _parse(text: object) -> _Rule:
    rule: _Rule = defaultdict(list)
    for field in str(text).lower().split("|")[1:]:
        name, equals, value = field.partition("=")
        if equals:
            rule[name].append(value)
    return rule


def _applies(rule: _Rule, program: str, address: Address) -> bool:
    """A field that is left out stands for everything. A phone is taken to be our neighbour in the Wi-Fi."""

    def admits(fits: Callable[[str], bool], *names: str) -> bool:
        values = [value for name in names for value in rule[name]]
        return not values or any(map(fits, values))

    def is_program(path: str) -> bool:
        return not _OF_A_USER.search(path) and ntpath.normcase(ntpath.expandvars(path)) == ntpath.normcase(
            program
        )

    def has_port(ports: str) -> bool:
        span = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", ports)
        return span is not None and int(span[1]) <= address.port <= int(span[2] or span[1])

    return (
        rule.keys() <= _UNDERSTOOD
        and (rule["active"], rule["dir"]) == (["true"], ["in"])
        and admits("6".__eq__, "protocol")
        and admits("wireless".__eq__, "iftype")
        and admits(is_program, "app")
        and admits(has_port, "lport", "lport2_10")
        and admits(lambda hosts: _has_host(hosts, address.host), "la4", "la6")
        and admits(lambda hosts: hosts == "localsubnet" or _has_host(hosts, address.host), "ra4", "ra6")
    )


def _has_host(hosts: str, host: str) -> bool:
    first, _, last = hosts.partition("-")
    try:
        if last:
            return IPv4Address(first) <= IPv4Address(host) <= IPv4Address(last)
        return IPv4Address(host) in IPv4Network(hosts, strict=False)
    except ValueError:  # A keyword, or IPv6.
        return False


def _read_key(path: str) -> dict[str, object] | None:
    if sys.platform != "win32":
        return None
    import winreg

    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path, access=winreg.KEY_QUERY_VALUE) as key:
            return dict(winreg.EnumValue(key, index)[:2] for index in range(winreg.QueryInfoKey(key)[1]))
    except FileNotFoundError:
        return None
