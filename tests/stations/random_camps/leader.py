"""The leader's deeds, and what befalls the laptop."""

import re
import shutil

from tenochtitlan_desk.desk import districts, games, sheets, strays
from tenochtitlan_desk.rules import result
from tenochtitlan_desk.rules.events import TradeVoided
from tenochtitlan_desk.rules.sheet_rows import Sheet, TradeRow
from tests.stations.phones import Phone
from tests.stations.random_camps.helpers import GUTTERS, number, try_tap
from tests.stations.random_camps.ledger import END_MS, SIGNALS, key_of

_LINE = re.compile(r"(\d+)\. (.*)")
_TRADE = re.compile(r"(\w+), (Kauf|Verkauf): (\d+) Steine? für (\d+) Gold")
_NOT_TYPED = ("Endzählung", "Bauplatz", "letzte Schritt", "(Base")


class Leader:
    """`backup` is a copy of the laptop's folder. It is given up as soon as it would lose a deed of the leader's."""

    def __init__(self, camp, ledger, helpers, rules):
        self.camp, self.ledger, self.helpers, self.rules, self.chance = (
            camp,
            ledger,
            helpers,
            rules,
            camp.chance,
        )
        self.backup = None

    @property
    def phones(self):
        return [device for device in self.camp.devices.values() if isinstance(device, Phone)]

    def new_game(self):
        self.backup = None
        self.ledger.begin_game(
            games.create_game(self.camp.desk, master=True, name=f"Tag {len(self.ledger.games)}")
        )
        self.start_clock()

    def start_clock(self):
        """Some games are played without."""
        if self.chance.random() < 0.7:
            self._set_clock(games.start_clock, 0, True)

    def _set_clock(self, command, elapsed_ms, running, *details):
        self.backup = None
        command(self.camp.desk, *details)
        self.ledger.set_clock(self.camp.desk.game.clock.id, self.camp.now_ms, elapsed_ms, running)

    def move_clock(self):
        """To just before a signal, to the end at once, or back."""
        elapsed_ms = self.chance.choice([*(at - 9_000 for at, _ in SIGNALS), END_MS, 600_000])
        running = self.ledger.running or not self.ledger.setting
        self._set_clock(games.adjust_clock, elapsed_ms, running, END_MS - elapsed_ms)

    def pause(self):
        ledger = self.ledger
        if ledger.setting:
            command = games.pause_clock if ledger.running else games.resume_clock
            self._set_clock(command, ledger.elapsed_ms(self.camp.now_ms), not ledger.running)

    def remove(self):
        phone = self.chance.choice(self.phones)
        if self.camp.master.network.state.device(phone.id):
            self.backup, self.ledger.told[phone].waived = None, True
            self.camp.master.network.remove(phone.id)

    def settle(self):
        """Believes the odd counts."""
        desk, self.backup = self.camp.desk, None
        for doubt in result.count_doubts(desk.game):
            games.note_finding(desk, doubt.key)

    def answer(self):
        """About bookings in another game, on the laptop's own screen. The leader knows when they were made."""
        laptop, ledger = self.camp.laptop, self.ledger
        while self.rules.is_asked():
            self.backup, asked = None, strays.undecided(self.camp.desk)[0]
            here = sum(ledger.played[key_of(entries[0])] == ledger.game for entries in asked.bookings)
            laptop.shell.open("findings")
            laptop.shell.act(
                lambda asked=asked: laptop.shell.page.mend(f"entries_in_other_game/{asked.subject}", "decide")
            )
            assert number(laptop.text("dialogText"), "Buchung") == len(asked.bookings)
            if here in (0, len(asked.bookings)):
                laptop.choose("Alle" if here else "Dort lassen")
            else:
                laptop.choose("Nur die letzten")
                laptop.type(here)
            laptop.shell.go_home()

    def type_list(self):
        """The last resort, for a phone of this game that the master has not heard for a while."""
        phone, ledger, desk = self.chance.choice(self.phones), self.ledger, self.camp.desk
        told = ledger.told[phone]
        if (
            phone.fault
            or not told.answer
            or any(e.game != ledger.game for e in told.entries[-30:] if e.kind != "NoteArrived")
        ):
            return
        phone.online = False
        self.helpers.orient(phone)
        self.camp.wait()
        if (
            told.answer["game"] != ledger.game
            or not try_tap(phone, "linkChip")
            or not phone.can_tap("handOver")
        ):
            return
        lines = [
            _LINE.fullmatch(phone.text(name))
            for name in phone.controls()
            if re.fullmatch(r"waiting\d+", name)
        ]
        if not all(lines) or any(word in line[2] for line in lines for word in _NOT_TYPED):
            return
        after = self.camp.master.phones.register.last_line(phone.id)
        missing = [(int(line[1]), line[2]) for line in lines if int(line[1]) > after]
        owed = [b for b in ledger.bookings if b.device is phone and not self.rules.has_arrived(b.entry)]
        lost = any(b.entry.seq <= told.answer["heads"].get(b.entry.stream, 0) and not b.typed for b in owed)
        if not missing or lost:
            return
        self.backup = None
        self._enter(desk, phone, dict(missing))
        phone.tap("handOver")
        if len(missing) == len(lines):
            phone.tap("option0")
        else:
            phone.tap("option1")
            phone.type(missing[0][0])
        for booking in ledger.bookings:
            booking.typed |= booking in owed or (booking.device is phone and booking.undone_by is not None)
        ledger.fresh_entries(phone)
        told.handed_over = told.entries[-1].lamport

    def _enter(self, desk, phone, lines):
        undone = [
            int(found[1])
            for text in lines.values()
            if (found := re.match(r"Zurückgenommen: Nr. (\d+)", text))
        ]
        rows = []
        for place, text in lines.items():
            if place in undone:
                continue
            if trade := _TRADE.fullmatch(text):
                side = "buy" if trade[2] == "Kauf" else "sell"
                rows.append(
                    TradeRow(
                        place,
                        GUTTERS[trade[1]],
                        side,
                        int(trade[3]),
                        int(trade[4]),
                        note=f"{phone.name}{place}",
                    )
                )
            elif paid := re.fullmatch(r"Base (\w+): (\d+) volle Zeilen?", text):
                for _ in range(int(paid[2])):
                    districts.pay_row(desk, GUTTERS[paid[1]], late=True)
        for entry in desk.history.counting([self.ledger.game]):
            if entry.device == phone.id and entry.lamport in undone and entry.kind == "TradeBooked":
                trade = next(t for g in desk.game.gutters.values() if (t := g.find_trade(entry.id)))
                desk.write(TradeVoided(trade.event.colour, trade.event.shift, trade.id))
        if rows:
            sheets.book(desk, Sheet(name=phone.name, trades=tuple(rows)), choice="both")

    def restart(self):
        """And takes a copy of the folder while the program is closed."""
        camp = self.camp
        self.backup = camp.folder / f"backup{camp.now_ms}"
        camp.restart_master(lambda: shutil.copytree(camp.laptop.folder, self.backup))

    def restore(self):
        def put_back():
            shutil.rmtree(self.camp.laptop.folder)
            shutil.copytree(self.backup, self.camp.laptop.folder)

        if self.backup:
            self.camp.restart_master(put_back)
            for told in self.ledger.told.values():
                told.called_ms = self.camp.now_ms
            if self.chance.random() < 0.4:
                self.new_game()

    def replace_laptop(self):
        """The tablet, which has everything, takes over at the same address."""
        camp = self.camp
        for tablet in camp.tablets:
            tablet.online, tablet.fault = True, ""
            self.helpers.orient(tablet)
            camp.wait(2_500)
            self.helpers.orient(tablet)
            if tablet.desk.game.game.id == self.ledger.game and not self.ledger.told[tablet].jumped:
                self.backup = None
                camp.laptop.close()
                camp.laptop = camp.devices.pop(tablet.name)
                camp.lead()
