"""Whether phones will work with this laptop: the firewall and the trials, as lines of a check."""

from datetime import datetime

from tenochtitlan_desk.device.diagnostics.checkup import Check
from tenochtitlan_desk.device.phones.network_check import STEPS, Outcome, Step
from tenochtitlan_desk.network.firewall import Firewall
from tenochtitlan_desk.wording import tr


def firewall_text(firewall: Firewall) -> str:
    at_school = firewall.domain in ("allowed", "off")
    if firewall.domain is None or at_school == firewall.lets_in:
        return _outside_school(firewall)
    if at_school:
        return _outside_school(firewall) + " " + tr("In the school's network it lets phones in.")
    return _outside_school(firewall) + " " + tr("In the school's network it keeps phones out.")


def _outside_school(firewall: Firewall) -> str:
    if firewall.stands_in_the_way and firewall.private in ("allowed", "off"):
        return tr("Windows lets phones in only on private networks, and takes a new Wi-Fi for public.")
    if firewall.lets_in and firewall.private not in ("allowed", "off"):
        return tr("Windows lets phones in on public networks, as a new Wi-Fi is, but not on private ones.")
    return {
        "allowed": tr("Windows' rules let phones in."),
        "off": tr("Windows' firewall is off. Another security program may still block."),
        "no_rule": tr("No rule of Windows lets phones in yet."),
        "blocked": tr("Windows blocks this program."),
        "shielded": tr("Windows blocks all incoming connections."),
        "policy": tr("A policy of the IT keeps phones out."),
        "unreadable": tr("Windows' rules cannot be read."),
    }[firewall.public]


def check_firewall(firewall: Firewall | None, *, got_through: bool) -> Check:
    """The rules are a hint, so only a phone earns the tick."""
    title = tr("Firewall")
    found = firewall_text(firewall) if firewall else tr("Its rules are read on Windows only.")
    if got_through:
        return Check(title, "good", tr("A phone has got through."))
    return Check(title, "bad" if firewall and firewall.stands_in_the_way else "open", found)


def step_text(step: Step) -> str:
    return {
        "joined": tr("The phone has joined"),
        "booked": tr("A trade has arrived"),
        "offline": tr("It booked twice without Wi-Fi"),
        "reopened": tr("It opened anew without Wi-Fi"),
        "arrived": tr("All that waited has arrived"),
    }[step]


def check_trial(outcome: Outcome) -> Check:
    day = f"{datetime.fromtimestamp(outcome.wall_ms / 1000):%d.%m.%Y}"
    seen = sum(step in outcome.seen for step in STEPS)
    found = tr(
        "{phone} on {day}: {n} of {all} steps seen",
        phone=outcome.phone or tr("No phone"),
        day=day,
        n=seen,
        all=len(STEPS),
    )
    return Check(tr("Network check"), "good" if outcome.passed else "bad" if outcome.twice else "open", found)


def log_lines(firewall: Firewall | None, trials: list[Outcome]) -> list[str]:
    """For the saved log, in the program's own words."""
    lines = (
        [f"Firewall: public {firewall.public}, private {firewall.private}, {firewall.program}"]
        if firewall
        else []
    )
    for trial in trials:
        steps = ", ".join(f"{step} {'seen' if step in trial.seen else 'NOT seen'}" for step in STEPS)
        lines += [
            f"Network check {datetime.fromtimestamp(trial.wall_ms / 1000):%Y-%m-%d %H:%M}: {steps}",
            f"  at {trial.host or '-'}, longest silence {trial.silent_s} s, joined twice: {trial.twice}",
            f"  browser and system: {trial.agent or '-'}",
        ]
    return lines
