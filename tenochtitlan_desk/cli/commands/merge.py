from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.cli.desks import open_desk
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.folder import DATABASE
from tenochtitlan_desk.wording import game_name, tr, trn


def run(args: Namespace) -> int:
    journals = [files.read(path) for path in args.files]
    folder = data_folder(args)
    if args.join and not (folder / DATABASE).exists():
        # Opening for writing creates the data folder, and a refusal must leave none behind.
        with Desk.in_memory() as blank:
            Arrival(blank, journals).check_join()
    with open_desk(args) as desk:
        arrival = Arrival(desk, journals)
        added = arrival.merge(join=args.join)
    print(trn("{n} new entry", "{n} new entries", added))
    for other in arrival.others:
        if args.join:
            print(tr("“{game}” is now joined to the current game.", game=game_name(other)))
        else:
            print(
                tr(
                    "“{game}” is another game and is stored beside the current one. --join joins the two.",
                    game=game_name(other),
                )
            )
    return 0
