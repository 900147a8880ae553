"""The network check and a television's short address, with real browsers."""

import pytest

from tests.support.browsers.camp import cut, mend
from tests.support.device_process import wait_for

pytestmark = pytest.mark.namespaces


def test_the_master_sees_each_step_of_the_network_check(camp):
    master = camp.master()
    master.begin_trial()

    def sees(*steps):
        wait_for(lambda: master.trial()["seen"] == list(steps), master.trial)

    phone = camp.phone(master.invitation("stand", "blue"))
    sees("joined")
    phone.tap("confirm", "buy1", "confirm")
    phone.wait_until_sent()
    cut(phone)
    phone.tap("buy2", "confirm", "sell3", "confirm")
    phone.restart()
    phone.enter()
    phone.tap("buy4", "confirm")
    sees("joined", "booked")
    mend(phone)
    sees("joined", "booked", "offline", "reopened", "arrived")
    assert master.view()["gutters"]["blue"][:2] == [4, 38 - 1 - 2 + 3 - 4]
    assert master.trial()["agent"] == phone.ask("navigator.userAgent")
    assert master.evaluate("station.phones.reached_at") == "10.77.0.1"


def test_a_television_opens_the_board_by_the_printed_code_with_no_tap(camp):
    camp.app(camp.new_game())
    television = camp.phone(size=(1280, 720))
    television.engine.open(f"http://10.77.0.1:14326/{camp.printed[-1]['code']}")
    television.wait(
        lambda: television.ask("location.hash === '#board' && !!document.querySelector('.board')")
    )
