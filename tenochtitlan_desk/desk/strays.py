"""Strays: bookings that lie in another game than the one in play, and the leader's decision about them.

Say a phone is out of reach when the leader begins Tuesday's game, and goes on booking in Monday's. On leaving Monday
the master wrote down how far it held each stream. Whatever lies beyond that has strayed, however it arrives.

Or the leader begins a game by mistake, and goes back. Then the note names no stream, so all that was booked in the
mistaken game has strayed.

Such a note can be lost with the laptop. So a tablet that finds the master in another game names its entries that no
master has confirmed, and the master does the same for what a phone sends from another game.

The notes are a journal beside the games, so every master finds the same strays. The leader says where they belong.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules import strays
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.fold.history import StreamKey
from tenochtitlan_desk.rules.kinds import body_of, event_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import game_name

_HEADS_PER_NOTE = 100
"""So many fit into one entry, however their streams are named."""


class Strays(Struct, frozen=True):
    """What one device booked in one other game. Each of `bookings` holds the entries of one tap, the oldest first."""

    game: Game
    device: str
    bookings: list[list[Entry]]

    @property
    def subject(self) -> str:
        return self.bookings[-1][-1].id


def note_leaving(desk: Desk, game: Game, *, keep: bool) -> None:
    """With `keep`, all that the game holds now belongs there."""
    with desk.writing(strays.JOURNAL) as draft:
        for member in sorted(game.members):
            heads = [
                (name, head) for (of, name), head in desk.history.frontier().items() if keep and of == member
            ]
            for first in range(0, max(len(heads), 1), _HEADS_PER_NOTE):
                draft.add(ev.GameLeft(member, dict(heads[first : first + _HEADS_PER_NOTE])))


def note_strayed(desk: Desk, entries: Iterable[Entry]) -> None:
    """For entries that no master had seen when the stations left their game, unless a note says so already."""
    by_stream: dict[StreamKey, list[int]] = defaultdict(list)
    for entry in entries:
        by_stream[entry.game, entry.stream].append(entry.seq)
    for (member, stream), seqs in by_stream.items():
        note = ev.EntriesStrayed(game=member, stream=stream, first=min(seqs), last=max(seqs))
        if (game := desk.game_index.find(member)) and not was_left(desk, game) and note not in _notes(desk):
            desk.write(note, strays.JOURNAL)


def was_left(desk: Desk, game: Game) -> bool:
    return any(isinstance(note, ev.GameLeft) and note.game == game.id for note in _notes(desk))


def undecided(desk: Desk) -> list[Strays]:
    by_game: dict[str, list[Entry]] = defaultdict(list)
    for entry in _unsettled(desk):
        by_game[entry.game].append(entry)
    found: list[Strays] = []
    for member, entries in sorted(by_game.items()):
        if game := desk.game_index.find(member):
            found += (Strays(game, *own) for own in sorted(_bookings(desk, entries).items()))
    return found


def stray_findings(desk: Desk) -> list[Finding]:
    return [
        Finding("entries_in_other_game", one.subject, {"n": len(one.bookings), "game": game_name(one.game)})
        for one in undecided(desk)
    ]


def find(desk: Desk, subject: str) -> Strays:
    """Refused if more has arrived since the leader was asked."""
    for one in undecided(desk):
        if one.subject == subject:
            return one
    raise Refusal("strays_changed")


def since_the_start(desk: Desk, one: Strays) -> int:
    """How many of the bookings seem to belong here, by their device's date, which may be wrong."""
    settings = desk.game.records(ev.ClockSet)
    began_ms = settings[0].entry.wall_ms if settings else desk.game.game.created_ms
    return sum(booking[0].wall_ms >= began_ms for booking in one.bookings)


def decide(desk: Desk, one: Strays, latest: int) -> None:
    """The `latest` bookings move into the current game, and the others stay where they are."""
    if not 0 <= latest <= len(one.bookings):
        raise Refusal("strays_out_of_range", most=len(one.bookings))
    game = desk.game.game.id
    taken = {entry.id: entry for booking in one.bookings[len(one.bookings) - latest :] for entry in booking}
    if taken:
        back_up(desk, "merge")
        desk.merge(
            copy
            for entry in taken.values()
            for copy in strays.moved(entry, game, lambda other: other in taken or _is_moved(desk, other))
        )
    with desk.writing(strays.JOURNAL) as draft:
        lasts = {(entry.game, entry.stream): entry.seq for booking in one.bookings for entry in booking}
        for (member, stream), last in lasts.items():
            draft.add(ev.StraysSettled(member, stream, last))


def _notes(desk: Desk) -> list[Struct | None]:
    return [body_of(entry) for entry in desk.history.counting([strays.JOURNAL])]


def _unsettled(desk: Desk) -> Iterator[Entry]:
    """The entries of other games that have strayed, and that no decision covers."""
    left: set[str] = set()
    settled: dict[StreamKey, list[int]] = defaultdict(lambda: [0])
    spans: dict[StreamKey, list[range]] = defaultdict(list)
    for note in _notes(desk):
        match note:
            case ev.GameLeft(game, heads):
                left.add(game)
                for name, head in heads.items():
                    settled[game, name].append(head)
            case ev.StraysSettled(game, name, last):
                settled[game, name].append(last)
            case ev.EntriesStrayed(game, name, first, last):
                spans[game, name].append(range(first, last + 1))
    for key, stream in desk.history.streams.items():
        if (key[0] in left or key in spans) and key[0] not in desk.game.game.members:
            beyond = range(max(settled[key]) + 1, stream.head + 1)
            yield from (
                stream.entries[seq]
                for seq in beyond
                if key[0] in left or any(seq in span for span in spans[key])
            )


def _bookings(desk: Desk, entries: list[Entry]) -> dict[str, list[list[Entry]]]:
    """By device, without what was taken back."""
    undone = strays.undone_by(desk.history.counting([entries[0].game]))
    bookings: dict[str, list[list[Entry]]] = {}
    for entry in sorted(entries, key=order_of):
        if not isinstance(event := event_of(entry), strays.Booking) or entry.id in undone:
            continue
        if entry.device in bookings and getattr(event, "same_tap", False):
            bookings[entry.device][-1].append(entry)
        else:
            bookings.setdefault(entry.device, []).append([entry])
    return bookings


def _is_moved(desk: Desk, original: str) -> bool:
    game = desk.game.game.id
    return (game, strays.moved_stream(game, original)) in desk.history.streams
