import os
import shutil
from types import SimpleNamespace

import psutil
import pytest

from tenochtitlan_desk.device.diagnostics import checkup
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.device.sync.heartbeat import with_battery
from tenochtitlan_desk.device.sync.state import SyncState
from tenochtitlan_desk.sync.status import Status
from tests.support.loop import Loop


def test_trying_the_data_folder_leaves_nothing_in_it(tmp_path):
    assert checkup.check_folder(tmp_path).verdict == "good"
    assert list(tmp_path.iterdir()) == []


def test_a_data_folder_on_a_stick_that_was_pulled_is_a_problem(tmp_path):
    check = checkup.check_folder(tmp_path / "Stick")
    assert (check.verdict, checkup.check_space(tmp_path / "Stick").verdict) == ("bad", "bad")
    assert "Stick lässt sich nicht beschreiben" in check.found


def test_a_disk_that_fails_only_on_flushing_is_a_problem(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert checkup.check_folder(tmp_path).found.endswith("No space left on device")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("free", "verdict", "found"),
    [
        (499_999_999, "bad", "499 MB frei"),
        (500_000_000, "good", "500 MB frei"),
        (2**35, "good", "34 GB frei"),
    ],
)
def test_a_device_needs_500_mb_of_free_space(tmp_path, monkeypatch, free, verdict, found):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    check = checkup.check_space(tmp_path)
    assert (check.verdict, check.found) == (verdict, found)


@pytest.mark.parametrize(
    ("percent", "seconds", "plugged", "verdict", "found"),
    [
        (100, 3600, False, "bad", "100 %, etwa 60 Minuten"),
        (40, 9000, False, "good", "40 %, etwa 150 Minuten"),
        (79.2, psutil.POWER_TIME_UNKNOWN, False, "bad", "79 %"),
        (80, psutil.POWER_TIME_UNKNOWN, None, "good", "80 %"),
        (9, 4294967295, False, "bad", "9 %"),  # How Windows says "unknown".
        (100, psutil.POWER_TIME_UNLIMITED, True, "open", "100 %, am Ladekabel"),
    ],
)
def test_a_battery_is_judged_by_how_long_it_lasts(monkeypatch, percent, seconds, plugged, verdict, found):
    battery = SimpleNamespace(percent=percent, secsleft=seconds, power_plugged=plugged)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: battery)
    check = checkup.check_battery()
    assert (check.verdict, check.found) == (verdict, found)


def test_a_system_that_cannot_tell_has_no_battery_and_no_address(tmp_path, monkeypatch):
    def unreadable():
        raise FileNotFoundError("/sys/class/power_supply")

    monkeypatch.setattr(psutil, "sensors_battery", unreadable)
    monkeypatch.setattr(psutil, "net_if_stats", unreadable)
    *_, battery, address = checkup.check_machine(tmp_path, NetworkOptions())
    assert (battery.found, address.found) == ("Kein Akku gefunden", "In keinem Netz")
    assert with_battery(Status()) == Status()


@pytest.mark.parametrize(
    ("hosts", "verdict", "found"),
    [
        (["192.168.137.5", "10.0.0.2", "169.254.3.3"], "good", "192.168.137.5, 10.0.0.2"),
        (["169.254.3.3"], "bad", "Nur 169.254.3.3: Kein Router hat eine Adresse vergeben"),
        (["127.0.0.1"], "bad", "Nur 127.0.0.1, innerhalb dieses Geräts"),
        ([], "bad", "In keinem Netz"),
    ],
)
def test_only_an_address_from_a_network_counts(hosts, verdict, found):
    check = checkup.check_hosts(hosts)
    assert (check.verdict, check.found) == (verdict, found)


@pytest.mark.parametrize(
    ("screen", "verdict", "found"),
    [
        ((911, 512, 1.5), "good", "1366 × 768 bei 150 %"),
        ((512, 911, 1.5), "good", "768 × 1366 bei 150 %"),
        ((800, 500, 2.0), "bad", "1600 × 1000 bei 200 %"),
    ],
)
def test_a_screen_is_judged_after_scaling(screen, verdict, found):
    check = checkup.check_screen(*screen)
    assert (check.verdict, check.found) == (verdict, found)


def test_both_ends_name_the_same_direction_and_notice_when_the_link_is_gone(tmp_path):
    with Loop(tmp_path) as camp:
        master = camp.master()
        assert [check.verdict for check in checkup.check_links(master.sync.state, str)] == ["open"]
        stand = camp.stand(master, "blue")

        def directions():
            checks = (checkup.check_links(end.sync.state, str)[0] for end in (master, stand))
            return {(check.verdict, check.found.startswith("Dieses Gerät kommt zu")) for check in checks}

        camp.wait(lambda: directions() == {("good", True), ("good", False)})
        camp.close(master)
        camp.wait(lambda: not stand.sync.state.master_in_reach)
        (check,) = checkup.check_links(stand.sync.state, str)
        assert (check.verdict, check.found) == ("bad", f"Keine Verbindung zu {master.desk.device}")
        assert "USB-Stick" in check.advice


def test_a_port_that_cannot_be_opened_is_a_problem():
    assert checkup.check_links(SyncState(trouble="listen_failed"), str)[0].verdict == "bad"
