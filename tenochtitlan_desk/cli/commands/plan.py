from argparse import Namespace
from typing import TypeVar

from msgspec.structs import asdict, replace

from tenochtitlan_desk.cli import progress_line
from tenochtitlan_desk.cli.simulated import basis_of, print_json, print_table, print_text
from tenochtitlan_desk.documents.print_kit import contents
from tenochtitlan_desk.documents.print_kit.amounts import roof_bricks
from tenochtitlan_desk.documents.rules_file import read_rules, write_rules
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.planning import explanation
from tenochtitlan_desk.simulation.planning.candidates import with_looks
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Search, Unmet
from tenochtitlan_desk.simulation.planning.roll_call import RollCall
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.simulation.slices import Work
from tenochtitlan_desk.wording import post_name, tr
from tenochtitlan_desk.wording.roll_call import announcements, moves

T = TypeVar("T")


def run(args: Namespace) -> int:
    base = read_rules(args.printed) if args.printed else Rules()
    wish = Wish(
        children=args.children,
        minutes=args.minutes,
        bricks=args.bricks,
        people=base.people if args.people is None else args.people,
        device=args.devices or base.device,
        pricing=args.pricing or base.pricing,
    )
    if args.lap_seconds is not None:
        wish.with_value("lap_seconds", args.lap_seconds)  # Refused here, it is named as the leader knows it.
        args.assume = [*args.assume, f"lap_seconds={args.lap_seconds}"]
    basis = basis_of(args, base)
    wish = wish.assuming(basis.assumptions)
    if args.printed:
        plan = _fit_printed(base, wish, args.seed)
        said, moved = announcements(base, plan.rules), moves(base, plan.rules)
        rules = replace(plan.rules, lap_seconds=base.lap_seconds)  # The lap that the numbers were made for.
        sentences = [*said, *moved] or [tr("Everything stays as printed.")]
        more: dict[str, object] = {"changes": [], "announcements": said, "moves": moved}
    else:
        plan = _plan_anew(wish, args.seed)
        rules, sentences, more = (
            plan.rules,
            explanation.sentences(plan),
            {"changes": explanation.changes(plan)},
        )
    if args.write:
        write_rules(args.write, rules, sentences)
    assumed, hasty = plan.results
    if args.json:
        print_json(rules, assumed, basis, **_keys(rules), **more, hasty=hasty)
        return 0
    print(explanation.outlook(plan), *(f"- {sentence}" for sentence in sentences), "", sep="\n")
    print_table(
        [(post_name(rules, post), explanation.manning(post)) for post in posts(rules)]
        + [
            (tr("Gold to pack"), explanation.pieces_text(all_pieces(rules))),
            (tr("Roof stones to pack"), str(roof_bricks(rules))),
        ]
    )
    print()
    print_text(rules, assumed, basis)
    return 0


def _plan_anew(wish: Wish, seed: int) -> Plan:
    planner = Planner(wish, seed)
    if isinstance(plan := _finish(planner, planner.plan()), Unmet):
        raise explanation.refusal(plan)
    return plan


def _fit_printed(printed: Rules, wish: Wish, seed: int) -> Plan:
    call = RollCall(printed, wish, seed)
    if isinstance(found := _finish(call, call.fit()), Plan):
        return found
    why = explanation.spoilt_text(found)
    if found.remedy:
        raise Refusal("wish_unmet", why=why, nearest=explanation.wish_text(found.remedy))
    planner = Planner(wish, seed)
    answer = _finish(planner, planner.plan())
    if not (anew := answer if isinstance(answer, Plan) else answer.nearest):
        raise Refusal("no_plan", why=why)
    parts = contents.changed(printed, with_looks(anew.rules, printed))
    pages = ", ".join(f"{part.title} ({part.pages})" for part in parts)
    raise Refusal("new_kit_needed", why=why, wish=explanation.wish_text(anew), pages=pages)


def _keys(rules: Rules) -> dict[str, object]:
    return {
        "rules": {key: value for key, value in asdict(rules).items() if value is not None},
        "most_bricks": rules.most_bricks,
        "posts": [{"name": post_name(rules, post), **asdict(post)} for post in posts(rules)],
        "gold_pieces": all_pieces(rules)._asdict(),
    }


def _finish(search: Search, work: Work[T]) -> T:
    with progress_line() as progress:
        try:
            while True:
                progress(search.progress, tr("Trying rules"))
                next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
