"""Sheets as they were typed from the printed forms, and the principles that read them."""

import io
from itertools import product
from pathlib import Path

import openpyxl
import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.exports.tables import typing_workbooks
from tenochtitlan_desk.documents.sheets.preview_text import passed_over
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import explain
from tests.support.sheets import ledger, sheet_from
from tests.support.workbooks import Tab, ods, xlsb, xlsx

TYPED = Path(__file__).parents[1] / "fixtures" / "typed"
HEAD = "Börse;Minute;Aktion;Steine;Gold"
CITY = "Viertel;Typ;Etagen;Dach"


def blue(sheet):
    """Stock, trades and till, or the points."""
    with Desk.in_memory() as desk:
        sheets.book(desk, sheet)
        return ledger(desk, "blue") if sheet.trades else desk.game.scores["blue"]


def refusal(read, *given):
    with pytest.raises(Refusal) as refused:
        blue(read(*given))
    return explain(refused.value)


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("whole-form.csv", (31, 4, 70)),
        ("tick-columns.csv", (31, 4, 70)),
        ("loose-optional-cells.csv", (31, 4, 70)),
        ("signed-gold.csv", (31, 4, 70)),
        # From 38: 9 + 9 + 10, and then 10 + 10.
        ("tab-per-page.xlsx", (33, 2, 48)),
        ("question-mark.csv", 65),
        ("viertel-blau.csv", 59),
    ],
)
def test_a_typed_form_is_booked(name, result):
    assert blue(read_sheet(TYPED / name, Rules())) == result


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("three-palaces-one-roof.csv", ["Zeile 2, Spalte Dach", "„1“ bei 3"]),
        ("points-disagree.csv", ["Spalte Punkte", "59", "50"]),
        ("tab-says-yellow.xlsx", ["Zeile 3", "„Blau“", "„Gelb“"]),
        ("form-words-left-in.xlsx", ["Zeile 3, Spalte Typ", "Spalte Etagen", "Spalte Dach", "Fett"]),
    ],
)
def test_a_form_that_says_two_things_is_refused_with_both(name, named):
    message = refusal(read_sheet, TYPED / name, Rules())
    assert [part for part in named if part not in message] == []


@pytest.mark.parametrize("text", [None, 'pricing = "own_zone“', "teams = { blue = ‚Adler‘ }"])
def test_typographic_quotes_in_a_rules_file_are_named(tmp_path, capsys, text):
    (tmp_path / "r.toml").write_bytes(
        text.encode() if text else (TYPED / "typographic-quotes.toml").read_bytes()
    )
    assert main(["quote", "--stock", "40", "--buy", "1", "--rules", str(tmp_path / "r.toml")]) == 1
    assert "Zeile 1 hat typografische Anführungszeichen" in capsys.readouterr().err


def test_one_attempt_names_all_that_is_wrong_and_a_repeated_mistake_once(tmp_path):
    rows = "Lila;1;Tausch;2,5\nBlau;2;Kauf;3\n" + "Lila;3;Kauf;1\n" * 2 + "Blau;4;Zählung;2;18"
    _, *lines = refusal(sheet_from, tmp_path, f"{HEAD}\n{rows}").splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        "Zeile 2, Spalte Börse",
        "Zeile 2, Spalte Aktion",
        "Zeile 2, Spalte Steine",
        "Zeile 6, Spalte Gold",
    ]
    assert lines[0].endswith("Ebenso in Zeile 4, 5.")


def test_an_optional_cell_that_is_not_understood_is_named_and_counts_as_empty(tmp_path):
    sheet = sheet_from(tmp_path, f"{HEAD};Viertel;Notiz\nBlau;früh;Kauf;3;unleserlich;Tom;{'n' * 2000}")
    assert blue(sheet) == (35, 1, 28)
    said = " ".join(passed_over(sheet))
    assert all(cell in said for cell in ("Minute: früh", "Gold: unleserlich", "Viertel: Tom"))


@pytest.mark.parametrize(
    "line",
    [
        "Blau;45;Pause",
        "Blau;40;;;100;Gold von der Leitung",
        "abgetippt von Tom;;;;;;am Samstag",
        "Kasse am Ende;;;;370",
        "Blau;90;Zählung",
        ";;weiter auf Seite 2",
        "Blau;;Kauf / Verkauf",
    ],
)
def test_a_line_without_an_entrys_figures_is_named_and_passed_over(tmp_path, line):
    sheet = sheet_from(tmp_path, f"{HEAD};Notiz\nBlau;3;Kauf;3;28\n{line}\nBlau;50;Verkauf;1;9")
    assert (blue(sheet), [remark.places[0][0] for remark in sheet.remarks]) == ((36, 2, 19), ["3"])


@pytest.mark.parametrize(
    "line",
    [
        "Blau,7,Kauf,10,97",
        "Blau;Kauf;10",
        "Blau;7;Kaf;zwei",
        "Blua;7;;2;20",
        "Blau;7;Kauf 10 Steine",
        "Blau;7;Kauf Verkauf Zählung;10",
        "Blau;7;Kauf;1;storniert",
    ],
)
def test_what_may_be_an_entry_is_never_passed_over(tmp_path, line):
    assert "Zeile 3" in refusal(sheet_from, tmp_path, f"{HEAD}\nBlau;3;Kauf;3;28\n{line}")


@pytest.mark.parametrize("save", [xlsx, xlsb, ods])
def test_a_row_of_the_form_is_no_entry_until_it_is_touched(tmp_path, save):
    def read(row):
        (tmp_path / "b").write_bytes(save(Tab(f"{CITY}\nBlau;Haus;1;nein\nBlau;{row}")))
        return read_sheet(tmp_path / "b", Rules())

    assert blue(read("Haus Villa Palast;1 2 3;ja nein")) == 2
    for touched in (
        "Haus Villa ~Palast;1 2 3;ja nein",
        "Haus Villa Palast;2;ja nein",
        "Haus Villa Palast;1 2 3;ja",
    ):
        assert "Auswahl des Vordrucks" in refusal(read, touched)


def test_a_building_sheet_may_have_a_column_for_each_word(tmp_path):
    text = (
        "Viertel;Typ;;;Etagen;;;Dach;\n;Haus;Villa;Palast;1;2;3;ja;nein\nBlau;;x;;;x;;x;\nBlau;X;-;-;x;;;;x"
    )
    assert blue(sheet_from(tmp_path, text)) == 22 + 2
    assert "Zeile 5, Spalte Typ" in refusal(sheet_from, tmp_path, text + "\nBlau;x;x;;x")


@pytest.mark.parametrize(
    ("column", "right", "wrong", "due"),
    [
        ("Bestand", "38 40 30", "38 40 31", 30),
        ("Bestand", "38 38 40", "38 38 39", 30),
        ("Kasse", "300 282 379", "300 282 397", 379),
    ],
    ids=["stock after", "stock before", "till"],
)
def test_a_running_stock_or_till_is_held_against_the_rows(tmp_path, column, right, wrong, due):
    text = f"{HEAD};{column}\nBlau;0;Zählung;38;;{{}}\nBlau;3;Verkauf;2;18;{{}}\nBlau;7;Kauf;10;97;{{}}"
    assert blue(sheet_from(tmp_path, text.format(*right.split()))) == (30, 2, 79)
    message = refusal(sheet_from, tmp_path, text.format(*wrong.split()))
    assert message.startswith(
        f"Zeile 4, Spalte {column}: Dort steht {wrong.split()[-1]}, die Buchungen ergeben aber {due}."
    )


def test_the_till_beside_a_count_changes_nothing(tmp_path):
    sheet = sheet_from(tmp_path, f"{HEAD}\nBlau;0;Anfangszählung;40;300\nBlau;7;Kauf;10")
    assert (blue(sheet), sheet.remarks[0].places) == ((30, 1, 97), ("2 (Gold: 300)",))


def test_gold_may_be_signed_as_the_child_sees_it(tmp_path):
    assert blue(sheet_from(tmp_path, f"{HEAD}\nBlau;3;Verkauf;2;+18\nBlau;7;Kauf;10;-97")) == (30, 2, 79)


def test_a_total_that_the_rows_do_not_reach_is_told(tmp_path):
    city = f"{CITY};Anzahl;Punkte\nBlau;Villa;3;ja;2;72\nBlau;Haus;1;nein;;\nSumme;;;;;"
    assert blue(sheet_from(tmp_path, city + "74")) == 74
    assert "Dort steht 84, die Buchungen ergeben aber 74" in refusal(sheet_from, tmp_path, city + "84")
    trades = f"{HEAD}\nBlau;3;Verkauf;2;18\nBlau;7;Kauf;10;97\nSumme;;;;"
    told = [
        "Summe passt nicht" in " ".join(passed_over(sheet_from(tmp_path, trades + n)))
        for n in ("79", "115", "90")
    ]
    assert told == [False, False, True]


@pytest.mark.parametrize(
    ("names", "second"), [(("Blau 2", "Blau 1"), "30;Kauf;2"), (("Blau", "Blau (2)"), "3;Kauf;3")]
)
def test_tabs_of_one_gutter_are_no_pages_if_they_are_out_of_order_or_copies(tmp_path, names, second):
    tabs = (Tab(f"{HEAD}\nBlau;{row}", name) for name, row in zip(names, ("3;Kauf;3", second), strict=True))
    (tmp_path / "b").write_bytes(xlsx(*tabs))
    assert "mehrere Blätter" in refusal(read_sheet, tmp_path / "b", Rules())


def test_only_the_first_entry_of_a_page_must_be_of_its_colour(tmp_path):
    text = f"Handelsbogen 1 von 4;;;;{{}}\n{HEAD}\nBlau;3;Kauf;3\nGelb;4;Kauf;1"
    assert sheet_from(tmp_path, text.format("Blau")).rows == 2
    assert "„Blau“, das Blatt heißt aber „Grün“" in refusal(sheet_from, tmp_path, text.format("Grün"))


@pytest.mark.parametrize("names", [{}, {"blue": '=Rot, "x"', "white": "Gelb", "yellow": "?"}])
def test_whatever_is_chosen_from_the_lists_of_the_kits_workbooks_is_read_as_that(tmp_path, names):
    rules, read = Rules(names=names, teams={"green": "Tom & Jerry"}), []
    for content in typing_workbooks(rules).values():
        book = openpyxl.load_workbook(io.BytesIO(content))
        offered = [
            rule.formula1.strip('"').split(",") if rule.type == "list" else [None if place == 4 else 2]
            for place, rule in enumerate(book.active.data_validations.dataValidation)
        ]
        for row in product(*offered):
            book.active.append(row)
        book.save(tmp_path / "b.xlsx")
        read.append(read_sheet(tmp_path / "b.xlsx", rules))
    trades, buildings = read
    assert (trades.remarks, buildings.remarks) == ((), ())
    assert [(row.colour, row.action, row.district) for row in trades.trades] == [
        (colour, action, None if action == "count" else district)
        for colour, action, district in product(COLOURS, ("buy", "sell", "count"), COLOURS)
    ]
    assert [
        (row.district, row.building.kind, row.building.floors, row.building.roof)
        for row in buildings.buildings
    ] == list(product(COLOURS, ("house", "villa", "palace"), (1, 2, 3), (True, False)))


def test_each_page_of_a_gutter_is_held_against_its_own_prices(tmp_path):
    rows = {"Blau 1": "3;Kauf;3;28", "Blau 2": "30;Kauf;2;20"}
    tabs = (Tab(f"Börse;Minute;Aktion;Steine;Preis\nBlau;{row}", name) for name, row in rows.items())
    (tmp_path / "b").write_bytes(xlsx(*tabs))
    assert blue(read_sheet(tmp_path / "b", Rules())) == (33, 2, 48)
