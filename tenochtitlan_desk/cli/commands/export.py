from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.gui.exports import export
from tenochtitlan_desk.wording import tr


def run(args: Namespace) -> int:
    with Desk.read(data_folder(args)) as desk:
        export(desk, args.file)
    print(tr("Saved: {path}", path=args.file))
    return 0
