"""Books a simulated game's moves with the commands that a helper's taps use."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import count

import msgspec

from tenochtitlan_desk import __version__
from tenochtitlan_desk.desk import counts, districts, games, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.simulation import moves
from tenochtitlan_desk.simulation.game import SimulatedGame

_START_MS = 1_767_276_000_000
"""2026-01-01 14:00 UTC. A fixed time makes one game's journal the same whenever it is written."""


class Recorder:
    def __init__(self, master: Desk, stands: Mapping[Colour, Desk]) -> None:
        """`master` also records the bases and the building site."""
        self._master, self._stands = master, stands
        self._buildings: dict[tuple[Colour, int], str] = {}

    def book(self, move: moves.Move) -> None:
        match move:
            case moves.Traded(district=district, colour=colour, quote=deal):
                stand = self._stands[colour]
                trading.book_trade(stand, colour, deal.side, deal.stones, district=district, shown=deal)
            case moves.TookSlip():
                districts.issue_slip(self._master, move.district)
            case moves.RanLap():
                districts.pay_row(self._master, move.district)
            case moves.Founded():
                founded = districts.found_building(self._master, move.district, move.colours)
                self._buildings[move.district, move.plot] = founded.id
            case moves.BeganFloor():
                districts.begin_floor(self._master, self._building(move))
            case moves.FinishedFloor():
                districts.finish_floor(self._master, self._building(move))
            case moves.Roofed():
                districts.set_roof(self._master, self._building(move))

    def count_cities(self) -> None:
        """The final count, which finds what the site has recorded."""
        for district in COLOURS:
            plots = self._master.game.site.city(district)
            counts.count_city(self._master, district, [p.building for p in plots if p.building.floors])

    def _building(self, move: moves.SiteMove) -> str:
        if (move.district, move.plot) not in self._buildings:
            raise Refusal("building_unknown")
        return self._buildings[move.district, move.plot]


def journal_of(game: SimulatedGame) -> list[Entry]:
    """A finished game as a practice game. Its ids come from its content, so writing it twice adds nothing."""
    content = blake2b(msgspec.json.encode([__version__, game.rules, game.yard.moves]), digest_size=7)
    numbers, now_ms = count(), 0
    world = World(
        lambda: _START_MS + now_ms, lambda: now_ms, lambda: f"{content.hexdigest()}{next(numbers):02x}"
    )
    with Desk.in_memory(world) as desk:
        games.create_game(desk, game.rules, name="Simulation", practice=True, master=True)
        for colour in COLOURS:
            trading.open_shift(desk, colour, game.rules.start_stock)
        play.start_clock(desk)
        recorder = Recorder(desk, dict.fromkeys(COLOURS, desk))
        for move in game.yard.moves:
            now_ms = int(move.at * 1000)
            recorder.book(move)
        now_ms = game.rules.minutes * 60_000
        play.pause_clock(desk)
        recorder.count_cities()
        return list(desk.store.entries())


def check_no_real_game(desk: Desk) -> None:
    """A simulated game becomes the current one, which must not push a real game aside."""
    if desk.state and not desk.state.game.practice:
        raise Refusal("real_game_in_folder", path=desk.store.path.parent if desk.store.path else "")
