"""What `simulate` and `plan` share: the assumptions from their options, and how a series is printed."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

import msgspec

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.figures import figures
from tenochtitlan_desk.simulation.learning.basis import Basis, caveat, lines
from tenochtitlan_desk.simulation.slices import finish
from tenochtitlan_desk.simulation.summary import Summary
from tenochtitlan_desk.wording import team_name, tr, trn


def basis_of(args: Namespace, rules: Rules, **given: str) -> Basis:
    """`--assume` overrules `given`. The lap of the rules counts unless one is given or measured."""
    pairs = (pair.partition("=") for pair in args.assume)
    basis = Basis(given | {key.strip(): word.strip() for key, _, word in pairs})
    if args.learn:
        from tenochtitlan_desk.cli.desks import read_game

        with read_game(args) as desk:
            basis = Basis(basis.given, finish(basis.measure(desk.game)))
        if not basis.measured:
            print(tr("This game's journal holds too little to measure anything."), file=sys.stderr)
    return basis.with_lap(rules.lap_seconds) if basis.source("lap_seconds") == "guess" else basis


def print_json(rules: Rules, result: Summary, basis: Basis, /, **more: object) -> None:
    keys = msgspec.structs.asdict(result) | {
        "warnings": advise(rules, result),
        "assumptions": basis.origins(),
    }
    print(json.dumps(msgspec.to_builtins(more | keys)))


def print_text(rules: Rules, result: Summary, basis: Basis) -> None:
    wins = [
        (tr("District {name} wins", name=team_name(rules, colour)), f"{district.win_share * 100:.0f} %")
        for colour, district in result.districts.items()
    ]
    print(trn("{n} game simulated", "{n} games simulated", result.games))
    print_table(figures(result) + wins)
    for warning in advise(rules, result):
        print(f"! {warning.text}")
    print(f"\n{caveat(basis)}")
    if basis.given or basis.measured:
        heads = ("", tr("Assumed"), tr("Measured (observations)"), tr("What counts"))
        print_table([heads, *((one.name, one.assumed, one.measured, one.counts) for one in lines(basis))])


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
