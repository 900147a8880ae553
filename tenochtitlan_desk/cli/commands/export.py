from argparse import Namespace

from tenochtitlan_desk.cli.desks import read_game
from tenochtitlan_desk.gui.exports import export
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.wording import tr


def run(args: Namespace) -> int:
    with read_game(args) as desk, new_folder(args.file.parent, parents=True):
        kept = export(desk, args.file, certificates=args.certificates)
    print(tr("Saved: {path}", path=args.file))
    if kept:
        print(tr("The earlier file of that name held something else, and is now {path}", path=kept))
    return 0
