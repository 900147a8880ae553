import pytest

from tenochtitlan_desk.desk import districts, games, show
from tenochtitlan_desk.rules.building import KINDS, Building
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.master.attention import doubts
from tests.support.desks import codes, everything
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time
from tests.support.yard import build, count

PALACE, HOUSE = Building("palace", 3, roof=True), Building("house", 1)


@pytest.fixture
def master(open_screen):
    return open_screen("master", rules=Rules(), time=Time())


def count_all(desk, *cities):
    for district, city in zip(COLOURS, cities, strict=True):
        districts.count_city(desk, district, city)


def test_yellows_city_saved_as_blues_is_doubted_and_can_be_moved(master):
    build(master.desk, "blue", COLOURS, 3, roof=True)
    for _ in range(2):
        build(master.desk, "yellow", COLOURS, 3, roof=True)
    count_all(master.desk, [PALACE], [PALACE] * 2, [], [HOUSE])
    assert not doubts(master.station)
    master.tap("menu", "go_ceremony", "go_final_count")
    count(master, "blue", "palace3roof", "house1")
    assert codes(master.desk) == ["count_differs_from_site"]
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("back", "menu", "go_ceremony")
    assert master.text("verdict") == "Das Ergebnis ist vorläufig"
    assert master.text("doubt0") == "Viertel Blau: Die Zählung weicht stark vom Bauplatz ab."
    master.tap("resolve0", "amend", "option1", "option0")
    assert (master.text("rival0"), master.text("rival1")) == (
        "2 Gebäude · 118 Punkte",
        "3 Gebäude · 120 Punkte",
    )
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("keep1", "district_blue", "save")
    assert master.desk.game.scores == {"blue": 59, "yellow": 120, "green": 0, "white": 2}
    assert not doubts(master.station)


def test_two_swapped_cities_are_doubted_even_if_their_points_are_close(master):
    build(master.desk, "blue", COLOURS[:3], 3)
    build(master.desk, "yellow", COLOURS, 2, roof=True)
    count_all(master.desk, [Building("palace", 2, roof=True)], [Building("villa", 3)], [], [])
    assert codes(master.desk) == ["count_differs_from_site"] * 2


def test_without_a_site_record_identical_cities_are_doubted_until_the_leader_vouches_or_withdraws(master):
    count_all(master.desk, [PALACE, HOUSE], [HOUSE, PALACE], [], [])
    assert (codes(master.desk), (not doubts(master.station))) == (["cities_identical"] * 2, False)
    master.tap(
        "menu", "go_ceremony", "go_final_count", "amend", "option0", "district_yellow", "amend", "option2"
    )
    assert (master.desk.game.city_counts("yellow"), codes(master.desk)) == ([], [])


def test_more_stones_than_the_game_has_are_doubted(master):
    count_all(master.desk, [PALACE] * 56, [], [], [HOUSE] * 3)  # 2,034 of 4 x 509 stones
    assert codes(master.desk) == []
    districts.count_city(master.desk, "green", [HOUSE])
    assert (codes(master.desk), (not doubts(master.station))) == (["count_impossible"], False)


def test_the_leader_sees_every_rival_with_its_source_and_can_move_another_devices_count(master, new_desk):
    others = [new_desk(like=master.desk) for _ in range(3)]
    tall = [Building(kind, floors, roof) for kind in KINDS for floors in (1, 2, 3) for roof in (False, True)]
    for other, city in zip(others, ([PALACE], [HOUSE], tall), strict=True):
        districts.count_city(other, "blue", city)
        master.desk.merge(everything(other))
    master.tap("menu", "go_ceremony", "go_final_count")
    assert master.text("question") == "Viertel Blau: Welche Zählung stimmt?"
    master.check_layout([*SIZES, UPRIGHT])
    cards = {master.text(f"source{n}"): n for n in range(3)}
    palace, house = (cards[f"Gerät {other.device[:4].upper()}"] for other in others[:2])
    assert master.text(f"rival{palace}") == "1 Gebäude · 59 Punkte"
    master.tap(f"amend{house}", "option0", "option0", "district_blue")
    master.tap(next(f"keep{n}" for n in range(2) if master.text(f"rival{n}").endswith(" 59 Punkte")))
    assert (master.desk.game.scores, codes(master.desk)) == (
        {"blue": 59, "yellow": 2, "green": 0, "white": 0},
        [],
    )


def test_points_leave_the_board_at_the_end_signal_also_for_a_board_of_release_1(master):
    build(master.desk, "blue", COLOURS, 3, roof=True)
    games.start_clock(master.desk, 89 * 60_000)
    show.change(master.desk, show_scores=True)
    master.tap("go_board")
    assert master.text("score_blue") == "59 Punkte"
    master.pass_time(minutes=1)
    assert not any(sign.isdigit() for sign in master.texts())
    master.station.tick()
    assert not master.desk.game.board.show_scores
