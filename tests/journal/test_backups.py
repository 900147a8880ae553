import threading

import pytest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.desk.copies.backups import AutomaticBackups, back_up
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import backups_in


class Tablet:
    """Two entries at the start, and a clock that moves when told."""

    def __init__(self, folder):
        self.folder, self.now_ms = folder, 0
        self.desk = Desk.open(folder, World(lambda: self.now_ms, lambda: self.now_ms))
        games.create_game(self.desk)
        trading.open_shift(self.desk, "blue", 0)
        self.backups = AutomaticBackups(self.desk, folder)

    def sell(self):
        trading.book_trade(self.desk, "blue", "sell", 1, late=True)

    def wait(self, minutes):
        for _ in range(minutes):
            self.now_ms += 60_000
            self.backups.tick()
            self.backups.wait()

    def made(self):
        return [(b.reason, len(files.read(b.path).entries)) for b in reversed(backups_in(self.folder))]


@pytest.fixture
def tablet(tmp_path):
    tablet = Tablet(tmp_path)
    yield tablet
    tablet.backups.wait()
    tablet.desk.close()


def test_a_game_is_backed_up_at_the_start_after_changes_at_its_end_and_on_closing(tablet):
    tablet.backups.start()
    tablet.wait(10)
    assert tablet.made() == [("start", 2)]
    play.start_clock(tablet.desk)
    tablet.wait(1)
    tablet.sell()
    tablet.wait(2)
    assert tablet.made() == [("start", 2), ("periodic", 3)]
    tablet.wait(95)
    tablet.sell()
    tablet.backups.close()
    assert tablet.made() == [("start", 2), ("periodic", 3), ("periodic", 4), ("end", 4), ("close", 5)]


def test_old_backups_make_room_only_for_those_of_their_own_reason(tablet):
    back_up(tablet.desk, "import")
    for _ in range(8):
        tablet.sell()
        tablet.wait(3)
    assert tablet.made() == [("import", 2)] + [("periodic", entries) for entries in (6, 7, 8, 9, 10)]


def test_a_device_without_entries_makes_no_backup(tmp_path):
    with Desk.open(tmp_path) as desk:
        back_up(desk, "start")
    assert backups_in(tmp_path) == []


def test_trading_goes_on_while_a_slow_disk_takes_a_backup(tablet, monkeypatch):
    disk_ready, write = threading.Event(), files.write
    monkeypatch.setattr(files, "write", lambda *what: disk_ready.wait(60) and write(*what))
    tablet.backups.start()
    tablet.sell()
    tablet.backups.tick()
    assert tablet.made() == []
    disk_ready.set()
    tablet.backups.wait()
    assert tablet.made() == [("start", 2)]


def test_a_backup_that_fails_stops_nothing_and_is_tried_again(tablet):
    (tablet.folder / "backups").touch()
    back_up(tablet.desk, "import")
    tablet.backups.start()
    tablet.backups.wait()
    assert tablet.backups.failed
    (tablet.folder / "backups").unlink()
    tablet.wait(3)
    assert (tablet.backups.failed, tablet.made()) == (False, [("periodic", 2)])


def test_restoring_adds_what_is_missing_and_takes_nothing_away(tablet):
    tablet.sell()
    back_up(tablet.desk, "periodic")
    tablet.sell()
    backup = files.read(backups_in(tablet.folder)[0].path)
    assert Arrival(tablet.desk, [backup]).merge(reason="restore") == 0
    assert tablet.desk.game.gutters["blue"].stock == 2
    with Desk.in_memory() as spare:
        assert Arrival(spare, [backup]).merge(reason="restore") == 3
        assert spare.game.gutters["blue"].stock == 1
