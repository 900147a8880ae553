import pytest

from tenochtitlan_desk.device.diagnostics.phone_checks import firewall_text
from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.firewall import TCP_IP, judge
from tests.support.firewall import POLICY, PROGRAM, cases, registry, rule

HERE = Address("192.168.2.10", 14326)


@pytest.mark.parametrize("name", cases())
def test_the_rules_are_judged_for_a_public_and_a_private_network(name):
    keys, *verdicts = cases()[name]
    found = judge(keys.get, PROGRAM, HERE)
    assert [found.public, found.private] == verdicts


def test_a_policy_that_may_not_be_read_leaves_the_answer_open():
    def read(key):
        if key.startswith(POLICY):
            raise PermissionError(13, "Access is denied")
        return cases()["allowed"][0].get(key)

    found = judge(read, PROGRAM, HERE)
    assert (found.public, found.lets_in, found.stands_in_the_way) == ("unreadable", False, False)


@pytest.mark.parametrize(("variable", "verdict"), [("ProgramFiles", "allowed"), ("LOCALAPPDATA", "no_rule")])
def test_a_path_may_begin_with_a_variable_of_the_machine_but_not_of_a_user(monkeypatch, variable, verdict):
    monkeypatch.setenv(variable.lower(), r"C:\Programme")  # Windows ignores the case, and Linux does not.
    keys = registry(rule("Allow", rf"App=%{variable}%\Desk\desk.exe"))
    assert judge(keys.get, r"C:\Programme\Desk\Desk.exe", HERE).public == verdict


@pytest.mark.parametrize(
    ("keys", "public", "domain"),
    [
        (registry(rule("Allow", "Profile=Domain")), "no_rule", "allowed"),
        (registry(rule("Allow", "Profile=Public")), "allowed", "no_rule"),
        (registry(rule("Allow"), policy_Domain={"AllowLocalPolicyMerge": 0}), "allowed", "policy"),
        (registry(policy_Standard={"EnableFirewall": 0}), "off", "no_rule"),
    ],
)
def test_a_schools_laptop_is_judged_for_the_schools_network_too(keys, public, domain):
    assert judge(keys.get, PROGRAM, HERE).domain is None
    found = judge((keys | {TCP_IP: {"Domain": "schule.example"}}).get, PROGRAM, HERE)
    assert (found.public, found.domain) == (public, domain)
    assert ("Im Netz der Schule lässt es Handys herein" in firewall_text(found)) == (domain == "allowed")
    assert "Im Netz der Schule" in firewall_text(found)
