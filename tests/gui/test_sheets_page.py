import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.settings import Rules
from tests.support.sheets import BUILDINGS, TRADES, ledger


@pytest.fixture
def master(open_screen):
    screen = open_screen("master", rules=Rules())
    screen.open("sheets")
    return screen


def read(master, path, text):
    path.write_text(text, "utf-8")
    master.tap("chooseSheet")
    master.pick(path)


def test_a_sheet_is_previewed_booked_withdrawn_and_restored(master, tmp_path):
    read(master, tmp_path / "papier.csv", TRADES)
    assert master.text("part_white") == "2 Buchungen · Bestand von 38 auf 40 · Kasse -27 Gold"
    assert ledger(master.desk, "blue") == (38, 0, 0)
    master.tap("bookSheet")
    assert ledger(master.desk, "blue") == (30, 2, 79)
    master.tap("withdrawSheet0", "option0")
    assert ledger(master.desk, "blue") == (38, 0, 0)
    master.check_layout()
    master.tap("restoreSheet0", "option0")
    assert ledger(master.desk, "blue") == (30, 2, 79)
    read(master, tmp_path / "nochmal.csv", TRADES)
    assert "schon gebucht" in master.text("sheetMessage")
    assert not master.item("bookSheet").isEnabled()


def test_a_wrong_row_is_shown_until_the_file_is_corrected_and_read_again(master, tmp_path):
    read(master, tmp_path / "stadt.csv", BUILDINGS.replace("Villa", "<b>Vila"))
    assert master.text("sheetMessage").startswith("Zeile 3, Spalte Typ: „<b>Vila“")
    (tmp_path / "stadt.csv").write_text(BUILDINGS, "utf-8")
    master.tap("readAgain")
    assert master.text("part_yellow") == "2 Gebäude · 46 Punkte"
    master.tap("bookSheet")
    assert master.desk.game.scores["blue"] == 59


def test_paper_from_before_a_spares_count_is_put_there_and_leaves_the_stock(master, tmp_path):
    trading.open_shift(master.desk, "blue", 40)
    trading.open_shift(master.desk, "blue", 5)
    read(master, tmp_path / "papier.csv", "Börse;Aktion;Steine\nBlau;Kauf;10\nBlau;Zählung;5")
    master.tap("later_blue")
    assert "hat aber nur 5" in master.text("sheetMessage")
    master.tap("earlier_blue")
    assert "Der jetzige Bestand bleibt 5." in master.texts()
    master.check_layout()
    master.tap("bookSheet")
    assert ledger(master.desk, "blue") == (5, 1, 97)


@pytest.mark.parametrize(
    ("key", "shown", "blue"),
    [("replaceSheet", "von 38 auf 31", (31, 3, 69)), ("bookBoth", "von 30 auf 23", (23, 5, 148))],
)
def test_the_leader_chooses_between_replacing_a_sheet_and_booking_both(master, tmp_path, key, shown, blue):
    read(master, tmp_path / "papier.csv", TRADES)
    assert not master.has(key)
    master.tap("bookSheet")
    read(master, tmp_path / "länger.csv", TRADES + "Blau;30;Verkauf;1;10;;\nSumme;;;56;;;")
    assert master.text("sheetRepeats").startswith("papier.csv ist schon gebucht und hat 5 Zeilen")
    assert "Summen übergangen in Zeile: 8" in master.text("sheetMessage")
    assert not master.item("bookSheet").isEnabled()
    master.tap(key)
    assert shown in master.text("part_blue")
    master.check_layout()
    master.tap("bookSheet")
    assert ledger(master.desk, "blue") == blue
