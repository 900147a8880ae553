"""Draws the pictures in docs/images from a simulated game on real windows: python -m tests.support.screenshots"""

import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import games, show, trading
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.planning.saved_kit import note_saved
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.recorder import Recorder
from tests.support.browsers.camp import BrowserCamp
from tests.support.leader import follow, pair
from tests.support.phones import NoPort
from tests.support.screens import Screen
from tests.support.yard import FastTime, in_step, join, seat

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE, STAND_SIZE = (911, 570), (1280, 800)
SEED = 3
PATIENCE = 5
"""Seven devices share this process, so it waits this many times as long as a test."""


class Waiter:
    """What `Screen` needs of pytest-qt."""

    def waitUntil(self, condition, timeout):
        end = time.monotonic() + PATIENCE * timeout / 1000
        while not condition():
            if time.monotonic() > end:
                raise TimeoutError
            pause(0.01)


def pause(seconds):
    """`QTest.qWait` keeps the interpreter to itself, which would starve the network threads."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QTest.qWait(1)
        time.sleep(0.005)


def preparing(master, tablet, save):
    save(master, "welcome")
    master.tap("role_master")
    for figure in (31, 75, 7, 300):
        master.type(figure)
    save(master, "lap")
    master.type("3:30")
    master.tap("device_phones")
    master.wait(lambda: master.item("create").isEnabled(), seconds=120)
    save(master, "plan")
    master.tap("create")
    note_saved(master.desk)
    master.shell.go_home()
    master.tap("go_roll_call")
    for question, figure in {"children": 27, "people": 6}.items():
        master.tap(f"wish_{question}")
        master.type(figure)
    master.wait(lambda: master.shell.page.view().progress is None, seconds=120)
    save(master, "roll-call")
    master.tap("confirm")
    NoPort(master.app, "192.168.1.20")
    save(master, "stations")
    master.tap("showCode")
    join(master, tablet)
    save(tablet, "post")


def lost_laptop(laptop, save):
    laptop.tap("fromPhones")
    laptop.type("192.168.1.20")
    NoPort(laptop.app, "192.168.1.31")
    save(laptop, "from-phones")


class _Shoot:
    def __init__(self, devices, clock, save):
        self.devices, self.clock, self.save = devices, clock, save
        self.master, self.base, self.site, *stands = devices
        self.stands = dict(zip(COLOURS, stands, strict=True))
        self.game = SimulatedGame(Rules(), Assumptions(), SEED)
        self.recorder = Recorder(self.master.desk, {c: stand.desk for c, stand in self.stands.items()})
        self.played = 0

    def catch_up(self):
        in_step(*self.devices)
        own, *others = (device.app.sync for device in self.devices)
        self.master.wait(lambda: all(n.state.master_in_reach and not n.state.waiting_entries for n in others))
        self.master.wait(lambda: all(known.in_reach and known.complete for known in own.state.devices))

    def play_until(self, minute):
        for move in self.game.play_until(minute * 60):
            self.clock.wind(self.devices, seconds=move.at - self.played)
            self.played = move.at
            self.recorder.book(move)
        self.catch_up()

    def before(self):
        master = self.master
        become(master.app, "master")
        games.create_game(master.desk, master=True)
        seat(master, {"base_blue": self.base, "site": self.site})
        for colour, stand in self.stands.items():
            become(stand.app, "stand", [colour])
            pair(master, stand)
            follow(master, stand)
        for stand in self.stands.values():
            stand.tap("confirm")
        self.catch_up()
        master.tap("startNow", "option0")
        self.catch_up()

    def during(self):
        master, blue = self.master, self.stands["blue"]
        self.play_until(42)
        if missing := 40 - blue.desk.game.stocks["blue"]:
            trading.book_trade(blue.desk, "blue", "sell" if missing > 0 else "buy", abs(missing))
            self.game.yard.stocks["blue"] = 40
        self.catch_up()
        blue.wait(lambda: blue.desk.clock.reading().confirmed)
        blue.resize(STAND_SIZE)
        blue.tap("buy10")
        self.save(blue, "stand")
        blue.tap("cancel")
        blue.resize(SIZE)
        master.tap("pause")
        self.catch_up()
        self.save(blue, "pause")
        master.tap("pauseResume")
        trading.call_level(master.desk, "blue", 40)
        self.catch_up()
        self.save(blue, "recount")
        blue.tap("confirm")
        self.catch_up()
        self.play_until(75)
        self.save(master, "master")
        master.tap("go_board", "options", "option2")
        pause(1)
        self.save(master, "board")
        master.tap("options", "option0")
        self.base.tap("payRow")
        self.save(self.base, "base")
        self.site.tap("plot_blue_10")
        self.save(self.site, "site")

    def after(self):
        master = self.master
        self.clock.wind(self.devices, minutes=16)
        master.tap("banner", "count_blue", "add_villa2roof", "add_house3", "add_palace2", "add_palace2")
        self.catch_up()
        self.save(master, "final-count")
        master.tap("save")
        for _ in COLOURS[1:]:
            master.tap("takeSite", "option0")
        master.shell.go_home()
        master.tap("next")
        self.save(master, "doubt")
        master.tap("option3")
        show.change(master.desk, still=True)
        master.tap("next", "next", "next", "next")
        self.save(master, "ceremony")


def phone(folder, target):
    with closing(BrowserCamp(folder, "chromium")) as camp:
        stand = camp.phone(camp.master().invitation("stand", "blue"))
        stand.tap("count+1", "count+1", "confirm", "buy10")
        stand.wait_until_sent()
        stand.engine.picture(target / "phone.png")


def main(target=IMAGES):
    start_qt(offscreen=True)
    target.mkdir(parents=True, exist_ok=True)
    clock = FastTime()

    def save(screen, name):
        screen.settle()
        assert screen.quick.grabWindow().save(str(target / f"{name}.png"), quality=0)

    def device(name):
        screen = Screen(Waiter(), Path(mkdtemp(dir=folder)), None, (), time=clock, size=SIZE)
        screen.app.change_profile(name=name)
        return opened.enter_context(closing(screen))

    with TemporaryDirectory() as folder, ExitStack() as opened:
        preparing(device("Laptop"), device("Tablet 1"), save)
        opened.close()
        lost_laptop(device("Laptop"), save)
        opened.close()
        shoot = _Shoot([device("Laptop"), *(device(f"Tablet {n}") for n in range(1, 7))], clock, save)
        shoot.before()
        shoot.during()
        shoot.after()
        phone(Path(folder), target)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
