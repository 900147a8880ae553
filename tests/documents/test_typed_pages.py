"""Sheets that were typed up page by page, with what the helpers wrote on them."""

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.sheets.preview_text import passed_over
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import explain
from tests.support.sheets import sheet_from
from tests.support.workbooks import Tab, ods, xlsx

HEAD = "Börse;Minute;Aktion;Steine;Gold;Viertel;Notiz\n"
GREEN = HEAD + "Grün;0;Zählung;40\n;4;Kauf;6\n"
NEXT = ";1;Zählung;30\n;9;Verkauf;4\n"
CITY = "Viertel;Typ;Etagen;Dach;Punkte\n"


def booked(sheet):
    """The stock of each gutter and the points of each district that the sheet names."""
    with Desk.in_memory() as desk:
        done = sheets.book(desk, sheet)
        stocks = {colour: desk.game.gutters[colour].stock for colour in done.gutters}
        return stocks | {district: desk.game.scores[district] for district in done.cities}


def refusal(read, *given):
    with pytest.raises(Refusal) as refused:
        read(*given)
    return explain(refused.value)


@pytest.fixture
def tabs(tmp_path):
    def read(write, **texts):
        (tmp_path / "bogen").write_bytes(write(*(Tab(text, name) for name, text in texts.items())))
        return read_sheet(tmp_path / "bogen", Rules())

    return read


@pytest.mark.parametrize(
    "top",
    [
        ";;;;;;Weiß\n" + HEAD,
        "Handelsbogen 1 von 3;;;;;;WEISS\n\n" + HEAD,
        "Handelsbogen 1 von 4 Weiß\n" + HEAD,
        ";;Handelsbogen: Weiß\n" + HEAD,
        "Summe Grün;;;6\n;;;;;;Weiß\nSeite 2\n" + HEAD,
    ],
)
def test_the_colour_at_the_top_of_a_page_is_that_of_its_rows(tmp_path, top):
    assert booked(sheet_from(tmp_path, GREEN + top + NEXT)) == {"green": 34, "white": 34}


@pytest.mark.parametrize(
    "line", [";;;;;;Weiß", ";;;;;;ab hier Weiß", "Übertrag Weiß;;;6", "Handelsbogen Weiß"]
)
def test_filling_down_ends_at_a_line_that_names_another_colour(tmp_path, line):
    assert "Zeile 5, Spalte Börse ist leer" in refusal(sheet_from, tmp_path, f"{GREEN}{line}\n{NEXT}")


def test_a_title_with_its_district_begins_a_page_of_buildings(tmp_path):
    text = f"{CITY}Blau;Haus;1;nein\nGebäudebogen Gelb\n{CITY};Villa;2;nein"
    assert booked(sheet_from(tmp_path, text)) == {"blue": 2, "yellow": 18}


@pytest.mark.parametrize("line", ["Handelsbogen Lila", "Blattweiß", "Wieß"])
def test_no_colour_is_filled_down_past_what_only_resembles_a_title(tmp_path, line):
    assert "Zeile 6, Spalte Börse ist leer" in refusal(sheet_from, tmp_path, f"{GREEN}{line}\n{HEAD}{NEXT}")


def test_filling_down_passes_a_line_that_names_the_same_colour(tmp_path):
    assert booked(sheet_from(tmp_path, f"{GREEN};;;;;;weiter mit Grün\n{NEXT}")) == {"green": 34}


@pytest.mark.parametrize("title", ["Handelsbogen 3 von 4", ";;Trade sheet 2 of 2", "Handelsliste"])
def test_the_title_of_a_further_page_is_no_entry(tmp_path, title):
    assert booked(sheet_from(tmp_path, f"{GREEN}{title}\n{HEAD};9;Verkauf;1")) == {"green": 35}


@pytest.mark.parametrize("minutes", [(80, 61, 61, 12), (90, 84), (70, 50, 55, 20)])
def test_minutes_that_run_backwards_are_refused_with_the_way_out(tmp_path, minutes):
    text = HEAD + "".join(f"Gelb;{minute};Kauf;1\n" for minute in minutes)
    assert all(part in refusal(sheet_from, tmp_path, text) for part in ("Zeile 3", "„Restzeit“"))


@pytest.mark.parametrize("heading", ["Restzeit", "Minute (Restzeit)", "Minutes (left)"])
def test_the_time_left_becomes_minutes_since_the_start(tmp_path, heading):
    sheet = sheet_from(tmp_path, f"Börse;{heading};Aktion;Steine\nGelb;90;Z;38\nGelb;71:30;K;1\nGelb;2;V;1")
    assert [row.game_ms / 60_000 for row in sheet.trades] == [0, 18.5, 88]


def test_a_trade_written_down_late_and_a_second_gutter_are_not_time_left(tmp_path):
    rows = "Gelb;12;Kauf;1\nGelb;11;Kauf;1\nBlau;8;Kauf;1\nWeiß;3;Kauf;1\n"
    assert booked(sheet_from(tmp_path, HEAD + rows)) == {"yellow": 36, "blue": 37, "white": 37}


def test_the_command_quotes_every_note_of_a_booked_row(tmp_path, capsys):
    notes = ["doppelt", "3 mal", "a", "b", "c", "d", "stimmt nicht", "war Verkauf"]
    (tmp_path / "b.csv").write_text(HEAD + "".join(f"Blau;;Kauf;1;;;{note}\n" for note in notes), "utf-8")
    assert main(["import", str(tmp_path / "b.csv"), "--data", str(tmp_path / "data")]) == 0
    quoted = [line for line in capsys.readouterr().out.splitlines() if "Notiz" in line]
    assert [line.partition("„")[2] for line in quoted] == [f"{note}“." for note in notes]
    assert "Zeile 8 " in quoted[6]


def test_a_buildings_note_is_quoted_and_that_of_an_export_is_not(tmp_path):
    city = sheet_from(tmp_path, "Viertel;Typ;Etagen;Dach;Notiz\nBlau;Haus;1;nein;zweimal")
    assert "„zweimal“" in passed_over(city)[-1]
    assert passed_over(sheet_from(tmp_path, "Börse;Aktion;Steine;Notiz;Spiel\nBlau;Kauf;1;spät;td-1")) == []


def test_a_sum_below_each_district_is_no_second_table(tmp_path):
    rows = "Grün;Villa;3;ja;36\nGrün;Haus;2;nein;6\nGesamt;;;;42\nWeiß;Villa;1;nein;6\nGesamt;;;;6\n"
    assert booked(sheet_from(tmp_path, CITY + rows)) == {"green": 42, "white": 6}


@pytest.mark.parametrize("write", [xlsx, ods])
def test_tabs_with_different_colours_are_one_sheet(tabs, tmp_path, write):
    white = "Steine;Aktion;Börse\n5;Verkauf;Weiß\n"
    sheet = tabs(write, Eins=GREEN, Zwei=white)
    assert booked(sheet) == {"green": 34, "white": 43}
    assert sheet.digest() == sheet_from(tmp_path, GREEN + "Weiß;;Verkauf;5").digest()
    assert "3 (Eins)" in passed_over(sheet)[0]
    cities = tabs(write, A=CITY + "Blau;Haus;1;nein", B=CITY + "Gelb;Villa;1;nein")
    assert booked(cities) == {"blue": 2, "yellow": 6}


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (HEAD + "Weiß;;Kauf;1\nGrün;;Kauf;1", "mehrere Blätter"),
        (CITY + "Blau;Haus;1;nein", "mehrere Blätter"),
        (
            "Börse;Minute;Steine;Gold;Viertel;Notiz\nWeiß;2;3",
            "Blatt „Zwei“: In bogen fehlt die Spalte „Aktion“",
        ),
        (HEAD + "Weiß;;Kauf;viele", "Blatt „Zwei“: Zeile 2"),
    ],
)
def test_tabs_that_are_not_one_sheet_are_refused_by_name(tabs, second, cause):
    assert cause in refusal(lambda: tabs(xlsx, Eins=GREEN, Zwei=second))


def test_an_action_may_be_a_verb_or_cut_short(tmp_path):
    actions = {"nachgezählt": "count", "Gekauft": "buy", "gek.": "buy", "Verk.": "sell", "sold": "sell"}
    sheet = sheet_from(tmp_path, HEAD + "".join(f"Blau;;{word};2\n" for word in actions))
    assert [row.action for row in sheet.trades] == list(actions.values())
