"""The certificates, the report's date and rules, and the teams' names in every export."""

from datetime import date

import openpyxl
import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import Rules
from tests.support.printed import page_texts
from tests.support.sheets import sheet_from

CITIES = """Viertel;Typ;Etagen;Dach
Grün;Palast;3;ja
Grün;Haus;1;nein
Blau;Villa;2;nein
Gelb;Villa;2;nein
"""
TRADE = "Börse;Aktion;Steine;Viertel\nBlau;Kauf;2;Grün\n"


@pytest.fixture
def export(tmp_path):
    def export(name, *options, booked=(CITIES, TRADE), prize="Paletten", title="Zeltlager"):
        with Desk.open(tmp_path / "data") as desk:
            games.create_game(
                desk, Rules(boys=24, prize=prize, teams={"green": "<b>Kolibris</b>"}), name=title
            )
            for text in booked:
                sheets.book(desk, sheet_from(tmp_path, text))
        status = main(["export", str(tmp_path / name), *options, "--data", str(tmp_path / "data")])
        return tmp_path / name if status == 0 else None

    return export


def test_each_district_gets_its_city_its_points_and_its_place(export):
    blue, yellow, green, white = page_texts(export("u.pdf", "--certificates"))
    assert "<b>Kolibris</b> 1. Platz 61 Punkte · 2 Gebäude Palast · 59 Haus · 2" in green
    assert "Blau Geteilter 2. Platz 18 Punkte · 1 Gebäude Villa · 18" in blue
    assert "Gelb Geteilter 2. Platz" in yellow
    assert "Weiß 4. Platz 0 Punkte" in white
    assert f"Zeltlager {date.today():%d.%m.%Y}" in white


def test_a_game_without_a_name_has_only_its_date(export):
    page = page_texts(export("u.pdf", "--certificates", title=""))[0]
    assert ("ohne Namen" in page, f"{date.today():%d.%m.%Y}" in page) == (False, True)


def test_nobody_is_placed_before_anything_is_built(export):
    pages = page_texts(export("u.pdf", "--certificates", booked=()))
    assert [". Platz" in page for page in pages] == [False] * 4


@pytest.mark.parametrize("name", ["u.xlsx", "u.tdj"])
def test_certificates_come_only_as_pdf(export, tmp_path, capsys, name):
    assert export(name, "--certificates") is None
    assert "nur als PDF" in capsys.readouterr().err
    assert not (tmp_path / name).exists()


def test_the_report_tells_the_date_and_the_rules_with_what_was_changed(export):
    first, rates, *_, rules = page_texts(export("b.pdf"))
    assert f"{date.today():%d.%m.%Y}" in first
    assert "<b>Kolibris</b> 1 61" in first
    assert "Kolibris" not in rates
    assert "Kinder 24 48" in rules
    assert "5, 3, 1, 0" in rules


@pytest.mark.parametrize(("prize", "heading"), [("Eis", "Punkte Eis Gebäude"), ("", "Punkte Gebäude")])
def test_the_report_calls_the_prize_by_its_name_or_leaves_it_out(export, prize, heading):
    text = " ".join(page_texts(export("b.pdf", prize=prize)))
    assert heading in text
    assert ("Palette" in text, "5, 3, 1, 0" in text) == (False, bool(prize))


def test_the_workbook_calls_districts_by_their_teams_and_gutters_by_their_bricks(export):
    overview, trades, buildings, _ = (list(tab.values) for tab in openpyxl.load_workbook(export("b.xlsx")))
    names = [row[0] for row in overview]
    assert (names.count("<b>Kolibris</b>"), names.count("Grün")) == (1, 3)
    assert trades[-1][5] == "<b>Kolibris</b> (Grün)"
    assert buildings[-1][0] == "<b>Kolibris</b>"
