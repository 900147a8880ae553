import pytest

from tenochtitlan_desk.desk import closing, sheets
from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.rules.settings import Rules
from tests.support.sheets import BUILDINGS, TRADES, sheet_from


@pytest.fixture
def master(open_screen, tmp_path):
    screen = open_screen("master", rules=Rules())
    for text in (TRADES + "Gelb;10;Kauf;38\nGelb;15,5;Verkauf;1", BUILDINGS):
        sheets.book(screen.desk, sheet_from(tmp_path, text))
    screen.open("evaluation")
    return screen


def test_the_leader_enters_the_closing_counts_and_reads_the_differences(master):
    for key, counted in (("stock_blue", 30), ("till_blue", 375), ("stock_white", 42)):
        master.tap(key)
        master.type(counted)
    assert [master.text(key) for key in ("stock_blue", "till_blue", "stock_white", "till_white")] == [
        "Stimmt",
        "4 zu wenig",
        "2 zu viel",
        "Zählung eintragen",
    ]
    assert master.text("empty_yellow") == "5:30 min · 25 %"
    assert master.text("roofs") == "Mit Dach: 4 von 6 Gebäuden (67 %)"
    master.check_layout()
    master.tap("showBalance")
    assert "Weiß\n41\n–\n40\n–\n–" in master.texts()
    master.check_layout()


@pytest.mark.parametrize("key", ["till_blue", "till_yellow"])
def test_a_shared_box_of_gold_is_counted_once_and_is_one_row_of_the_exports(open_screen, tmp_path, key):
    master = open_screen("master", rules=Rules(people=7, device="paper"))
    sheets.book(
        master.desk,
        sheet_from(tmp_path, "Börse;Aktion;Steine\nBlau;Zählung;38\nBlau;Kauf;3\nGrün;Zählung;38"),
    )
    master.open("evaluation")
    master.tap(key)
    master.type(628)
    assert [master.text("till_blue"), master.text("till_yellow")] == ["Stimmt", "Eine Kasse mit Blau"]
    master.check_layout()
    assert figures.tills(master.desk.game, closing.current_audit(master.desk)).rows == [
        ["Blau + Gelb", 628, 628, 0, 1, 28],
        ["Grün + Weiß", 600, None, None, 0, 0],
    ]


def test_each_export_gets_a_file_of_its_own(master, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    for ending in ("csv", "csv", "xlsx", "pdf"):
        master.tap(f"export_{ending}")
        master.pick(folder)
    assert sorted(path.suffix for path in folder.iterdir()) == [".csv", ".csv", ".pdf", ".xlsx"]
    assert master.notice.endswith(".pdf")


def test_certificates_before_the_final_count_need_a_second_tap(open_screen, tmp_path):
    master = open_screen("master", rules=Rules())
    master.open("evaluation")
    master.tap("export_certificates")
    assert "vorläufig" in master.text("dialogText")
    master.tap("option0")
    master.pick(tmp_path)
    (saved,) = tmp_path.glob("Tenochtitlan Urkunden *.pdf")
    assert master.notice.endswith(saved.name)
