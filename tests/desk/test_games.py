import pytest
from msgspec.structs import replace

from tenochtitlan_desk.desk import counts, districts, games, result
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.desk.trading import book_trade, open_shift
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.events import GameJoined
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import codes, everything, exchange


@pytest.fixture
def master(new_desk):
    desk = new_desk()
    games.create_game(desk, name="Lager", master=True)
    return desk


def test_a_game_begun_alone_is_joined_and_keeps_its_prices(master, new_desk):
    stand = new_desk()
    alone = games.create_game(stand, Rules(pricing="own_zone"))
    open_shift(stand, "blue", 38)
    book_trade(stand, "blue", "buy", 3)
    exchange(master, stand)
    assert report(master).gutters["blue"].trades == 0
    games.join_game(master, alone)
    exchange(master, stand)
    book_trade(stand, "blue", "buy", 5)
    exchange(master, stand)
    assert report(master) == report(stand)
    assert (stand.game.game.name, report(master).gutters["blue"].till, codes(master)) == (
        "Lager",
        27 + 51,
        ["rules_differ"],
    )


def test_two_masters_that_join_each_others_game_agree_on_which_governs(master, new_desk):
    other = new_desk()
    ours, theirs = master.game.game.id, games.create_game(other, master=True)
    exchange(master, other)
    games.join_game(master, theirs)
    games.join_game(other, ours)
    exchange(master, other)
    assert master.game.game == other.game.game
    assert master.game.game.members == {ours, theirs}


def test_a_practice_game_is_never_joined_to_a_real_one(master):
    real = master.game.game.id
    practice = games.create_game(master, practice=True)
    master.select_game(real)
    with pytest.raises(Refusal, match="practice_not_joined"):
        games.join_game(master, practice)
    master.write(GameJoined(practice))
    assert master.game.game.members == {real}


def test_the_last_to_take_the_master_role_holds_it(master, new_desk):
    stand = new_desk(like=master)
    games.take_master(stand)
    exchange(master, stand)
    assert master.game.master == stand.device


@pytest.mark.parametrize(
    "damage",
    [
        {"body": "{"},
        {"body": "[" * 30_000},
        {"body": '{"x":' + "[" * 30_000},
        {"kind": "Unheard"},
        {"version": 2},
    ],
)
def test_an_entry_that_is_not_understood_is_set_aside_and_the_rest_arrive(master, new_desk, damage):
    stand = new_desk(like=master)
    bad = districts.pay_row(stand, "blue")
    districts.pay_row(stand, "blue")
    master.merge(replace(entry, **damage) if entry == bad else entry for entry in everything(stand))
    assert (len(master.game.rows("blue")), codes(master), report(master).entries) == (
        1,
        ["entry_set_aside"],
        4,
    )
    games.note_finding(master, findings(master.game)[0].key)
    assert codes(master) == []


def test_of_two_entries_with_one_id_the_same_one_counts_everywhere(master, new_desk):
    other = new_desk(like=master)
    row = districts.pay_row(master, "blue")
    other.merge([replace(row, body='{"district":"green"}')])
    exchange(master, other)
    assert report(master) == report(other)
    assert [len(master.game.rows(d)) for d in ("blue", "green")] == [
        len(other.game.rows(d)) for d in ("blue", "green")
    ]
    assert (len(master.game.rows("blue") + master.game.rows("green")), codes(master)) == (
        1,
        ["entry_rivalled"],
    )


def test_the_final_count_beats_the_sites_record_and_differing_counts_are_a_finding(master, new_desk):
    house = districts.found_building(master, "blue", ["blue", "white"]).id
    districts.finish_floor(master, house)
    assert master.game.scores["blue"] == 2
    other = new_desk(like=master)
    counts.count_city(master, "blue", [Building("palace", 3, roof=True)])
    counts.count_city(other, "blue", [Building("villa", 3)])
    exchange(master, other)
    assert codes(master) == ["counts_disagree"]
    counts.count_city(master, "blue", [Building("palace", 3, roof=True)])
    assert (master.game.scores["blue"], codes(master)) == (59, ["count_differs_from_site"])


def test_a_tie_break_lapses_when_the_scores_change(master):
    result.break_tie(master, ["white"])
    assert [s.rank for s in master.game.standings.values()] == [2, 2, 2, 1]
    counts.count_city(master, "blue", [Building("house", 1)])
    assert [s.rank for s in master.game.standings.values()] == [1, 2, 2, 2]


def test_a_desk_whose_memory_ran_ahead_of_its_disk_is_not_safe(master, new_desk):
    assert master.is_safe()
    master.history.add([districts.pay_row(new_desk(like=master), "blue")])
    assert not master.is_safe()
