"""python -m tests.benchmarks [PART...]: the product beside its floors and peers. Run it on an idle machine."""

import importlib
import sys
import tempfile
from pathlib import Path

PARTS = (
    "taps",
    "scaling",
    "opening",
    "process",
    "memory",
    "merging",
    "storing",
    "links",
    "browser",
    "phones",
    "simulating",
)

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}")
for part in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as scratch:
        for result in importlib.import_module(f"tests.benchmarks.{part}").run(Path(scratch)):
            print(result, flush=True)
