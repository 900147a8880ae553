import os
import shutil
import subprocess
import sys

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.roles import become
from tests.support.loop import Loop

PLAY = """
import importlib, pkgutil, sys
sys.modules["sqlalchemy"] = None
for name in ("desk", "device"):
    package = importlib.import_module(f"tenochtitlan_desk.{name}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
with Desk.in_memory() as desk:
    games.create_game(desk)
    trading.open_shift(desk, "blue", 35)
    trading.book_trade(desk, "blue", "sell", 2)
    print(desk.game.gutters["blue"].stock)
"""


def test_a_desk_in_memory_trades_with_sqlalchemy_out_of_reach():
    assert subprocess.check_output([sys.executable, "-c", PLAY], text=True) == "37\n"


START = """
import pathlib, sys
from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.desk import Desk
with Desk.open(pathlib.Path(sys.argv[1])) as desk:
    print(trading.serving_shift(desk, "blue").stock, "sqlalchemy" in sys.modules)
    trading.book_trade(desk, "blue", "sell", 2)
    print(len(desk.store.entries()), "sqlalchemy" in sys.modules)
"""


def test_closed_or_killed_a_stand_knows_its_stock_before_sqlalchemy_is_loaded(tmp_path):
    with Desk.open(tmp_path / "closed") as desk:
        games.create_game(desk)
        trading.open_shift(desk, "blue", 35)
        shutil.copytree(tmp_path / "closed", tmp_path / "killed")
    for name in ("closed", "killed"):
        said = subprocess.check_output([sys.executable, "-c", START, tmp_path / name], text=True)
        assert said == "35 False\n3 True\n"


APP = """
import sys
from PySide6.QtCore import QCoreApplication
from tenochtitlan_desk.cli import main
from tenochtitlan_desk.gui.window import Window
def loaded():
    slow = ("sqlalchemy", "asyncio", "cryptography", "xlsxwriter")
    print([name for name in slow if name in sys.modules][:1], file=sys.__stdout__)
def show(window):
    loaded()
    window.shell.app.start = lambda: (loaded(), QCoreApplication.exit())
    window.quick.show()
Window.show = show
main(["--data", sys.argv[1], "--role", "stand", "--colour", "blue", "--no-discovery", "--listen", "127.0.0.1:0"])
"""


def test_a_stand_is_drawn_before_the_slow_libraries_are_loaded_and_then_opens_its_database(tmp_path):
    with Loop() as loop:
        stand = loop.open(tmp_path)
        games.create_game(stand.desk)
        become(stand, "stand", ["blue"])
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    said = subprocess.check_output([sys.executable, "-c", APP, tmp_path], env=environment, text=True)
    assert said.split() == ["[]", "['sqlalchemy']"]
