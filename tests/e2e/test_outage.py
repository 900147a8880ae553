import json
import random
import subprocess
import sys

from tests.support.device_process import ROOT, pair, wait_until_agreed
from tests.support.ledger import COLOURS, Ledger


def report_of(device):
    command = [sys.executable, "-m", "tenochtitlan_desk", "report", "--json", "--data", device.folder]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)


def test_five_processes_agree_after_the_master_was_away_and_a_stand_was_killed(launch):
    dice = random.Random(1325)
    master, stands = launch("master"), {colour: launch(colour) for colour in COLOURS}
    ledger = Ledger()

    def everyone_trades(times):
        for colour in COLOURS * times:
            lot = ledger[colour].next_lot(dice)
            stands[colour].trade(*lot)
            ledger[colour].note(*lot)

    master.become_master()
    address = master.wait(lambda view: view["addresses"])["addresses"][0]
    for colour, stand in stands.items():
        stand.become_stand(colour)
        pair(master, stand, address)
        stand.count(38)
    everyone_trades(10)
    wait_until_agreed(master, *stands.values())

    master.stop()
    everyone_trades(10)
    stands["green"].kill()
    stands["green"] = launch("green")
    everyone_trades(5)
    for stand in stands.values():
        stand.wait(lambda view: view["waiting_trades"] == 15 and not view["master_in_reach"])

    master = launch("master")
    everyone_trades(5)
    wait_until_agreed(master, *stands.values())

    asked = [report_of(device) for device in (master, *stands.values())]
    reports = [json.loads(process.communicate()[0]) for process in asked]
    assert len({report["digest"] for report in reports}) == 1
    for report in reports:
        assert report["findings"] == []
        for colour, (_, stock, till) in ledger.totals.items():
            gutter = report["gutters"][colour]
            assert (gutter["trades"], gutter["stock"], gutter["till"]) == (30, stock, till)


def test_a_device_started_outside_a_private_network_stays_on_loopback(launch):
    master = launch("master")
    master.become_master()
    (address,) = master.wait(lambda view: view["addresses"])["addresses"]
    assert address.startswith("127.0.0.1:")
