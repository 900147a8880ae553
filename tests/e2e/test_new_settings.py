"""The real code of releases 1 and 2, taken from the git history, in a game that has settings it does not know."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support.device_process import ROOT, DeviceProcess, pair, wait_until_agreed

RULES = ROOT / "tests" / "fixtures" / "v3" / "rules.toml"


@pytest.mark.parametrize("release", ["55e17f4", "0ccb2ac"])
def test_an_old_stand_prices_and_scores_it_right(release, tmp_path):
    if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", release], cwd=ROOT).returncode:
        pytest.skip("needs a checkout with the git history")
    (code := tmp_path / "code").mkdir()
    archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
    master, old = DeviceProcess(tmp_path / "master"), DeviceProcess(tmp_path / "old", root=code)
    try:
        master.become_master(str(RULES))
        old.become_stand("blue")
        pair(master, old, master.wait(lambda view: view["addresses"])["addresses"][0])
        old.count(40)
        old.trade("buy", 10)
        master.evaluate("bool(districts.count_city(desk, 'green', [Building('palace', 3, roof=True)]))")
        wait_until_agreed(master, old)
        assert master.view()["gutters"]["blue"] == [1, 30, 95]  # 97 under the default price rule.
    finally:
        master.kill()
        old.kill()
    command = [sys.executable, "-m", "tenochtitlan_desk", "report", "--json", "--data", old.folder]
    report = json.loads(subprocess.check_output(command, cwd=code))
    assert report["districts"]["green"]["score"] == 5 * 11 + 3 * 3
    assert [finding for finding in report["findings"] if "entry" in finding["code"]] == []
