import signal
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tenochtitlan_desk.device.demo import FASTEST, SLOWEST
from tenochtitlan_desk.gui.demo import DemoWindow
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.web.hosting import offer_pages, open_and_print
from tenochtitlan_desk.wording import explain


def run(args: Namespace) -> int:
    if not SLOWEST <= args.speed <= FASTEST:
        raise Refusal("speed_out_of_range", speed=f"{args.speed:g}", least=SLOWEST, most=FASTEST)
    qt = start_qt()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: qt.exit())

    def fail(refusal: Refusal) -> None:
        print(explain(refusal), file=sys.stderr)
        qt.exit(1)

    with ExitStack() as opened:
        folder = args.data or Path(opened.enter_context(TemporaryDirectory(prefix="tenochtitlan-demo-")))
        window = DemoWindow(folder, args.seed, args.speed)
        opened.callback(window.close)
        offer_pages(window.demo.master)
        if args.phones is not None:
            open_and_print(window.demo.master, args.phones, fail)
        window.closing.connect(qt.exit)
        window.quick.showMaximized()
        return qt.exec()
