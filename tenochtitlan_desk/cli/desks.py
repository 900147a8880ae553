"""The data folder as a command opens it."""

import sys
from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.refusal import Refusal


def read_game(args: Namespace, *, quiet: bool = False) -> Desk:
    """The refusal names the folder, because a mistyped `--data` is the likely cause."""
    desk = Desk.read(folder := data_folder(args))
    if not quiet:
        _tell_of_damage(desk)
    if desk.state is None:
        desk.close()
        raise Refusal("no_game_in_folder", folder=folder.absolute())
    return desk


def open_desk(args: Namespace) -> Desk:
    """For writing. What had to be mended is said, and the command goes on."""
    desk = Desk.open(data_folder(args))
    _tell_of_damage(desk)
    recovery.mark_as_told(desk)
    return desk


def _tell_of_damage(desk: Desk) -> None:
    if damage := recovery.untold_damage(desk):
        print(*recovery.words_for(damage), recovery.files_of(damage), file=sys.stderr)
