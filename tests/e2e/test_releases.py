"""A real process of each earlier release beside one of this release."""

import json
import subprocess
import sys

import pytest

from tests.support.device_process import ROOT, DeviceProcess, pair, wait_until_agreed
from tests.support.releases import RELEASES, checkout


@pytest.fixture(params=RELEASES)
def old_code(request, tmp_path_factory):
    return checkout(request.param, tmp_path_factory)


@pytest.fixture
def start(tmp_path):
    started = []

    def start_one(name, code):
        started.append(DeviceProcess(tmp_path / name, root=code))
        return started[-1]

    yield start_one
    for device in started:
        device.kill()


def run(code, *words):
    return subprocess.check_output([sys.executable, "-m", "tenochtitlan_desk", *words], cwd=code, text=True)


def report(code, device):
    return json.loads(run(code, "report", "--json", "--data", device.folder))


def address(device):
    return device.wait(lambda view: view["addresses"])["addresses"][0]


def join(master, stand, colour):
    stand.become_stand(colour)
    pair(master, stand, address(master))
    stand.count(40)
    stand.trade("buy", 10)


@pytest.mark.parametrize("old_role", ["master", "stand"])
def test_they_pair_and_sync_and_the_old_one_is_still_paired_after_its_update(start, old_code, old_role):
    devices = {role: start(role, old_code if role == old_role else ROOT) for role in ("master", "stand")}
    devices["master"].become_master()
    join(*devices.values(), "blue")
    wait_until_agreed(*devices.values())
    assert devices["master"].view()["gutters"]["blue"] == [1, 30, 97]

    devices[old_role].kill()
    devices[old_role] = start(old_role, ROOT)
    master, stand = devices.values()
    stand.dial(address(master))
    stand.trade("sell", 1)
    wait_until_agreed(master, stand)
    assert master.view()["gutters"]["blue"] == [2, 31, 97 - 10]


def test_an_old_stand_keeps_new_entries_unharmed_and_names_the_same_winner(start, old_code):
    master, old = start("master", ROOT), start("old", old_code)
    master.become_master()
    join(master, old, "blue")
    palace, house = "Building('palace', 3, roof=True)", "Building('house', 1)"
    for deed in (
        "trading.call_level(desk, 'green', 21)",
        "station.intercom.send([], text='Hallo', board=True)",
        f"districts.count_city(desk, 'yellow', [{house}])",
        f"districts.count_city(desk, 'blue', [{palace}])",
        f"districts.count_city(desk, 'blue', [{palace}, {house}])",
        "counts.move_count(desk, *desk.game.city_counts('blue'), 'white')",
        "districts.record_building(desk, 'blue', ('blue', 'white'), 2, roof=True)",
        "districts.give_building(desk, *desk.game.site.plots, 'green')",
        "show.change(desk, slide=2, hide_costs=True)",
    ):
        master.evaluate(f"bool({deed})")
    wait_until_agreed(master, old)
    digest = master.view()["digest"]
    master.kill()
    scores = {district: row["score"] for district, row in report(old_code, old)["districts"].items()}
    assert scores == {"blue": 0, "yellow": 2, "green": 8, "white": 61}

    old.kill()
    updated = start("old", ROOT)
    assert updated.view()["digest"] == digest
    assert updated.evaluate("[desk.game.gutters['green'].level, desk.game.board.hide_costs]") == [21, True]


def test_an_old_master_relays_what_it_does_not_know(start, old_code):
    master, blue, green = start("master", old_code), start("blue", ROOT), start("green", ROOT)
    master.become_master()
    join(master, blue, "blue")
    join(master, green, "green")
    blue.evaluate("trading.call_level(desk, 'white', 21)")
    wait_until_agreed(master, blue, green)
    assert green.evaluate("[gutter.level for gutter in desk.game.gutters.values()]") == [30, 38, 30, 21]
