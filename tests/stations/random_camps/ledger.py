"""What really happened on the yard, and what each device has been told. It asks the product for nothing but ids."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tenochtitlan_desk.rules.entry import Entry
from tests.stations.random_camps.gutters import WatchedGutter
from tests.support.ledger import Ledger

MINUTE_MS = 60_000
SIGNALS = ((80 * MINUTE_MS, "Muschelhorn!"), (87 * MINUTE_MS, "Baustopp!"), (90 * MINUTE_MS, "Schluss!"))
END_MS = SIGNALS[-1][0]


@dataclass(eq=False)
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
    """A row of a typed list stands in for it until it arrives."""
    decided: bool = False
    """The leader has knowingly left it in another game."""
    lost: bool = False
    """Only a phone or a laptop that is gone had it."""
    city: Counter | None = None
    """Of a final count: what it says."""
    played_ms: int | None = None
    """Of a final count: how long the game had been played, if its device knew the clock."""
    judged: bool = False
    """The leader has decided about this count without looking at the city."""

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
    delivered: dict = field(default_factory=dict)
    """How far any master has ever said that it holds each stream."""
    removed: bool = False
    forgetful: bool = False
    jumped: bool = False
    signal: tuple = ("", 0)
    heard: tuple = ()
    """The seat for which it last heard the master, and the version that the master's journal had then."""
    drafts: set = field(default_factory=set)


class CampLedger(Ledger):
    """Beside the gutters it has the games, the cities, the clock and every booking that a screen confirmed."""

    def __init__(self, trace):
        super().__init__(gutter=WatchedGutter)
        self.trace = trace
        self.bookings, self.games, self.told = [], [], defaultdict(Told)
        self.played = {}
        """By `key_of`, the game that was being played when the entry was written."""
        self.muddled = set()
        """The games and places whose totals the ledger cannot follow."""
        self.on_paper = defaultdict(list)
        """By game and colour, the gold of the trades that were made on paper and have been typed in."""
        self.fetching = False
        """While a fresh laptop is getting the game from the phones, it is in whichever has come so far."""
        self.declared = {}
        """By game, the standings that the leader declared last."""
        self.lost_results = set()
        """The games whose declaration went with a laptop. The tablet may bring it back."""
        self._cities = defaultdict(Counter)

    def play(self, game, rules):
        """The leader has made this the game in play. That moves no brick."""
        for booking in self.bookings:
            booking.decided |= booking.game != booking.entry.game
        self.games += [game] * (game not in self.games)
        self.game, self.rules = game, rules
        self.ousted, self._took_over = set(), {}
        self.setting, self._elapsed_ms, self._since_ms, self._played_ms = None, 0, None, 0
        for count in self.counts():
            count.played_ms = None
        for gutter in self.gutters.values():
            gutter.disturb("a change of game")

    def city(self, district):
        """The buildings that really stand, by the names of their cells, such as `house3roof`."""
        return self._cities[self.game, district]

    def points(self, city):
        total = 0
        for cell, times in city.items():
            kind, floors, roof = re.fullmatch(r"([a-z]+)(\d)(roof)?", cell).groups()
            each, bonus = (getattr(self.rules, f"{kind}_{what}") for what in ("points", "roof_bonus"))
            total += times * ((2 * int(floors) - 1) * each + (int(floors) * bonus if roof else 0))
        return total

    def counts(self, district=None):
        """The final counts that helpers have handed in during the game in play."""
        counts = (one for one in self.bookings if one.city is not None and one.game == self.game)
        return [count for count in counts if district in (None, count.place)]

    def set_clock(self, setting, now_ms, elapsed_ms, running):
        self._played_ms = self.played_ms(now_ms)
        self.setting, self._elapsed_ms, self._since_ms = setting, elapsed_ms, now_ms if running else None

    @property
    def running(self):
        return self._since_ms is not None

    def elapsed_ms(self, now_ms):
        return self._elapsed_ms + (now_ms - self._since_ms if self.running else 0)

    def played_ms(self, now_ms):
        """How long the children have really played, however the clock was moved."""
        return self._played_ms + max(min(self.elapsed_ms(now_ms), END_MS) - self._elapsed_ms, 0)

    def signals(self, now_ms):
        """How many have surely come."""
        return sum(self.elapsed_ms(now_ms) - 3_000 * self.running >= at for at, _ in SIGNALS)

    def fresh_entries(self, device):
        told, entries = self.told[device], device.entries()
        fresh = [entry for entry in entries if key_of(entry) not in self.played]
        told.entries = entries
        for entry in fresh:
            self.trace(
                f"    {device.name} wrote {entry.kind} in game {self._number(entry.game)}: {entry.body}"
            )
        self.played |= dict.fromkeys(map(key_of, fresh), self.game)
        return fresh

    def _number(self, game):
        return self.games.index(game) if game in self.games else "?"

    def note_typed(self, phone, colour, lines, sheet):
        """`lines` are the numbers on the phone's list, which are its entries' counters."""
        for booking in self.bookings:
            booking.typed |= booking.device is phone and booking.entry.lamport in lines
        for move in self.gutters[colour].moves:
            if move.device is phone and move.entry.lamport in lines:
                move.typed = sheet
        self.gutters[colour].disturb("a typed list")

    def note_takeover(self, device, colour, count, replaces):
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
