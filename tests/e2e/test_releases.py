"""A real process of each earlier release is refused by one of this release, and loses nothing."""

import pytest

from tests.support.device_process import pair, wait_until_agreed


def address(device):
    return device.wait(lambda view: view["addresses"])["addresses"][0]


def join(master, stand, colour):
    stand.become_stand(colour)
    pair(master, stand, address(master))
    stand.count(40)
    stand.trade("buy", 10)


@pytest.mark.parametrize("updated_first", ["master", "stand"])
def test_an_older_device_is_refused_on_both_and_delivers_all_after_its_update(
    launch, old_code, updated_first
):
    devices = {role: launch(role, root=old_code) for role in ("master", "stand")}
    devices["master"].become_master()
    join(*devices.values(), "blue")
    wait_until_agreed(*devices.values())
    (updated_last,) = devices.keys() - {updated_first}

    def update(role):
        devices[role].kill()
        devices[role] = launch(role)
        devices["stand"].dial(address(devices["master"]))

    update(updated_first)
    devices["stand"].trade("sell", 1)
    told = {updated_first: "peer_older", updated_last: "peer_newer"}
    devices["master"].wait(lambda view: [one["code"] for one in view["refusals"]] == [told["master"]])
    devices["stand"].wait(lambda view: view["trouble"] == told["stand"])
    assert devices["master"].view()["gutters"]["blue"] == [1, 30, 97]

    update(updated_last)
    wait_until_agreed(*devices.values())
    assert devices["master"].view()["gutters"]["blue"] == [2, 31, 97 - 10]
    assert [device.view()["trouble"] for device in devices.values()] == [None, None]
