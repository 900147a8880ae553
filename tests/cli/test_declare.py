import json

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.events import CityCounted
from tests.support.printed import page_texts

CITIES = "Viertel;Typ;Etagen;Dach\nBlau;Palast;3;nein\nGelb;Villa;3;ja\nGrün;Haus;1;nein\nWeiß;Haus;2;nein\n"


@pytest.fixture
def run(tmp_path, capsys):
    with Desk.open(tmp_path / "data") as desk:
        games.create_game(desk)

    def run(*argv):
        status = main([*map(str, argv), "--data", str(tmp_path / "data")])
        return status, "".join(capsys.readouterr())

    return run


def book(run, folder, text):
    (folder / "cities.csv").write_text(text, "utf-8")
    assert run("import", folder / "cities.csv", "--as-new")[0] == 0


def reported(run):
    report = json.loads(run("report", "--json")[1])
    return report["declared"], report["districts"]["green"], [one["code"] for one in report["findings"]]


def marked(run, folder):
    assert run("export", folder / "u.pdf", "--certificates")[0] == 0
    return ["vorläufig" in page for page in page_texts(folder / "u.pdf")]


def test_a_later_sheet_changes_the_result_only_when_it_is_declared_anew(run, tmp_path):
    book(run, tmp_path, CITIES)
    last = {"score": 2, "rank": 4, "pallets": 0}
    assert (reported(run), marked(run, tmp_path)) == ((False, last, []), [False] * 4)
    status, said = run("declare")
    assert (status, "Viertel Blau: Punkte 50, Platz 1" in said) == (0, True)
    book(run, tmp_path, "Viertel;Typ;Etagen;Dach\nGrün;Palast;3;ja\n")
    assert (reported(run), marked(run, tmp_path)) == ((True, last, ["count_after_result"]), [False] * 4)
    assert "Grün 4. Platz 2 Punkte" in page_texts(tmp_path / "u.pdf")[2]
    assert run("declare")[0] == 0
    assert reported(run) == (True, {"score": 59, "rank": 1, "pallets": 5}, [])


def test_a_missing_count_and_rival_counts_refuse_it_and_mark_the_certificates(run, tmp_path):
    assert run("declare") == (1, "Viertel Blau hat noch keine Endzählung.\n")
    assert marked(run, tmp_path) == [True] * 4
    book(run, tmp_path, CITIES)
    with Desk.open(tmp_path / "data") as desk:
        desk.write(CityCounted("blue", (Building("house", 1),)))
    status, said = run("declare")
    assert (status, "Viertel Blau wurde verschieden gezählt" in said, reported(run)[0]) == (1, True, False)
    assert marked(run, tmp_path) == [True] * 4


def test_it_creates_no_folder_for_a_mistyped_path(tmp_path):
    assert main(["declare", "--data", str(tmp_path / "typo")]) == 1
    assert not (tmp_path / "typo").exists()
