import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.copies.recovery import CURABLE, start_afresh
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.profile import default_folder
from tenochtitlan_desk.rules.refusal import Refusal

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


def test_every_commit_waits_for_the_disk(folder):
    with Desk.open(folder) as desk:
        ask = desk.store.connection.exec_driver_sql
        assert (ask("PRAGMA journal_mode").scalar(), ask("PRAGMA synchronous").scalar()) == ("wal", 2)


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
            desk.store.connection.exec_driver_sql(f"PRAGMA {setting}").close()
            desk.store.connection.commit()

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


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("PRAGMA user_version = 2", "journal_newer"),
        ("PRAGMA application_id = 7", "journal_foreign"),
        ("DROP TRIGGER no_delete; DELETE FROM entries WHERE number = 9", "journal_damaged"),
        ("DROP TABLE local", "journal_damaged"),
        ("UPDATE local SET value = x'7b'", "journal_damaged"),
    ],
)
def test_a_newer_foreign_or_edited_database_is_refused_and_left_as_it_is(folder, database, script, code):
    run_sql(database, script)
    before = database.read_bytes()
    assert opened(folder) == code
    assert database.read_bytes() == before


@pytest.mark.parametrize("kept", [0, 1, 50, 4096, 10_000, -4096, -1])
def test_a_truncated_database_is_refused_and_left_as_it_is(folder, database, kept):
    cut = database.read_bytes()[:kept]
    database.write_bytes(cut)
    assert opened(folder) in CURABLE
    assert database.read_bytes() == cut


def test_a_database_with_a_changed_byte_gives_all_its_trades_or_a_refusal(folder, database):
    whole, chance = database.read_bytes(), random.Random(1)
    page_heads = [page + at for page in range(4096, len(whole), 4096) for at in range(6)]
    outcomes = set()
    for at in page_heads + chance.sample([at for at, byte in enumerate(whole) if byte], 150):
        database.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        outcomes.add(outcome := opened(folder))
        assert outcome in (TRADES, "journal_newer", *CURABLE), at
    assert "journal_damaged" in outcomes


@pytest.mark.parametrize(
    ("damage", "trades"),
    [
        (lambda whole: bytes(4096) + whole[4096:], TRADES),
        (lambda whole: whole.replace(b'stock_before\\":45', b'stock_before\\":54'), TRADES - 1),
        (lambda whole: whole.replace(b'stock_before\\":12', b'stock_before\\":21'), TRADES),
        (lambda whole: b"", 30),
    ],
    ids=["first page", "a trade after the backup", "a trade in the backup", "everything"],
)
def test_starting_afresh_keeps_the_damaged_file_and_brings_back_what_can_be_trusted(
    folder, database, damage, trades
):
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    (folder / "backups" / "00009-close.tdj").write_bytes(b"Tenochtitlan")
    assert opened(folder) == "journal_damaged"
    recovery = start_afresh(folder)
    assert (recovery.set_aside / "journal.sqlite").read_bytes() == damaged
    assert recovery.entries == trades + 2
    assert opened(folder) == trades
    with Desk.open(folder) as desk, pytest.raises(Refusal, match="count_needed"):
        trading.book_trade(desk, "blue", "sell", 1)


def test_starting_afresh_after_a_power_cut_finds_the_trades_in_the_log(folder, tmp_path):
    with Desk.open(folder) as desk:
        trading.book_trade(desk, "blue", "sell", 1)
        (tmp_path / "cut").mkdir()
        shutil.copy(folder / "journal.sqlite-wal", tmp_path / "cut")
        shutil.copy(folder / "journal.sqlite", tmp_path / "cut")
    start_afresh(tmp_path / "cut")
    assert opened(tmp_path / "cut") == TRADES + 1


def test_the_log_moves_into_the_database_only_in_a_pause(folder, database):
    with Desk.open(folder) as desk:
        before = database.read_bytes()
        for number in range(120):
            trading.book_trade(desk, "blue", "sell" if number % 2 else "buy", 1)
            desk.store.checkpoint_if_quiet()
        assert database.read_bytes() == before
        desk.store.checkpoint_if_quiet()
        (without_log := folder / "copy").mkdir()
        shutil.copy(database, without_log)
    with Desk.read(without_log) as copy:
        assert copy.game.gutters["blue"].trade_count == TRADES + 120
