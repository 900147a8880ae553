"""On the master: noticing bookings for a game that it has left, and the leader's decision about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from msgspec import Struct

from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import has_ended, is_unplayed
from tenochtitlan_desk.desk.trading import request_count
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules import strays
from tenochtitlan_desk.rules.attention import Finding
from tenochtitlan_desk.rules.entry import Entry, order_of
from tenochtitlan_desk.rules.events import EntriesStrayed, StraysSettled
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.rules.kinds import body_of, event_of
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import game_name

_REOPENED = "reopened"


class Strays(Struct, frozen=True):
    """What one device booked in one other game. Each of `bookings` holds the entries of one tap, the oldest first."""

    game: Game
    device: str
    bookings: list[list[Entry]]

    @property
    def subject(self) -> str:
        return self.bookings[-1][-1].id


def note_arrival(desk: Desk, entries: Sequence[Entry]) -> None:
    """To be called before they are merged, so that none is ever stored unnoted."""
    state = desk.state
    if state is None or state.master != desk.device:
        return
    led = cache(partial(_led_games, desk))
    arrived = desk.history.unknown(one for one in entries if one.game not in state.game.members)
    # What a master wrote comes from a backup.
    booked = (
        one for one in filter(_can_stray, arrived) if one.device not in led().get(one.game, {one.device})
    )
    at_home = cache(partial(_is_only_looked_up_from, desk))
    _note(desk, (one for one in booked if not at_home(one.game)))


def reopen(desk: Desk, game: str) -> None:
    """On the master. Stations follow it into any game, so what they booked on a detour from `game` has strayed."""
    left, (reopened, since) = desk.state, desk.local.get(_REOPENED, tuple[str, int], ("", 0))
    desk.select_game(game)
    desk.local.set(_REOPENED, (desk.game.game.id, desk.history.lamport))
    if left is None or is_unplayed(desk) or desk.game.board.revealed is not None:
        return
    since = since if reopened in left.game.members else 0
    meanwhile = [entry for entry in desk.history.counting(left.game.members) if entry.lamport > since]
    if not _sets_clock(meanwhile):
        _note(desk, (entry for entry in filter(_can_stray, meanwhile) if entry.device != desk.device))


def _can_stray(entry: Entry) -> bool:
    """What was moved has been decided."""
    books = isinstance(event_of(entry), strays.Booking | strays.Undoing)
    return books and not entry.stream.startswith(strays.MOVED)


def _is_only_looked_up_from(desk: Desk, member: str) -> bool:
    """Whether the current game is over, and that one is a later game which is really played."""
    other = desk.game_index.find(member)
    if other is None or not (has_ended(desk) and desk.game_index.created_after(other, desk.game.game)):
        return False
    return _sets_clock(desk.history.counting(other.members))


def _sets_clock(entries: Iterable[Entry]) -> bool:
    return any(entry.kind == ev.ClockSet.__name__ for entry in entries)


def _note(desk: Desk, entries: Iterable[Entry]) -> None:
    spans: dict[tuple[str, str], list[int]] = defaultdict(list)
    for entry in entries:
        spans[entry.game, entry.stream].append(entry.seq)
    if spans:
        with desk.writing(strays.JOURNAL) as draft:
            for (member, stream), sequences in spans.items():
                draft.add(
                    EntriesStrayed(game=member, stream=stream, first=min(sequences), last=max(sequences))
                )


def undecided(desk: Desk) -> list[Strays]:
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in _noted(desk):
        groups[entry.game, entry.device].append(entry)
    found = []
    for (member, device), entries in sorted(groups.items()):
        game = desk.game_index.find(member)
        if game and game.id != desk.game.game.id and (bookings := _bookings(desk, entries)):
            found.append(Strays(game, device, bookings))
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
        _ask_to_recount(desk, taken.values(), one.device)
    with desk.writing(strays.JOURNAL) as draft:
        lasts = {(entry.game, entry.stream): entry.seq for booking in one.bookings for entry in booking}
        for (member, stream), last in lasts.items():
            draft.add(StraysSettled(member, stream, last))


def _ask_to_recount(desk: Desk, moved: Iterable[Entry], device: str) -> None:
    """Unless the device that traded has counted since, as it does on first coming into a game."""
    traded = {
        event.colour: entry.lamport for entry in moved if isinstance(event := event_of(entry), ev.TradeBooked)
    }
    for colour, lamport in traded.items():
        opening = holder.opening if (holder := desk.game.gutters[colour].holder) else None
        if opening and (opening.entry.device != device or opening.entry.lamport < lamport):
            request_count(desk, colour)


def _led_games(desk: Desk) -> dict[str, set[str]]:
    """With their masters, the games of this device and of those that it has shared the role with, however long ago."""
    masters: dict[str, set[str]] = defaultdict(set)
    for entry in desk.history.counting(desk.history.games()):
        if entry.kind == ev.MasterTaken.__name__ and (game := desk.game_index.find(entry.game)):
            for member in game.members:
                masters[member].add(entry.device)
    ours, led = {desk.device}, dict[str, set[str]]()
    while found := {game: theirs for game, theirs in masters.items() if theirs & ours and game not in led}:
        led |= found
        ours.update(*found.values())
    return led


def _noted(desk: Desk) -> Iterator[Entry]:
    notes = [body_of(entry) for entry in desk.history.counting([strays.JOURNAL])]
    sequences: dict[tuple[str, str], set[int]] = defaultdict(set)
    settled: dict[tuple[str, str], int] = defaultdict(int)
    for note in notes:
        if isinstance(note, StraysSettled):
            settled[note.game, note.stream] = max(note.last, settled[note.game, note.stream])
    for note in notes:
        if isinstance(note, EntriesStrayed) and (
            held := desk.history.streams.get(key := (note.game, note.stream))
        ):
            sequences[key].update(range(max(note.first, settled[key] + 1), min(note.last, held.head) + 1))
    for key, found in sequences.items():
        yield from (desk.history.streams[key].entries[seq] for seq in found)


def _bookings(desk: Desk, entries: list[Entry]) -> list[list[Entry]]:
    """Without what was undone on the spot. An undo is a booking only if its original has been moved here."""
    events = [(entry, event_of(entry)) for entry in sorted(entries, key=order_of)]
    undone = {strays.undone_by(event) for _, event in events if isinstance(event, strays.Undoing)}
    bookings: list[list[Entry]] = []
    for entry, event in events:
        stands = isinstance(event, strays.Booking) and entry.id not in undone
        if stands and bookings and getattr(event, "same_tap", False):
            bookings[-1].append(entry)
        elif stands or (isinstance(event, strays.Undoing) and _is_moved(desk, strays.undone_by(event))):
            bookings.append([entry])
    return bookings


def _is_moved(desk: Desk, original: str) -> bool:
    game = desk.game.game.id
    return (game, strays.moved_stream(game, original)) in desk.history.streams
