import json

import pytest
from msgspec.structs import replace

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.documents.print_kit.amounts import roof_bricks
from tenochtitlan_desk.documents.rules_file import read_rules
from tenochtitlan_desk.rules.gold import Pieces, purses
from tenochtitlan_desk.rules.posts import split_gutters
from tenochtitlan_desk.rules.settings import COLOURS, Exchange, Rules, limits
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.planning.candidates import candidates
from tenochtitlan_desk.simulation.planning.planner import Planner
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.simulation.slices import finish
from tenochtitlan_desk.simulation.yard import Yard
from tests.simulation.change import lacks_change
from tests.support.simulated import assumed, summary_of

CAMP = Rules(boys=31, minutes=75, people=7, slips=8, slip_rows=16)


@pytest.mark.parametrize(
    ("values", "seconds"),
    [
        ({}, [18, 18, 18, 36]),
        ({"people": 7}, [18, 18 + 21, 18, 18 + 21 + 21]),
        ({"people": 7, "device": "paper"}, [26, 26 + 29, 26, 26 + 29 + 29]),
        ({"exchanges": (Exchange(gutters=COLOURS, device="paper", people=2),)}, [18, 39, 60, 81]),
    ],
)
def test_children_queue_by_helper_and_wait_longer_for_a_change_of_colour_and_for_paper(values, seconds):
    yard = Yard(Rules(**values), assumed("scatter_percent=0"), "1")
    assert [yard.queue(colour, 5) for colour in ("blue", "yellow", "green", "blue")] == seconds


def test_the_sheets_full_game_overloads_two_helpers_and_the_advice_says_so():
    rules = Rules(people=7)
    assert [(one.code, "eigene Person" in one.text) for one in advise(rules, summary_of(rules, 5))] == [
        ("long_queues", True)
    ]


@pytest.mark.parametrize("children", [12, 31, 53, 80])
@pytest.mark.parametrize("bricks", [None, 300, 600])
def test_every_child_gets_a_slip(children, bricks):
    found = list(candidates(Wish(children=children, minutes=60, people=5, bricks=bricks)))
    assert 4 * min(rules.slips for rules in found) >= children


@pytest.mark.parametrize(
    ("exchanges", "people", "devices"),
    [(2, 8, ["phones", "paper"]), (4, 8, ["phones", *["paper"] * 3]), (2, 11, []), (4, 3, []), (2, None, [])],
)
def test_an_exchange_that_remains_with_other_people_keeps_its_device(exchanges, people, devices):
    first, *others = split_gutters(exchanges)
    mixed = (replace(first, device="phones"), *others)
    wish = Wish(children=31, minutes=75, people=7, device="paper", exchanges=mixed)
    assert [one.device for one in wish.with_value("people", people).exchanges] == devices


def test_too_few_people_are_refused_with_the_number_that_does_and_that_offer_holds():
    wish = Wish(children=56, minutes=40, people=2)
    unmet = finish(Planner(wish, 1).plan())
    assert (unmet.obstacle, unmet.nearest.wish) == ("few_people", replace(wish, people=3))
    assert advise(unmet.nearest.rules, summary_of(unmet.nearest.rules, 30, seed=99)) == []


def test_an_offer_asks_for_no_longer_game_where_more_people_are_enough():
    wish = Wish(children=31, minutes=75, people=2, bricks=300, device="paper")
    assert finish(Planner(wish, 1).plan()).nearest.wish == replace(wish, people=3)


def test_a_plan_for_three_people_names_their_posts_and_holds_as_written(tmp_path, capsys):
    wish = "--children 16 --minutes 45 --people 3 --json --write"
    assert main(["plan", *wish.split(), str(tmp_path / "plan.toml")]) == 0
    posts = json.loads(capsys.readouterr().out)["posts"]
    assert [(post["name"], post["people"], post["gutters"]) for post in posts] == [
        ("Leitung + Bauplatz + Dachstand", 1, []),
        ("Börse Blau + Gelb", 1, ["blue", "yellow"]),
        ("Börse Grün + Weiß", 1, ["green", "white"]),
        *((f"Base {name}", 0, []) for name in ("Blau", "Gelb", "Grün", "Weiß")),
    ]
    rules = read_rules(tmp_path / "plan.toml")
    assert [exchange.gutters for exchange in rules.exchanges] == [COLOURS[:2], COLOURS[2:]]
    assert advise(rules, summary_of(rules, 60, seed=99)) == []


def test_the_packed_pieces_give_change_and_half_the_ones_would_not():
    games = [SimulatedGame(CAMP, assumed(""), 5, number).play() for number in range(15)]
    assert not any(map(lacks_change, games))
    meagre = [
        purse._replace(pieces=Pieces(ones - ones // 20 * 10, fives, tens + ones // 20))
        for purse in purses(CAMP)
        for ones, fives, tens in [purse.pieces]
    ]
    assert all(lacks_change(game, meagre) for game in games)


def test_a_short_lap_needs_more_small_pieces_and_gets_them():
    rules = replace(CAMP, lap_seconds=60, row_stones=1, slips=24, slip_rows=18)
    games = [SimulatedGame(rules, assumed("lap_seconds=60"), 5, number).play() for number in range(10)]
    assert not any(map(lacks_change, games))
    assert any(lacks_change(game, purses(replace(rules, lap_seconds=210))) for game in games)


@pytest.mark.parametrize("key", ["start_gold", "till_float", "row_gold", "boys"])
def test_starter_packs_and_boxes_hold_exactly_what_the_rules_say(key):
    for value in (*limits()[key], 7, 13, 95):
        rules = replace(CAMP, **{key: value})
        gold = {purse.place: purse.pieces.gold for purse in purses(rules)}
        assert (gold["starter"], gold["box"]) == (rules.start_gold, 2 * rules.till_float)
        assert gold["base"] >= 8 * 16 * rules.row_gold
        assert min(min(purse.pieces) for purse in purses(rules)) >= 0


def test_a_small_group_with_small_floors_packs_the_roofs_that_it_has_time_for():
    rules = Rules(boys=16, minutes=45, row_stones=6, layers=1, roof_stone_price=2, slips=4)
    hurried = summary_of(rules, 5, assumed("walk_seconds=10 lap_seconds=120"))
    assert hurried.roof_bricks <= roof_bricks(rules) < 300  # Its bricks alone would call for 948.
