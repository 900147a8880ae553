"""Moving and withdrawing a saved final count, with the kinds of entry that release 1 folds alike."""

from collections.abc import Sequence

from tenochtitlan_desk.desk import count_drafts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.events import CityCounted, StepUndone
from tenochtitlan_desk.rules.fold.counts import Count, standing, versions
from tenochtitlan_desk.rules.settings import Colour


def left_without(desk: Desk, gone: Sequence[Count]) -> list[Count]:
    """What would stand in their district if these were taken back."""
    counts = desk.game.all_counts(gone[0].event.district)
    return standing([count for count in counts if count not in gone], desk.game.sheets)


def versions_of(desk: Desk, count: Count) -> list[Count]:
    return versions(desk.game.all_counts(count.event.district), count)


def withdraw_count(desk: Desk, count: Count) -> None:
    """What the count had replaced stands again: an earlier count, or the site's record."""
    desk.write(StepUndone(count.id))


def move_count(desk: Desk, count: Count, to: Colour, *, clear: bool = False) -> None:
    """For a count that was saved under the wrong district. Its earlier versions go too; with `clear`, all do.

    It replaces no saved count of `to`, but stands beside it until somebody chooses. An unsaved one ends.
    """
    gone = desk.game.all_counts(count.event.district) if clear else versions_of(desk, count)
    with desk.writing() as draft:
        for one in gone:
            draft.add(StepUndone(one.id))
        draft.add(CityCounted(to, count.event.buildings))
    count_drafts.discard(desk, to)
