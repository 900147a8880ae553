import json
from argparse import Namespace

import msgspec
from msgspec.structs import asdict

from tenochtitlan_desk.cli.desks import read_game
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.scoring import Standing
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.wording import colour_name, game_name, prize_name, team_name, tr


def run(args: Namespace) -> int:
    with read_game(args) as desk:
        figures, game = report(desk), desk.game.game
    if args.json:
        print(json.dumps(msgspec.to_builtins(figures)))
        return 0
    print(
        tr(
            "{game}: {entries} entries, digest {digest}",
            game=game_name(game),
            entries=figures.entries,
            digest=figures.digest,
        )
    )
    for colour, gutter in figures.gutters.items():
        name = colour_name(game.rules, colour)
        print(
            tr(
                "Exchange {name}: stock {stock}, rate {rate}, trades {trades}, till {till}",
                name=name,
                **asdict(gutter),
            )
        )
    if figures.declared:
        print(tr("The result is declared."))
    print_standings(game.rules, figures.districts)
    for finding in figures.findings:
        print(f"! {finding.text} {finding.remedy}")
    return 0


def print_standings(rules: Rules, standings: dict[Colour, Standing]) -> None:
    for colour, standing in standings.items():
        name = team_name(rules, colour)
        line = tr("District {name}: points {score}, rank {rank}", name=name, **asdict(standing))
        print(f"{line}, {prize} {standing.pallets}" if (prize := prize_name(rules)) else line)
