import json

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def short_game(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("minutes = 25\n", encoding="utf-8")
    return path


def test_simulate_sums_up_the_games_of_a_rules_file_the_same_way_each_time(run, short_game):
    result = run("simulate", "--games", 3, "--seed", 5, "--rules", short_game)
    assert result == run("simulate", "--games", 3, "--seed", 5, "--rules", short_game)
    assert result["games"] == 3
    assert 0 <= result["empty_share"] < result["roof_share"] <= 1
    assert 50 < result["trades_per_game"] < 200


def test_one_game_is_written_to_the_data_folder_and_writing_it_again_adds_nothing(run, short_game, tmp_path):
    command = ("simulate", "--games", 1, "--rules", short_game, "--data", tmp_path / "data")
    result = run(*command)
    report = run("report", "--data", tmp_path / "data")
    assert sum(gutter["trades"] for gutter in report["gutters"].values()) == result["trades_per_game"]
    assert [d["score"] for d in report["districts"].values()] == [
        d["score"] for d in result["districts"].values()
    ]
    assert report["findings"] == []
    run(*command)
    assert run("report", "--data", tmp_path / "data") == report


def test_a_simulated_game_never_pushes_a_real_one_aside(run, tmp_path, capsys):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk)
    before = run("report", "--data", tmp_path)
    assert main(["simulate", "--games", "1", "--data", str(tmp_path)]) == 1
    assert "echtes Spiel" in capsys.readouterr().err
    assert run("report", "--data", tmp_path) == before


def test_assumptions_are_set_by_name(run, short_game):
    words = ("--assume", "players=wait:99, palaces, palaces, palaces", "--assume", "lap_seconds=100.5")
    result = run("simulate", "--games", 1, "--rules", short_game, *words)
    assert (result["districts"]["blue"]["score"], result["building_mix"]["palace"]) == (0, 1)


def test_the_text_names_figures_and_warnings(capsys):
    assert main(["simulate", "--games", "1", "--lang", "en", "--assume", "trade_seconds=40"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "1 game simulated"
    assert any(line.startswith("! One child in twenty queues") for line in lines)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--games", "0"], "1000000"),
        (["--games", "1000001"], "1000000"),
        (["--assume", "speed=3"], "lap_seconds"),
        (["--assume", "lap_seconds=5"], "20–1800"),
        (["--assume", "lap_seconds=nan"], "20–1800"),
        (["--assume", "lap_seconds"], "20–1800"),
        (["--assume", "roofs=never"], "after_horn"),
        (["--assume", "players=thumb,value"], "thumb,value"),
        (["--assume", "players=wait:soon"], "wait:soon"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(words, cause, capsys):
    assert main(["simulate", *words]) == 1
    assert cause in capsys.readouterr().err


def test_progress_is_shown_on_a_terminal_only_and_leaves_its_line_blank(capsys, monkeypatch, short_game):
    command = ["simulate", "--games", "2", "--rules", str(short_game), "--json"]
    assert main(command) == 0
    piped = capsys.readouterr()
    assert piped.err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert main(command) == 0
    shown = capsys.readouterr()
    assert shown.out == piped.out
    lines = ["  0 %  Spiele werden simuliert", " 50 %  Spiele werden simuliert", " " * 30, ""]
    assert shown.err.split("\r") == lines
