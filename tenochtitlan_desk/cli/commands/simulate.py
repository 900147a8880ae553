from argparse import Namespace

from tenochtitlan_desk.cli import progress_line
from tenochtitlan_desk.cli.simulated import basis_of, print_json, print_text
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.assumptions import HASTY
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.series import MOST_GAMES, Series
from tenochtitlan_desk.simulation.summary import summarise
from tenochtitlan_desk.wording import tr


def run(args: Namespace) -> int:
    if not 1 <= args.games <= MOST_GAMES:
        raise Refusal("games_out_of_range", games=args.games, most=MOST_GAMES)
    rules = Rules()
    if args.rules:
        from tenochtitlan_desk.documents.rules_file import read_rules

        rules = read_rules(args.rules)
    basis = basis_of(args, rules, **HASTY if args.hasty else {})
    series = Series(rules, basis.assumptions, args.seed)
    with progress_line() as progress:
        for played in range(args.games):
            progress(played / args.games, tr("Simulating games"))
            game = series.play_one()
    if args.data and args.games == 1 and not args.learn:
        _write_journal(game, args)
    (print_json if args.json else print_text)(rules, summarise(series), basis)
    return 0


def _write_journal(game: SimulatedGame, args: Namespace) -> None:
    from tenochtitlan_desk.cli.desks import open_desk
    from tenochtitlan_desk.simulation.recorder import check_no_real_game, journal_of

    with open_desk(args) as desk:
        check_no_real_game(desk)
        entries = journal_of(game)
        desk.merge(entries, {"game": entries[0].game})
