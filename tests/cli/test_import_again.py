"""A sheet that is typed up a second time."""

import json

import pytest

from tenochtitlan_desk.cli import main

HEAD = "Börse;Minute;Aktion;Steine;Gold\n"
FIRST = HEAD + "Blau;3;Verkauf;2;18\nBlau;5;Kauf;10;97\n"
LONGER = FIRST + "Blau;7;Verkauf;1;10\n"


@pytest.fixture
def run(tmp_path, capsys):
    """Imports a sheet, and gives the exit status, all that was said, and blue's stock, trades and till."""

    def run(name, text, *flags):
        (tmp_path / name).write_text(text, "utf-8")
        common = ["--data", str(tmp_path / "data"), "--lang", "en"]
        status = main(["import", str(tmp_path / name), *flags, *common])
        said = "".join(capsys.readouterr())
        main(["report", "--json", *common])
        blue = json.loads(capsys.readouterr().out)["gutters"]["blue"]
        return status, said, (blue["stock"], blue["trades"], blue["till"])

    return run


def test_a_sheet_with_a_row_added_is_refused_until_the_leader_replaces_the_first(run):
    run("first.csv", FIRST)
    status, said, blue = run("longer.csv", LONGER)
    assert (status, blue) == (1, (30, 2, 79))
    assert all(word in said for word in ("first.csv", "--replace", "--as-new"))
    status, said, blue = run("longer.csv", LONGER, "--replace")
    assert (status, blue) == (0, (31, 3, 69))
    assert "It replaces first.csv" in said


def test_the_leader_may_book_both(run):
    run("first.csv", FIRST)
    status, _, blue = run("longer.csv", LONGER, "--as-new")
    assert (status, blue) == (0, (23, 5, 148))


def test_going_back_to_the_replaced_sheet_asks_again(run):
    run("first.csv", FIRST)
    run("longer.csv", LONGER, "--replace")
    assert run("first.csv", FIRST)[::2] == (1, (31, 3, 69))
    assert run("first.csv", FIRST, "--replace")[::2] == (0, (30, 2, 79))


def test_replacing_says_so_if_no_sheet_is_like_this_one(run):
    run("first.csv", FIRST)
    status, said, blue = run("later.csv", HEAD + "Blau;40;Kauf;1;11", "--replace")
    assert (status, blue) == (0, (29, 3, 90))
    assert "none was withdrawn" in said


def test_a_second_building_sheet_for_a_district_says_what_it_replaces(run):
    run("one.csv", "Viertel;Typ;Etagen;Dach\nBlau;Palast;3;ja")
    status, said, _ = run("two.csv", "Viertel;Typ;Etagen;Dach\nBlau;Haus;1;nein")
    assert status == 0
    assert "Replaces the earlier count (1 building · 59 points)" in said
