import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tests.support.sheets import TRADES

APP = [sys.executable, "-m", "tenochtitlan_desk"]
COMMANDS = ["demo", "self-check", "quote", "import", "export", "merge", "report", "print", "simulate", "pad"]


def as_json(capsys, *argv):
    assert main([*map(str, argv), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_quote_gives_the_lines_in_the_order_charged(capsys):
    assert as_json(capsys, "quote", "--stock", 40, "--buy", 10) == {
        "stones": 10,
        "total": 97,
        "stock_after": 30,
        "rate_after": 11,
        "lines": [{"price": 9, "stones": 4}, {"price": 10, "stones": 5}, {"price": 11, "stones": 1}],
    }


@pytest.mark.parametrize(("gold", "stones", "total"), [(96, 9, 86), (97, 10, 97), (8, 0, 0), (9999, 40, 507)])
def test_quote_buys_as_many_as_the_gold_pays_for(capsys, gold, stones, total):
    answer = as_json(capsys, "quote", "--stock", 40, "--gold", gold)
    assert (answer["stones"], answer["total"]) == (stones, total)


def test_quote_takes_a_rules_file_and_the_pricing_option_overrides_it(capsys, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('pricing = "own_zone"')
    ask = ("quote", "--stock", 40, "--buy", 10, "--rules", rules)
    assert [as_json(capsys, *ask)["total"], as_json(capsys, *ask, "--pricing", "after_move")["total"]] == [
        95,
        97,
    ]


def test_an_option_may_stand_between_the_counts_of_a_pad(capsys):
    assert as_json(capsys, "pad", "sumera", "fields=12", "--lang", "en", "marriages=2")["total"] == 48
    with pytest.raises(SystemExit, match="2"):
        main(["pad", "sumera", "fields=12", "--jsno"])


def test_quote_loads_neither_qt_nor_the_database():
    argv = [sys.executable, "-X", "importtime", *APP[1:], "quote", "--stock", "40", "--sell", "1"]
    imported = subprocess.run(argv, capture_output=True, text=True, check=True).stderr
    assert "rules.ladder" in imported
    assert "PySide6" not in imported
    assert "sqlalchemy" not in imported


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["quote", "--stock", "3", "--buy", "4"], "only 3"),
        (["quote", "--stock", "3", "--gold", "-1"], "gold"),
        (["report"], "no game in"),
        (["export", "game.csv"], "no game in"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(capsys, tmp_path, argv, cause):
    assert main([*argv, "--lang", "en", "--data", str(tmp_path / "data")]) == 1
    said = capsys.readouterr()
    assert (cause in said.err, said.out, list(tmp_path.iterdir())) == (True, "", [])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert "--data" in capsys.readouterr().out


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_has_left_does_not_turn_an_import_into_a_failure(capsys, tmp_path, unbuffered):
    (sheet := tmp_path / "bogen.csv").write_text(TRADES, "utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        argv, env = [*APP, "import", sheet, "--data", tmp_path], os.environ | {"PYTHONUNBUFFERED": unbuffered}
        done = subprocess.run(argv, stdout=pipe, stderr=subprocess.PIPE, env=env, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert as_json(capsys, "report", "--data", tmp_path)["gutters"]["blue"]["till"] == 79


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_is_lost_on_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        argv, env = [*APP, "pad", "sumera", "--lang", "en"], os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run(argv, stdout=full, stderr=subprocess.PIPE, env=env, text=True, check=False)
    said = "The command was carried out, but its output could not be written (No space left on device).\n"
    assert (done.returncode, done.stderr) == (1, said)


def test_report_works_while_the_app_writes(capsys, tmp_path):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk)
        trading.open_shift(desk, "blue", 38)
        trading.book_trade(desk, "blue", "sell", 2)
        trading.book_trade(desk, "blue", "buy", 10)
        answer = as_json(capsys, "--data", tmp_path, "report")
        assert main(["report", "--data", str(tmp_path)]) == 0
    assert "Börse Blau: Bestand 30, Kurs 11, Buchungen 2, Kasse 79" in capsys.readouterr().out
    assert (answer["entries"], answer["findings"]) == (4, [])
    assert answer["gutters"]["blue"] == {"stock": 30, "rate": 11, "trades": 2, "till": 79}
    assert answer["districts"]["blue"] == {"score": 0, "rank": 1, "pallets": 5}


def test_self_check_taps_the_example_and_leaves_nothing_behind(tmp_path):
    picture = tmp_path / "pictures" / "stand.png"
    argv = [*APP, "self-check", "--json", "--data", tmp_path / "data", "--screenshot", picture]
    done = subprocess.run(argv, capture_output=True, text=True, check=True)
    assert (json.loads(done.stdout), done.stderr) == ({"ok": True, "gold": 97, "stock": 30}, "")
    assert QImage(str(picture)).pixelColor(2, 2).name() == "#0b4da8"
    assert list((tmp_path / "data").iterdir()) == []


def test_a_second_start_on_one_folder_says_why_it_does_not_open(tmp_path):
    with Desk.open(tmp_path):
        argv = [*APP, "--data", tmp_path, "--lang", "en", "--no-discovery", "--listen", "127.0.0.1:0"]
        done = subprocess.run(argv, capture_output=True, text=True, check=False)
    assert (done.returncode, "already open" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
