import sys
from argparse import Namespace

from msgspec.structs import asdict

from tenochtitlan_desk.cli.simulated import basis_of, print_json, print_table, print_text
from tenochtitlan_desk.documents.print_kit.amounts import roof_bricks
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.simulation.planning.explanation import (
    changes,
    manning,
    outlook,
    pieces_text,
    refusal,
    sentences,
)
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Unmet
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.simulation.slices import Work, finish
from tenochtitlan_desk.wording import post_name, tr


def run(args: Namespace) -> int:
    wish = Wish(
        children=args.children,
        minutes=args.minutes,
        bricks=args.bricks,
        people=args.people,
        device=args.devices,
        pricing=args.pricing,
    )
    given = {}
    if args.lap_seconds is not None:
        wish.with_value("lap_seconds", args.lap_seconds)  # Refused here, it is named as the leader knows it.
        given["lap_seconds"] = str(args.lap_seconds)
    basis = basis_of(args, **given)
    planner = Planner(wish.assuming(basis.assumptions), args.seed)
    plan = finish(_with_progress(planner) if sys.stderr and sys.stderr.isatty() else planner.plan())
    if isinstance(plan, Unmet):
        raise refusal(plan)
    if args.write:
        from tenochtitlan_desk.documents.rules_file import write_rules

        write_rules(args.write, plan.rules, sentences(plan))
    if args.json:
        print_json(plan.rules, plan.result, basis, **_keys(plan))
    else:
        print(outlook(plan), *(f"- {sentence}" for sentence in sentences(plan)), "", sep="\n")
        print_table(
            [(post_name(plan.rules, post), manning(post)) for post in posts(plan.rules)]
            + [
                (tr("Gold to pack"), pieces_text(all_pieces(plan.rules))),
                (tr("Roof stones to pack"), str(roof_bricks(plan.rules))),
            ]
        )
        print()
        print_text(plan.rules, plan.result, basis)
    return 0


def _keys(plan: Plan) -> dict[str, object]:
    rules = plan.rules
    return {
        "rules": {key: value for key, value in asdict(rules).items() if value is not None},
        "changes": changes(plan),
        "most_bricks": rules.most_bricks,
        "posts": [{"name": post_name(rules, post), **asdict(post)} for post in posts(rules)],
        "gold_pieces": all_pieces(rules)._asdict(),
    }


def _with_progress(planner: Planner) -> Work[Plan | Unmet]:
    """On one line of the terminal, which is blank again afterwards."""
    work, shown = planner.plan(), ""
    try:
        while True:
            if (line := tr("Trying rules: {percent} %", percent=int(planner.progress * 100))) != shown:
                print(shown := line, end="\r", file=sys.stderr, flush=True)
            yield next(work)
    except StopIteration as end:
        answer: Plan | Unmet = end.value
        return answer
    finally:
        print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
