import json

import pytest

from tenochtitlan_desk.cli import main

NOVA_ROMA = (
    "ship_points=7 contract_points=12 majority_points=9 follower_points=4 animal_points=6 mosaic_line_points=8 "
    "chariots=2 finished_markers=1 mosaic_row1=3 mosaic_row2=2 mosaic_row3=1 "
    "goods=5 coins=6 influence=4 craftsmen=3 first_player=1"
)
ARCHITECTS = (
    "building_points=34 cathedral_points=9 virtue_points=-3 debt_points=4 "
    "gold=2 marble=3 coins=27 prisoners=5"
)


def score(capsys, typed):
    assert main(["pad", *typed.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        (f"architects {ARCHITECTS}", 41),  # 34 + 9 - 3 - 4 + 2 + 3 + 2 - 2
        ("architects", 0),
        ("architects coins=9", 0),
        ("architects coins=10", 1),
        ("architects coins=19", 1),
        ("architects prisoners=1", 0),
        ("architects prisoners=2", -1),
        ("architects prisoners=3", -1),
        ("architects prisoners=20", -10),
        ("sumera fields=12 free_figures=3 marriages=2", 60),  # 15 × 4
        ("sumera fields=30 free_figures=8", 0),
        ("sumera fields=30 free_figures=4 marriages=4", 272),  # 34 × 8
        ("Sumera Fields=07 MARRIAGES=+1", 14),
        (f"nova-roma {NOVA_ROMA}", 81),  # 46 read off + 6 + 5 + 17 mosaic + 2 + 3 + 2
        ("nova-roma goods=3", 0),
        ("nova-roma goods=3 coins=1", 1),
        ("nova-roma goods=3 coins=4", 1),
        ("nova-roma influence=1 craftsmen=1", 1),
        ("nova-roma influence=3", 1),
        ("nova-roma coins=3 influence=1", 0),
        ("nova-roma chariots=5 finished_markers=3", 30),
        ("skyscrapers top_connections=4 top_workers=3 connections=9 workers=2 fallen=1", 20),  # 14 + 11 - 5
        ("skyscrapers connections=11 last_card=1 highest_worker=1", 21),
        ("skyscrapers connections=2 fallen=2 cards_left=17", -25),
    ],
)
def test_a_player_scores_what_was_worked_out_by_hand(capsys, typed, total):
    result = score(capsys, typed)
    assert result["total"] == sum(line["points"] for line in result["lines"]) == total
    assert not result["ranks_last"]


def test_a_collapse_keeps_the_points_and_says_that_they_do_not_help(capsys):
    result = score(capsys, "skyscrapers connections=9 collapsed=1")
    assert (result["total"], result["ranks_last"]) == (9, True)
    main(["pad", "skyscrapers", "collapsed=1"])
    assert "letzter Platz" in capsys.readouterr().out


def test_each_line_is_named(capsys):
    assert {"key": "coins", "text": "Münzen", "points": 2} in score(capsys, "architects coins=27")["lines"]
    main(["pad", "architects", "prisoners=5", "--lang", "en"])
    assert capsys.readouterr().out.splitlines()[-2:] == [
        "    -2  Workers in prison (minus 1 for each full 2)",
        "Architects of the West Kingdom: -2 points",
    ]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("chess", "There are: architects, nova-roma, skyscrapers, sumera"),
        ("sumera realm=3", "It has: fields, free_figures, marriages"),
        ("sumera fields", "KEY=N"),
        ("sumera fields=2,5", "whole number"),
        ("sumera fields=0 fields=2", "given twice"),
        ("sumera fields=31", "only 30 tiles"),
        ("sumera free_figures=9", "only 8 figures"),
        ("sumera free_figures=6 marriages=3", "only 8 figures"),
        ("architects gold=-1", '"gold" cannot be -1'),
        ("architects debt_points=-2", "from 0 to"),
        ("architects coins=10000", "to 9999"),
        ("architects prisoners=21", "only 20 workers"),
        ("nova-roma chariots=6", "only 5 chariots"),
        ("nova-roma finished_markers=4", "only 3 hippodrome markers"),
        ("nova-roma first_player=2", "from 0 to 1"),
        ("skyscrapers cards_left=18", "at most 17 cards"),
        ("skyscrapers last_card=1 cards_left=1", "has 0 cards left"),
    ],
)
def test_impossible_input_is_refused_with_the_reason(capsys, typed, reason):
    assert main(["pad", *typed.split(), "--lang", "en"]) == 1
    printed = capsys.readouterr()
    assert reason in printed.err
    assert not printed.out


@pytest.mark.parametrize(
    ("count", "most"), [("influence=40", "8"), ("influence=9", "8"), ("mosaic_row3=33", "3")]
)
def test_a_count_beyond_its_track_is_refused(capsys, count, most):
    assert main(["pad", "nova-roma", count]) == 1
    assert most in capsys.readouterr().err


def test_a_collapse_gives_no_end_bonus(capsys):
    assert score(capsys, "skyscrapers connections=4 collapsed=1 last_card=1 highest_worker=1")["total"] == 4
