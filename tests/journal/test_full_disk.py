"""A real disk that is full or write-protected, mounted where only this test sees it."""

import shutil
import subprocess
import sys

import pytest

STORY = """
import contextlib, io, pathlib, shutil, subprocess, sys
from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.refusal import Refusal

disk, elsewhere = map(pathlib.Path, sys.argv[1:])
data = disk / "data"
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], check=True)
with Desk.in_memory() as played, Desk.open(data) as desk:
    game = games.create_game(played)
    trading.open_shift(played, "blue", 30)
    for number in range(1000):
        trading.book_trade(played, "blue", "buy" if number % 2 else "sell", 1)
    desk.merge(played.store.entries(), {"game": game})
    shutil.copytree(data, disk / "killed")

def fill(free):
    with contextlib.suppress(OSError):
        (disk / "ballast").write_bytes(bytes(4 << 20))
    subprocess.run(["truncate", "-s", f"-{free}", disk / "ballast"], check=True)

def reads(data=data):
    with contextlib.redirect_stdout(output := io.StringIO()):
        main(["report", "--data", str(data), "--lang", "en"])
        status = main(["export", str(elsewhere / "game.tdj"), "--data", str(data)])
    return status == 0 and "trades 1000" in output.getvalue()

def start():
    try:
        with Desk.open(data) as desk:
            return desk.game.gutters["blue"].trade_count
    except Refusal as refusal:
        return refusal.code

fill(0)
print(reads(), reads(disk / "killed"))
with (data / "journal.copy").open("r+b") as file:
    file.write(bytes(512))
fill(100_000)
print(start(), reads())
(disk / "ballast").unlink()
print(start())
subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
print(reads(), reads(disk / "killed"))
"""


@pytest.mark.namespaces
def test_a_full_disk_can_be_read_and_a_mending_goes_on_once_there_is_room(tmp_path):
    if (
        not shutil.which("unshare")
        or subprocess.run(["unshare", "-m", "true"], capture_output=True).returncode
    ):
        pytest.skip("needs a mount namespace")
    (tmp_path / "disk").mkdir()
    command = ["unshare", "-m", sys.executable, "-c", STORY, tmp_path / "disk", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.split() == ["True", "True", "journal_unusable", "True", "1000", "True", "True"], (
        run.stderr
    )
