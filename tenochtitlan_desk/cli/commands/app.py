from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.gui.app import run_app
from tenochtitlan_desk.station.profile import NetworkOptions


def run(args: Namespace) -> int:
    options = NetworkOptions(args.listen, args.connect, not args.no_discovery)
    return run_app(data_folder(args), options, args.role, args.colour or (), args.lang)
