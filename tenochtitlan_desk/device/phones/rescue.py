"""Getting a game back from its phones.

The only laptop dies in minute 40. Each phone still holds all that it booked, and beside that the few entries of the
master without which those mean nothing: the game's creation, its plan, its start and its clock. The leader types the
old address into another laptop, which shows a rescue code. That opens the page which a phone has cached under the
old address. The page hands over the master's entries and names its seats, and then sends its own entries as ever.

What must stay true: only a phone that has seen the code brings anything, and entries are stored unchanged. So if the
first laptop or its stick turns up again, everything counts once.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from tenochtitlan_desk.desk.clock import Reading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import resume_game
from tenochtitlan_desk.device.phones.intake import LARGEST_JUMP
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.fold.game_index import Game, GameIndex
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
    """`clock` is what the phone shows. A master that was put back keeps a time that the leader has set since."""
    before, setting = desk.clock.reading(), desk.state and desk.state.clock
    if clock and clock.running:
        desk.clock.expect(Reading(clock.setting, clock.elapsed_ms, running=True, confirmed=False))
    desk.merge(entries)
    is_ours = setting and setting.entry.device == desk.device and before and before.confirmed
    if before and is_ours and desk.game.clock != setting:
        desk.write(ev.ClockSet("adjust", before.running, before.elapsed_ms, plan=desk.game.game.plan))


class Fetch:
    """The leader's wish to get the game that the phones have cached at `origin`.

    With `at_once` the laptop plays what they bring. Otherwise it stays in its own game until the leader has chosen,
    since a phone may bring one that was left long ago.
    """

    def __init__(self, desk: Desk, origin: str, *, at_once: bool) -> None:
        self.origin, self.at_once = origin, at_once
        self.phones: dict[str, list[Entry]] = {}
        """The devices that have come, each with the entries that it had kept."""
        self._desk = desk
        self._passed_over: set[str] = set()
        self._known_before = desk.history.games()

    def games(self) -> list[Game]:
        """Those that phones have brought: first what this laptop lacked, and of that the one led last.

        That need not be the newest, as a phone may have missed that the leader went back from a game begun by mistake.
        """
        kept = sorted(chain.from_iterable(self.phones.values()), key=order_of, reverse=True)
        found = (
            self._desk.game_index.find(entry.game) for entry in kept if entry.game not in self._passed_over
        )
        games = {game.id: game for game in found if game}.values()
        return sorted(games, key=lambda game: game.id in self._known_before)

    def offered(self) -> list[Game]:
        """Those that phones have brought, and the game in play."""
        return list({game.id: game for game in (*self.games(), self._desk.game.game)}.values())

    def bringers(self, game: Game) -> list[str]:
        return [device for device, kept in self.phones.items() if any(e.game in game.members for e in kept)]

    def awaits_choice(self, device: str) -> bool:
        """Whether the phone has brought another game, and so must not be led into this laptop's yet."""
        settled = self._passed_over | self._desk.game.game.members
        return not self.at_once and any(entry.game not in settled for entry in self.phones.get(device, ()))

    def choose(self, game: Game) -> None:
        """Phones that are still to come cannot undo that."""
        offered = self.offered()
        resume_game(self._desk, game.id)
        self._passed_over.update(*(other.members for other in offered if other != game))
        self.at_once = False
