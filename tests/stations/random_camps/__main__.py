"""`python -m tests.stations.random_camps FIRST LAST` plays these seeds. With one seed it tells each deed."""

import logging
import sys
import traceback
from collections import Counter, defaultdict

from tenochtitlan_desk import wording
from tests.stations.random_camps.play import play
from tests.support.camp.camp import scratch_folder
from tests.support.camp.phones import Node


def main(first, last=None):
    logging.disable()
    wording.set_language("de")
    node, checked, failed = Node(), Counter(), defaultdict(list)
    seeds = range(first, (first if last is None else last) + 1)
    for seed in seeds:
        try:
            with scratch_folder() as folder:
                checked += play(seed, folder, node, print if last is None else lambda deed: None)
        except Exception as error:
            if last is None:
                traceback.print_exc()
            failed[f"{type(error).__name__}: {error}"[:150]].append(seed)
    node.close()
    for cause, found in sorted(failed.items()):
        print(f"{len(found)} × {cause}  (seeds {found[:5]})")
    failures = sum(map(len, failed.values()))
    print(f"Checked: {dict(checked)}\n{len(seeds) - failures} passed, {failures} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
