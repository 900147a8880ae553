import errno
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.copies.recovery import start_afresh
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.profile import default_folder
from tenochtitlan_desk.rules.refusal import Refusal
from tests.faults.damage import files_in
from tests.support.flushes import before_each_flush

TRADES = 60


@pytest.fixture
def folder(tmp_path):
    """A closed game of 62 entries, with a backup of the first 32."""
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk, name="camp")
        trading.open_shift(desk, "blue", 0)
        for number in range(TRADES):
            if number == 30:
                back_up(desk, "periodic")
            trading.book_trade(desk, "blue", "sell", 1)
    return tmp_path / "data"


@pytest.fixture
def database(folder):
    return folder / "journal.sqlite"


def run_sql(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def opened(folder):
    """The number of trades, or the refusal."""
    try:
        with Desk.open(folder) as desk:
            return desk.game.gutters["blue"].trade_count
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("statement", ["UPDATE entries SET line = ''", "DELETE FROM entries"])
def test_not_even_another_program_can_change_or_delete_an_entry(folder, database, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        run_sql(database, statement)
    assert opened(folder) == TRADES


@pytest.mark.skipif(os.name != "posix", reason="changes the user")
def test_a_write_protected_lock_lets_no_writer_in_and_is_named():
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        folder.chmod(0o777)
        (folder / "writer.lock").touch(0o444)
        os.seteuid(user or 65534)  # Root may write anything.
        try:
            with pytest.raises(Refusal, match="journal_unusable") as refused:
                Desk.open(folder)
        finally:
            os.seteuid(user)
    assert refused.value.facts["path"] == str(folder / "writer.lock")


def test_a_second_start_on_one_folder_does_not_write_and_says_why(folder):
    with Desk.open(folder) as first:
        assert opened(folder) == "already_open"
        other = (
            "import sys, pathlib, tenochtitlan_desk.desk.desk as d; d.Desk.open(pathlib.Path(sys.argv[1]))"
        )
        second = subprocess.run([sys.executable, "-c", other, folder], capture_output=True, text=True)
        assert "already_open" in second.stderr
        with pytest.raises(Refusal, match="already_open"):
            start_afresh(folder)
        trading.book_trade(first, "blue", "sell", 1)
        with Desk.read(folder) as reader:
            assert reader.game.gutters["blue"].trade_count == TRADES + 1
    assert opened(folder) == TRADES + 1


@pytest.mark.parametrize(
    ("fault", "cure"),
    [("max_page_count = 1", "max_page_count = 99999"), ("query_only = ON", "query_only = OFF")],
    ids=["full", "read-only"],
)
def test_a_disk_that_takes_no_more_confirms_nothing_and_trading_goes_on_afterwards(folder, fault, cure):
    with Desk.open(folder) as desk:

        def pragma(setting):
            desk.store.database.connection.exec_driver_sql(f"PRAGMA {setting}").close()
            desk.store.database.connection.commit()

        def sell_until_refused():
            while len(confirmed) < 100:
                confirmed.append(trading.book_trade(desk, "blue", "sell", 1))

        confirmed, heard = [], []
        desk.listeners.append(heard.extend)
        pragma(fault)
        with pytest.raises(Refusal, match="write_failed"):
            sell_until_refused()
        assert desk.write_failed
        assert heard == confirmed
        assert desk.game.gutters["blue"].stock == TRADES + len(confirmed)
        pragma(cure)
        trading.book_trade(desk, "blue", "sell", 1)
        assert not desk.write_failed
    assert opened(folder) == TRADES + len(confirmed) + 1


ON_A_SMALL_DISK = """
import pathlib, subprocess, sys
from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.refusal import Refusal

disk, confirmed = pathlib.Path(sys.argv[1]), 0
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=300k", "tmpfs", disk], check=True)
with Desk.open(disk) as desk:
    games.create_game(desk)
    trading.open_shift(desk, "blue", 0)
    try:
        while True:
            trading.book_trade(desk, "blue", "sell", 1)
            confirmed += 1
    except Refusal as refusal:
        print(refusal.code)
with Desk.open(disk) as desk:
    print(desk.game.gutters["blue"].trade_count == confirmed > 0)
subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
with Desk.read(disk) as desk:
    print(desk.game.gutters["blue"].trade_count == confirmed)
try:
    trading.book_trade(Desk.open(disk), "blue", "sell", 1)
except Refusal as refusal:
    print(refusal.code in ("write_failed", "journal_unusable"))
"""


@pytest.mark.namespaces
def test_a_real_disk_that_fills_up_and_then_turns_read_only_keeps_every_confirmed_trade(tmp_path):
    if (
        not shutil.which("unshare")
        or subprocess.run(["unshare", "-m", "true"], capture_output=True).returncode
    ):
        pytest.skip("needs a mount namespace")
    run = subprocess.run(
        ["unshare", "-m", sys.executable, "-c", ON_A_SMALL_DISK, tmp_path], capture_output=True, text=True
    )
    assert run.stdout.split() == ["write_failed", "True", "True", "True"], run.stderr


def test_signs_in_the_folders_name_are_not_taken_for_damage(folder, monkeypatch):
    name = Path("Lager #3 Süd 100%25")
    monkeypatch.chdir(folder.parent)
    folder.rename(name)
    assert opened(name) == TRADES
    assert not list(name.glob("damaged-*"))


def test_a_file_where_the_folder_should_be_is_named(tmp_path):
    (tmp_path / "data").touch()
    assert opened(tmp_path / "data") == "journal_unusable"


def test_the_journal_lives_in_local_and_not_in_roaming_application_data(monkeypatch):
    import platformdirs
    import platformdirs.windows

    folders = {"CSIDL_LOCAL_APPDATA": "Local", "CSIDL_APPDATA": "Roaming"}
    monkeypatch.setattr(platformdirs, "PlatformDirs", platformdirs.windows.Windows)
    monkeypatch.setattr(platformdirs.windows, "get_win_folder", folders.get)
    assert default_folder().parts == ("Local", "TenochtitlanDesk")


def test_a_newer_database_is_refused_and_left_as_it_is(folder, database):
    run_sql(database, "PRAGMA user_version = 2")
    before = files_in(folder)
    assert opened(folder) == "journal_newer"
    assert files_in(folder) == before


def test_another_programs_database_is_refused_until_a_person_sets_it_aside(tmp_path):
    run_sql(tmp_path / "journal.sqlite", "CREATE TABLE recipes (name)")
    before = (tmp_path / "journal.sqlite").read_bytes()
    assert opened(tmp_path) == "journal_foreign"
    start_afresh(tmp_path)
    assert opened(tmp_path) == "no_game"
    assert (tmp_path / "damaged-1" / "journal.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    "script",
    [
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 3",
        "PRAGMA application_id = 7",
        "DROP TRIGGER no_delete; DELETE FROM entries WHERE number = 9",
        "DROP TABLE local",
        "UPDATE local SET value = x'7b'",
    ],
)
def test_an_edited_database_is_kept_as_it_is_and_replaced(folder, database, script):
    run_sql(database, script)
    before = database.read_bytes()
    assert opened(folder) == TRADES
    assert (folder / "damaged-1" / "journal.sqlite").read_bytes() == before


def test_a_trade_that_the_text_copy_cannot_take_is_not_saved_anywhere(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with Desk.open(folder) as desk:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with pytest.raises(Refusal, match="write_failed"):
                trading.book_trade(desk, "blue", "sell", 1)
        trading.book_trade(desk, "blue", "sell", 1)
    assert opened(folder) == TRADES + 1
    assert not list(folder.glob("damaged-*"))


def test_a_trade_waits_for_one_flush_and_the_next_tick_flushes_the_database(folder):
    flushed = []
    with before_each_flush(flushed.append), Desk.open(folder) as desk:
        desk.store.flush()
        copy, log = ((folder / name).stat().st_ino for name in ("journal.copy", "journal.sqlite-wal"))
        for number in range(110):  # Enough for the log to begin anew, whose header SQLite always flushes.
            flushed.clear()
            trading.book_trade(desk, "blue", "sell" if number % 2 else "buy", 1)
            assert flushed == [copy]
            desk.store.flush()
            assert flushed == [copy, log]
            desk.store.flush()
        flushed.clear()
        desk.store.flush()
        assert flushed == []


def test_the_log_moves_into_the_database_only_in_a_pause(folder, database):
    with Desk.open(folder) as desk:
        before = database.read_bytes()
        for number in range(120):
            trading.book_trade(desk, "blue", "sell" if number % 2 else "buy", 1)
            desk.store.flush()
        assert database.read_bytes() == before
        desk.store.flush()
        (without_log := folder / "copy").mkdir()
        shutil.copy(database, without_log)
    with Desk.read(without_log) as copy:
        assert copy.game.gutters["blue"].trade_count == TRADES + 120
