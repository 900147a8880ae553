"""The real code of releases 1 and 2, taken from the git history, in a game that has settings it does not know."""

import json
import shutil
import subprocess
import sys

import msgspec
import pytest

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.till import last_counted_till
from tests.support.device_process import ROOT, DeviceProcess, pair, wait_until_agreed

RULES = ROOT / "tests" / "fixtures" / "v3" / "rules.toml"


@pytest.fixture(params=["55e17f4", "0ccb2ac"])
def code(request, tmp_path):
    release = request.param
    if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", release], cwd=ROOT).returncode:
        pytest.skip("needs a checkout with the git history")
    (code := tmp_path / "code").mkdir()
    archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
    return code


def report_of(code, folder):
    command = [sys.executable, "-m", "tenochtitlan_desk", "report", "--json", "--data", folder]
    return json.loads(subprocess.check_output(command, cwd=code))


def test_an_old_stand_follows_a_changed_plan_and_prices_and_scores_it_right(code, tmp_path):
    master, old = DeviceProcess(tmp_path / "master"), DeviceProcess(tmp_path / "old", root=code)
    try:
        master.become_master()
        old.become_stand("blue")
        pair(master, old, master.wait(lambda view: view["addresses"])["addresses"][0])
        old.count(37)
        master.become_master(str(RULES))
        old.wait(lambda view: view["gutters"]["blue"] == [0, 38, 0])
        old.count(40)
        old.trade("buy", 10)
        master.evaluate("bool(districts.count_city(desk, 'green', [Building('palace', 3, roof=True)]))")
        wait_until_agreed(master, old)
        assert master.view()["gutters"]["blue"] == [1, 30, 95]  # 97 under the default price rule.
    finally:
        master.kill()
        old.kill()
    report = report_of(code, old.folder)
    assert report["districts"]["green"]["score"] == 5 * 11 + 3 * 3
    assert [finding for finding in report["findings"] if "entry" in finding["code"]] == []


def test_an_old_device_agrees_on_a_shared_stand_that_a_takeover_has_split(code, tmp_path):
    """One phone served blue and yellow, counted their box and recounted blue offline. Another took blue over at 26."""
    entries = msgspec.json.decode(RULES.with_name("shared-stand.json").read_bytes(), type=list[Entry])
    with Desk.open(tmp_path / "data") as desk:
        desk.merge(entries)
        desk.select_game(entries[0].game)
        till = last_counted_till(desk.game, "yellow")
        assert (till.colours, till.counted) == (("blue", "yellow"), 625)
    new, old = report_of(ROOT, tmp_path / "data"), report_of(code, tmp_path / "data")
    assert [new["gutters"][colour]["stock"] for colour in ("blue", "yellow")] == [26 - 10 - 1, 38 - 3]
    assert (old["gutters"], new["findings"]) == (new["gutters"], [])
    assert {finding["code"] for finding in old["findings"]} == {"two_devices", "count_differs"}
