"""Registries as Windows leaves them, each with what it means for a phone in a public and in a private network.

The rules follow [MS-GPFAS] and the rule stores that people have published. No Windows of our own recorded them.
"""

LOCAL = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
POLICY = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"
PROGRAM = r"C:\Users\Jörg\AppData\Local\Programs\Tenochtitlan Desk\Tenochtitlan Desk.exe"

# What every Windows has. None of it is about us, though several name neither a program nor a port.
_STOCK = [
    r"v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=6|Profile=Private|LPort=5357|RA4=LocalSubnet|App=System|Name=WSD|",
    r"v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=58|ICMP6=135:*|App=System|Name=@FirewallAPI.dll,-25019|Edge=TRUE|",
    r"v2.30|Action=Allow|Active=TRUE|Dir=In|Name=Store|LUOwn=S-1-5-21-1-2-3-1001|AppPkgId=S-1-15-2-1-2|Platform=2:6:2|",
    r"v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=6|LPort=RPC|Name=RPC|",
    r"v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=6|Svc=Dnscache|Name=A service|",
    r"v2.30|Action=Allow|Active=FALSE|Dir=In|Name=Switched off|",
    r"v2.30|Action=Allow|Dir=In|Name=Not switched on|",
    r"v2.30|Action=Block|Active=TRUE|Dir=Out|Name=Outward|",
    r"v2.30|Action=Block|Active=TRUE|Dir=In|Protocol=17|Name=UDP|",
    r"v2.10|Action=Block|Active=TRUE|Dir=In|Protocol=6|App=C:\old\tenochtitlan desk.exe|Name=Another copy|",
    "rubbish",
]


def rule(action, *fields):
    return "|".join(
        ["v2.30", f"Action={action}", "Active=TRUE", "Dir=In", "Protocol=6", *fields, "Name=Desk", ""]
    )


def registry(*local, policy=(), intune=(), **settings):
    """`settings` are by key, as in `policy_Public={"EnableFirewall": 0}`."""
    stores = {LOCAL: [*_STOCK, *local], POLICY: policy, rf"{LOCAL}\Mdm": intune}
    keys = {
        rf"{store}\FirewallRules": {f"rule {number}": text for number, text in enumerate(rules)}
        for store, rules in stores.items()
        if rules
    }
    for name, values in settings.items():
        store, profile = name.split("_")
        keys[rf"{POLICY if store == 'policy' else LOCAL}\{profile}Profile"] = values
    return keys


def cases(program=PROGRAM):
    """By name: the registry, and the verdicts for public and private. Our address is 192.168.2.10:14326."""
    app = f"App={program.lower()}"  # The prompt writes it in lower case.
    allow, block = rule("Allow", app), rule("Block", app)
    by_it = rule("Allow", "LPort=14325", "LPort=14326", "RA4=LocalSubnet", f"App={program}")
    no_merge, shield = {"AllowLocalPolicyMerge": 0}, {"DoNotAllowExceptions": 1}
    return {
        "none": (registry(), "no_rule", "no_rule"),
        "allowed": (
            registry(rule("Allow", "Profile=Private", "Profile=Public", app, "Defer=User")),
            "allowed",
            "allowed",
        ),
        "blocked": (registry(rule("Block", "Profile=Public", app)), "blocked", "no_rule"),
        "by policy": (registry(allow, policy_Public=no_merge), "policy", "allowed"),
        "unreadable": ({}, "unreadable", "unreadable"),
        "allowed at home": (
            registry(rule("Allow", "Profile=Private", app), rule("Block", "Profile=Public", app)),
            "blocked",
            "allowed",
        ),
        "allowed at school": (registry(rule("Allow", "Profile=Domain", app)), "no_rule", "no_rule"),
        "allowed by the IT": (registry(by_it), "allowed", "allowed"),
        "a block beats the IT's rule": (registry(block, policy=[by_it]), "blocked", "blocked"),
        "a policy ignores the block": (
            registry(block, policy=[by_it], policy_Public=no_merge),
            "allowed",
            "blocked",
        ),
        "a policy blocks": (
            registry(allow, policy=[rule("Block", "LPort2_10=1024-65535")]),
            "policy",
            "policy",
        ),
        "Intune allows": (registry(intune=[by_it]), "allowed", "allowed"),
        "a range of ports": (registry(rule("Allow", "LPort2_10=14000-15000")), "allowed", "allowed"),
        "the tablets' port alone": (registry(rule("Allow", "LPort=14325", app)), "no_rule", "no_rule"),
        "this subnet": (registry(rule("Allow", "RA4=192.168.2.0/255.255.255.0", app)), "allowed", "allowed"),
        "another subnet": (registry(rule("Allow", "RA4=10.0.0.1-10.0.9.9", app)), "no_rule", "no_rule"),
        "IPv6 alone": (registry(rule("Allow", "RA6=fe80::/64", app)), "no_rule", "no_rule"),
        "a cable alone": (registry(rule("Allow", "IFType=Lan", app)), "no_rule", "no_rule"),
        "only with IPsec": (registry(rule("Allow", app, "Security=Authenticate")), "no_rule", "no_rule"),
        "off": (registry(block, local_Public={"EnableFirewall": 0}), "off", "blocked"),
        "on by policy": (
            registry(local_Public={"EnableFirewall": 0}, policy_Public={"EnableFirewall": 1}),
            "no_rule",
            "no_rule",
        ),
        "off by an old policy": (registry(policy_Standard={"EnableFirewall": 0}), "off", "off"),
        "an old policy beside a new": (
            registry(policy_Standard={"EnableFirewall": 0}, policy_Public={}),
            "no_rule",
            "no_rule",
        ),
        "shields up": (registry(allow, local_Public=shield, policy_Private=shield), "shielded", "policy"),
        "open by default": (registry(local_Standard={"DefaultInboundAction": 0}), "no_rule", "allowed"),
    }
