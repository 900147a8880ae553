"""The network check and a television's short address, with real browsers."""

import pytest

from tests.support.browsers.camp import cut, mend
from tests.support.device_process import wait_for

pytestmark = pytest.mark.namespaces


def test_the_master_sees_each_step_of_the_network_check_and_the_phone_returns_to_its_post(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "green"))
    phone.tap("confirm", "buy5", "confirm")
    phone.wait_until_sent()

    def sees(*steps):
        wait_for(lambda: master.check()["seen"] == list(steps), master.check)

    phone.enter(master.begin_check())
    sees("joined")
    phone.tap("confirm", "buy1", "confirm")
    sees("joined", "booked")
    cut(phone)
    phone.tap("buy2", "confirm", "sell3", "confirm")
    phone.restart()
    phone.enter()
    phone.tap("buy4", "confirm")
    sees("joined", "booked")
    mend(phone)
    sees("joined", "booked", "offline", "reopened", "arrived")
    assert master.evaluate("app.phones.check.app.desk.game.stocks['blue']") == 38 - 1 - 2 + 3 - 4
    assert master.check()["agent"] == phone.ask("navigator.userAgent")
    assert master.evaluate("app.phones.reached_at") == "10.77.0.1"
    master.end_check()
    phone.wait(lambda: phone.ask("!location.search && document.body.textContent.includes('Börse Grün')"))
    phone.tap("buy1", "confirm")
    phone.wait_until_sent()
    gutters = master.view()["gutters"]
    assert (gutters["blue"][:2], gutters["green"][:2]) == ([0, 38], [2, 32])


def test_a_television_opens_the_board_by_the_printed_code_with_no_tap(camp):
    camp.app(camp.new_game())
    television = camp.phone(size=(1280, 720))
    television.engine.open(f"http://10.77.0.1:14326/{camp.printed[-1]['code']}")
    television.wait(
        lambda: television.ask("location.hash === '#board' && !!document.querySelector('.board')")
    )
