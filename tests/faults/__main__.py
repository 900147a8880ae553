"""The long runs: python -m tests.faults simulate 10000, kill 200 or damage 2000."""

import logging
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults import damage, kills, simulation

parser = ArgumentParser(description=__doc__)
parser.add_argument("what", choices=("simulate", "kill", "damage"))
parser.add_argument("times", type=int)
parser.add_argument("--first", type=int, default=0, help="the first seed")
args = parser.parse_args()
logging.disable(logging.ERROR)

with TemporaryDirectory() as scratch:
    if args.what == "kill":
        fell, confirmed = kills.kill_often(Path(scratch), args.times)
        print(f"Killed while: {dict(fell)}\nConfirmed and kept: {dict(confirmed)}")
    elif args.what == "damage":
        outcomes = damage.run(Path(scratch), range(args.first, args.first + args.times))
        for (file, outcome), times in sorted(outcomes.items()):
            print(f"{times:>10}  {file}: {outcome}")
    else:
        in_all = Counter()
        for seed in range(args.first, args.first + args.times):
            happened, digest = simulation.run(seed, Path(scratch) / "stick.tdj")
            in_all += happened
            print(f"seed {seed}: {digest}", flush=True)
        for what, times in in_all.most_common():
            print(f"{times:>10}  {what}")
