import sys
from argparse import Namespace

from tenochtitlan_desk.cli import progress_line
from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.documents.print_kit.gutters import BRICK_MM
from tenochtitlan_desk.documents.print_kit.packing import roofs_warning
from tenochtitlan_desk.documents.rules_file import read_rules
from tenochtitlan_desk.gui.pdf.kit import write_kit
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.rules.posts import on_device
from tenochtitlan_desk.rules.settings import Rules


def run(args: Namespace) -> int:
    rules = read_rules(args.rules) if args.rules else _current_rules(args)
    rules = on_device(rules, args.devices) if args.devices else rules
    brick_mm = BRICK_MM if args.brick_mm is None else args.brick_mm
    with new_folder(args.folder, parents=True), progress_line() as progress:
        for path in write_kit(args.folder, rules, brick_mm, progress):
            print(path)
    if warning := roofs_warning(rules):
        print(warning, file=sys.stderr)
    return 0


def _current_rules(args: Namespace) -> Rules:
    from tenochtitlan_desk.desk.desk import Desk
    from tenochtitlan_desk.desk.sheets import rules_of

    with Desk.read(data_folder(args)) as desk:
        return rules_of(desk)
