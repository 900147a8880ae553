import gc
from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.device.profile import NetworkOptions


def run(args: Namespace) -> int:
    # Starting makes many objects and no garbage. `run_app` resumes collecting after the first frame.
    gc.disable()
    from tenochtitlan_desk.gui.main import run_app

    options = NetworkOptions(args.listen, args.connect, not args.no_discovery)
    return run_app(
        data_folder(args), options, args.role, args.colour or (), args.lang, args.phones, args.rescue
    )
