"""The network check involves only the phone that scans its code. tests/gui/test_network_check.py has its ticks."""

import pytest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.phones import Seat
from tests.support.camp.camp import Camp

GREEN = Seat("stand", "green")
TICK = "✓ alles übertragen"


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node, name="Montag")
    yield camp
    camp.close()


def check_with(camp, phone):
    """The phone scans the check's code, counts and sells one stone."""
    shell = camp.laptop.shell
    shell.open("network_check")
    shell.page.begin()
    phone.scan(shell.page.view().code.text, "check")
    phone.tap("enter", "confirm", "buy1", "confirm")
    camp.wait()
    assert (phone.text("title"), phone.text("practiceMark")) == ("Börse Blau", "ÜBUNG")
    assert camp.master.phones.check.outcome.seen == ("joined", "booked")


def end_check(camp):
    camp.laptop.shell.go_home()
    camp.wait(4_000)


def journal(camp):
    return camp.desk.history.digest(camp.desk.history.games())


def test_a_check_in_the_middle_of_play_leaves_every_station_where_it_was(camp):
    green, blue, tablet = camp.phone("green"), camp.phone("blue"), camp.tablet("tablet")
    for device, seat in ((green, GREEN), (blue, Seat("stand", "blue")), (tablet, Seat("stand", "white"))):
        device.join(seat)
        device.tap("confirm", "buy2", "confirm")
    play.start_clock(camp.desk)
    camp.wait(4_000)
    before = journal(camp)
    check_with(camp, green)
    assert ("practiceMark" in blue.controls(), tablet.desk.game.game.name) == (False, "Montag")
    end_check(camp)
    assert (green.text("title"), green.text("linkChip"), journal(camp)) == ("Börse Grün", TICK, before)
    for phone in (green, blue):
        phone.tap("buy1", "confirm")
    camp.wait()
    assert camp.desk.game.stocks == {"blue": 35, "yellow": 38, "green": 35, "white": 36}
    assert report(camp.desk).findings == []


def test_a_fresh_phone_is_as_fresh_afterwards(camp):
    phone, before = camp.phone("a"), journal(camp)
    check_with(camp, phone)
    end_check(camp)
    assert "linkChip" not in phone.controls()
    assert "back" in phone.controls()
    assert (camp.master.sync.state.devices, camp.master.phones.turned_away, journal(camp)) == (
        (),
        None,
        before,
    )


@pytest.mark.parametrize("meanwhile", ["nothing", "restart", "next check"])
def test_what_a_phone_booked_offline_in_a_check_never_arrives(camp, meanwhile):
    phone = camp.phone("a")
    check_with(camp, phone)
    phone.online = False
    phone.tap("buy10", "confirm")
    end_check(camp)
    if meanwhile == "restart":
        camp.restart_master()
    elif meanwhile == "next check":
        check_with(camp, camp.phone("b"))
    phone.online = True
    phone.join(GREEN)
    phone.tap("confirm", "buy1", "confirm")
    camp.wait(4_000)
    assert phone.text("linkChip") == TICK
    phone.show("check")
    camp.wait(4_000)
    assert phone.text("title") == "Börse Grün"
    kinds = [entry.kind for entry in camp.desk.history.counting(camp.desk.history.games())]
    assert (kinds.count("TradeBooked"), camp.desk.game.stocks["green"]) == (1, 37)
    assert report(camp.desk).findings == []
