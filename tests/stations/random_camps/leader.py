"""The leader's deeds, and what befalls the laptop."""

import re
import shutil

from tenochtitlan_desk.desk import games, sheets, strays
from tenochtitlan_desk.rules import result
from tenochtitlan_desk.rules.sheet_rows import Sheet, TradeRow, TypedList
from tenochtitlan_desk.screens.rescue.sheets import waiting_lists
from tests.stations.phones import Phone
from tests.stations.random_camps.helpers import GUTTERS, number, try_tap
from tests.stations.random_camps.ledger import END_MS, SIGNALS, key_of

_LINE = re.compile(r"(\d+)\. (.*)")
_TRADE = re.compile(r"(\w+), (Kauf|Verkauf): (\d+) Steine? für (\d+) Gold")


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
            or told.removed
            or not told.answer
            or any(e.game != ledger.game for e in told.entries[-30:] if e.kind != "NoteArrived")
        ):
            return
        phone.online = False
        self.helpers.orient(phone)
        self.camp.wait()
        if told.answer["game"] != ledger.game or not try_tap(phone, "linkChip"):
            return
        lines = [
            _LINE.fullmatch(phone.text(name))
            for name in phone.controls()
            if re.fullmatch(r"waiting\d+", name)
        ]
        if not all(lines):
            return
        for colour in GUTTERS.values():
            after = waiting_lists(self.camp.master, colour).get(phone.id)
            rows = [
                TradeRow(0, colour, "buy" if trade[2] == "Kauf" else "sell", int(trade[3]), int(trade[4]))
                for line in lines
                if after is not None and int(line[1]) > after
                if (trade := _TRADE.fullmatch(line[2])) and GUTTERS[trade[1]] == colour
            ]
            if rows:
                self.backup = None
                of_list = TypedList(phone.id, after, int(lines[-1][1]))
                sheets.book(desk, Sheet(phone.name, tuple(rows), of_list=of_list), choice="both")
        phone.online = True
        self.camp.wait(4_000)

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
