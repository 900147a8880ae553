"""The figures of the rule sheet beside the exchange."""

import pytest

from tenochtitlan_desk.rules import building as b
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.phases import Phase, allows, phase_at
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.scoring import standings
from tenochtitlan_desk.rules.settings import COLOURS, Rules, checked_rules

RULES = Rules()


def by_colour(*values):
    return dict(zip(COLOURS, values, strict=True))


@pytest.mark.parametrize(
    ("kind", "colours", "stones", "points", "roofed", "roof_stones", "roof_gold"),
    [
        ("house", 2, 6, [0, 2, 6, 10], [3, 8, 13], 2, 10),
        ("villa", 3, 9, [0, 6, 18, 30], [8, 22, 36], 4, 20),
        ("palace", 4, 12, [0, 10, 30, 50], [13, 36, 59], 6, 30),
    ],
)
def test_a_building_takes_and_scores_what_the_table_says(
    kind, colours, stones, points, roofed, roof_stones, roof_gold
):
    assert b.found(COLOURS[:colours]).kind == kind
    assert b.floor_stones(RULES, kind) == stones
    assert [b.points(RULES, Building(kind, floors, begun=True)) for floors in range(4)] == points
    assert [b.points(RULES, Building(kind, floors, roof=True)) for floors in (1, 2, 3)] == roofed
    assert (b.roof_stones(RULES, kind), b.roof_price(RULES, kind)) == (roof_stones, roof_gold)


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (lambda: b.found(("blue",)), "too_few_colours"),
        (lambda: b.found(("blue", "blue")), "too_few_colours"),
        (lambda: b.begin_floor(RULES, Building("house", 3)), "too_many_floors"),
        (lambda: b.begin_floor(RULES, Building("house", 1, roof=True)), "building_closed"),
        (lambda: b.begin_floor(RULES, Building("house", 1, begun=True)), "floor_unfinished"),
        (lambda: b.finish_floor(Building("house", 1)), "no_floor_begun"),
        (lambda: b.set_roof(Building("house", 0, begun=True)), "roof_needs_floor"),
        (lambda: b.set_roof(Building("house", 1, roof=True)), "building_closed"),
    ],
)
def test_an_illegal_step_is_refused_with_its_reason(step, code):
    with pytest.raises(Refusal, match=code):
        step()


def test_a_district_can_run_234_rows_for_468_stones_so_509_of_a_colour_can_exist():
    assert (RULES.slips, RULES.slip_rows, RULES.most_rows, RULES.row_gold) == (13, 18, 234, 1)
    assert RULES.most_rows * RULES.row_stones == 468
    assert 468 + RULES.start_stones + RULES.start_stock == 509
    assert (RULES.start_gold, RULES.till_float, RULES.boys) == (100, 300, 48)


@pytest.mark.parametrize(
    ("rates", "tip"),
    [
        ((10, 10, 11, 12), "palace"),
        ((10, 10, 10, 13), "villa"),
        ((10, 15, 15, 16), "villa"),
        ((10, 16, 16, 16), "house"),
    ],
)
def test_the_rule_of_thumb_turns_at_20_and_50_per_cent(rates, tip):
    assert b.rule_of_thumb(RULES, by_colour(*rates)) == tip


def test_the_cheapest_floor_leaves_out_dear_and_empty_gutters():
    stocks = by_colour(38, 80, 2, 10)
    assert b.cheapest_floor(RULES, "house", stocks) == (3 + 28, ("yellow", "blue"))
    assert b.cheapest_floor(RULES, "palace", stocks) is None


@pytest.mark.parametrize(
    ("scores", "tie_break", "ranks", "pallets"),
    [
        ((4, 3, 2, 1), (), [1, 2, 3, 4], [5, 3, 1, 0]),
        ((9, 9, 2, 1), (), [1, 1, 3, 4], [5, 5, 1, 0]),
        ((59, 46, 46, 3), (), [1, 2, 2, 4], [5, 3, 3, 0]),
        ((59, 46, 46, 3), ("green", "yellow"), [1, 3, 2, 4], [5, 1, 3, 0]),
        ((59, 46, 46, 3), ("white",), [1, 2, 2, 4], [5, 3, 3, 0]),
    ],
)
def test_tied_districts_share_the_better_rank_unless_the_leader_decides(scores, tie_break, ranks, pallets):
    table = standings(RULES, by_colour(*scores), tie_break).values()
    assert ([s.rank for s in table], [s.pallets for s in table]) == (ranks, pallets)


@pytest.mark.parametrize(
    ("minute", "phase", "stopped"),
    [
        (80, Phase.HORN, {"pay_row"}),
        (87, Phase.BUILD_STOP, {"pay_row", "begin_floor"}),
        (90, Phase.ENDED, {"pay_row", "begin_floor", "finish_floor", "set_roof", "trade"}),
    ],
)
def test_each_signal_comes_on_its_minute_and_stops_its_activities(minute, phase, stopped):
    assert (phase_at(RULES, minute * 60_000 - 1), phase_at(RULES, minute * 60_000)) == (phase - 1, phase)
    activities = ("pay_row", "begin_floor", "finish_floor", "set_roof", "trade")
    assert {activity for activity in activities if not allows(phase, activity)} == stopped


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"zone": 5}, "zone"),
        ({"zone_size": 0}, "zone_size"),
        ({"minutes": "90"}, "minutes"),
        ({"start_stock": True}, "start_stock"),
        ({"pricing": "cheap"}, "pricing"),
        ({"pallets": [5, 3]}, "pallets"),
        ({"names": {"red": "Rot"}}, "names"),
        ({"names": {"blue": "Nord", "green": "nord"}}, "names"),
        ({"shades": {"blue": "blau"}}, "shades"),
        ({"minutes": 10}, "horn_minutes"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(values, named):
    from tenochtitlan_desk.wording import explain

    with pytest.raises(Refusal) as refused:
        checked_rules(values)
    assert named in explain(refused.value)
