"""Getting a game back from its phones.

The only laptop dies in minute 40. Each phone still holds all that it booked, and beside that the few entries of the
master without which those mean nothing: the game's creation, its plan, its start and its clock. The leader types the
old address into another laptop, which shows a rescue code. That opens the page which a phone has cached under the
old address. The page hands over the master's entries and names its seats, and then sends its own entries as ever.

What must stay true: only a phone that has seen the code brings anything, and entries are stored unchanged. So if the
first laptop or its stick turns up again, everything counts once.
"""

from collections.abc import Iterable, Sequence

from tenochtitlan_desk.desk.clock import Reading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.phones.intake import LARGEST_JUMP
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.fold.game_index import GameIndex
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.refusal import Refusal

Place = tuple[str, str, int]
"""An entry's game, stream and sequence."""

_EACH: tuple[type[ev.Event], ...] = (ev.GameCreated, ev.GameJoined)
_LATEST: tuple[type[ev.Event], ...] = (ev.PlayBegun, ev.MasterTaken)
_KINDS: tuple[type[ev.Event], ...] = (*_EACH, *_LATEST, ev.PlanChanged, ev.ClockSet)


def entries_to_keep(state: GameState, kept: Sequence[Place]) -> list[Entry]:
    """What a phone needs in order to bring this game to another laptop, and does not have yet."""
    records = [
        *(one for kind in _EACH for one in state.records(kind)),
        *(state.latest(kind) for kind in _LATEST),
        *(one for one in state.records(ev.PlanChanged) if one.id == state.game.plan),
        state.clock,
    ]
    entries = (record.entry for record in records if record)
    return [entry for entry in entries if (entry.game, entry.stream, entry.seq) not in kept]


def lacks_any(desk: Desk, kept: Iterable[Place]) -> bool:
    streams = desk.history.streams
    return any(
        (game, name) not in streams or seq not in streams[game, name].entries for game, name, seq in kept
    )


def check(desk: Desk, entries: Sequence[Entry]) -> None:
    """Refuses all but what `entries_to_keep` can have given."""
    created = GameIndex(entries)
    if len({(entry.game, entry.id) for entry in entries}) < len(entries):
        raise Refusal("phone_malformed")
    for entry in entries:
        stream = desk.history.streams.get((entry.game, entry.stream))
        if (
            not isinstance(event_of(entry), _KINDS)
            or created.find(entry.game) is None
            or entry.lamport > desk.history.lamport + LARGEST_JUMP
            or (stream and entry.seq in stream.entries and not stream.holds(entry))
        ):
            raise Refusal("phone_malformed")


def take_in(desk: Desk, entries: Sequence[Entry], clock: Reading | None) -> None:
    """`clock` is what the phone shows. A time that the leader has set or confirmed on this laptop stays."""
    before, setting = desk.clock.reading(), desk.state and desk.state.clock
    if clock and clock.running:
        desk.clock.expect(Reading(clock.setting, clock.elapsed_ms, running=True, confirmed=False))
    desk.merge(entries)
    is_ours = setting and setting.entry.device == desk.device and before and before.confirmed
    if before and is_ours and desk.game.clock != setting:
        desk.write(ev.ClockSet("adjust", before.running, before.elapsed_ms, plan=desk.game.game.plan))


class Fetch:
    """The leader's wish to play the game that the phones have cached at `origin`."""

    def __init__(self, desk: Desk, origin: str) -> None:
        self.origin = origin
        self.phones: list[str] = []
        """The devices that have come."""
        self._desk = desk
        self._known_before = desk.history.games()
        leads = (
            one for one in desk.history.counting(self._known_before) if one.kind == ev.MasterTaken.__name__
        )
        self._last_led = {
            one.device: one.lamport for one in sorted(leads, key=order_of) if one.device != desk.device
        }
        """By other laptop, the counter at which it is known to have taken up a game last."""
        self._brought: dict[str, int] = {}
        """By game, the highest counter of the master's entries that phones have brought."""

    def note(self, device: str, kept: Iterable[Entry]) -> str | None:
        """The game to play now: one that this laptop lacked comes before others, and then the one led last.

        That need not be the newest, as a phone may have missed that the leader went back from a game begun by mistake.
        A game that its laptop is known to have left for another is passed over.
        """
        if device not in self.phones:
            self.phones.append(device)
        for last in {entry.game: entry for entry in sorted(kept, key=order_of)}.values():
            if last.lamport >= self._last_led.get(last.device, 0):
                self._brought[last.game] = max(self._brought.get(last.game, 0), last.lamport)
        found = {
            game.id: max(self._brought.get(member, 0) for member in game.members)
            for game in self._desk.game_index.games
            if not game.members.isdisjoint(self._brought)
        }
        lacked = [game for game in found if game not in self._known_before]
        return max(lacked or found, key=found.__getitem__, default=None)
