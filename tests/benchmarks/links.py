"""From a tap to the master's screen, and from a network's return to being caught up.

The second part needs root and Linux network namespaces.
"""

import socket
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, nullcontext
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from PySide6.QtCore import QEventLoop, QMetaObject, QSocketNotifier
from PySide6.QtQml import QQmlApplicationEngine

from tenochtitlan_desk.desk import games, play
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.network.identity import Identity
from tests.benchmarks.floors import ROW, SIZE, Result, idle, raw_database
from tests.support import namespaces
from tests.support.device_process import ROOT, DeviceProcess, pair, wait_until_agreed
from tests.support.flushes import slow_disk

DISKS = {"plain": nullcontext, "slow": slow_disk}
BARE_WINDOW = b"""import QtQuick
Window { width: 1366; height: 768; visible: true; property int n; Text { text: parent.Window.window.n } }"""


def tap_to_master(folder, disk, taps=100):
    """Seconds for each tap: (the product, with a real window at both ends; the floor), interleaved.

    The floor is a durable sqlite3 commit, a TLS message, another commit, a frame of a bare window and a reply.
    """
    start_qt(offscreen=True)
    with ExitStack() as stack:
        folder.mkdir()
        stack.enter_context(DISKS[disk]())
        master, floor = (stack.enter_context(_child(part, folder, disk)) for part in ("master", "floor"))
        event_loop = stack.enter_context(closing(EventLoop(folder / "stand", LOOPBACK)))
        stand = event_loop.app
        event_loop.start()
        stand.sync.pair(*master.stdout.readline().split())
        while stand.desk.state is None:
            idle(50)
        become(stand, "stand", ["blue"])
        window = stack.enter_context(closing(Window(stand, size=SIZE)))
        window.quick.show()

        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        address = ("127.0.0.1", int(floor.stdout.readline()))
        line = stack.enter_context(tls.wrap_socket(socket.create_connection(address)))
        database = stack.enter_context(closing(raw_database(folder / "floor-stand.sqlite")))

        def tap(name):
            touch.forget_last_tap(window.quick)
            point = touch.centre(touch.find_item(window.quick, name))
            began = perf_counter()
            touch.tap_at(window.quick, point)
            idle(100)
            return began

        idle(500)
        tap("confirm")  # The count of the gutter.
        ours, theirs = [], []
        for turn in range(taps):
            tap("sell4" if turn % 2 else "buy4")
            began = tap("confirm")
            ours.append(float(master.stdout.readline()) - began)
            began = perf_counter()
            database.execute("INSERT INTO rows VALUES (?)", (ROW,))
            line.sendall(ROW)
            line.recv(1)
            theirs.append(perf_counter() - began)
    return ours, theirs


def link_returns(folder, outages_s=(1, 2, 3, 4, 5, 6, 7, 8, 10, 15), trades=100):
    """Seconds from the end of each silent outage until the master has confirmed the trades made in it."""
    with ExitStack() as stack:
        yard = stack.enter_context(closing(namespaces.Yard()))
        hosts = yard.host("10.13.25.1"), yard.host("10.13.25.2")
        master, stand = devices = [DeviceProcess(folder / str(h.pid), prefix=h.prefix) for h in hosts]
        for device in devices:
            stack.callback(device.kill)
        master.become_master()
        stand.become_stand("blue")
        pair(master, stand)
        stand.count(38)
        took = []
        for outage_s in outages_s:
            wait_until_agreed(master, stand)
            for host in hosts:
                host.filter_incoming("drop")
            for turn in range(trades):
                stand.trade("sell" if turn % 2 else "buy", 4)
            sleep(outage_s)
            for host in hosts:
                host.filter_incoming()
            began = perf_counter()
            stand.wait(lambda view: view["waiting_trades"] == 0)
            took.append(perf_counter() - began)
    return took


def _child(part, folder, disk):
    command = [sys.executable, "-m", "tests.benchmarks.links", part, folder, disk]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _be_master(folder):
    """Prints code and address, and then the time of the first frame after each trade."""
    start_qt(offscreen=True)
    with closing(EventLoop(folder / "master", LOOPBACK)) as event_loop:
        master, unshown = event_loop.app, []
        games.create_game(master.desk)
        become(master, "master")
        play.start_clock(master.desk)  # Only then does its home show the gutters.
        window = Window(master, size=SIZE)
        window.quick.show()
        event_loop.start()
        master.sync.open_pairing()
        while not master.sync.state.addresses:
            idle(50)
        print(master.sync.state.code, master.sync.state.addresses[0], flush=True)

        def shown():
            if unshown:
                print(perf_counter(), flush=True)
                unshown.clear()

        master.desk.listeners.append(lambda new: unshown.extend(e for e in new if e.kind == "TradeBooked"))
        window.quick.frameSwapped.connect(shown)
        loop = QEventLoop()
        threading.Thread(target=lambda: (sys.stdin.read(), QMetaObject.invokeMethod(loop, "quit"))).start()
        loop.exec()
        window.close()


def _be_floor(folder):
    qt, engine = start_qt(offscreen=True), QQmlApplicationEngine()
    engine.loadData(BARE_WINDOW)
    (window,) = engine.rootObjects()
    database, unshown = raw_database(folder / "floor-master.sqlite"), []
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(Identity(folder).path)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(listener.getsockname()[1], flush=True)
        line = tls.wrap_socket(listener.accept()[0], server_side=True)

    def receive():
        if not (row := line.recv(4096)):
            qt.exit()
            return
        database.execute("INSERT INTO rows VALUES (?)", (row,))
        window.setProperty("n", window.property("n") + 1)
        unshown.append(b".")

    notifier = QSocketNotifier(line.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(receive)
    window.frameSwapped.connect(lambda: unshown and line.sendall(unshown.pop()))
    qt.exec()


def run(folder):
    ours, floor = (median(times) * 1000 for times in tap_to_master(folder / "plain", "plain"))
    yield Result("Tap to the master's screen / TLS, two commits, a frame", ours, "ms", 3.5, floor)
    ours, floor = (median(times) * 1000 for times in tap_to_master(folder / "slow", "slow"))
    yield Result("The same with 10 ms more a flush", ours, "ms", 1.3, floor)
    if reason := namespaces.why_not():
        yield f"The return of a link was not measured: {reason}"
    else:
        yield Result("Link returns to caught up, slowest of 10", max(link_returns(folder)), "s", 3)


if __name__ == "__main__":
    with DISKS[sys.argv[3]]():
        {"master": _be_master, "floor": _be_floor}[sys.argv[1]](Path(sys.argv[2]))
