import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.faults import simulation
from tests.support.camp.program import DISK_FAULTS
from tests.support.ledger import price

FAULTS = (
    *("frame dropped", "frame doubled", "frame delayed", "link cut", "crash", "clock jump", *DISK_FAULTS),
    *("clone", "takeover", "trade on a second tablet", "void", "file merge", "master taken", "join"),
    *("sheet import", "odd counter or time", "odd shift id"),
    *("trade on a phone", "answer to a phone dropped"),
)


def test_the_ledger_prices_the_rule_sheets_examples():
    assert (price("buy", 40, 10), price("sell", 38, 37), price("buy", 1, 1)) == (97, 193, 16)


def test_in_200_runs_full_of_faults_all_devices_agree_and_every_trade_counts_once(tmp_path):
    happened = sum((simulation.run(seed, tmp_path / "stick.tdj")[0] for seed in range(200)), Counter())
    assert [fault for fault in FAULTS if happened[fault] < 50] == []


def test_a_run_replays_from_its_seed_in_another_process(tmp_path):
    replay = subprocess.run(
        [sys.executable, "-m", "tests.faults", "simulate", "--first", "7", "5"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    here = [f"seed {seed}: {simulation.run(seed, tmp_path / 'stick.tdj')[1]}" for seed in range(7, 12)]
    assert replay.stdout.splitlines()[:5] == here
