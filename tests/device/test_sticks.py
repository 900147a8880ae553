"""Devices that no network reaches."""

import sys

from tenochtitlan_desk.desk import counts, games, trading
from tenochtitlan_desk.device import drives
from tests.support.sheets import copy_entries


def carry(source, target):
    copy_entries(source.desk, target.desk)
    target.sync.note_file(source.desk.device, source.desk.history.frontier())


def test_the_master_lists_devices_that_only_ever_used_a_stick_until_they_are_removed(camp):
    master, stand, site = camp.master(), camp.lone_stand("blue"), camp.device("site")
    for device in (stand, site):
        carry(master, device)
    trading.open_shift(stand.desk, "blue", 38)
    counts.count_city(site.desk, "green", [])
    for device in (stand, site):
        carry(device, master)
    listed = [(d.role, d.colours, d.in_reach, d.age_s is None) for d in master.sync.state.devices]
    assert listed == [("site", (), False, False), ("stand", ("blue",), False, False)]
    assert not master.sync.state.paired
    assert (stand.sync.state.paired, stand.sync.state.master) == (False, None)

    master.sync.remove(site.desk.device)
    assert [device.id for device in camp.restart(master).sync.state.devices] == [stand.desk.device]


def test_trades_that_only_the_dead_master_had_wait_again_for_its_successor(camp):
    master, stand, spare = camp.master(), camp.lone_stand("blue"), camp.device("spare")
    for device in (stand, spare):
        carry(master, device)
    trading.open_shift(stand.desk, "blue", 38)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    carry(stand, master)
    carry(master, stand)
    assert stand.sync.state.waiting_trades == 0

    spare.take_role("master")
    carry(spare, stand)
    assert stand.sync.state.waiting_trades == 1
    carry(stand, spare)
    carry(spare, stand)
    assert camp.restart(stand).sync.state.waiting_trades == 0


def test_run_from_a_stick_the_games_outlast_a_wiped_profile(windowless, monkeypatch, tmp_path):
    (program := tmp_path / "stick").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program / "desk.exe"))
    monkeypatch.setattr(drives, "drives", lambda: [drives.Drive("E:", program, removable=True)])
    evening = windowless("master")
    games.create_game(evening.desk, name="Dienstag", master=True)
    trading.open_shift(evening.desk, "blue", 31)
    evening.app.backups.close()

    morning = windowless()
    morning.do("use", "fromStick")
    state = morning.desk.game
    assert (state.game.name, state.stocks["blue"], state.master) == ("Dienstag", 31, morning.desk.device)
