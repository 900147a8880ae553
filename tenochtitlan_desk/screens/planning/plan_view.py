"""What the plan shows: who stands where, what to pack, what to be warned of, and why its numbers are as they are."""

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.art.drawing import Drawing, part, use
from tenochtitlan_desk.documents.print_kit import amounts, contents
from tenochtitlan_desk.documents.print_kit.packing import roofs_warning
from tenochtitlan_desk.documents.yard_map import YardMap, yard_map
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.posts import staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Rules, limits
from tenochtitlan_desk.screens.planning.preparation import Preparation
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.learning.basis import caveat
from tenochtitlan_desk.simulation.planning.explanation import refusal, sentences
from tenochtitlan_desk.simulation.planning.planner import Plan, Unmet
from tenochtitlan_desk.wording import explain, lookup, roof_name, setting_name, tr, trn
from tenochtitlan_desk.wording.posts import lap_text

_ANSWERED = ("boys", "minutes", "lap_seconds")
_MOST_LISTED = 8


class Thing(Struct, frozen=True):
    picture: Drawing
    title: str
    detail: str


def devices_text(prepared: Preparation) -> str:
    devices = [exchange.device for exchange in staffed(prepared.rules).exchanges]
    return tr("mixed") if len(set(devices)) > 1 and prepared.wish.exchanges else lookup(f"with.{devices[0]}")


def map_of(rules: Rules) -> YardMap:
    return yard_map(rules, tr("Lap: {time}", time=lap_text(rules)))


def map_with_keys(rules: Rules) -> YardMap:
    """A post's key is named by its place in `posts`."""
    yard = map_of(rules)
    return replace(yard, spots=[replace(spot, key=f"post{index}") for index, spot in enumerate(yard.spots)])


def things_to_pack(rules: Rules, brick_mm: float, printed: Rules | None) -> list[Thing]:
    """`printed` are the rules of a kit that is at hand."""
    needed = contents.needs(rules, brick_mm)
    bricks = (
        use("brick", at % 2 * 106, at // 2 * 66, fill=rules.shade(one)) for at, one in enumerate(COLOURS)
    )
    new_pages = sum(one.pages for one in contents.changed(printed, rules, brick_mm)) if printed else 0
    if rules.paper_roofs:
        roofs = tr("{n} paper roofs", n=needed.roofs), tr("on {n} pages, to fold", n=needed.roof_pages)
    else:
        colour = tr("in {colour}, or roofs of paper", colour=roof_name(rules))
        roofs = tr("up to {n} roof stones", n=needed.roof_bricks), colour
    return [
        Thing(
            Drawing((-53, -36, 212, 138), "".join(bricks)),
            tr("4 boxes of bricks"),
            tr("up to {n} of each colour", n=amounts.bricks(rules)),
        ),
        Thing(
            Drawing((-51, -51, 162, 122), use("coin") + use("coin", 60, 20)),
            tr("{n} coins", n=all_pieces(rules).number),
            tr("or {n} pages of play money", n=needed.money_pages),
        ),
        Thing(part("roof", rules.roof_shade), *roofs),
        Thing(
            part("paper"),
            trn("{n} page", "{n} pages", needed.pages),
            tr("new since your last kit: {n}", n=new_pages) if new_pages else tr("black and white will do"),
        ),
        Thing(
            part("hourglass"),
            tr("about {n} minutes' work", n=needed.minutes),
            tr("print, cut, pack"),
        ),
    ]


def verdict(prepared: Preparation) -> str:
    answer = prepared.answer
    if isinstance(answer, Unmet):
        return explain(refusal(answer))
    if answer:
        return tr("A district finishes about {buildings} buildings (a guess).", buildings=answer.buildings)
    return tr("The program is trying out rules in simulated games.") if prepared.work.running else ""


def warnings(prepared: Preparation) -> list[str]:
    rules, answer, bricks = prepared.rules, prepared.answer, prepared.wish.bricks
    if not prepared.ready:
        return []
    found = [roofs_warning(rules)]
    try:
        prepared.checked()
    except Refusal as refused:
        found.append(explain(refused, rules))
    if bricks and amounts.bricks(rules) > bricks:
        found.append(tr("These rules need more bricks than you have."))
    if isinstance(answer, Plan):
        found += [advice.text for advice in advise(answer.rules, *answer.results)]
    return list(filter(None, found))


def changed_numbers(rules: Rules) -> list[str]:
    """The keys of those that differ from the rule sheet's."""
    return [key for key in limits() if key not in _ANSWERED and getattr(rules, key) != getattr(Rules(), key)]


def reasons(prepared: Preparation) -> str:
    """The planner has reasons for its numbers. Those that the leader set or kept are only listed."""
    rules = prepared.rules
    if prepared.numbers == "fitted" and isinstance(prepared.answer, Plan):
        lines = sentences(prepared.answer)
    else:
        lines = [
            tr(
                "{name}: {new} instead of {old}",
                name=setting_name(key),
                new=getattr(rules, key),
                old=getattr(Rules(), key),
            )
            for key in changed_numbers(rules)
        ]
    about = tr(
        "The rule sheet is the original game, for 48 children. Plans are tried with thrifty and hasty children."
    )
    more = ["…"] if len(lines) > _MOST_LISTED else []
    return "\n".join(
        [*(f"• {line}" for line in lines[:_MOST_LISTED] + more), f"{about} {caveat(prepared.basis)}"]
    )
