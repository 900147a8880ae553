import json

import pytest
from msgspec import to_builtins

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.documents.rules_file import read_rules
from tenochtitlan_desk.rules.settings import Rules, checked_rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.assumptions import Assumptions, both_kinds
from tenochtitlan_desk.simulation.planning.candidates import candidates, repairs
from tenochtitlan_desk.simulation.planning.explanation import changes
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Unmet
from tenochtitlan_desk.simulation.planning.trial import Trial
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.simulation.slices import finish
from tests.support.simulated import summary_of


def planned(**wish):
    return finish(Planner(Wish(**wish), 1).plan())


def test_the_sheets_own_group_with_509_bricks_gets_the_sheets_own_rules():
    assert planned(children=48, minutes=90, bricks=509).rules == Rules()


@pytest.mark.parametrize(("children", "minutes", "bricks", "lap"), [(12, 45, None, 210), (24, 60, 250, 90)])
def test_a_plan_holds_for_both_kinds_of_children_in_games_that_it_has_not_seen(
    children, minutes, bricks, lap
):
    yard = Assumptions(lap_seconds=lap)
    rules = planned(children=children, minutes=minutes, bricks=bricks, assumptions=yard).rules
    fresh = [summary_of(rules, 50, kind, seed=99) for kind in both_kinds(yard)]
    assert (rules.boys, rules.minutes, rules.lap_seconds) == (children, minutes, lap)
    assert advise(rules, *fresh) == []
    assert min(result.buildings_per_district for result in fresh) >= 5


def test_hasty_children_give_the_rule_sheets_figures(capsys):
    assert main(["simulate", "--hasty", "--assume", "lap_seconds=180", "--games", "30", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["empty_share"], result["roof_share"]) == (
        pytest.approx(0.046, abs=0.01),
        pytest.approx(0.45, abs=0.04),
    )


def test_rules_whose_gutters_only_hasty_children_buy_empty_fail_their_trial():
    rules = Rules(boys=64, row_stones=1, zone_size=3, start_stock=23, slips=16, slip_rows=17)
    trial = Trial(rules, Assumptions(), 1)
    assert finish(trial.play()) == ["gutters_empty"]
    assert [result.empty_share > 0.1 for result in trial.results] == [False, True]


def test_a_lap_too_short_for_the_bricks_is_refused_with_a_longer_one():
    wish = Wish(children=20, minutes=40, bricks=120, assumptions=Assumptions(lap_seconds=20))
    offered = planned(children=20, minutes=40, bricks=120, assumptions=wish.assumptions).nearest
    assert offered.rules.lap_seconds > 20
    assert offered.wish == wish.with_value("lap_seconds", offered.rules.lap_seconds)


@pytest.mark.parametrize("children", [4, 13, 48, 120, 400])
@pytest.mark.parametrize("minutes", [1, 20, 90, 600])
def test_all_rules_that_may_be_tried_are_legal_within_the_bricks_and_explained(children, minutes):
    for bricks in (60, 250, 2000):
        wish = Wish(children=children, minutes=minutes, bricks=bricks)
        for first in candidates(wish):
            faults = ("roofs_too_dear", "gutters_overflow", "gutters_empty")
            for rules in (first, *(near for fault in faults for near in repairs(first, wish, [fault]))):
                assert checked_rules(to_builtins(rules)) == rules
                assert rules.start_stock + 3 + rules.slips * rules.slip_rows * rules.row_stones <= bricks
                for change in changes(Plan(wish, rules, None)):
                    assert f" {change.planned} statt {change.sheet} " in change.text


def test_too_few_bricks_are_refused_with_the_fewest_that_do():
    unmet = planned(children=40, minutes=45, bricks=60)
    fewest = unmet.nearest.wish.bricks
    assert (unmet.obstacle, unmet.nearest.wish) == (
        "few_bricks",
        Wish(children=40, minutes=45, bricks=fewest),
    )
    assert planned(children=40, minutes=45, bricks=fewest).rules == unmet.nearest.rules
    assert isinstance(planned(children=40, minutes=45, bricks=fewest - 1), Unmet)


def test_too_short_a_game_is_refused_within_2000_games_and_the_bar_never_goes_back():
    planner = Planner(Wish(children=12, minutes=15), 1)
    work, bar = planner.plan(), []
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        while True:
            bar.append(planner.progress)
            next(work)
    unmet = end.value.value
    assert unmet.obstacle == "thin_game"
    assert unmet.nearest.wish.minutes > 15
    assert planner.games < 2000
    assert bar == sorted(bar)
    assert 0 == bar[0] < 0.7 <= bar[-1] < 1


def test_the_written_plan_is_what_simulate_then_plays(tmp_path, capsys):
    path, lap = tmp_path / "lager.toml", "150"
    wish = ["--children", "16", "--minutes", "40", "--bricks", "200", "--lap-seconds", lap]
    assert main(["plan", *wish, "--seed", "4", "--write", str(path), "--json"]) == 0
    plan = json.loads(capsys.readouterr().out)
    assert read_rules(path) == checked_rules(plan["rules"])
    again = ["--games", str(plan["games"]), "--seed", "4"]
    assert main(["simulate", "--rules", str(path), *again, "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() <= plan.items()
    changed = {key for key, value in to_builtins(Rules()).items() if plan["rules"].get(key) != value}
    assert {change["key"] for change in plan["changes"]} == changed - {
        "boys",
        "minutes",
        "lap_seconds",
        "pallets",
        "exchanges",
    }
    assert all(change["text"] in path.read_text("utf-8") for change in plan["changes"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--children 3 --minutes 60", "Kinder: Möglich sind 4 bis 400, nicht 3."),
        ("--children 24 --minutes 60 --people 1", "2 bis 100, nicht 1. Neben dir braucht es jemanden"),
        ("--children 24 --minutes 601", "1 bis 600"),
        ("--children 24 --minutes 60 --bricks -1", "Steine je Farbe"),
        ("--children 24 --minutes 60 --lap-seconds 3.5", "20 bis 1800, nicht 3.5."),
        ("--children 24 --minutes 60 --lap-seconds 3600", "nicht 3600. Gut sind 2 bis 5 Minuten."),
        ("--children 24 --minutes 60 --lap-seconds nan", "20 bis 1800"),
        ("--children 16 --minutes 40 --bricks 0", "Am nächsten kommt ihr so: 16 Kinder, 40 Minuten, "),
    ],
)
def test_a_refused_wish_names_its_cause_and_writes_nothing(words, cause, tmp_path, capsys):
    assert main(["plan", *words.split(), "--write", str(tmp_path / "plan.toml")]) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_plan_is_not_written_over_a_file_of_another_kind(tmp_path, capsys):
    (journal := tmp_path / "lager.tdj").write_bytes(b"journal")
    assert main(["plan", "--children", "16", "--minutes", "40", "--write", str(journal)]) == 1
    assert ".toml" in capsys.readouterr().err
    assert journal.read_bytes() == b"journal"
