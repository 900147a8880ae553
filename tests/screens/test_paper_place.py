"""A paper sheet that is typed in after its stand's device has counted again."""

import pytest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.report import report


@pytest.fixture
def leader(windowless):
    leader = windowless("master")
    games.create_game(leader.desk, master=True)
    return leader


def type_purchase(leader, stones):
    """Returns the row as the page priced it."""
    leader.shell.update()
    leader.shell.open("typed_sheet")
    leader.do("press", stones)
    leader.do("add", "buy")
    row = leader.view.rows[0].text
    leader.do("finish")
    leader.do("book")
    return row


def blue(leader):
    gutter = leader.desk.game.gutters["blue"]
    return gutter.stock, gutter.till, gutter.doubt, [one.code for one in report(leader.desk).findings]


@pytest.mark.parametrize("counted_at_first", [True, False])
def test_it_goes_before_the_count_that_found_what_it_leaves(leader, counted_at_first):
    if counted_at_first:
        trading.open_shift(leader.desk, "blue", 38)
    trading.open_shift(leader.desk, "blue", 32)
    assert type_purchase(leader, 6).endswith("58 Gold")
    assert blue(leader) == (32, 9 + 9 + 10 * 4, None, [])


def test_it_goes_before_the_count_that_followed_a_called_level_although_that_is_one_off(leader):
    trading.open_shift(leader.desk, "blue", 38)
    trading.call_level(leader.desk, "blue", 32)
    trading.open_shift(leader.desk, "blue", 31)
    type_purchase(leader, 6)
    assert blue(leader) == (31, 58, "late_trades", ["count_differs"])


def test_it_goes_to_the_end_while_the_stand_is_still_on_paper(leader):
    trading.open_shift(leader.desk, "blue", 38)
    trading.open_shift(leader.desk, "blue", 37)
    trading.call_level(leader.desk, "blue", 31)
    type_purchase(leader, 6)
    assert blue(leader)[:2] == (31, 9 + 10 * 5)
