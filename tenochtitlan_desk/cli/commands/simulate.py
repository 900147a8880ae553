import json
from argparse import Namespace

import msgspec

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.assumptions import checked_assumptions
from tenochtitlan_desk.simulation.figures import figures
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.series import MOST_GAMES, Series
from tenochtitlan_desk.simulation.summary import summarise
from tenochtitlan_desk.wording import team_name, tr, trn


def run(args: Namespace) -> int:
    if not 1 <= args.games <= MOST_GAMES:
        raise Refusal("games_out_of_range", games=args.games, most=MOST_GAMES)
    rules = Rules()
    if args.rules:
        from tenochtitlan_desk.documents.rules_file import read_rules

        rules = read_rules(args.rules)
    words = (pair.partition("=") for pair in args.assume)
    series = Series(
        rules, checked_assumptions({key.strip(): word.strip() for key, _, word in words}), args.seed
    )
    for _ in range(args.games):
        game = series.play_one()
    if args.data and args.games == 1:
        _write_journal(game, args)
    result = summarise(series)
    warnings = advise(rules, result)
    if args.json:
        print(json.dumps(msgspec.to_builtins({**msgspec.structs.asdict(result), "warnings": warnings})))
        return 0
    lines = figures(result) + [
        (tr("District {name} wins", name=team_name(rules, colour)), f"{district.win_share * 100:.0f} %")
        for colour, district in result.districts.items()
    ]
    width = max(len(label) for label, _ in lines)
    print(trn("{n} game simulated", "{n} games simulated", result.games))
    for label, value in lines:
        print(f"{label:{width}}  {value}")
    for warning in warnings:
        print(f"! {warning.text}")
    return 0


def _write_journal(game: SimulatedGame, args: Namespace) -> None:
    from tenochtitlan_desk.cli.desks import open_desk
    from tenochtitlan_desk.simulation.recorder import check_no_real_game, journal_of

    with open_desk(args) as desk:
        check_no_real_game(desk)
        entries = journal_of(game)
        desk.merge(entries, {"game": entries[0].game})
