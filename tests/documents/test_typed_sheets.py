"""Sheets as people type them from paper, in each format."""

import io

import openpyxl
import pytest

from tenochtitlan_desk import wording
from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.sheets.preview_text import passed_over
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.sheets import ledger
from tests.support.workbooks import Tab, ods, unzipped, xlsb, xlsx, zipped

HEAD = "Börse;Aktion;Steine;Gold\n"
# 38 + 2 - 10 - 1 = 29 stones, and a till of -18 + 97 + 11 = 90.
PLAIN = HEAD + "Blau;Verkauf;2;18\nBlau;Kauf;10;97\nBlau;Kauf;1;11\n"
CITY = "Viertel;Typ;Etagen;Dach"
TIMED = "Börse;Aktion;Steine;Minute\n"
WORKBOOKS = [xlsx, xlsb, ods]


def csv(tab):
    return tab.text.encode()


FORMATS = [csv, *WORKBOOKS]


@pytest.fixture
def read(tmp_path):
    def read(content, rules=None):
        (tmp_path / "bogen").write_bytes(content)
        return read_sheet(tmp_path / "bogen", rules or Rules())

    return read


def blue(sheet):
    with Desk.in_memory() as desk:
        sheets.book(desk, sheet)
        return ledger(desk, "blue")


def remarks(sheet):
    assert not any("remark." in text for text in passed_over(sheet))
    return {remark.kind: " ".join(remark.places) for remark in sheet.remarks}


def assert_refused(read, content, code, facts):
    with pytest.raises(Refusal) as caught:
        blue(read(content))
    assert (caught.value.code, caught.value.facts | facts) == (code, caught.value.facts)
    assert all(str(fact) in wording.explain(caught.value) for fact in facts.values())


def with_column(heading, *cells):
    lines = zip(PLAIN.splitlines(), (heading, *cells), strict=True)
    return "".join(f"{line};{cell}\n" for line, cell in lines)


TYPED = {
    "colour once": (HEAD + "Blau;Verkauf;2;18\n;Kauf;10;97\n;Kauf;1;11", {"repeated": "3 4"}),
    "action left out too": (HEAD + "Blau;Kauf;10;97\n;;1;11\n;Verkauf;2;18", {"repeated": "3 4"}),
    "colour on a row of its own": (
        HEAD + "Blau\n;Verkauf;2;18\n;Kauf;10;97\n;Kauf;1;11",
        {"no_entry": "2", "repeated": "3 4 5"},
    ),
    "quotation marks": (HEAD + 'Blau;Verkauf;2;18\n";Kauf;10;97\n";";1;11', {"repeated": "3 4"}),
    "ditto words": (HEAD + "Blau;Verkauf;2;18\ndto.;Kauf;10;97\ns. o.;-„-;1;11", {"repeated": "3 4"}),
    "units": (HEAD + "Blau;Verkauf;2 Stk.;18 G\nBlau;Kauf;10 Steine;97 Gold\nBlau;Kauf;1x;11,-", {}),
    "labelled totals": (PLAIN + "\nSumme;;13;126", {"totals": "6"}),
    "bare totals": (PLAIN + ";;13;126", {"totals": "5"}),
    "the till alone": (PLAIN + ";;;90", {"totals": "5"}),
    "a subtotal": (PLAIN.replace("Blau;Kauf;1;", "Übertrag;;12;115\nBlau;Kauf;1;"), {"totals": "4"}),
    "a form's unused rows": (PLAIN + "Blau;;;0\nBlau;;;0", {"no_entry": "5 6"}),
    "a title": ("Stand Blau\n" + PLAIN, {"title": "1"}),
    "a cancelled row": (with_column("Storno", "", "", "") + "Blau;Kauf;5;;x", {"cancelled": "5"}),
    "an invalid row": (with_column("gültig?", "ja", "ja", "") + "Blau;Kauf;5;;nein", {"cancelled": "5"}),
}


@pytest.mark.parametrize("save", FORMATS)
@pytest.mark.parametrize("way", TYPED)
def test_an_ordinary_way_of_typing_gives_the_same_trades_and_says_what_was_passed_over(read, save, way):
    text, said = TYPED[way]
    sheet = read(save(Tab(text)))
    assert (blue(sheet), remarks(sheet)) == ((29, 3, 90), said)


UNCLEAR = [
    (HEAD + "dito;Kauf;1;9", "sheet_cell_empty", {"row": 2, "column": "Börse"}),
    (PLAIN + "Gelb;Kauf;1;9\n;Kauf;1;9", "sheet_cell_empty", {"row": 6, "column": "Börse"}),
    (PLAIN + ";;4;40", "sheet_total_or_entry", {"row": 5}),
    (HEAD + "Blau;Kauf;2 Gold;", "sheet_cell_number", {"value": "2 Gold"}),
    ("Blau;Kauf;4\n" + PLAIN, "sheet_row_above_heading", {"row": 1}),
    (PLAIN + CITY + "\nBlau;Haus;1;ja", "sheet_second_table", {"row": 5}),
    (
        with_column(";;", "", ";Gelb;Kauf;2", "").replace(";;;\n", ";;;;Rand\n"),
        "sheet_second_table",
        {"row": 3},
    ),
    (with_column("Notiz", "", "storniert", ""), "sheet_row_cancelled", {"row": 3, "value": "storniert"}),
    (with_column("Storno", "", "halb", ""), "sheet_column_matters", {"row": 3, "column": "Storno"}),
    (with_column("Anzahl", "1", "3", "1"), "sheet_column_matters", {"row": 3, "column": "Anzahl"}),
    (with_column("Rabatt", "", "5", ""), "sheet_column_matters", {"column": "Rabatt"}),
    (with_column("Storno", "x", "x", "x"), "sheet_all_cancelled", {}),
    ("Börse;Aktion;Steine;Preis\nBlau;Verkauf;2;25", "sheet_amount_differs", {"value": 25, "gold": 18}),
]


@pytest.mark.parametrize("save", FORMATS)
@pytest.mark.parametrize(("text", "code", "facts"), UNCLEAR, ids=[code for _, code, _ in UNCLEAR])
def test_what_may_mean_two_things_is_refused_with_its_place(read, save, text, code, facts):
    assert_refused(read, save(Tab(text)), code, facts)


@pytest.mark.parametrize("save", FORMATS)
@pytest.mark.parametrize("minutes", ["14.35", "14.30 14.5 15", "14:35 15", "14Uhr", "1435", "0.6076", "181"])
def test_the_time_of_day_is_named_and_not_taken_for_minutes(read, save, minutes):
    sheet = read(save(Tab(TIMED + "".join(f"Blau;Kauf;1;{minute}\n" for minute in minutes.split()))))
    assert [row.game_ms for row in sheet.trades] == [None] * len(minutes.split())
    assert remarks(sheet)["ignored"].startswith("2 (Minute: ")


@pytest.mark.parametrize("save", FORMATS)
def test_half_minutes_and_overtime_are_game_time(read, save):
    sheet = read(
        save(Tab(TIMED + "Blau;Kauf;1;12.5\nBlau;Kauf;1;14.25\nBlau;Kauf;1;15 min\nBlau;Kauf;1;180"))
    )
    assert [row.game_ms for row in sheet.trades] == [750_000, 855_000, 900_000, 10_800_000]


@pytest.mark.parametrize("save", FORMATS)
def test_an_export_may_hold_any_minute_and_any_note(read, save):
    text = "Börse;Aktion;Steine;Minute;Notiz;Spiel\nBlau;Kauf;1;14,35;Storno;td-a\nBlau;Kauf;1;400;dito;td-a"
    rows = [(row.game_ms, row.note) for row in read(save(Tab(text))).trades]
    assert rows == [(861_000, "Storno"), (24_000_000, "dito")]


@pytest.mark.parametrize("save", FORMATS)
def test_a_column_of_numbers_multiplies_like_buildings(read, save):
    sheet = read(save(Tab(CITY + ";Anzahl\nBlau;Haus;2 Etagen;ja;3\n;Villa;1;;")))
    assert [row.building.kind for row in sheet.buildings] == ["house", "house", "house", "villa"]
    assert remarks(sheet) == {"repeated": "3", "several": "2"}


BESIDE = {
    "a template": ([Tab(HEAD + "Blau;;;0", "Vorlage"), Tab(PLAIN)], {"spare_tab": "Vorlage"}),
    "totals": ([Tab(PLAIN), Tab("Börse;Steine;Gold\nBlau;13;126", "Summen")], {"spare_tab": "Summen"}),
    "sums by action": ([Tab(PLAIN), Tab(HEAD + "Blau;Kauf;11;108", "Summen")], {"spare_tab": "Summen"}),
    "an example": ([Tab(HEAD + "Blau;Kauf;1;9;Beispiel", "Vorlage"), Tab(PLAIN)], {"spare_tab": "Vorlage"}),
    "an error in notes": ([Tab(PLAIN), Tab("Schnitt;#DIV/0!", "Notizen")], {"spare_tab": "Notizen"}),
    "a hidden tab": ([Tab(PLAIN), Tab(HEAD + "Blau;Kauf;5", "Alt", hidden=True)], {"hidden_tab": "Alt"}),
    "a hidden empty row": ([Tab(PLAIN + ";;;", hidden_rows={5: "hidden"})], {}),
    "a hidden note": (
        [Tab(with_column("Notiz", "a", "", ""), hidden_columns=(4,))],
        {"ignored": "2 (Notiz: a)"},
    ),
    "hidden gold that fits": (
        [Tab(PLAIN, hidden_columns=(3,))],
        {"ignored_gold": "2 (Gold: 18) 3 (Gold: 97) 4 (Gold: 11)"},
    ),
    "an idle formula": ([Tab(PLAIN + ";;;#N/A")], {"no_entry": "5"}),
    "a merged colour": (
        [Tab(PLAIN.replace("Blau;Kauf", ";Kauf"), merged=((0, 2, 4),))],
        {"repeated": "3 4"},
    ),
}


@pytest.mark.parametrize("save", WORKBOOKS)
@pytest.mark.parametrize("what", BESIDE)
def test_what_a_workbook_holds_beside_its_entries_is_passed_over_and_named(read, save, what):
    tabs, said = BESIDE[what]
    sheet = read(save(*tabs))
    assert (blue(sheet), remarks(sheet)) == ((29, 3, 90), said)


UNSEEN = [
    *(
        ([Tab(PLAIN, hidden_rows={3: how})], "sheet_row_hidden", {"row": 3})
        for how in ("hidden", "filtered", "grouped", "flat")
    ),
    ([Tab(HEAD + "Blau;Kauf;1", hidden_columns=(2,))], "sheet_cell_unseen", {"column": "Steine"}),
    ([Tab(PLAIN.replace("97", "90"), hidden_columns=(3,))], "sheet_amount_differs", {"value": 90}),
    ([Tab(PLAIN.replace("97", "90").replace("Gold", "~Gold"))], "sheet_amount_differs", {"gold": 97}),
    ([Tab(PLAIN.replace(";10;", ";~10;"))], "sheet_cell_unseen", {"row": 3, "column": "Steine"}),
    ([Tab(PLAIN.replace(";10;", ";1~0;"))], "sheet_cell_unseen", {"row": 3, "column": "Steine"}),
    (
        [Tab(PLAIN.replace("Blau;Kauf;10", "#REF!;Kauf;10"))],
        "sheet_formula_error",
        {"row": 3, "column": "Börse"},
    ),
    ([Tab(PLAIN.replace(";11", ";"), merged=((3, 3, 4),))], "sheet_merged_number", {"row": 4}),
    ([Tab(PLAIN, merged=((1, 2, 3),))], "sheet_cell_unseen", {"row": 3, "value": "Kauf"}),
    ([Tab(PLAIN), Tab("Blau;Kauf;4;44", "Seite 2")], "sheet_rows_on_tab", {"tab": "Seite 2", "row": 1}),
    ([Tab(PLAIN), Tab("\n;Kauf;4;44", "Seite 2")], "sheet_rows_on_tab", {"tab": "Seite 2", "row": 2}),
    ([Tab(PLAIN), Tab(PLAIN, "Kopie")], "sheet_several_tabs", {"tabs": "Bogen, Kopie"}),
    ([Tab(HEAD), Tab(PLAIN, "Alt", hidden=True)], "sheet_tab_hidden", {"tab": "Alt"}),
]


@pytest.mark.parametrize("save", WORKBOOKS)
@pytest.mark.parametrize(("tabs", "code", "facts"), UNSEEN, ids=[code for _, code, _ in UNSEEN])
def test_nothing_hidden_or_struck_is_booked_and_no_tab_is_dropped(read, save, tabs, code, facts):
    assert_refused(read, save(*tabs), code, facts)


def test_a_column_of_the_till_so_far_is_no_price(read):
    sheet = read(b"Exchange;Action;Stones;Total\nBlue;Sell;2;-18\nBlue;Buy;10;79")
    assert (blue(sheet), remarks(sheet)) == ((30, 2, 79), {"unread_column": "Total"})


def test_a_district_goes_by_its_team(read):
    sheet = read(
        f"{CITY}\nKolibris;Haus;1;\nAdler (Gelb);Haus;1;".encode(), Rules(teams={"green": "Kolibris"})
    )
    assert [row.district for row in sheet.buildings] == ["green", "yellow"]


@pytest.mark.parametrize(("form", "value"), [("h:mm", "12:00:00"), ("d.m.", "12:00:00"), (";;;", "0.5000")])
def test_a_cell_is_read_as_its_format_shows_it(read, form, value):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Börse", "Aktion", "Steine", "Minute"])
    book.active.append(["Blau", "Kauf", 1, 0.5])
    book.active["D2"].number_format = form
    book.save(file)
    assert remarks(read(file.getvalue())) == {"ignored": f"2 (Minute: {value})"}


def test_a_font_that_only_one_program_writes_does_no_harm(read):
    parts = unzipped(xlsx(Tab(PLAIN)))
    odd = b'<font><family val="34"/><color rgb="red"/><strike val="0"/>'
    parts["xl/styles.xml"] = parts["xl/styles.xml"].replace(b"<font>", odd)
    assert blue(read(zipped(parts))) == (29, 3, 90)


def test_a_formula_without_a_saved_result_is_named(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Börse", "Aktion", "Steine", "Gold"],
        ["Blau", "Verkauf", 2, "=9*C2"],
        ["=A2", "=B2", "=C2"],
    ):
        book.active.append(row)
    book.save(file)
    sheet = read(file.getvalue())
    assert (blue(sheet), remarks(sheet)) == ((40, 1, -18), {"uncomputed": "2 3"})


@pytest.mark.parametrize(
    ("parts", "code"),
    [
        ({"Index/Document.iwa": "x", "preview.jpg": "x"}, "sheet_numbers"),
        ({"content.xml": b"\x93\0", "META-INF/manifest.xml": "<manifest:encryption-data/>"}, "sheet_locked"),
        ({"mimetype": "x", "encrypted-package": b"\x93\0"}, "sheet_locked"),
    ],
)
def test_a_numbers_file_or_one_with_a_password_says_how_to_save_it(read, parts, code):
    with pytest.raises(Refusal) as caught:
        read(zipped(parts))
    assert caught.value.code == code
    assert ".xlsx" in wording.explain(caught.value)
