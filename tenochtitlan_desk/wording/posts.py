"""The names of posts, devices and roofs, the lap and the prize."""

from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import PALLETS, Equipment, Rules
from tenochtitlan_desk.wording.catalogue import lookup, tr, trn
from tenochtitlan_desk.wording.terms import clock_text, colour_name, team_name


def post_name(rules: Rules, post: Post) -> str:
    if post.gutters:
        return tr("Exchange {name}", name=" + ".join(colour_name(rules, colour) for colour in post.gutters))
    if post.district:
        return tr("Base {name}", name=team_name(rules, post.district))
    return " + ".join(lookup(f"job.{job}") for job in post.jobs)


def equipment_name(device: Equipment) -> str:
    return lookup(f"books_on.{device}")


def lap_text(rules: Rules) -> str:
    return clock_text(rules.lap_seconds * 1000)


def roof_name(rules: Rules) -> str:
    """What the roofs are made of: "Rot", or "Papier"."""
    return (
        equipment_name("paper")
        if rules.paper_roofs
        else " ".join(rules.roof_name.split()) or lookup("roofs.red")
    )


def prize_name(rules: Rules) -> str:
    """Empty if the game has no prize."""
    return lookup("prize.pallets") if rules.prize == PALLETS else " ".join(rules.prize.split())


def prize_text(rules: Rules, count: int) -> str:
    """ "5 Paletten" or "5 × Kuchen", which is right for any name. Empty if nothing is won."""
    if not (count and (name := prize_name(rules))):
        return ""
    return trn("{n} pallet", "{n} pallets", count) if rules.prize == PALLETS else f"{count} × {name}"
