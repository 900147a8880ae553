import pytest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.settings import Rules
from tests.support.time import Time


@pytest.fixture
def base(open_screen):
    return open_screen("base", "blue", "green", rules=Rules(), time=Time())


def test_one_tap_pays_a_row_and_says_what_to_hand_out(base):
    assert base.text("detail") == "Startpaket: 3 Steine (Blau) und 100 Gold"
    base.tap("payRow", "payRow")
    assert base.text("headline") == "Gib 2 Steine (Blau) und 1 Gold"
    assert base.text("rows") == "2 von 234 Zeilen eingelöst"
    base.tap("tab_green")
    assert base.text("rows") == "0 von 234 Zeilen eingelöst"
    assert "Gib" not in base.text("headline")


def test_the_horn_waits_for_the_hand_out_and_then_closes_the_base(base):
    play.start_clock(base.desk)
    base.pass_time(minutes=79, seconds=58)
    base.tap("payRow")
    base.pass_time(seconds=3)
    assert not base.has("banner")
    base.pass_time(seconds=4)
    assert base.has("banner")
    assert not base.item("payRow").isEnabled()
    assert not base.item("issueSlip").isEnabled()
    base.tap("late", "option0")
    assert [row.event.late for row in base.desk.game.rows("blue")] == [False, True]
    assert [finding.code for finding in findings(base.desk.game)] == ["late_row"]
