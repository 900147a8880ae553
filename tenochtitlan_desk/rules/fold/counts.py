"""Which of a district's final counts stand. ui/web/count/cities.js repeats this for a phone without a link.

Every function takes the district's counts in order, without those that were undone.
"""

from collections.abc import Sequence

from tenochtitlan_desk.rules.events import CityCounted
from tenochtitlan_desk.rules.fold.sheets import Sheets
from tenochtitlan_desk.rules.record import Record

Count = Record[CityCounted]


def standing(counts: Sequence[Count], sheets: Sheets) -> list[Count]:
    """Those that no other has replaced. Every release folds them alike, so this must not change."""
    found: list[Count] = []
    replaced: set[str] = set()
    for count in reversed(counts):
        if count.id not in replaced:
            if not sheets.counts(count.event.sheet):
                continue
            found.append(count)
        replaced.update(count.event.replaces)
    return found[::-1]


def versions(counts: Sequence[Count], latest: Count) -> list[Count]:
    """A count, and the earlier ones of the same author that it corrects."""
    found, reached = [], {latest.id}
    for count in reversed(counts):
        if count.id in reached:
            reached.update(count.event.replaces)
            if author(count) == author(latest):
                found.append(count)
    return found


def author(count: Count) -> str:
    """The sheet that it came with, or else its device."""
    return count.event.sheet or count.entry.device
