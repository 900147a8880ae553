import shutil

import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.rules.settings import Rules
from tests.support.screens import SIZES, UPRIGHT


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def master(open_screen):
    master = open_screen("master", rules=Rules())
    games.create_game(master.desk, name="Lager", master=True)
    master.settle()
    return master


def write(screen, stick):
    screen.settle()
    screen.open("stick")
    screen.tap("writeStick")
    screen.pick(stick)


def read(screen, path):
    screen.settle()
    screen.open("stick")
    screen.tap("readStick")
    screen.pick(path)


def buy_ten(stand):
    """From 38 stones: 2 at 9, 5 at 10 and 3 at 11 gold."""
    trading.book_trade(stand.desk, "blue", "buy", 10)
    stand.app.tick()


def test_a_file_that_stays_on_the_device_is_not_said_to_be_on_the_stick(master, tmp_path):
    write(master, tmp_path)
    assert "Leitung.tdj liegt jetzt auf diesem Gerät, nicht auf einem Stick" in master.text("stickStatus")
    master.check_layout([*SIZES, UPRIGHT])


def test_a_game_without_any_network_goes_out_and_back_by_stick(open_screen, master, stick, monkeypatch):
    monkeypatch.setattr("tenochtitlan_desk.screens.copies.stick.is_on_stick", lambda folder: True)
    write(master, stick)
    assert master.text("stickStatus") == "Geschrieben: Leitung.tdj. Du kannst den Stick jetzt abziehen."
    master.check_layout()

    stand = open_screen()
    read(stand, stick / "Leitung.tdj")
    assert "für „Lager“ eingerichtet" in stand.text("dialogText")
    stand.tap("option0")
    stand.app.take_role("stand", ["blue"])
    trading.open_shift(stand.desk, "blue", 38)
    buy_ten(stand)
    write(stand, stick)
    stand.check_layout([*SIZES, UPRIGHT])

    read(master, stick / "Börse Blau.tdj")
    assert master.text("dialogText") == "Lager: 2 neue Einträge, darunter 1 Buchung (Blau 1)"
    assert master.desk.game.gutters["blue"].till == 0
    master.tap("option0")
    assert master.desk.game.gutters["blue"].till == 101

    write(master, stick)
    stand.open("stick")
    assert stand.text("stickStatus") == "1 Buchung ist noch nicht sicher bei der Leitung."
    read(stand, stick / "Leitung.tdj")
    assert "Nichts Neues" in stand.text("dialogText")
    assert stand.app.sync.state.waiting_trades == 0


def test_the_master_joins_a_stand_that_began_alone_and_the_stand_trades_on(open_screen, master, stick):
    stand = open_screen("stand", "blue")
    buy_ten(stand)
    write(stand, stick)
    read(master, stick / "Börse Blau.tdj")
    assert "eigene Leitung" not in master.text("dialogText")
    master.tap("option0")
    assert (master.desk.game.game.name, master.desk.game.gutters["blue"].till) == ("Lager", 101)

    write(master, stick)
    read(stand, stick / "Leitung.tdj")
    stand.tap("option0")
    assert stand.desk.game.game.name == "Lager"
    stand.shell.go_home()
    assert stand.text("stock") == "28 Steine · Kurs 11"


@pytest.mark.parametrize(("choice", "game"), [("option0", "Lager"), ("option1", ""), ("dialogCancel", "")])
def test_a_stand_with_trades_is_asked_before_it_moves_to_the_masters_game(
    open_screen, master, stick, choice, game
):
    stand = open_screen("stand", "blue")
    buy_ten(stand)
    write(master, stick)
    read(stand, stick / "Leitung.tdj")
    assert "hier gibt es Buchungen" in stand.text("dialogText")
    stand.check_layout([SIZES[0], UPRIGHT])
    stand.tap(choice)
    assert stand.desk.game.game.name == game


def test_the_master_is_warned_of_a_game_that_had_its_own_master(open_screen, master, stick):
    write(open_screen("master", rules=Rules()), stick)
    read(master, stick / "Leitung.tdj")
    assert "eigene Leitung" in master.text("dialogText")
    master.check_layout()
    master.tap("option1")
    assert len(master.desk.game.members) == 1


def test_a_stand_without_trades_simply_moves(open_screen, master, stick):
    stand = open_screen("stand", "blue")
    write(master, stick)
    read(stand, stick / "Leitung.tdj")
    assert not stand.has("option1")
    stand.tap("option0")
    assert stand.desk.game.game.name == "Lager"


def test_two_tablets_of_one_colour_do_not_overwrite_each_others_file(open_screen, stick):
    first, spare = open_screen("stand", "blue"), open_screen("stand", "blue")
    for screen in (first, spare, first, spare):
        write(screen, stick)
    assert sorted(path.name for path in stick.iterdir()) == ["Börse Blau (2).tdj", "Börse Blau.tdj"]


def test_a_colour_with_any_name_gives_a_file_name_that_windows_takes(open_screen, stick):
    write(open_screen("stand", "blue", rules=Rules(names={"blue": '../A:"b*'})), stick)
    assert [path.name for path in stick.iterdir()] == ["Börse A b.tdj"]


def test_a_stick_pulled_too_early_is_noticed_at_both_ends(open_screen, stick):
    stand = open_screen("stand", "blue")
    write(stand, stick)
    path = stick / "Börse Blau.tdj"
    path.write_bytes(path.read_bytes()[:-9])
    read(stand, path)
    assert "unvollständig" in stand.notice

    stand.tap("dialogCancel")
    write(stand, stick)
    assert list(stick.iterdir()) == [path]
    read(stand, path)
    assert "Nichts Neues" in stand.text("dialogText")

    stand.tap("dialogCancel", "writeStick")
    shutil.rmtree(stick)
    stand.tap("dialogAccept")
    assert "Steckt der Stick noch?" in stand.notice
    assert not stick.exists()


def test_backups_are_listed_with_their_reason_and_restored_after_a_preview(open_screen):
    old = open_screen("stand", "blue")
    old.wait(lambda: old.open("backups") or old.has("reason0"))
    buy_ten(old)
    back_up(old.desk, "import")
    assert [old.text("reason0"), old.text("reason1")] == ["Vor einer Papierliste", "Beim Start des Programms"]
    assert old.text("detail0").endswith("3 Einträge")
    old.check_layout([*SIZES, UPRIGHT])
    old.tap("restore1")
    assert "Nichts Neues" in old.text("dialogText")
    old.close()

    new = open_screen()
    shutil.copytree(old.folder / "backups", new.folder / "backups", dirs_exist_ok=True)
    (new.folder / "backups" / "00001-start.tdj").write_bytes(b"")
    new.open("backups")
    assert new.text("detail2") == "nicht lesbar"
    new.tap("restore0")
    assert "3 neue Einträge, darunter 1 Buchung (Blau 1)" in new.text("dialogText")
    new.tap("option0")
    assert new.desk.game.gutters["blue"].till == 101
