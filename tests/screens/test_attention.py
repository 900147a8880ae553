"""The one list of what needs the leader."""

import ast
from pathlib import Path
from typing import get_args

import pytest

import tenochtitlan_desk
from tenochtitlan_desk.desk import counts, districts, play
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.attention import TABLE
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.attention import remedies
from tenochtitlan_desk.screens.frame.routes import Route
from tests.support.desks import codes, exchange


@pytest.fixture
def master(windowless):
    master = windowless("master", rules=Rules())
    master.shell.open("findings")
    return master


def rows(master, code):
    return [row for row in master.view.rows if row.code == code]


def test_the_table_has_a_row_for_every_finding_and_a_remedy_for_every_key():
    trees = (
        ast.parse(file.read_text("utf-8")) for file in Path(tenochtitlan_desk.__file__).parent.rglob("*.py")
    )
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    assert {call.args[0].value for call in calls if ast.unparse(call.func) == "Finding"} == set(TABLE)
    source = ast.parse(Path(remedies.__file__).read_text("utf-8"))
    cases = {node.value.value for node in ast.walk(source) if isinstance(node, ast.MatchValue)}
    assert {key for row in TABLE.values() for key in row.keys} - set(get_args(Route)) - cases == set()


def test_ten_late_rows_are_one_finding_behind_the_one_that_matters(master, new_desk):
    desk = master.desk
    play.start_clock(desk, 89 * 60_000)
    for _ in range(10):
        districts.pay_row(desk, "blue", late=True)
    other = new_desk(like=desk)
    counts.count_city(other, "green", [Building("house", 1)])
    counts.count_city(desk, "green", [Building("house", 2)])
    exchange(desk, other)
    texts = [finding.text for finding in report(desk).findings if finding.code == "late_row"]
    assert texts == ["Viertel Blau hat nach dem Muschelhorn eine Zeile eingelöst. (10 ×)"]
    assert (master.view.rows[0].code, master.view.rows[-1].text) == ("counts_disagree", texts[0])
    master.do("mend", master.view.rows[-1].key, "tick")
    master.do("choose", 0)
    assert codes(desk) == ["counts_disagree"]


def test_a_group_opens_so_that_one_of_it_can_be_mended(master):
    play.start_clock(master.desk, 89 * 60_000)
    for district in ("blue", "green", "green"):
        districts.pay_row(master.desk, district, late=True)
    (group,) = rows(master, "late_row")
    assert group.text.endswith("(und 2 × Ähnliches)")
    master.do("mend", group.key, "singly")
    master.do("mend", next(row.key for row in rows(master, "late_row") if "Blau" in row.text), "undo")
    master.do("choose", 0)
    assert [master.desk.game.row_count(district) for district in ("blue", "green")] == [0, 2]


def test_a_dead_sites_building_that_was_entered_by_hand_is_named_when_the_site_returns(master, new_desk):
    site = new_desk(like=master.desk)
    districts.record_building(site, "blue", COLOURS, 2, roof=False)
    districts.record_building(site, "blue", COLOURS[:2], 1, roof=False)
    districts.finish_floor(
        master.desk, districts.record_building(master.desk, "blue", COLOURS, 2, roof=False).id
    )
    districts.record_building(master.desk, "blue", COLOURS[1:3], 1, roof=False)
    exchange(master.desk, site)
    (row,) = rows(master, "building_twice")
    assert row.text.startswith("Viertel Blau: Palast (Blau, Gelb, Grün, Weiß)")
    master.do("mend", row.key, "strike")
    master.do("choose", 0)
    assert (master.desk.game.scores["blue"], codes(master.desk)) == (50 + 2 + 2, [])


@pytest.mark.parametrize("second", ["yellow", "green"])
def test_a_building_that_two_sites_gave_away_is_named_and_leaves_the_count_alone(master, new_desk, second):
    building = districts.record_building(master.desk, "blue", COLOURS, 3, roof=False).id
    sites = [new_desk(like=master.desk) for _ in range(2)]
    for site, district in zip(sites, ("yellow", second), strict=True):
        districts.give_building(site, building, district)
    exchange(master.desk, *sites)
    (row,) = rows(master, "building_twice")
    assert "Palast" in row.text
    master.shell.open("final_count")
    master.do("show_district", "yellow")
    master.do("count", "palace", 3, False)
    master.do("save")
    assert master.desk.game.scores["yellow"] == 50


def test_rows_that_two_devices_booked_for_one_base_are_named(master, new_desk):
    base = new_desk(like=master.desk)
    for desk in (base, master.desk):
        districts.pay_row(desk, "green", 3)
    exchange(master.desk, base)
    assert [row.text for row in rows(master, "base_twice")] == [
        "Base Grün: Mehrere Geräte haben Zeilen gebucht (3 + 3)."
    ]
