"""A change of plan reaches stations that have already counted."""

import pytest

from tenochtitlan_desk.desk.games import change_plan
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.settings import Rules
from tests.support.camp.camp import Camp


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node)
    yield camp
    camp.close()


def test_a_phone_keeps_its_post_and_its_count_and_prices_by_the_new_rules(camp):
    phone = camp.phone("a")
    phone.join(Seat("stand", "blue"))
    phone.tap("confirm", "sell2", "confirm")
    camp.wait()
    till = camp.desk.game.gutters["blue"].till
    change_plan(camp.desk, "", Rules(pricing="own_zone"))
    camp.wait(4_000)
    phone.tap("buy10", "confirm")
    camp.wait()
    gutter = camp.desk.game.gutters["blue"]
    assert (gutter.stock, gutter.till - till) == (30, 5 * 9 + 5 * 10)
