"""What really happened on the yard, and what each device has been told. It asks the product for nothing but ids."""

from collections import defaultdict
from dataclasses import dataclass, field

from tenochtitlan_desk.rules.entry import Entry

MINUTE_MS = 60_000
SIGNALS = ((80 * MINUTE_MS, "Muschelhorn!"), (87 * MINUTE_MS, "Baustopp!"), (90 * MINUTE_MS, "Schluss!"))
END_MS = SIGNALS[-1][0]


@dataclass
class Booking:
    """A trade, row, building or final count that a screen confirmed while `game` was being played.

    `place` is the gutter or district. `worth` is the gold that came into the till, or the points.
    """

    device: object
    game: str
    entry: Entry
    place: str
    worth: int = 0
    stones: int = 0
    undone_by: Entry | None = None
    typed: bool = False
    moved: bool = False
    """A count that came from another district, and so replaced none."""
    decided: bool = False
    """The leader has knowingly left it in another game."""

    @property
    def key(self):
        return key_of(self.entry)


def key_of(entry):
    """It outlasts being moved to another game."""
    return entry.device, entry.lamport, entry.kind


@dataclass
class Told:
    """Of one device. `answer` is the last that reached it; None after it may have forgotten that."""

    entries: list = field(default_factory=list)
    answer: dict | None = None
    called_ms: int = 0
    removed: bool = False
    forgetful: bool = False
    jumped: bool = False
    handed_over: int = 0
    signal: tuple = ("", 0)
    waived: bool = False
    drafts: set = field(default_factory=set)


class Ledger:
    def __init__(self):
        self.bookings, self.games, self.told = [], [], defaultdict(Told)
        self.played = {}
        """By `key_of`, the game that was being played when the entry was written."""
        self.muddled = set()
        """The games and places whose totals the ledger cannot follow."""

    def begin_game(self, game):
        for booking in self.bookings:
            booking.decided |= booking.game != booking.entry.game
        self.games.append(game)
        self.stock = defaultdict(lambda: 38)
        self.at_gutter, self.ousted, self._took_over = {}, set(), {}
        self.cities = {}
        """By district, the last count that anybody saved or chose; None if it is known to have none."""
        self.setting, self._elapsed_ms, self._since_ms = None, 0, None

    @property
    def game(self):
        return self.games[-1]

    def set_clock(self, setting, now_ms, elapsed_ms, running):
        self.setting, self._elapsed_ms, self._since_ms = setting, elapsed_ms, now_ms if running else None

    @property
    def running(self):
        return self._since_ms is not None

    def elapsed_ms(self, now_ms):
        return self._elapsed_ms + (now_ms - self._since_ms if self.running else 0)

    def signals(self, now_ms):
        """How many have surely come."""
        return sum(self.elapsed_ms(now_ms) - 3_000 * self.running >= at for at, _ in SIGNALS)

    def fresh_entries(self, device):
        told, entries = self.told[device], device.entries()
        fresh = [entry for entry in entries if key_of(entry) not in self.played]
        told.entries = entries
        self.played |= dict.fromkeys(map(key_of, fresh), self.game)
        return fresh

    def note_count(self, device, colour, count, replaces):
        """A takeover ousts the devices that it names, but for one that has taken the gutter back unknown to it."""
        for other, told in self.told.items():
            for named in (entry for entry in told.entries if entry.id in replaces and other is not device):
                self._took_over[device, colour] = count.lamport
                self.ousted.discard((device, colour))
                if named.lamport >= self._took_over.get((other, colour), 0):
                    self.ousted.add((other, colour))

    def book(self, device, entry, place, worth=0, stones=0):
        self.bookings.append(Booking(device, self.game, entry, place, worth, stones))
        return self.bookings[-1]
