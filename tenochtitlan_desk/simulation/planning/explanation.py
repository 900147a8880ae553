"""A plan in sentences: one for each change to the rule sheet, or why there is no plan."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.gold import Pieces
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.simulation.advice import Fault
from tenochtitlan_desk.simulation.planning.candidates import SHEET, WANTED_BUILDINGS, WEIGHTS, enough_slips
from tenochtitlan_desk.simulation.planning.planner import Plan, Unmet
from tenochtitlan_desk.simulation.planning.roll_call import Spoilt
from tenochtitlan_desk.wording import equipment_name, lookup, tr, trn


class Change(Struct, frozen=True, kw_only=True):
    key: str
    sheet: int
    planned: int
    text: str


def changes(plan: Plan) -> list[Change]:
    return [
        Change(key=key, sheet=old, planned=new, text=_sentence(plan, key, old, new))
        for key in WEIGHTS
        if (new := getattr(plan.rules, key)) != (old := getattr(SHEET, key))
    ]


def sentences(plan: Plan) -> list[str]:
    return [change.text for change in changes(plan)] or [
        tr("The rule sheet's numbers suit this group as they are.")
    ]


def _sentence(plan: Plan, key: str, old: int, new: int) -> str:
    reason = "more" if new > old else "fewer"
    if key == "row_stones" and new < old and _lacks_bricks(plan, old):
        reason = "bricks"
    elif key == "slips" and new > old and plan.rules.slip_rows < SHEET.slip_rows:
        reason = "runners"
    elif key == "slips" and new < old and _lacks_bricks(plan, plan.rules.row_stones):
        reason = "bricks"
    return lookup(f"change.{key}.{reason}").format(old=old, new=new)


def _lacks_bricks(plan: Plan, row_stones: int) -> bool:
    roomy = enough_slips(replace(plan.rules, row_stones=row_stones), plan.wish)
    return plan.wish.bricks is not None and roomy.most_bricks > plan.wish.bricks


def outlook(plan: Plan) -> str:
    return tr(
        "A district finishes about {buildings} buildings. You need at most {bricks} bricks of each colour.",
        buildings=plan.buildings,
        bricks=plan.rules.most_bricks,
    )


def manning(post: Post) -> str:
    people = trn("{n} person", "{n} people", post.people) if post.people else tr("children, in turns")
    return f"{people}, {equipment_name(post.device)}" if post.gutters else people


def pieces_text(pieces: Pieces) -> str:
    return tr("{n} pieces ({ones} ones, {fives} fives, {tens} tens)", n=pieces.number, **pieces._asdict())


def refusal(unmet: Unmet) -> Refusal:
    why = lookup(f"obstacle.{unmet.obstacle}").format(n=WANTED_BUILDINGS)
    if unmet.nearest is None:
        return Refusal("no_plan", why=why)
    return Refusal("wish_unmet", why=why, nearest=wish_text(unmet.nearest))


def spoilt_text(spoilt: Spoilt) -> str:
    """The gravest fault. The warnings' own texts would advise changes that need a printer."""
    rules = spoilt.as_asked.rules
    if "boys_idle" in spoilt.faults and rules.boys > (slips := rules.slips * len(COLOURS)):
        return tr("There are {slips} slips for {children} children.", slips=slips, children=rules.boys)
    text = lookup(f"spoilt.{min(spoilt.faults, key=get_args(Fault).index)}")
    if "long_queues" in spoilt.faults and len(rules.exchanges) < len(COLOURS):
        return f"{text} {tr('An older child could keep another exchange: count it among the people.')}"
    return text


def wish_text(plan: Plan) -> str:
    wish = plan.wish
    text = tr(
        "{children} children, {minutes} minutes, {bricks} bricks of each colour and a lap of {lap} seconds",
        children=wish.children,
        minutes=wish.minutes,
        bricks=plan.rules.most_bricks if wish.bricks is None else wish.bricks,
        lap=round(wish.assumptions.lap_seconds),
    )
    return tr("{wish}, with {people} people", wish=text, people=wish.people) if wish.people else text
