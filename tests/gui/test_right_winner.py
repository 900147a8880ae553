import pytest

from tenochtitlan_desk.desk import counts, play, show
from tenochtitlan_desk.rules.building import KINDS, Building
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.attention.attention import doubts
from tests.support.desks import codes, everything
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time
from tests.support.yard import build

PALACE, HOUSE = Building("palace", 3, roof=True), Building("house", 1)


@pytest.fixture
def master(open_screen):
    return open_screen("master", rules=Rules(), time=Time())


def count_all(desk, *cities):
    for district, city in zip(COLOURS, cities, strict=True):
        counts.count_city(desk, district, city)


def test_yellows_city_saved_as_blues_is_doubted_and_can_be_moved(master):
    build(master.desk, "blue", COLOURS, 3, roof=True)
    for _ in range(2):
        build(master.desk, "yellow", COLOURS, 3, roof=True)
    count_all(master.desk, [PALACE] * 2, [PALACE] * 2, [], [HOUSE])
    master.open("ceremony")
    assert master.text("doubt0") == "Viertel Blau: Die Zählung weicht stark vom Bauplatz ab."
    master.tap("resolve0")
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("option2", "option0", "resolve0", "takeSite", "option0")
    assert master.desk.game.scores == {"blue": 59, "yellow": 118, "green": 0, "white": 2}
    assert doubts(master.app) == []


def test_two_swapped_cities_are_doubted_even_if_their_points_are_close(master):
    build(master.desk, "blue", COLOURS[:3], 3)
    build(master.desk, "yellow", COLOURS, 2, roof=True)
    count_all(master.desk, [Building("palace", 2, roof=True)], [Building("villa", 3)], [], [])
    assert codes(master.desk) == ["count_differs_from_site"] * 2


def test_more_stones_than_the_game_has_are_doubted(master):
    count_all(master.desk, [PALACE] * 56, [], [], [HOUSE] * 3)  # 2,034 of 4 x 509 stones
    assert codes(master.desk) == []
    counts.count_city(master.desk, "green", [HOUSE])
    assert codes(master.desk) == ["count_impossible"]


def test_the_leader_sees_every_rival_with_its_source(master, new_desk):
    others = [new_desk(like=master.desk) for _ in range(3)]
    tall = [Building(kind, floors, roof) for kind in KINDS for floors in (1, 2, 3) for roof in (False, True)]
    for other, city in zip(others, ([PALACE], [HOUSE], tall), strict=True):
        counts.count_city(other, "blue", city)
        master.desk.merge(everything(other))
    master.open("ceremony")
    master.tap("next")
    assert master.text("dialogTitle") == "Viertel Blau wurde verschieden gezählt."
    master.check_layout([*SIZES, UPRIGHT])
    assert f"Gerät {others[0].device[:4].upper()}: 1 Gebäude · 59 Punkte" in master.text("dialogText")
    master.tap(next(f"option{n}" for n in range(3) if master.text(f"option{n}").endswith(" 59 Punkte")))
    assert (master.desk.game.scores["blue"], codes(master.desk)) == (59, [])


def test_points_leave_the_board_at_the_end_signal(master):
    build(master.desk, "blue", COLOURS, 3, roof=True)
    play.start_clock(master.desk, 89 * 60_000)
    show.change(master.desk, show_scores=True)
    master.tap("go_board")
    assert master.text("score_blue") == "59 Punkte"
    master.pass_time(minutes=1)
    assert not any(sign.isdigit() for sign in master.texts())
