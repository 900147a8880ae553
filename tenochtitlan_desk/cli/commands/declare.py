from argparse import Namespace

from tenochtitlan_desk.cli.commands.report import print_standings
from tenochtitlan_desk.cli.desks import open_desk, read_game
from tenochtitlan_desk.desk.result import declare
from tenochtitlan_desk.rules.result import count_doubts
from tenochtitlan_desk.wording import finding_text, tr


def run(args: Namespace) -> int:
    read_game(args, quiet=True).close()  # Opening for writing would create a mistyped folder.
    with open_desk(args) as desk:
        overruled = [] if desk.game.result.declared else count_doubts(desk.game)
        declare(desk)
        print(tr("The result is declared."))
        print_standings(desk.game.rules, desk.game.standings)
        for doubt in overruled:
            print(f"! {finding_text(doubt, desk.game.rules)}")
    return 0
