import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from tenochtitlan_desk import wording
from tenochtitlan_desk.documents.exports.tables import as_text
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.sheets import BUILDINGS, TRADES

GRID = [line.split(";") for line in TRADES.splitlines()]
HEAD = "Börse;Aktion;Steine;Gold;Minute;Notiz\n"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "bogen.csv"

    def read(content, rules=None):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sheet(path, rules or Rules())

    return read


def xlsx(*tabs, stray=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_numbers": True}) as book:
        for rows in tabs:
            tab = book.add_worksheet()
            for number, row in enumerate(rows, 2):
                tab.write_row(number, 1, row)
        if stray:
            tab.write_formula(stray, "=1/0", None, "#DIV/0!")
    return file.getvalue()


def ods(rows, tail=""):
    def cell(text):
        if text.isdigit():
            return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<a><table:table table:name="T">{body}{tail}</table:table></a>')
    return file.getvalue()


def test_a_trade_sheet_is_read_row_by_row(read):
    rows = [(r.colour, r.action, r.stones, r.gold, r.game_ms, r.district) for r in read(TRADES).trades]
    assert rows == [
        ("blue", "sell", 2, 18, 180_000, "blue"),
        ("blue", "buy", 10, 97, 300_000, "green"),
        ("white", "buy", 3, None, 360_000, "yellow"),
        ("white", "count", 34, None, 1_200_000, None),
        ("white", "sell", 6, 55, 1_320_000, "white"),
    ]


def test_the_hash_of_a_sheet_stays_what_stored_journals_hold(read):
    assert read(TRADES).digest() == "7edb147b2ea2eb4d13816ed3a373568f"


ENGLISH = """Exchange,Minute,Action,Stones,Gold,District,Note
blue,3,sell,2,18,blue,
blue,5,buy,10,97,green,
white,6,buy,3,,yellow,Preis vergessen
white,20,count,34,,,einer fehlt
white,22,sell,6,55,white,"""
SAVED_AS = {
    "english": ENGLISH,
    "tabs in utf-16": TRADES.replace(";", "\t").encode("utf-16"),
    "excel's ansi": TRADES.replace("\n", "\r\n").encode("cp1252"),
    "excel's utf-8": TRADES.encode("utf-8-sig"),
    "old mac lines": TRADES.replace("\n", "\r"),
    "capitals": TRADES.upper(),
    "no umlauts": TRADES.replace("ö", "oe").replace("ü", "ue").replace("ä", "ae").replace("ß", "ss"),
    "decomposed umlauts": TRADES.replace("ö", "o\u0308").replace("ü", "u\u0308"),
    "stray spaces": TRADES.replace(";", " ;\u00a0"),
    "all quoted": "\n".join(", ".join(f'"{cell}" ' for cell in row) for row in GRID),
    "title and empty rows": "Börse;Blau;Viertel;Gelb\n\n" + TRADES.replace("\n", "\n;;;\n\n"),
    "columns reversed": "\n".join(";".join(reversed(row)) for row in GRID),
    "heading repeated": TRADES.replace("Weiß;6", ";".join(GRID[0]) + "\nWeiß;6"),
    "numbered rows": "".join(f"{n};{line}\n" for n, line in enumerate([*TRADES.splitlines(), ";;"])),
    "formatted numbers": TRADES.replace(";97;", ";97,00;")
    .replace(";18;", ";18 Gold;")
    .replace(";3;;", ";3.0;-;"),
    "xlsx": xlsx([["Notizen"]], GRID, []),
    "ods": ods(
        GRID, '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_sheet_as_people_save_it_is_the_same_sheet(read, form):
    assert read(SAVED_AS[form]).digest() == read(TRADES).digest()


def test_a_building_sheet_has_one_row_for_each_building(read):
    assert [(row.district, row.building) for row in read(BUILDINGS).buildings][2:5] == [
        ("yellow", Building("house", 3)),
        ("green", Building("palace", 2, roof=True)),
        ("green", Building("house", 3)),
    ]


def test_a_colour_goes_by_the_name_that_the_game_gave_it(read):
    sheet = read(HEAD + "SCHWARZ;Kauf;1", Rules(names={"white": "Schwarz"}))
    assert sheet.trades[0].colour == "white"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("note", ["✓×", "✓½", "€°"])
def test_signs_in_a_sheet_without_umlauts_are_read_as_they_were_typed(read, note, encoding):
    sheet = read(f"Exchange;Action;Stones;Note\nBlue;Buy;1;{note}\r\n".encode(encoding))
    assert sheet.trades[0].note == note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["„Börse“", "€", "§ 1", "\t", "encoding: cp1252"])
def test_no_title_changes_how_the_text_is_read(read, title, encoding):
    assert read(f"{title}\n{TRADES}".encode(encoding)).digest() == read(TRADES).digest()


def unread(sheet):
    return next(remark.places for remark in sheet.remarks if remark.kind == "unread_column")


def test_a_misspelt_gold_column_is_reported_as_unread(read):
    assert unread(read("Börse;Aktion;Steine;Gld\nBlau;Kauf;1;9")) == ("Gld",)


def test_a_filled_column_without_a_heading_is_reported_by_its_letter(read):
    assert unread(read(";Börse;Aktion;Steine;;\n1;Blau;Kauf;1;;20")) == ("F",)
    assert unread(read(xlsx([["Börse", "Aktion", "Steine"], ["Blau", "Kauf", "1", "20"]]))) == ("E",)


FAR_ODS = (
    '<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row>'
    '<table:table-row><table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
)
ERROR_ODS = (
    '<table:table-row><table:table-cell calcext:value-type="error"/><table:table-cell/>'
    "<table:table-cell><text:p>Kauf</text:p></table:table-cell>"
    '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
)
WRONG = [
    (xlsx(GRID, stray="E4"), "sheet_formula_error", {"row": 4, "column": "Steine"}),
    (ods(GRID, ERROR_ODS), "sheet_formula_error", {"row": 7, "column": "Börse"}),
    (
        HEAD + "Blau;Kauf;1\n\nLila;Kauf;1",
        "sheet_cell_colour",
        {"row": 4, "column": "Börse", "value": "Lila"},
    ),
    (HEAD + "Blau;Tausch;1", "sheet_cell_action", {"value": "Tausch"}),
    (HEAD + "Blau;Kauf;", "sheet_cell_empty", {"column": "Steine"}),
    (HEAD + "Blau;Kauf;2,5", "sheet_cell_number", {"value": "2,5"}),
    (HEAD + "Blau;Kauf;0", "sheet_cell_number", {"low": 1}),
    (HEAD + "Blau;Verkauf;1001", "sheet_cell_number", {"high": 1000}),
    (HEAD + "Blau;Verkauf;1.000", "sheet_cell_number", {"value": "1.000"}),
    (HEAD + "Blau;Kauf;1;9\nBlau;Kauf;2;-18", "sheet_sign_differs", {"column": "Gold"}),
    (HEAD + "Blau;Zählung;2;18", "sheet_count_with_gold", {"row": 2}),
    (HEAD + 'Blau;Kauf;2;;;"oha\nBlau;Kauf;3;;;\n', "sheet_open_quote", {"row": 2}),
    (HEAD + "Blau;Kauf;2;;;eins;zwei", "sheet_extra_cell", {"value": "zwei"}),
    (HEAD + "Blau;Kauf;1\n" * 100_001, "sheet_too_long", {"most": 100_000}),
    (HEAD, "sheet_empty", {}),
    ("", "sheet_no_heading", {}),
    ("Börse;Steine\nBlau;1", "sheet_column_missing", {"column": "Aktion"}),
    (TRADES.encode("cp850"), "sheet_not_text", {}),
    (TRADES.encode("mac_roman"), "sheet_column_unknown", {"column": "Börse", "headings": "Bšrse"}),
    ("Viertel;Typ;Etagen\nBlau;Haus;1", "sheet_column_missing", {"column": "Dach"}),
    ("Börse;Aktion;Steine;Gold;Gold\nBlau;Kauf;1;9;8", "sheet_column_twice", {"column": "Gold"}),
    (BUILDINGS + "Blau;Turm;1;", "sheet_cell_kind", {"row": 8}),
    (BUILDINGS + "Blau;Haus;4;", "sheet_cell_number", {"high": 3}),
    (BUILDINGS + "Blau;Haus;0;ja", "sheet_roof_without_floor", {}),
    (BUILDINGS + "Blau;Haus;1;halb", "sheet_cell_roof", {}),
    (xlsx([*GRID, ["Blau", "", "Kauf", "1.234"]]), "sheet_cell_number", {"row": 9, "column": "Steine"}),
    (xlsx(GRID, GRID), "sheet_several_tabs", {"tabs": "Sheet1, Sheet2"}),
    (xlsx(GRID, stray="XFD1048576"), "sheet_too_wide", {}),
    (ods(GRID, FAR_ODS), "sheet_too_wide", {}),
    (xlsx(GRID)[:-200], "sheet_damaged", {}),
    (b"\xd0\xcf\x11\xe0" + bytes(600), "sheet_old_or_locked", {}),
]


@pytest.mark.parametrize(("content", "code", "facts"), WRONG, ids=[code for _, code, _ in WRONG])
def test_what_cannot_be_understood_is_named(read, content, code, facts):
    with pytest.raises(Refusal) as caught:
        read(content)
    assert caught.value.code == code
    assert facts.items() <= caught.value.facts.items()
    assert all(str(fact) in wording.explain(caught.value) for fact in facts.values())


def gives_rows_or_a_refusal(read, content):
    try:
        return read(content).rows > 0
    except Refusal as refusal:
        return not wording.explain(refusal).startswith("refusal.")


@seeded
@given(st.sampled_from([b"", TRADES.encode(), BUILDINGS.encode(), xlsx(GRID), ods(GRID)]), st.data())
def test_any_bytes_give_a_sheet_or_a_clear_refusal(read, sample, data):
    at, cut = data.draw(st.integers(0, len(sample))), data.draw(st.integers(0, 9))
    assert gives_rows_or_a_refusal(read, sample[:at] + data.draw(st.binary()) + sample[at + cut :])


@seeded
@given(st.integers(0, 6), st.text() | st.sampled_from(["²", "٣", "nan", "inf", "1e3", "1e308", "9" * 5000]))
def test_any_text_in_a_workbook_cell_gives_a_sheet_or_a_clear_refusal(read, column, text):
    row = [*GRID[1][:column], text, *GRID[1][column + 1 :]]
    assert gives_rows_or_a_refusal(read, xlsx([GRID[0], row]))


@seeded
@given(st.text(alphabet="=+-@' \t\r\n\u200ba1,;\""))
def test_no_text_becomes_a_formula_at_any_delimiter(text):
    pieces = as_text(text).replace(";", ",").split(",")
    assert not any(piece.startswith(tuple("=+-@\t\r")) for piece in pieces)
