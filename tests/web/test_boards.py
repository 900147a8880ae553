"""Browsers that only show the board. A short code lets them in, so they must be able to harm nothing."""

from tenochtitlan_desk.device.phones import register
from tenochtitlan_desk.rules.phones import BOARD
from tenochtitlan_desk.screens.attention.attention import doubts
from tests.support.phones import BLUE, Phone


def scan(master, seat, phone=None):
    return (phone or Phone(master)).scan(master.app.phones.invitation_url(seat))[1].get("code", "joined")


def test_boards_and_phones_each_have_their_limit_and_a_board_that_is_off_makes_room(
    master, time, monkeypatch
):
    monkeypatch.setattr(register, "MOST_PHONES", 1)
    boards = [Phone.at(master, BOARD) for _ in range(8)]
    assert [scan(master, BOARD), scan(master, BLUE)] == ["phone_too_many", "joined"]
    assert scan(master, BLUE, boards[0]) == "phone_too_many"
    time.advance(master.app.desk, minutes=2)
    for board in boards[1:]:
        board.sync()
    master.app.tick()
    assert [scan(master, BOARD), scan(master, BOARD)] == ["joined", "phone_too_many"]
    assert [board.sync()[0] for board in boards] == [403] + [200] * 7


def test_a_board_leaves_the_result_final_whatever_it_claims_unless_it_has_served_a_station(master, time):
    television, phone = Phone.at(master, BOARD), Phone.at(master)
    scan(master, BOARD, phone)
    for browser in (television, phone):
        browser.sync(written={f"{browser.device}-00000000": 3}, unsaved=["blue"])
    for _ in ("in reach", "switched off"):
        master.app.tick()
        assert television.device not in str(doubts(master.app))
        time.advance(master.app.desk, minutes=2)
    master.app.tick()
    assert phone.device in str(doubts(master.app))
