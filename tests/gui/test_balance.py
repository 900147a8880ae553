import json

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.rules.settings import Rules


@pytest.fixture
def balance(open_screen):
    screen = open_screen("stand", "blue", rules=Rules(minutes=30))
    screen.open("balance")
    return screen


def edit(screen, name, value):
    screen.tap("tab_settings")
    screen.shell.page.edit(name[:-1], "AB".index(name[-1]))
    screen.type(value)


def shown(screen, key):
    return next(row.values for row in screen.shell.page.view().rows if row.key == key)


def bars(screen, name):
    return screen.item(name).property("bars").toVariant()


def simulate(screen, games):
    screen.tap("games")
    screen.type(games)
    screen.tap("simulate")
    screen.wait(lambda: screen.text("simulate") == "Simulieren")


def test_the_screen_shows_what_the_command_line_finds_for_the_same_setting(balance, tmp_path, capsys):
    balance.tap("boysA")
    balance.type(30)
    balance.tap("lap_secondsA")
    balance.type("150,5")
    simulate(balance, 4)
    (tmp_path / "rules.toml").write_text("boys = 30\nminutes = 30\n", encoding="utf-8")
    words = ["--games", "4", "--rules", str(tmp_path / "rules.toml"), "--assume", "lap_seconds=150.5"]
    main(["simulate", "--json", *words])
    expected = json.loads(capsys.readouterr().out)
    assert balance.text("playedA") == "A: 4 Spiele simuliert"
    assert balance.text("figure0A") == f"{expected['trades_per_game']:.0f}"
    assert balance.text("figure15A") == str(expected["bricks_per_colour"])
    assert not balance.has("playedB")


def test_two_settings_stand_side_by_side_and_only_the_spoilt_one_is_warned_about(balance):
    balance.tap("boysB")
    balance.type(100)
    balance.check_layout()
    simulate(balance, 3)
    assert "Laufzettel" in balance.text("warningsB")
    assert "Laufzettel" not in balance.text("warningsA")
    balance.check_layout()
    balance.tap("tab_charts")
    a, b = bars(balance, "waitsA"), bars(balance, "waitsB")
    assert [edge for edge, _ in a] == [edge for edge, _ in b]
    assert a[0][1] > b[0][1]
    assert 95 <= sum(percent for _, percent in b) <= 105
    balance.check_layout()


def test_a_long_run_takes_taps_and_goes_on_after_a_stop(balance):
    def played():
        return int(balance.text("playedA").split()[1]) if balance.has("playedA") else 0

    balance.tap("games")
    balance.type(99999)
    balance.tap("simulate")
    balance.wait(played)
    balance.tap("simulate")
    stopped_at = played()
    assert balance.text("simulate") == "Simulieren"
    assert played() == stopped_at
    balance.tap("simulate")
    assert played() >= stopped_at
    balance.wait(lambda: played() > stopped_at)


def test_b_follows_a_except_where_it_was_set_apart(balance):
    edit(balance, "boysB", 60)
    edit(balance, "boysA", 30)
    edit(balance, "minutesA", "045")
    assert (shown(balance, "boys"), shown(balance, "minutes")) == (["30", "60"], ["45", "45"])


def test_a_changed_setting_loses_its_figures_and_the_other_keeps_them(balance):
    edit(balance, "boysB", 20)
    simulate(balance, 2)
    edit(balance, "boysB", 24)
    balance.tap("tab_figures")
    assert balance.text("playedA") == "A: 2 Spiele simuliert"
    assert balance.text("playedB") == "B: noch nicht simuliert"
    balance.tap("tab_charts")
    assert bars(balance, "waitsB") == []


@pytest.mark.parametrize(
    ("key", "typed", "cause"),
    [("boys", 2, "400"), ("minutes", 5, "10"), ("lap_seconds", 1, "1800"), ("lap_seconds", "30,,5", "1800")],
)
def test_a_value_that_cannot_be_is_refused_and_changes_nothing(balance, key, typed, cause):
    before = shown(balance, key)
    edit(balance, f"{key}A", typed)
    assert cause in balance.notice
    assert shown(balance, key) == before


def test_a_district_that_only_runs_until_the_end_never_wins(balance):
    balance.shell.page.edit("blue", 0)
    balance.check_layout()
    balance.tap("option3")
    balance.type(30)
    assert shown(balance, "blue") == ["Läuft nur bis Minute 30"] * 2
    simulate(balance, 2)
    balance.tap("tab_charts")
    assert bars(balance, "winsA")[0] == ["Blau", 0]


def test_the_game_is_created_from_the_chosen_setting(open_screen):
    master = open_screen("master", rules=Rules(minutes=30))
    master.open("balance")
    edit(master, "boysA", 30)
    edit(master, "row_stonesB", 3)
    master.tap("createB", "create")
    assert master.desk.game.rules == Rules(minutes=30, boys=30, row_stones=3)
