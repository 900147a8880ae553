"""What people and bad luck do to the devices. Each method named in `DEEDS` takes a device that is on."""

from collections import Counter

from msgspec.structs import replace

from tenochtitlan_desk.desk import districts, games, play, sheets, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.rules.entry import HIGHEST_COUNTER, Entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow
from tests.faults import oddities
from tests.faults.phone import TradingPhone
from tests.support.camp.program import DISK_FAULTS, PowerCut
from tests.support.ledger import Deal, Gutter, price

MOST_DEVICES = 6
YEAR_MS = 365 * 86_400_000
DEEDS = {
    "serve": 50,
    "trade_as_second_tablet": 3,
    "take_over": 4,
    "void": 7,
    "build": 4,
    "trade_on_the_phone": 8,
    "call_by_phone": 8,
    "connect": 14,
    "cut_link": 3,
    "crash": 2,
    "spoil_disk": 4,
    "jump_clock": 2,
    "set_game_clock": 2,
    "clone": 1,
    "begin_alone": 1,
    "join_or_follow": 2,
    "become_master": 1,
    "write_stick": 1,
    "merge_stick": 2,
    "import_sheet": 2,
    "receive_oddity": 1,
    "receive_odd_envelope": 1,
    "receive_stray_sale": 0.3,
}


class Deeds:
    def __init__(self, camp, stick):
        self.camp, self.air, self.chance = camp, camp.air, camp.chance
        self.stick, self.stick_written, self.papers = stick, False, []
        self.happened, self._stalled = Counter(), set()
        self._drop, self._double, self._delay = (self.chance.choice((0, 0.05, 0.3)) for _ in range(3))
        self.air.delays = self._delays
        self.ledger = {
            colour: Gutter() for colour in ("blue", "yellow", "green")[: self.chance.randint(1, 3)]
        }
        self.phone = TradingPhone(camp, self.happened)
        self.game, self.devices = camp.desk.game.game.id, self.air.programs
        for _ in range(self.chance.randint(2, 3)):
            self.air.link(camp.program("stand"), camp.laptop)
        self.phone.call(camp.laptop)

    def _delays(self, end, frame):
        if end // 2 in self._stalled or self._befalls("frame dropped", self._drop):
            return []
        copies = range(1 + self._befalls("frame doubled", self._double))
        longest = (6000 if self._befalls("frame delayed", self._delay) else 1 for _ in copies)
        return [self.chance.randrange(millis) + 2 for millis in longest]

    def _befalls(self, what, share):
        if hit := bool(share) and self.chance.random() < share:
            self.happened[what] += 1
        return hit

    def calm(self):
        self._drop = self._double = self._delay = 0
        self._stalled.clear()

    def attempt(self, device, deed, command, *arguments, **options):
        """(confirmed, stored): what the screen said, and the entries that reached the disk in any case."""
        before, confirmed = len(device.disk.rows), False
        try:
            confirmed = command(device.desk, *arguments, **options) or True
            self.happened[deed] += 1
        except Refusal:
            pass
        except PowerCut:
            device.crash()
        stored = device.disk.rows[before:]
        device.run()
        return confirmed, stored

    def any_colour(self):
        return self.chance.choice(list(self.ledger))

    def serve(self, spare):
        colour = self.any_colour()
        server = self.ledger[colour].server
        if server and server.alive and trading.serving_shift(server.desk, colour):
            self.trade(server, colour, "trade")
        else:
            self.count(server if server and server.alive else spare, colour)

    def trade_as_second_tablet(self, device):
        colour = self.any_colour()
        if device is not self.ledger[colour].server and device.desk.state:
            self.trade(device, colour, "trade on a second tablet")

    def trade(self, device, colour, deed):
        if (shift := trading.serving_shift(device.desk, colour)) is None:
            return
        exchange, shown, stones = self.ledger[colour], shift.stock, self.chance.randint(1, 12)
        side = self.chance.choice(("buy", "sell")) if stones <= min(shown, exchange.stones) else "sell"
        confirmed, stored = self.attempt(device, deed, trading.book_trade, colour, side, stones, late=True)
        if confirmed or stored:
            exchange.trade((confirmed or stored[0]).id, device, side, stones, shown)

    def trade_on_the_phone(self, _):
        self.phone.trade()

    def call_by_phone(self, _):
        if masters := [device for device in self.devices if device.app.profile.role == "master"]:
            self.phone.call(self.chance.choice(masters), answered=self.chance.random() < 0.7)

    def take_over(self, device):
        self.count(device, self.any_colour())

    def count(self, device, colour):
        exchange = self.ledger[colour]
        deed = "takeover" if exchange.server not in (None, device) else "count"
        confirmed, stored = self.attempt(device, deed, trading.open_shift, colour, exchange.stones)
        if confirmed or stored:
            exchange.count(device)
            exchange.muddled = device.holds_more_than_reported  # It goes on in its earlier shift.

    def void(self, device):
        colour = self.any_colour()
        known = device.desk.game.gutters[colour].trades() if device.desk.state else []
        if trades := [trade for trade in known if not trade.event.sheet]:
            name = self.chance.choice(trades[-3:]).id
            if any(self.attempt(device, "void", trading.void_trade, colour, name)):
                self.ledger[colour].void(name)

    def build(self, device):
        plots = list(device.desk.game.site.plots) if device.desk.state else []
        if plots and self.chance.random() < 0.8:
            step = self.chance.choice((districts.finish_floor, districts.begin_floor, districts.set_roof))
            self.attempt(device, "building step", step, self.chance.choice(plots), late=True)
        else:
            self.attempt(
                device, "building step", districts.found_building, "blue", ("blue", "green"), late=True
            )

    def connect(self, device):
        """Mostly to a master, as on the yard."""
        others = [d for d in self.devices if d.alive and d is not device and not self.air.linked(d, device)]
        masters = [other for other in others if "master" in (other.app.profile.role, device.app.profile.role)]
        if choice := masters if self.chance.random() < 0.9 else others:
            self.air.link(device, self.chance.choice(choice))

    def cut_link(self, _):
        if self.air.ends:
            end = self.chance.choice(list(self.air.ends))
            if self.chance.random() < 0.5:
                self.air.close(end)
            else:
                self._stalled.add(end // 2)
            self.happened["link cut"] += 1

    def crash(self, device):
        device.crash()
        self.happened["crash"] += 1

    def spoil_disk(self, device):
        device.next_fault = self.chance.choice(DISK_FAULTS)

    def jump_clock(self, device):
        device.jump(self.chance.choice((-1, 1)) * self.chance.choice((3_600_000, 20 * YEAR_MS)))
        self.happened["clock jump"] += 1

    def set_game_clock(self, device):
        self.attempt(device, "game clock set", play.adjust_clock, self.chance.randrange(5_400_000))

    def clone(self, device):
        if len(self.devices) < MOST_DEVICES:
            self.camp.program("clone", device.disk.copy())
            self.happened["clone"] += 1

    def begin_alone(self, _):
        if len(self.devices) < MOST_DEVICES:
            stand = self.camp.program("alone")
            self.attempt(stand, "game begun alone", games.create_game)
            self.count(stand, self.any_colour())

    def join_or_follow(self, device):
        if device.app.profile.role == "master":
            self.attempt(device, "join", games.join_game, self.chance.choice(device.desk.game_index.games).id)
        else:
            device.run(device.replication.game_selection.accept)

    def become_master(self, device):
        if device.desk.state and self.attempt(device, "master taken", games.take_master)[0]:
            device.run(lambda: device.app.change_profile(role="master"))

    def write_stick(self, device):
        files.write(self.stick, snapshot(device.desk))
        self.stick_written = True

    def merge_stick(self, device):
        if self.stick_written:
            self.attempt(device, "file merge", lambda desk: Arrival(desk, [files.read(self.stick)]).merge())

    def import_sheet(self, device):
        """A sale written on paper, named by its note. The sheet may be imported again on any device."""
        if not device.desk.state:
            return
        if self.papers and self.chance.random() < 0.5:
            row = self.chance.choice(self.papers)
        else:
            colour, stones = self.any_colour(), self.chance.randint(1, 12)
            gold = price("sell", self.ledger[colour].stones, stones)
            row = TradeRow(2, colour, "sell", stones, gold, note=f"paper {len(self.papers)}")
        exchange = self.ledger[row.colour]
        if self.attempt(device, "sheet import", sheets.book, Sheet("sheet.csv", (row,)))[1]:
            exchange.muddled = True  # It may continue another shift than the one that holds the gutter.
            if row not in self.papers:
                self.papers.append(row)
                exchange.trade(row.note, None, "sell", row.stones, exchange.stones)

    def receive_oddity(self, device):
        """An entry from a newer version. Two of them may claim one id, and one may lie behind a gap."""
        odd = Entry(self.game, "odd", self.chance.choice((1, 1, 2)), 1, "odd", 0, None, "Unheard", 2, "{}")
        odd = replace(odd, wall_ms=self.air.now_ms)
        self.attempt(device, "unknown entry", lambda desk: desk.merge([odd]))

    def receive_odd_envelope(self, device):
        """An odd counter, time and id, in this game or in another."""
        colour = self.any_colour()
        holder = device.desk.state and device.desk.game.gutters[colour].holder
        event = oddities.harmless_event(self.chance, colour, holder.id if holder else "nowhere")
        odd = oddities.with_odd_envelope(self.chance, self.chance.choice((self.game, "another")), event)
        self.attempt(device, "odd counter or time", lambda desk: desk.merge([odd]))

    def receive_stray_sale(self, device):
        """Its gold counts, unless its counter is absurd. Its stone belongs to no count, so the stock stays."""
        colour = self.any_colour()
        odd = oddities.with_odd_envelope(self.chance, self.game, oddities.stray_sale(self.chance, colour))
        if self.attempt(device, "odd shift id", lambda desk: desk.merge([odd]))[1]:
            if odd.lamport > HIGHEST_COUNTER:
                return
            exchange = self.ledger[colour]
            exchange.deals[odd.id] = Deal("sell", 1, 7, after_count=-1)
            exchange.muddled |= not exchange.counts
