"""A journal gives back the assumptions that its game was simulated under."""

import json

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.learning.basis import Basis
from tenochtitlan_desk.simulation.slices import finish
from tests.support.simulated import book_game


def measured(words, **how):
    with Desk.in_memory() as desk:
        book_game(desk, words, **how)
        return {key: reading.value for key, reading in finish(Basis().measure(desk.game)).items()}


def test_quick_runners_slow_stands_small_lots_and_late_roofs_are_recovered():
    found = measured(
        "lap_seconds=150 trade_seconds=20 floor_seconds=60 handful=6 roofs=after_horn players=thumb"
    )
    times = [found[key] for key in ("lap_seconds", "trade_seconds", "floor_seconds")]
    assert times == pytest.approx([150, 20, 60], rel=0.1)
    assert (found["handful"], found["roofs"], found["players"]) == (6, "after_horn", "thumb")


def test_slow_runners_who_hoard_and_build_only_palaces_are_recovered():
    found = measured("lap_seconds=300 smallest_sale=7 hoard_percent=35 scatter_percent=10 players=palaces")
    assert found["lap_seconds"] == pytest.approx(300, rel=0.1)
    assert [found["hoard_percent"], found["scatter_percent"]] == pytest.approx([35, 10], abs=7)
    assert (found["smallest_sale"], found["roofs"], found["players"]) == (7, "at_once", "palaces")


def test_stands_alone_tell_trade_times_and_lots_but_no_laps_or_floors():
    found = measured("trade_seconds=22 handful=7", keep=lambda move: isinstance(move, moves.Traded))
    assert found["trade_seconds"] + 5 * found.get("trade_stone_seconds", 1.2) == pytest.approx(
        22 + 6, rel=0.15
    )
    assert found["handful"] == 7
    assert set(found) <= {"trade_seconds", "trade_stone_seconds", "handful", "smallest_sale"}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with Desk.open(folder) as desk:
        book_game(desk, "lap_seconds=120 handful=6", Rules(boys=24, minutes=45))
    return str(folder)


def run(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_simulate_plays_with_what_it_learns_and_leaves_the_folder_alone(played, capsys):
    before = run(capsys, "report", "--data", played)
    learnt = run(capsys, "simulate", "--learn", "--data", played, "--games", "1", "--assume", "handful=8")
    lap, handful, walk = (learnt["assumptions"][key] for key in ("lap_seconds", "handful", "walk_seconds"))
    assert (lap["source"], lap["assumed"], lap["value"]) == ("measured", 210, pytest.approx(120, rel=0.12))
    assert (handful["source"], handful["value"], handful["measured"]) == ("given", 8, 6)
    assert (walk["source"], walk["value"], walk["measured"]) == ("guess", 25, None)
    spelt_out = (f"--assume={key}={origin['value']}" for key, origin in learnt["assumptions"].items())
    assert run(capsys, "simulate", "--games", "1", *spelt_out)["districts"] == learnt["districts"]
    assert run(capsys, "report", "--data", played) == before


def test_the_text_shows_measured_beside_assumed(played, capsys):
    assert main(["simulate", "--learn", "--data", played, "--games", "1", "--lang", "en"]) == 0
    lines = {line.split("  ")[0]: line.split() for line in capsys.readouterr().out.splitlines()}
    assert lines["Largest lot"][2:4] + lines["Largest lot"][-1:] == ["10", "6", "measured"]
    assert lines["Seconds for a roof"][-3:] == ["45", "–", "guess"]


def test_a_plan_counts_on_the_measured_lap(played, capsys):
    plan = run(capsys, "plan", "--children", "16", "--minutes", "60", "--learn", "--data", played)
    assert plan["assumptions"]["lap_seconds"]["value"] == pytest.approx(120, rel=0.12)
    assert plan["rules"]["lap_seconds"] == round(plan["assumptions"]["lap_seconds"]["value"])
    assert plan["stones_run"] / plan["rules"]["row_stones"] > 4 * 50 * 60 / 210


def test_a_game_that_has_not_begun_tells_nothing_and_says_so(tmp_path, capsys):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk, Rules(boys=8, minutes=15))
    assert main(["simulate", "--learn", "--data", str(tmp_path), "--games", "1"]) == 0
    out, err = capsys.readouterr()
    assert "zu wenig gebucht" in err
    assert "Alle Zeiten und Gewohnheiten der Kinder sind geschätzt" in out


def test_a_folder_without_a_game_is_refused_by_name(tmp_path, capsys):
    assert main(["simulate", "--learn", "--data", str(tmp_path / "typo")]) == 1
    assert "typo" in capsys.readouterr().err
