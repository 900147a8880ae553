"""The data folder as a command opens it."""

from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.refusal import Refusal


def read_game(args: Namespace) -> Desk:
    """The refusal names the folder, because a mistyped `--data` is the likely cause."""
    desk = Desk.read(folder := data_folder(args))
    if desk.state is None:
        desk.close()
        raise Refusal("no_game_in_folder", folder=folder.absolute())
    return desk
