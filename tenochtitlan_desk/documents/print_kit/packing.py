"""What to pack for this plan: a box for each colour, and a bag for each post."""

from math import ceil

from tenochtitlan_desk.documents.exports.figures import number_text
from tenochtitlan_desk.documents.print_kit import amounts, gutters, staffing
from tenochtitlan_desk.documents.print_kit.guides import Section, bricks_text, post_text
from tenochtitlan_desk.rules.gold import Pieces, Place
from tenochtitlan_desk.rules.posts import Post, posts
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.wording import colour_name, gold_text, prize_text, roof_name, tr, trn

_BRICK_GRAMS = 2.3
"""Of a 2×4 brick."""


def packing_list(rules: Rules, brick_mm: float) -> list[Section]:
    bags = [
        Section(tr("Bag: {post}", post=post_text(rules, post)), _bag(rules, post, brick_mm))
        for post in posts(rules)
        if post.job != "spare"
    ]
    return [Section(tr("First"), _first(rules, brick_mm)), *bags]


def roofs_warning(rules: Rules) -> str:
    """By shade or by name: red bricks may have been named and left white on the screen."""
    roofs = {rules.roof_shade.casefold(), roof_name(rules).casefold()}
    for colour in () if rules.paper_roofs else COLOURS:
        if roofs & {rules.shade(colour).casefold(), colour_name(rules, colour).casefold()}:
            return tr(
                "The roofs look like the bricks {name}. Choose another colour or paper for them.",
                name=colour_name(rules, colour),
            )
    return ""


def pieces_text(pieces: Pieces) -> str:
    named = ((pieces.ones, tr("ones")), (pieces.fives, tr("fives")), (pieces.tens, tr("tens")))
    return ", ".join(f"{count} {name}" for count, name in named if count)


def _first(rules: Rules, brick_mm: float) -> list[str]:
    boxes = tr(
        "A box of stones for each colour, with about {n} in each. Do not count them.",
        n=10 * ceil(amounts.bricks(rules) / 10),
    )
    if brick_mm == gutters.BRICK_MM:
        kilos = max(round(amounts.bricks(rules) * _BRICK_GRAMS / 1000, 1), 0.1)
        boxes += " " + tr("So many 2×4 bricks weigh {kilos} kg.", kilos=number_text(kilos))
    steps = [
        boxes,
        tr(
            "Gold: each post has its own pages of play money, so you count nothing. Coins or chips will do too."
        ),
        tr("Cut the running slips into four as a stack: each pile is one district's."),
    ]
    if (children := amounts.district_size(rules)) > rules.slips:
        steps.append(
            tr(
                "A district has up to {children} children, and fewer slips than that. Let them take turns, "
                "or create the game with more slips.",
                children=children,
            )
        )
    return steps


def _bag(rules: Rules, post: Post, brick_mm: float) -> list[str]:
    names: dict[Place, str] = {
        "starter": tr("Starter pack"),
        "base": tr("Pay for laps"),
        "box": tr("Cash box"),
        "roofs": tr("Cash box for roofs"),
        "reserve": tr("Reserve"),
    }
    things = [tr("Its card, and a pen")]
    things += _of_leader(rules) if post.job == "leader" else []
    things += _of_exchange(rules, post, brick_mm) if post.gutters else []
    things += _of_base(rules, post.district) if post.district else []
    things += (
        [tr("4 base plates, the building poster, the guide for the count, and tape")]
        if "site" in post.jobs
        else []
    )
    things += [_roofs(rules)] if "roofs" in post.jobs else []
    return things + [
        f"{names[purse.place]}: {gold_text(purse.pieces.gold)} ({pieces_text(purse.pieces)})"
        for purse in amounts.purses_of(rules, post)
        if purse.pieces.number
    ]


def _of_leader(rules: Rules) -> list[str]:
    used = set(staffing.devices(rules))
    things = [tr("Laptop with charger, horn or whistle"), tr("Timetable, plan of helpers, sheet of rules")]
    things += [tr("Router (needs no internet), USB stick")] if used & {"phones", "tablets"} else []
    things += [tr("A spare phone, charged")] if "phones" in used else []
    things += [tr("A spare tablet, charged")] if "tablets" in used else []
    if any(rules.pallets) and (prize := prize_text(rules, sum(rules.pallets))):
        things.append(tr("{prize} to be won; a tie needs more", prize=prize))
    return things


def _of_exchange(rules: Rules, post: Post, brick_mm: float) -> list[str]:
    gutter = (
        tr("For each of its colours the mat, an A4 box lid to lay it in, and a bowl as the tub")
        if gutters.fits_mat(brick_mm)
        else tr(
            "For each colour a gutter of {cm} cm inside with its strip, and a bowl as the tub",
            cm=gutters.length_cm(rules, brick_mm),
        )
    )
    device = {
        "phones": [tr("Phone, charged, and a power bank with its cable")],
        "tablets": [tr("Tablet, charged")],
        "paper": [tr("Price tables on a clipboard")],
    }
    stones = ", ".join(bricks_text(rules, rules.start_stock, colour) for colour in post.gutters)
    return [*device.get(post.device, []), gutter, tr("Count out: {stones}", stones=stones)]


def _of_base(rules: Rules, district: Colour) -> list[str]:
    return [
        trn("{n} running slip", "{n} running slips", rules.slips),
        tr("The box of {colour}, with all that is left in it", colour=colour_name(rules, district)),
        f"{tr('Starter pack')}: {bricks_text(rules, rules.start_stones, district)}",
    ]


def _roofs(rules: Rules) -> str:
    if rules.paper_roofs:
        return tr("{n} paper roofs", n=amounts.roofs(rules))
    return tr(
        "A box of roof stones ({colour}): up to {n}, not counted",
        colour=roof_name(rules),
        n=amounts.roof_bricks(rules),
    )
