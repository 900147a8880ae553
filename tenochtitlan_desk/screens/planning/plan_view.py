"""What the plan shows: the answers, who stands where, what to bring, and what to be warned of."""

from msgspec import Struct

from tenochtitlan_desk.documents.print_kit import amounts
from tenochtitlan_desk.documents.print_kit.contents import needs
from tenochtitlan_desk.documents.print_kit.packing import roofs_warning
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.posts import posts, staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Device, Rules
from tenochtitlan_desk.screens.planning.preparation import QUESTIONS, Preparation
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.planning.explanation import manning, pieces_text, refusal, sentences
from tenochtitlan_desk.simulation.planning.planner import Plan, Unmet
from tenochtitlan_desk.wording import explain, lookup, post_name, roof_name, tr


class Pick(Struct, frozen=True):
    """One key of `Picks.qml`."""

    key: str
    text: str
    detail: str = ""
    selected: bool = False
    shade: str = ""
    tone: str = "plain"


def questions(prepared: Preparation) -> list[Pick]:
    wish, rules = prepared.wish, staffed(prepared.rules)
    devices = dict.fromkeys(exchange.device for exchange in rules.exchanges)
    mixed = len(devices) > 1 and bool(wish.exchanges)
    device = tr("mixed") if mixed else lookup(f"with.{rules.exchanges[0].device}")
    answers = (wish.children, wish.minutes, rules.people, wish.bricks or tr("not counted"), device)
    return [
        Pick(key, str(answer), lookup(f"wish.{key}"), selected=key == prepared.asking)
        for key, answer in zip(QUESTIONS, answers, strict=True)
    ]


def device_pick(device: Device, chosen: Device) -> Pick:
    return Pick(device, lookup(f"with.{device}"), lookup(f"with_hint.{device}"), selected=device == chosen)


def verdict(prepared: Preparation) -> str:
    answer = prepared.answer
    if isinstance(answer, Unmet):
        return explain(refusal(answer))
    if answer:
        built = answer.buildings
        return tr("A district finishes about {buildings} buildings.", buildings=built)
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


def exchanges(rules: Rules) -> list[Pick]:
    serving = (post for post in posts(rules) if post.gutters)
    return [Pick(str(index), post_name(rules, post), manning(post)) for index, post in enumerate(serving)]


def other_posts(rules: Rules) -> list[str]:
    """The four bases are alike, so they share a line."""
    return [
        f"{tr('Each of the four bases') if post.district else post_name(rules, post)}: {manning(post)}"
        for post in posts(rules)
        if not post.gutters and post.district in (None, COLOURS[0])
    ]


def materials(rules: Rules, brick_mm: float) -> list[str]:
    needed = needs(rules, brick_mm)
    gutters = tr("Gutters: 4 of {cm} cm each", cm=needed.gutter_cm)
    return [
        tr("Bricks: up to {n} of each colour", n=amounts.bricks(rules)),
        tr(
            "Gold: {pieces}, or {pages} pages of play money",
            pieces=pieces_text(all_pieces(rules)),
            pages=needed.money_pages,
        ),
        tr("Roofs: {n} of paper, on {pages} pages", n=needed.roofs, pages=needed.roof_pages)
        if rules.paper_roofs
        else tr("Roofs: up to {n} bricks in {colour}", n=needed.roof_bricks, colour=roof_name(rules)),
        tr("{gutters}, or printed mats", gutters=gutters) if needed.mats else gutters,
        tr("To print: {n} pages", n=needed.pages),
    ]


def changes(prepared: Preparation) -> list[str]:
    """The reasons that a plan gives for its numbers are not those of a leader who set her own."""
    if prepared.numbers == "fitted" and isinstance(prepared.answer, Plan):
        return sentences(prepared.answer)
    return []
