"""Slow work runs beside the screen."""

from threading import Event

import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.gui.exports import export_later
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.frame.working import Working


@pytest.fixture
def master(open_screen):
    return open_screen("master", rules=Rules())


def held_work(master, release, outcome):
    """Work that is half done, and goes on once `release` is set. Returns what reaches the screen."""
    results = []

    def work(progress):
        progress(0.5, "Schilder")
        release.wait(60)
        progress(0.9, "Fast fertig")
        return outcome()

    master.shell.ask(Working(master.shell, "Drucksachen", work, results.append))
    master.wait(lambda: master.text("dialogText") == "Schilder")
    return results


def test_the_screen_shows_progress_while_the_work_waits_and_then_gets_its_result(master):
    release = Event()
    results = held_work(master, release, lambda: "fertig")
    bar = master.item("progress")
    assert bar.width() == pytest.approx(bar.parentItem().width() / 2)
    master.check_layout()
    release.set()
    master.wait(lambda: master.shell.dialog is None)
    assert results == ["fertig"]


def test_cancelling_frees_the_screen_at_once_and_stops_the_work(master, qtbot):
    release, finished = Event(), []
    results = held_work(master, release, lambda: finished.append(True))
    master.tap("dialogCancel")
    assert master.shell.dialog is None
    release.set()
    qtbot.wait(300)
    assert (results, finished, master.notice) == ([], [], "")


def test_a_refusal_of_the_work_becomes_a_notice(master):
    def refuse():
        raise Refusal("export_ending", file="a.doc")

    release = Event()
    held_work(master, release, refuse)
    release.set()
    master.wait(lambda: master.shell.dialog is None)
    assert master.notice.startswith("a.doc: Der Name muss")


def test_an_export_holds_the_game_as_it_was_when_the_leader_asked(master, tmp_path):
    trading.open_shift(master.desk, "blue", 38)
    trading.book_trade(master.desk, "blue", "sell", 2)
    write = export_later(master.desk, tmp_path / "a.csv")
    trading.book_trade(master.desk, "blue", "buy", 7)
    write(lambda share, step: None)
    text = (tmp_path / "a.csv").read_text("utf-8-sig")
    assert (text.count(";Verkauf;2;"), text.count(";Kauf;")) == (1, 0)
