import csv
import json
import os
import shutil
import subprocess

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, sheets, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.exports.tables import trade_csv
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes, everything
from tests.support.printed import page_texts
from tests.support.sheets import BUILDINGS, TRADES, ledger, sheet_from

NOTES = ["=1+1", "+49 170", "@Tim", "{=A1}", "<r><t>x</t></r>", "http://example.org"]
NAME = "=2+2 <b>&amp;</b>"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words, data="data"):
        status = main([*map(str, words), "--data", str(tmp_path / data)])
        printed = capsys.readouterr()
        return status, printed.err if status else printed.out

    return run


@pytest.fixture
def played(tmp_path):
    """The two sample sheets, and six sales at green with notes that look like formulas."""
    noted = "Börse;Aktion;Steine;Notiz\n" + "".join(f"Grün;Verkauf;1;{note}\n" for note in NOTES)
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk, name=NAME)
        for text in (TRADES, BUILDINGS, noted):
            sheets.book(desk, sheet_from(tmp_path, text))


def gutters(run, data="data"):
    return json.loads(run("report", "--json", data=data)[1])["gutters"]


def test_import_books_a_sheet_once_and_a_wrong_row_changes_nothing(run, tmp_path):
    (tmp_path / "a.csv").write_text(TRADES, "cp1252")
    (tmp_path / "b.csv").write_text(TRADES + "Blau;;Kauf;drei", "cp1252")
    assert run("import", tmp_path / "a.csv")[1].startswith("5 Zeilen gebucht")
    before = run("report", "--json")
    assert "schon gebucht" in run("import", tmp_path / "a.csv")[1]
    status, message = run("import", tmp_path / "b.csv")
    assert (status, message[:30]) == (1, "Zeile 7, Spalte Steine: „drei“")
    assert run("report", "--json") == before
    assert gutters(run)["blue"] == {"stock": 30, "rate": 11, "trades": 2, "till": 79}


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_csv_export_is_refused_by_its_own_game_and_repeats_it_in_another(run, played, tmp_path, language):
    run("export", tmp_path / "handel.CSV", "--lang", language)
    status, message = run("import", tmp_path / "handel.CSV")
    assert (status, "Export dieses Spiels" in message) == (1, True)
    assert run("import", tmp_path / "handel.CSV", data="other")[0] == 0
    assert gutters(run, "other") == gutters(run)
    with Desk.read(tmp_path / "other") as desk:
        assert [trade.event.note for trade in desk.game.gutters["green"].trades()] == NOTES


def test_the_csv_export_of_a_game_with_renamed_colours_is_understood_by_any_other(run, tmp_path):
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk, Rules(names={"blue": "Weiß", "white": "Haie (Gelb)"}))
        for colour, stones in (("blue", 2), ("white", 5)):
            trading.open_shift(desk, colour, 38)
            trading.book_trade(desk, colour, "sell", stones, district="white")
    run("export", tmp_path / "handel.csv")
    assert run("import", tmp_path / "handel.csv", data="other")[0] == 0
    assert [gutter["stock"] for gutter in gutters(run, "other").values()] == [40, 38, 38, 43]


@pytest.mark.parametrize("row", ["Blau;Kauf;drei", "Blau;Kauf;39"])
def test_a_refused_import_does_not_even_create_the_data_folder(run, tmp_path, row):
    (tmp_path / "a.csv").write_text(f"Börse;Aktion;Steine\n{row}", "utf-8")
    assert "Zeile 2" in run("import", tmp_path / "a.csv")[1]
    assert "ist ein Ordner" in run("import", tmp_path)[1]
    assert not (tmp_path / "data").exists()


def test_an_option_may_stand_between_the_files_of_a_merge(run, played, tmp_path):
    run("import", tmp_path / "bogen.csv", data="second")
    run("export", tmp_path / "a.tdj")
    run("export", tmp_path / "b.tdj", data="second")
    status, said = run("merge", tmp_path / "a.tdj", "--join", tmp_path / "b.tdj", data="third")
    assert (status, "gehört jetzt zum aktuellen Spiel" in said) == (0, True)
    assert gutters(run, "third")["green"]["stock"] == 38 + len(NOTES)


def test_the_export_is_still_refused_after_sorting_and_saving_it_as_a_workbook(run, played, tmp_path):
    run("export", tmp_path / "handel.csv")
    heading, *rows = csv.reader((tmp_path / "handel.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    book = openpyxl.Workbook()
    for row in (heading, *sorted(rows)[1:]):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(tmp_path / "handel.xlsx")
    assert "Export dieses Spiels" in run("import", tmp_path / "handel.xlsx")[1]


def test_the_export_is_still_refused_without_its_game_column(run, played, tmp_path):
    run("export", tmp_path / "handel.csv")
    lines = (tmp_path / "handel.csv").read_text("utf-8-sig").splitlines()
    (tmp_path / "handel.csv").write_text("\n".join(line.rpartition(";")[0] for line in lines), "cp1252")
    assert "Export dieses Spiels" in run("import", tmp_path / "handel.csv")[1]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_the_export_is_still_refused_after_a_round_trip_through_libreoffice(run, played, tmp_path):
    run("export", tmp_path / "handel.csv")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--infilter=CSV:59,34,76,1,,1031", "--convert-to", "ods", "handel.csv"]
    subprocess.run(["soffice", profile, *convert], cwd=tmp_path, check=True, capture_output=True)
    assert "Export dieses Spiels" in run("import", tmp_path / "handel.ods")[1]
    assert run("import", tmp_path / "handel.ods", data="other")[0] == 0
    assert gutters(run, "other") == gutters(run)


@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from(["buy", "sell", "count", "void"]), st.integers(1, 30)), max_size=12)
)
def test_any_stand_with_voids_and_recounts_is_repeated_by_its_export(tmp_path_factory, steps):
    with Desk.in_memory() as desk, Desk.in_memory() as other:
        games.create_game(desk, Rules())
        trading.open_shift(desk, "blue", 400)
        gutter = desk.game.gutters["blue"]
        for step, n in steps:
            if step == "count":
                trading.open_shift(desk, "blue", 400 + n)
            elif step != "void":
                trading.book_trade(desk, "blue", step, n)
            elif standing := [trade for trade in gutter.trades() if not gutter.is_void(trade)]:
                trading.void_trade(desk, "blue", standing[n % len(standing)].id)
        sheets.book(other, sheet_from(tmp_path_factory.mktemp("export"), trade_csv(desk.game).decode()))
        assert ledger(other, "blue") == ledger(desk, "blue")


def test_joining_a_game_whose_export_is_booked_is_a_finding_until_the_sheet_is_withdrawn(tmp_path):
    with Desk.in_memory() as first, Desk.in_memory() as second:
        sheets.book(first, sheet_from(tmp_path, TRADES))
        export = sheet_from(tmp_path, trade_csv(first.game).decode())
        sheets.book(second, export)
        second.merge(everything(first))
        assert "sheet_repeats_game" not in codes(second)
        games.join_game(second, first.game.game.id)
        assert "sheet_repeats_game" in codes(second)
        sheets.withdraw(second, export.digest())
        assert "sheet_repeats_game" not in codes(second)
        assert ledger(second, "blue") == (30, 2, 79)


def test_the_workbook_holds_numbers_as_numbers_and_names_as_text(run, played, tmp_path):
    assert run("export", tmp_path / "spiel.xlsx")[0] == 0
    book = openpyxl.load_workbook(tmp_path / "spiel.xlsx")
    cells = [cell for tab in book for row in tab.iter_rows() for cell in row]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)
    assert {NAME, *NOTES} <= {str(cell.value).strip() for cell in cells}
    overview = list(book["Übersicht"].values)
    assert ("Blau", 1, 59, 5, 1, 1) in overview
    assert ("Weiß", 273, None, None, 2, -27) in overview
    assert list(book["Handel"].values)[2][:6] == ("Blau", 5, "Kauf", 10, 97, "Grün")


def test_the_pdf_report_names_the_game_the_winner_and_what_is_open(run, played, tmp_path):
    assert run("export", tmp_path / "bericht.pdf")[0] == 0
    result, *others = page_texts(tmp_path / "bericht.pdf")
    (counts,) = (page for page in others if "Noch offen" in page)
    assert all(text in result for text in (NAME, "Blau 1 59 5", "4 von 6 Gebäuden (67 %)"))
    assert all(text in counts for text in ("Weiß 273 – – 2 −27", "Noch offen"))


@pytest.mark.parametrize("ending", [".tdj", ".csv", ".xlsx", ".pdf"])
def test_a_game_without_trades_is_exported_while_the_app_holds_its_folder(run, tmp_path, ending):
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk)
        assert run("export", tmp_path / f"leer{ending}")[0] == 0
    assert (tmp_path / f"leer{ending}").stat().st_size > 50


def test_an_export_that_cannot_be_written_leaves_nothing_behind(run, played, tmp_path):
    (tmp_path / "out" / "belegt.csv").mkdir(parents=True)
    assert ".xlsx" in run("export", tmp_path / "out" / "spiel.doc")[1]
    assert "ist ein Ordner" in run("export", tmp_path / "out" / "belegt.csv")[1]
    assert "ist kein Ordner" in run("export", tmp_path / "bogen.csv" / "spiel.csv")[1]
    assert "ist kein Ordner" in run("export", tmp_path / "bogen.csv" / "spiel.tdj")[1]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["belegt.csv"]


def test_an_export_that_does_not_reach_the_stick_keeps_the_earlier_file(run, played, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (earlier := tmp_path / "spiel.xlsx").write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in run("export", earlier)[1]
    assert earlier.read_bytes() == b"earlier"
