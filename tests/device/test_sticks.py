"""Devices that no network reaches."""

from tenochtitlan_desk.desk import districts, trading
from tests.support.sheets import hand_over


def carry(source, target):
    hand_over(source.desk, target.desk)
    target.network.note_file(source.desk.device, source.desk.history.frontier())


def test_the_master_lists_devices_that_only_ever_used_a_stick_until_they_are_removed(camp):
    master, stand, site = camp.master(), camp.lone_stand("blue"), camp.device("site")
    for device in (stand, site):
        carry(master, device)
    trading.open_shift(stand.desk, "blue", 38)
    districts.count_city(site.desk, "green", [])
    for device in (stand, site):
        carry(device, master)
    listed = [(d.role, d.colours, d.in_reach, d.age_s is None) for d in master.network.state.devices]
    assert listed == [("site", (), False, False), ("stand", ("blue",), False, False)]
    assert not master.network.state.paired
    assert (stand.network.state.paired, stand.network.state.master) == (False, None)

    master.network.remove(site.desk.device)
    assert [device.id for device in camp.restart(master).network.state.devices] == [stand.desk.device]


def test_trades_that_only_the_dead_master_had_wait_again_for_its_successor(camp):
    master, stand, spare = camp.master(), camp.lone_stand("blue"), camp.device("spare")
    for device in (stand, spare):
        carry(master, device)
    trading.open_shift(stand.desk, "blue", 38)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    carry(stand, master)
    carry(master, stand)
    assert stand.network.state.waiting_trades == 0

    spare.take_role("master")
    carry(spare, stand)
    assert stand.network.state.waiting_trades == 1
    carry(stand, spare)
    carry(spare, stand)
    assert camp.restart(stand).network.state.waiting_trades == 0
