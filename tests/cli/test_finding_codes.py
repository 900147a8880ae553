"""Scripts read these codes from `report --json`. Those that are missing here are tested beside their cause."""

import json

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import counts, districts, games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.ladder import quote


def buy_one(desk, *, counted, believed):
    shift, offer = trading.open_shift(desk, "blue", counted).id, quote(desk.game.rules, "buy", believed, 1)
    desk.write(ev.TradeBooked("blue", shift, "buy", 1, offer.total, believed, offer.lines))


def stock_jumps(desk):
    buy_one(desk, counted=38, believed=30)


def stock_below_zero(desk):
    buy_one(desk, counted=0, believed=1)


def cities_identical(desk):
    for district in ("blue", "green"):
        counts.count_city(desk, district, [Building("palace", 3), Building("villa", 2), Building("house", 1)])


def slips_exceeded(desk):
    for _ in range(desk.game.rules.slips + 1):
        desk.write(ev.SlipIssued("blue"))


def late_building(desk):
    play.start_clock(desk, desk.game.rules.minutes * 60_000)
    districts.found_building(desk, "blue", ["blue", "green"], late=True)


@pytest.mark.parametrize(
    "cause", [stock_jumps, stock_below_zero, cities_identical, slips_exceeded, late_building]
)
def test_the_report_names_the_code_and_says_what_to_do(cause, tmp_path, capsys):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk, master=True)
        cause(desk)
    assert main(["report", "--json", "--data", str(tmp_path)]) == 0
    found = {one["code"]: one for one in json.loads(capsys.readouterr().out)["findings"]}
    assert found[cause.__name__]["text"]
    assert found[cause.__name__]["remedy"]
