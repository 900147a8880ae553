import os
import signal
import subprocess
import sys
import time

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.demo import DemoWindow
from tenochtitlan_desk.rules.settings import Rules

# The offscreen platform keeps each device's window beside the demo's instead of inside it.
pytestmark = pytest.mark.qt_log_ignore(r"This plugin does not support (raise|setParent)", extend=True)


@pytest.fixture
def window(qapp, qtbot, tmp_path):
    window = DemoWindow(tmp_path, 1, 60, Rules(minutes=30))
    window.quick.show()
    qtbot.waitUntil(lambda: window.demo.linked, timeout=60_000)
    yield window
    window.close()


def tap(quick, name):
    quick.grabWindow()
    touch.tap_at(quick, touch.centre(touch.find_item(quick, name)))


def texts(quick):
    return [item.property("text") for item in touch.visible_items(quick.contentItem())]


def test_the_game_waits_while_a_visitor_trades_and_his_trade_reaches_the_master(window, qtbot):
    tap(window.quick, "demo_yellow")
    stand = window.windows["yellow"].quick
    assert stand.isVisible()
    assert not window.windows["board"].quick.isVisible()
    tap(stand, "sell12")
    held_at = window.demo.master.desk.clock.reading()
    qtbot.waitUntil(lambda: "Das Spiel wartet auf dich." in texts(window.quick), timeout=30_000)
    qtbot.wait(500)
    assert window.demo.master.desk.clock.reading() == held_at
    tap(stand, "confirm")
    gutter = window.demo.master.desk.game.gutters["yellow"]
    qtbot.waitUntil(lambda: any(trade.event.stones == 12 for trade in gutter.trades()), timeout=30_000)


def test_hurrying_to_the_end_leads_to_the_winner_on_the_board(window, qtbot, monkeypatch):
    monkeypatch.setattr("tenochtitlan_desk.device.demo.REVEAL_SECONDS", 0.1)
    tap(window.quick, "demo_master")
    tap(window.quick, "demoHurry")
    board = window.windows["board"].quick
    qtbot.waitUntil(lambda: any(text == "Der Sieg geht an" for text in texts(board)), timeout=120_000)
    assert board.isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGTERM")
def test_the_command_plays_until_it_is_ended_and_leaves_no_folder_behind(tmp_path):
    def trades():
        found = 0
        for journal in tmp_path.glob("*/demo-white/journal.sqlite"):
            with Desk.read(journal.parent.parent) as desk:
                found += (
                    sum(gutter.trade_count for gutter in desk.state.gutters.values()) if desk.state else 0
                )
        return found

    command = [sys.executable, "-m", "tenochtitlan_desk", "demo", "--speed", "60"]
    with subprocess.Popen(command, env={**os.environ, "TMPDIR": str(tmp_path)}) as process:
        try:
            while not trades():
                assert process.poll() is None
                time.sleep(0.2)
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0
    assert list(tmp_path.glob("tenochtitlan-demo-*")) == []


@pytest.mark.parametrize("speed", ["0", "601", "nan"])
def test_a_speed_out_of_range_is_refused(speed, capsys):
    assert main(["demo", "--speed", speed]) == 1
    assert "zwischen 1 und 600" in capsys.readouterr().err
