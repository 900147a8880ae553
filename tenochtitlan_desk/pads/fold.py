"""The fold from entries to pads. It accepts any history: what cannot count is set aside."""

from collections import Counter
from collections.abc import Collection

from tenochtitlan_desk.pads.game import Counts
from tenochtitlan_desk.pads.games import table_games
from tenochtitlan_desk.pads.log import Log
from tenochtitlan_desk.rules import pad_events as ev
from tenochtitlan_desk.rules.entry import Entry, Record, by_order
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.kinds import body_of
from tenochtitlan_desk.rules.refusal import Refusal


class Pad:
    def __init__(self, opening: Record[ev.PadOpened], entries: Collection[Entry]) -> None:
        self.id, self.opened_ms = opening.entry.game, opening.entry.wall_ms
        self.game, self.names = table_games()[opening.event.game], opening.event.names
        self.title, self.put_away = "", False
        self.table: list[Counts] = [Counter() for _ in self.names]
        self.log = Log(self.table) if self.game.logged else None
        self.steps: list[Record[ev.Step]] = []
        """Those that count, in order."""
        self.set_aside = 0
        records = sorted((Record(entry, body_of(entry)) for entry in entries), key=by_order)
        undone = {record.event.step for record in records if isinstance(record.event, ev.PadStepUndone)}
        for record in records:
            if not isinstance(record.event, ev.PadEvent):
                self.set_aside += 1
            elif isinstance(label := record.event, ev.PadLabelled) and len(label.names) == len(self.names):
                self.title, self.names, self.put_away = label.title, label.names, label.put_away
            elif isinstance(record.event, ev.Step) and record.id not in undone:
                self._add(Record(record.entry, record.event))

    def check(self, step: ev.Step) -> None:
        """For a new step. The fold leaves out the game's limits, which two devices can break between them."""
        self._check_alone(step)
        if isinstance(step, ev.PadCountSet):
            after = [counts.copy() for counts in self.table]
            after[step.player][step.key] = step.value
            if objection := self.game.objection(after, self.table):
                raise objection

    def _check_alone(self, step: ev.Step) -> None:
        if isinstance(step, ev.PadCountSet):
            self.game.check_count(step.key, step.value)
            fits = not self.game.counts[step.key].logged
        else:
            fits = self.log is not None
        if not fits or step.player not in range(len(self.names)):
            raise Refusal("pad_step_misplaced")
        if self.log:
            self.log.check(step)

    def _add(self, record: Record[ev.Step]) -> None:
        step = record.event
        try:
            self._check_alone(step)
        except Refusal:
            self.set_aside += 1
            return
        self.steps.append(record)
        if isinstance(step, ev.PadCountSet):
            self.table[step.player][step.key] = step.value
        elif self.log:
            self.log.add(step)


def _openings(history: History) -> dict[str, Record[ev.PadOpened]]:
    """Looks only at the first entry of each stream, so a long yard game costs nothing here."""
    firsts = (stream.entries[1] for stream in history.streams.values() if stream.head)
    found: dict[str, Record[ev.PadOpened]] = {}
    for record in sorted((Record(entry, body_of(entry)) for entry in firsts), key=by_order):
        if isinstance(event := record.event, ev.PadOpened):
            game = table_games().get(event.game)
            if game and len(event.names) in game.players:
                found.setdefault(record.entry.game, Record(record.entry, event))
    return found


def all_pads(history: History) -> list[Pad]:
    """Newest first. A pad of a game that this version lacks is kept and passed on, but not listed."""
    openings = _openings(history)
    entries: dict[str, list[Entry]] = {pad: [] for pad in openings}
    for entry in history.counting(openings):
        entries[entry.game].append(entry)
    return [Pad(opening, entries[pad]) for pad, opening in reversed(openings.items())]


def find_pad(history: History, pad: str) -> Pad:
    if opening := _openings(history).get(pad):
        return Pad(opening, history.counting({pad}))
    raise Refusal("pad_unknown")
