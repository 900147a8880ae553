"""Five devices' entries as bytes, merged into an empty device: decoded, validated, stored and folded."""

import gc
import json
import tracemalloc
from contextlib import closing
from importlib.util import find_spec
from itertools import count
from statistics import median
from time import perf_counter

import msgspec

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.entry import Entry, line_of
from tests.benchmarks import journals
from tests.benchmarks.floors import Result, raw_database

_NUMBERS = count()


def _ours(folder, game, blobs):
    with Desk.open(folder / str(next(_NUMBERS))) as desk:
        began = perf_counter()
        for blob in blobs:
            desk.merge(msgspec.json.decode(blob, type=list[Entry]), {"game": game})
        assert sum(gutter.trade_count for gutter in desk.game.gutters.values()) > 9_900
        return perf_counter() - began


def _raw(folder, blobs):
    with closing(raw_database(folder / f"{next(_NUMBERS)}.sqlite")) as database:
        database.execute(
            "CREATE TABLE entries (a, stream, seq, b, c, d, e, f, g, h, PRIMARY KEY (stream, seq))"
        )
        began = perf_counter()
        for blob in blobs:
            database.execute("BEGIN")
            database.executemany(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", json.loads(blob)
            )
            database.execute("COMMIT")
        return perf_counter() - began


def _automerge(written):
    """A change per entry. Timed: loading the five saved documents and merging them, with no write to disk."""
    from automerge.core import ROOT, Document, ScalarType

    saved = []
    for entries in written:
        document = Document()
        for entry in entries:
            with document.transaction() as change:
                change.put(ROOT, entry.id, ScalarType.Str, line_of(entry).decode())
        saved.append(document.save())

    def merge():
        began, merged = perf_counter(), Document()
        for blob in saved:
            merged.merge(Document.load(blob))
        assert merged.length(ROOT) == sum(map(len, written))
        return perf_counter() - began

    return merge


def _added_mib(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def run(folder, rounds=15):
    (game, written), (big_game, big_written) = journals.streams(5, 2_000), journals.streams(5, 20_000)
    blobs, big_blobs = ([line_of(entries) for entries in each] for each in (written, big_written))
    del big_written
    works = {
        "ours": lambda: _ours(folder, game, blobs),
        "large": lambda: _ours(folder, big_game, big_blobs),
        "raw": lambda: _raw(folder, blobs),
    }
    if find_spec("automerge"):
        works["automerge"] = _automerge(written)
    times = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            gc.collect()
            times[name].append(work() * 1000)
    ms = {name: median(taken) for name, taken in times.items()}
    yield Result("Merge 5 x 2,000 / raw sqlite3", ms["ours"], "ms", None, ms["raw"])
    if "automerge" in ms:
        yield Result("Merge 5 x 2,000 / Automerge", ms["ours"], "ms", 1, ms["automerge"])
    else:
        yield "Automerge is not installed, so it was not measured"
    yield Result("Merge 5 x 20,000 / 5 x 2,000, time", ms["large"], "ms", 12, ms["ours"])
    yield Result(
        "Merge 5 x 20,000 / 5 x 2,000, added memory",
        _added_mib(works["large"]),
        "MiB",
        12,
        _added_mib(works["ours"]),
    )
