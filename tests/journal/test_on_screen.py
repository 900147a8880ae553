"""What a person sees of damaged files and of a pulled stick."""

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.settings import Rules
from tests.faults.damage import files_in, lay_out


@pytest.fixture
def power_cut(open_screen):
    """The files of a stand that counted 40 stones and then took in 3, one by one."""
    stand = open_screen("stand", "blue", rules=Rules())
    trading.open_shift(stand.desk, "blue", 40)
    for _ in range(3):
        trading.book_trade(stand.desk, "blue", "sell", 1)
    files = files_in(stand.folder)
    stand.close()
    return {name: content for name, content in files.items() if not name.startswith("backups")}


def test_a_stand_says_what_it_mended_until_that_is_read_and_trades_on(open_screen, power_cut, tmp_path):
    lay_out(folder := tmp_path / "damaged", power_cut | {"journal.sqlite": b"rubbish"})
    open_screen(folder=folder).close()
    stand = open_screen(folder=folder)
    assert stand.text("dialogTitle") == "Auf diesem Gerät war eine Datei beschädigt."
    assert "Alle Buchungen sind noch da" in stand.text("dialogText")
    assert "damaged-1" in stand.text("dialogText")
    stand.check_layout()
    stand.tap("dialogCancel", "sell1", "confirm")
    assert stand.desk.game.gutters["blue"].stock == 44
    stand.close()
    assert not open_screen(folder=folder).has("dialogTitle")


def test_a_stand_that_may_have_lost_a_trade_says_so_and_counts_before_it_trades(
    open_screen, power_cut, tmp_path
):
    faults = {"journal.copy": power_cut["journal.copy"][:-9]}
    lay_out(folder := tmp_path / "damaged", power_cut | faults)
    stand = open_screen(folder=folder)
    assert "Es können Buchungen fehlen" in stand.text("dialogTitle")
    stand.check_layout()
    stand.tap("dialogCancel")
    assert "Wie viele Steine liegen in der Rinne?" in stand.texts()
    assert not stand.has("sell1")


@pytest.mark.parametrize(
    ("page", "key"),
    [("printing", "saveKit"), *(("evaluation", f"export_{ending}") for ending in ("pdf", "csv", "xlsx"))],
)
def test_saving_to_a_pulled_stick_is_refused_and_its_folder_is_not_made_anew(
    open_screen, tmp_path, page, key
):
    master = open_screen("master", rules=Rules())
    (stick := tmp_path / "stick").mkdir()
    master.open(page)
    master.tap(key)
    master.shell.dialog.pick(str(stick))
    stick.rmdir()
    master.tap("dialogAccept")
    assert "Steckt der Stick noch?" in master.notice
    assert not stick.exists()


def test_a_command_makes_the_folder_that_it_is_given_unless_it_refuses(power_cut, tmp_path):
    lay_out(tmp_path / "data", power_cut)
    for name, status in (("game.doc", 1), ("game.csv", 0)):
        path = tmp_path / "camp" / "monday" / name
        assert main(["export", str(path), "--data", str(tmp_path / "data")]) == status
        assert path.exists() == (tmp_path / "camp").exists() == (status == 0)
