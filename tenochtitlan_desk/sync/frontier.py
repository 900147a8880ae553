"""Comparing what two devices hold.

A head's `sequence` is the highest without a gap. Its `hash` is the sum, modulo 2¹²⁸, of the 16-byte BLAKE2b hashes
of the stream's entries up to there. Where two hashes differ, both sides send the whole stream.
"""

from collections.abc import Iterable, Iterator

from tenochtitlan_desk.rules.entry import Entry, hash_of, order_of
from tenochtitlan_desk.rules.fold.history import History, StreamKey
from tenochtitlan_desk.sync.messages import Head, frame_of


def heads_of(history: History) -> list[Head]:
    return [
        Head(*key, stream.head, stream.running_hash(stream.head))
        for key, stream in sorted(history.streams.items())
        if stream.head
    ]


def hashing(history: History, step: int = 1_000) -> Iterator[int]:
    """Brings the running hashes up to date in steps short enough to fit between two frames."""
    for stream in list(history.streams.values()):
        for seq in range(step, stream.head + step, step):
            stream.running_hash(min(seq, stream.head))
            yield seq


def summary_of(heads: list[Head]) -> str:
    return hash_of(frame_of(heads)).hex()


def agreed(history: History, theirs: Iterable[Head]) -> dict[StreamKey, int]:
    """How far the peer holds each stream. One whose hash differs from ours counts as not held at all.

    A head beyond ours cannot be checked here; the peer checks ours instead.
    """
    held = {}
    for head in {(head.game, head.stream): head for head in theirs}.values():
        ours = history.streams.get((head.game, head.stream))
        if ours is None or head.seq > ours.head or ours.running_hash(head.seq) == head.hash:
            held[head.game, head.stream] = head.seq
    return held


def lacking(history: History, held: dict[StreamKey, int]) -> list[Entry]:
    """In the order of the fold, so that the peer can extend its tallies instead of redoing them."""
    beyond = (entry for key, stream in history.streams.items() for entry in stream.after(held.get(key, 0)))
    return sorted(beyond, key=order_of)
