"""Everything that users open: pages, commands and the browser's stations, with a game and with ten times its entries.

The stations need root and network namespaces.
"""

import gc
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from math import inf
from statistics import median
from time import perf_counter, sleep, time
from typing import get_args

from PySide6.QtCore import QCoreApplication

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.gui.window import Window
from tenochtitlan_desk.pads.commands import open_pad
from tenochtitlan_desk.pads.games import table_games
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.recorder import Recorder
from tests.benchmarks.floors import SIZE, idle
from tests.benchmarks.process import started
from tests.support.browsers.camp import BrowserCamp
from tests.support.browsers.chromium import Chromium
from tests.support.desks import everything
from tests.support.device_process import ROOT
from tests.support.sheets import TRADES

SCALES = (1, 10)
AT_ONCE_MS = 100
PATIENCE_MS = 1000


@dataclass
class Row:
    """Milliseconds with the ordinary game and with the large one. `limits` has one for each.

    `first` is the first opening with the ordinary game, which also loads the code.
    """

    work: str
    times: list[float]
    limits: list[float]
    first: float | None = None

    def __str__(self):
        few, many = self.times
        met = (
            many <= few * SCALES[1] and max(few, self.first or 0) <= self.limits[0] and many <= self.limits[1]
        )
        first = "" if self.first is None else f"{self.first:,.0f}"
        limits = "shows progress" if min(self.limits) == inf else "{:,.0f} / {:,.0f}".format(*self.limits)
        verdict = "met" if met else "MISSED"
        return (
            f"{self.work:<44}{first:>7}{few:>9,.0f}{many:>9,.0f}{many / few:>7.1f} x{limits:>16}  {verdict}"
        )


def _write_game(folder, scale):
    """A simulated game, in `playing` with 20 minutes left and in `counted` after the end. Returns its size.

    In a larger one, stones are sold and bought back between the moves.
    """
    rules, now_ms, began_ms = Rules(), 0, int(time() * 1000) - 70 * 60_000
    world = World(lambda: began_ms + now_ms, lambda: now_ms, World().new_id)
    with Desk.in_memory(world) as desk:

        def save(name):
            local = {"game": game, "device": desk.device, "own_streams": sorted(desk.own_streams)}
            with Desk.open(folder / name) as saved:
                saved.merge(everything(desk), local)
                saved.local.set("device", desk.device)

        game = games.create_game(desk, rules, master=True)
        for colour in COLOURS:
            trading.open_shift(desk, colour, rules.start_stock)
        play.start_clock(desk)
        recorder = Recorder(desk, dict.fromkeys(COLOURS, desk))
        for turn, move in enumerate(SimulatedGame(rules, Assumptions(), 1).play().yard.moves):
            now_ms = int(move.at * 1000)
            if move.at > (rules.minutes - 20) * 60 and not (folder / "playing").exists():
                save("playing")
            recorder.book(move)
            for side in ("sell", "buy") * (scale - 1) * (turn % 2):
                trading.book_trade(desk, COLOURS[turn // 2 % 4], side, 1)
        now_ms = rules.minutes * 60_000
        play.pause_clock(desk)
        recorder.count_cities()
        save("counted")
        return desk.game.entry_count


def _copy(source, name):
    shutil.rmtree(source.with_name(name), ignore_errors=True)
    return shutil.copytree(source, source.with_name(name))


class _App:
    def __init__(self, folder):
        self.event_loop = EventLoop(_copy(folder, "app"), LOOPBACK)
        self.app, desk = self.event_loop.app, self.event_loop.app.desk
        self.app.take_role("master")
        self.app.change_profile(colour="blue")
        self.pads = {
            game.logged: open_pad(desk, game.key, ["A", "B", "C", "D"][: min(game.players)])
            for game in table_games().values()
        }
        self.window = Window(self.app, size=SIZE)
        self.window.quick.show()
        self.event_loop.start()
        self.app.backups.wait()
        gc.freeze()  # As the app does after its first frame.

    def open_ms(self, way):
        """From the last step of the way to its frame. The way starts at the menu."""
        shell, quick, painted = self.window.shell, self.window.quick, []
        shell.go_home()
        *before, last = way
        for step in (_route("menu"), *before):
            shell.act(lambda step=step: step(self, shell))
        idle(10)
        left = shell.page, shell.dialog, shell.page.view()
        connection = quick.frameSwapped.connect(lambda: painted.append(perf_counter()))
        began = perf_counter()
        shell.act(lambda: last(self, shell))
        quick.update()
        while not painted:
            QCoreApplication.processEvents()
        quick.frameSwapped.disconnect(connection)
        assert (shell.page, shell.dialog, shell.page.view()) != left, shell.notice
        idle(20)  # A list goes on building the rows beyond the screen.
        return (painted[0] - began) * 1000

    def close(self):
        self.window.close()
        self.event_loop.close()


def _route(route):
    return lambda _, shell: shell.open(route)


def _do(action, *arguments):
    return lambda _, shell: getattr(shell.page, action)(*arguments)


def _pad(*, logged):
    return [_route("pads"), lambda qt, shell: shell.page.reopen(qt.pads[logged])]


_SETTINGS = [_route("plan"), _do("use", "more")]
_WHILE_PLAYING = {
    **{route: [_route(route)] for route in ("master", *get_args(Route))},
    "journal, a search without a hit": [_route("journal"), _do("pick", "mark"), _do("choose", "void")],
    "sheets, the file chooser": [_route("sheets"), _do("choose_file")],
    "stand, trades": [_route("stand"), _do("show_trades")],
    "stand, till": [_route("stand"), _do("show_till")],
    "plan, settings": _SETTINGS,
    "plan, guesses": [*_SETTINGS, _do("show_guesses")],
    "games, one game": [
        _route("games"),
        lambda qt, shell: shell.page.look_at(qt.app.desk.game.game.id),
    ],
    "pads, sheet": _pad(logged=False),
    "pads, log": _pad(logged=True),
    "pads, crib": [*_pad(logged=False), _do("show_crib")],
    "pads, label": [_route("pads"), lambda qt, shell: shell.page.label(qt.pads[False])],
}
_AFTER_THE_COUNT = ("master", "board", "ceremony", "districts", "evaluation", "final_count", "findings")
_WAYS = {"playing": _WHILE_PLAYING, "counted": {route: [_route(route)] for route in _AFTER_THE_COUNT}}


def pages(folders, rounds=3):
    start_qt(offscreen=True)
    limits = None
    for stage, ways in _WAYS.items():
        with ExitStack() as stack:
            apps = [stack.enter_context(closing(_App(folder / stage))) for folder in folders]
            for name, way in ways.items():
                first, _ = (qt.open_ms(way) for qt in apps)
                times = [median(qt.open_ms(way) for _ in range(rounds)) for qt in apps]
                limits = limits or [max(1.5 * home, AT_ONCE_MS) for home in times]
                yield Row(f"Page, {stage}: {name}", times, limits, first)
                # Home is drawn at once: a page that goes on working or is drawn later would slow the other window.
                for shell in (qt.window.shell for qt in apps):
                    shell.act(shell.go_home)


_COMMANDS = (
    "--version",
    "quote --stock 40 --buy 10",
    "pad sumera fields=12",
    "report",
    "import sheet.csv",
    "declare",
    "export out.tdj",
    "export out.csv",
    "export out.xlsx",
    "export out.pdf",
    "export out.pdf --certificates",
    "merge game.tdj --data empty",
    "print kit",
    "self-check",
    "simulate",
    "plan --children 31 --minutes 90",
)
# The real command, with a line printed at its first frame.
_APP = f"""
import gc, sys
from tenochtitlan_desk.cli import main
gc.disable()  # As the command does before it imports the window, which has to come earlier here.
from tenochtitlan_desk.gui.window import Window
def show(window):
    window.quick.frameSwapped.connect(lambda: print(file=sys.__stdout__, flush=True))
    window.quick.resize{SIZE}
    window.quick.show()
Window.show = show
if "demo" in sys.argv:
    from tenochtitlan_desk.gui.demo import DemoWindow
    build = DemoWindow.__init__
    DemoWindow.__init__ = lambda window, *how: build(window, *how) or show(window)
main(sys.argv[1:])
"""


def _command(folder, command):
    """(milliseconds, whether its terminal was shown progress)"""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled.
    line = [sys.executable, "-m", "tenochtitlan_desk", *command.split()]
    if "--data" not in line and command != "--version":
        line += ["--data", _copy(folder / "counted", "data")]
    terminal, stderr = os.openpty()
    began, shown = perf_counter(), b""
    with subprocess.Popen(
        line, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=stderr
    ) as child:
        os.close(stderr)
        with suppress(OSError):  # That is how a terminal says that the command has ended.
            while more := os.read(terminal, 4096):
                shown += more
    os.close(terminal)
    assert child.returncode == 0, shown
    return (perf_counter() - began) * 1000, shown.count(b"%") > 1


def _start_ms(*arguments):
    with started(_APP, *arguments) as (_, took):
        return took


def commands(folders):
    for folder in folders:
        (folder / "sheet.csv").write_text(TRADES, "utf-8")
        _command(folder, "export game.tdj")
    for command in _COMMANDS:
        times, told = zip(*(_command(folder, command) for folder in folders), strict=True)
        yield Row(f"Command: {command}", times, [inf if progress else PATIENCE_MS for progress in told])
    options = ("--role", "master", "--no-discovery", "--listen", "127.0.0.1:0")
    times = [_start_ms("--data", _copy(folder / "playing", "data"), *options) for folder in folders]
    yield Row("Command: the app, to its first frame", times, [PATIENCE_MS] * 2)
    times = [_start_ms("demo", "--data", folder / "demo") for folder in folders]
    yield Row("Command: demo, to its first frame", times, [PATIENCE_MS] * 2)


# `painted` gives the milliseconds from the navigation to the first frame of a station.
_STOPWATCH = """window.painted = new Promise(done => new MutationObserver((_, watch) => {
  if (!document.querySelector(".header, .board")) return;
  watch.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {subtree: true, childList: true}))"""


def _station_ms(phone, invitation, rounds):
    """(the first time, with the scan behind it; again)"""
    phone.enter(invitation)
    url, took = phone.ask("location.href"), [phone.engine.run("window.painted")]
    for _ in range(rounds):
        sleep(0.2)
        phone.engine.open("about:blank")
        phone.engine.open(url)
        phone.wait(lambda: phone.ask("!!document.querySelector('.header, .board')"))
        took.append(phone.engine.run("window.painted"))
    return took[0], median(took[1:])


def stations(folders, rounds=3):
    if reason := Chromium.why_not():
        yield f"The browser's stations were not measured: {reason}"
        return
    times = {}
    for folder in folders:
        with closing(BrowserCamp(folder, "chromium")) as camp:
            _, invitations = camp.app(_copy(folder / "playing", "master"))
            for (role, colour), invitation in invitations.items():
                if colour in (None, "blue"):
                    phone = camp.phone()
                    phone.engine.send("Page.enable")
                    phone.engine.send("Page.addScriptToEvaluateOnNewDocument", source=_STOPWATCH)
                    phone.engine.send("Emulation.setCPUThrottlingRate", rate=4)
                    times.setdefault(role, []).append(_station_ms(phone, invitation, rounds))
                    phone.engine.kill()
    for role, ((first, few), (_, many)) in times.items():
        yield Row(f"Browser: {role}", [few, many], [PATIENCE_MS] * 2, first)


def run(folder):
    folders = [folder / str(scale) for scale in SCALES]
    few, many = map(_write_game, folders, SCALES)
    yield f"{'Opening in ms, by entries':<44}{'first':>7}{few:>9,}{many:>9,}{'growth':>9}{'limits':>16}"
    for part in (pages, commands, stations):
        yield from part(folders)
