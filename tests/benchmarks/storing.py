"""What a commit costs, and what the one raw statement saves."""

import os
from contextlib import closing
from itertools import chain
from pathlib import Path
from statistics import median
from time import perf_counter

from tenochtitlan_desk.journal.database import _ENTRIES, Database
from tenochtitlan_desk.journal.folder_store import FolderStore
from tenochtitlan_desk.rules.entry import hash_of, line_of
from tests.benchmarks import journals
from tests.benchmarks.floors import ROW, Result


def _ms(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return (perf_counter() - began) * 1000


def _in_turns(folder, batches):
    """Median times of a commit to both copies, and of one flushed append to a file."""
    with closing(FolderStore(folder)) as store, (folder / "bare").open("ab", buffering=0) as file:

        def append(batch, _):
            file.write(ROW * len(batch))
            os.fsync(file.fileno())

        times = [[_ms(work, batch, {}) for work in (store.commit, append)] for batch in batches]
    return map(median, zip(*times, strict=True))


class _ByCore(Database):
    def _insert(self, entries):
        rows = [{"line": line, "hash": hash_of(line)} for line in map(line_of, entries)]
        self.connection.execute(_ENTRIES.insert(), rows)


def _insert_ms(kind, entries):
    """In memory, so that no disk hides the difference."""
    with closing(kind(Path(":memory:"))) as database:
        return _ms(database.commit, entries, {})


def run(folder, trades=500, merged=2_000, rounds=15):
    _, written = journals.streams(5, merged)
    entries = list(chain.from_iterable(written))
    both, write = _in_turns(folder / "trades", [[entry] for entry in entries[:trades]])
    yield Result("Commit of a trade to both copies / one flushed write", both, "ms", None, write)
    times = [(_insert_ms(Database, entries), _insert_ms(_ByCore, entries)) for _ in range(rounds)]
    raw, core = map(median, zip(*times, strict=True))
    yield Result(f"Insert {len(entries):,} entries by the raw statement / by Core", raw, "ms", None, core)
