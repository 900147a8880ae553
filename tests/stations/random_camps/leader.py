"""The leader's deeds, and what befalls the laptop."""

import re
import shutil

from tenochtitlan_desk.desk import counts, games, play, sheets, show, trading
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow, TypedList
from tenochtitlan_desk.screens.sheets.sheets import waiting_lists
from tests.stations.random_camps.ending import Ending
from tests.stations.random_camps.helpers import GUTTERS, gutters, try_tap
from tests.stations.random_camps.ledger import END_MS, SIGNALS
from tests.stations.random_camps.taps import Taps
from tests.support.camp.camp import FIRST_HOST
from tests.support.camp.phones import Phone
from tests.support.camp.tablets import Tablet
from tests.support.ledger import COLOURS, price

NETWORK_CHECK = "network check"
"""The tab of a phone that has scanned the check's code."""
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
        self.backup, self._paper = None, []
        self.taps = Taps(camp, ledger, rules)
        self.taps.on_decision = lambda: setattr(self, "backup", None)
        self.ending = Ending(camp, ledger, rules, self.taps)

    @property
    def phones(self):
        return [device for device in self.camp.devices.values() if isinstance(device, Phone)]

    def wander(self):
        self.taps.wander(self.chance.randint(4, 12))

    def end_the_game(self):
        self.ending.reach_the_certificates()

    def _go(self, *names):
        """From the menu, as far as the keys are there. True if all were."""
        self.taps.window.look_again()
        self.ending.go_home()
        for name in ("pauseLeave", "menu", *names):
            if self.taps.window.can_tap(name):
                self.taps.tap(name)
            elif name != "pauseLeave":
                return False
        return True

    def begin_by_mistake(self):
        """A new game, while the children go on with the old one."""
        if self._go("go_games", "newGame", "create"):
            if self.taps.window.shell.dialog:
                self.taps.tap("option0")
            self.start_clock()

    def go_back(self):
        self._go("go_games", "open1", "resumeGame", "option0")

    def check_network(self):
        """With a phone that has a post. What it books in the check, in reach or not, belongs to no game."""
        camp, phone = self.camp, self.chance.choice(self.phones)
        usable = self.helpers.reach(phone) and self.helpers.orient(phone) and self.rules.is_up_to_date(phone)
        if not (usable and camp.host == FIRST_HOST and self._go("go_stations", "checkNetwork", "beginCheck")):
            return
        seat, title = phone.seat, phone.text("title")
        phone.scan(camp.laptop.shell.page.view().code.text, NETWORK_CHECK)
        phone.tap("enter", "confirm", "buy1", "confirm")
        phone.online = self.chance.random() < 0.5
        phone.tap("sell2", "confirm")
        self.ending.go_home()
        phone.online = True
        camp.wait(4_000)
        has_one_title = len(phone.urls) == 2 and not seat.others
        assert not has_one_title or phone.text("title") == title, "7 looking: the check has moved a phone"
        phone.close_tab()
        phone.show(seat)
        self.rules.checked["network check"] += 1

    def new_game(self):
        """The next day's, for which the gutters are filled anew."""
        desk, ledger, self.backup = self.camp.desk, self.ledger, None
        ledger.play(games.create_game(desk, master=True, name=f"Tag {len(ledger.games)}"), desk.game.rules)
        self._paper.clear()
        for gutter in ledger.gutters.values():
            gutter.move(38 - gutter.stones)
        self.start_clock()

    def finish_yesterday(self):
        """Before any device has joined: a game that was played to its end."""
        desk = self.camp.desk
        play.start_clock(desk, END_MS)
        for houses, district in enumerate(COLOURS, 1):
            counts.count_city(desk, district, [Building("house", 1)] * houses)
            self.ledger.city(district)["house1"] = houses
        show.begin_ceremony(desk)
        self.ledger.declared[self.ledger.game] = dict(desk.game.standings)
        self.ledger.play(games.create_game(desk, master=True, name="Tag 1"), desk.game.rules)

    def go_on_paper(self):
        """A helper trades by the mat's prices, and mostly calls the level out afterwards."""
        colour = self.chance.choice(COLOURS[:2])
        gutter = self.ledger.gutters[colour]
        for _ in range(self.chance.randint(1, 2)):
            stock, stones = gutter.stones, self.chance.randint(1, 8)
            buys = stock >= stones and self.chance.random() < 0.6
            place, side = len(self._paper) + 1, "buy" if buys else "sell"
            gold = price(side, stock, stones)
            row = TradeRow(place, colour, side, stones, gold, note=f"paper{self.camp.now_ms}")
            self._paper.append((self.ledger.game, row, gutter.move(-stones if buys else stones)))
        if self.chance.random() < 0.7:
            self.backup = None
            gutter.call_out(trading.call_level(self.camp.desk, colour, gutter.stones) or self._last_written())

    def type_sheet(self):
        """What was traded on paper in this game."""
        ledger = self.ledger
        if not (paper := [one for one in self._paper if one[0] == ledger.game]):
            return
        self.backup, self._paper = None, [one for one in self._paper if one not in paper]
        sheet = Sheet(name=f"Bogen {self.camp.now_ms}", trades=tuple(row for _, row, _ in paper))
        sheets.book(self.camp.desk, sheet, choice="both")
        for _, row, move in paper:
            move.typed = self._last_written()
            ledger.gutters[row.colour].disturb("a typed sheet")
            ledger.on_paper[ledger.game, row.colour].append(row.gold if row.action == "buy" else -row.gold)

    def _last_written(self):
        return [entry for entry in self.camp.laptop.entries() if entry.game == self.ledger.game][-1]

    def start_clock(self):
        """Some games are played without."""
        if self.chance.random() < 0.7 and not self.ledger.setting:
            self._set_clock(play.start_clock, 0, True)

    def _set_clock(self, command, elapsed_ms, running, *details):
        self.backup = None
        command(self.camp.desk, *details)
        self.ledger.set_clock(self.camp.desk.game.clock.id, self.camp.now_ms, elapsed_ms, running)

    def move_clock(self):
        """To just before a signal, to the end at once, or back."""
        elapsed_ms = self.chance.choice([*(at - 9_000 for at, _ in SIGNALS), END_MS, 600_000])
        running = self.ledger.running or not self.ledger.setting
        self._set_clock(play.adjust_clock, elapsed_ms, running, END_MS - elapsed_ms)

    def pause(self):
        ledger = self.ledger
        if ledger.setting:
            command = play.pause_clock if ledger.running else play.resume_clock
            self._set_clock(command, ledger.elapsed_ms(self.camp.now_ms), not ledger.running)

    def remove(self):
        phone = self.chance.choice(self.phones)
        if self.camp.master.sync.state.device(phone.id) and self.camp.host == FIRST_HOST:
            self.backup = None
            self.camp.master.sync.remove(phone.id)
            for colour in {colour for seat in phone.urls for colour in gutters(seat)} & {*COLOURS}:
                self.ledger.gutters[colour].disturb("a removal")

    def answer(self):
        """About bookings in another game."""
        while self.rules.is_asked():
            self._mend("entries_in_other_game_decide")
            self.ending.answer_about_strays()

    def fetch_from_phones(self):
        """If a phone holds bookings in a game that went with the old laptop, by the finding's own key."""
        camp, window = self.camp, self.taps.window
        rejections = camp.master.phones.register.rejections
        if holders := [one for one in self.phones if rejections.get(one.id) == "phone_entry_other_game"]:
            self._mend("game_on_phones_fetch")
            for phone in holders:
                self.helpers.rescue(phone)
            camp.wait(4_000)
            window.look_again()
            self.taps.tap("done")
            camp.wait(4_000)
            assert camp.desk.game.game.id == self.ledger.game, "7 looking: a late phone has changed the game"

    def _mend(self, key):
        window = self.taps.window
        window.shell.go_home()
        window.shell.open("findings")
        window.look_again()
        if window.can_tap("pauseLeave"):
            self.taps.tap("pauseLeave")
        self.taps.tap(key)

    def type_list(self):
        """The last resort, for a stand's phone that the master has not heard for a while. Some never return."""
        ledger, camp = self.ledger, self.camp
        removed_holding = [
            b.device for b in ledger.bookings if b.stones and not self.rules.has_arrived(b.entry)
        ]
        phone = self.chance.choice([one for one in self.phones if one in removed_holding] or self.phones)
        told = ledger.told[phone]
        elsewhere = any(e.game != ledger.game for e in told.entries[-30:] if e.kind != "NoteArrived")
        if phone not in removed_holding or phone.fault or told.removed or not told.answer or elsewhere:
            return
        phone.online = False
        self.helpers.orient(phone)
        camp.wait(10_000)
        if told.answer["game"] != ledger.game or not try_tap(phone, "linkChip"):
            return
        texts = (phone.text(name) for name in phone.controls() if re.fullmatch(r"waiting\d+", name))
        lines = {int(line[1]): line[2] for line in map(_LINE.fullmatch, texts) if line}
        for colour in COLOURS:
            self._type_lines(phone, colour, lines)
        if self.chance.random() < 0.3 and len(self.phones) > 3:
            self._lose_phone(phone)

    def _type_lines(self, phone, colour, lines):
        after = waiting_lists(self.camp.master, colour).get(phone.id)
        trades = {
            n: TradeRow(0, colour, "buy" if trade[2] == "Kauf" else "sell", int(trade[3]), int(trade[4]))
            for n, text in lines.items()
            if after is not None
            and n > after
            and (trade := _TRADE.fullmatch(text))
            and GUTTERS[trade[1]] == colour
        }
        if trades:
            # A rejected list begins at a gap, so the screen too goes by the last line that is here.
            arrived = (one.lamport for one in phone.entries() if self.rules.has_arrived(one))
            after = after or max((line for line in arrived if line < min(trades)), default=0)
            self.backup, of_list = None, TypedList(phone.id, after, max(lines))
            sheets.book(
                self.camp.desk, Sheet(phone.name, (*trades.values(),), of_list=of_list), choice="both"
            )
            self.rules.checked["typed list"] += 1
            self.ledger.note_typed(phone, colour, trades, self._last_written())

    def _lose_phone(self, phone):
        """What it held and nobody typed is gone."""
        ledger, has_arrived = self.ledger, self.rules.has_arrived
        phone.smash()
        del self.camp.devices[phone.name]
        for booking in ledger.bookings:
            if booking.device is phone and not all(
                map(has_arrived, filter(None, (booking.entry, booking.undone_by)))
            ):
                booking.lost = True
                if not booking.typed or booking.undone_by:
                    ledger.muddled.add((booking.game, booking.place))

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
                camp.lead(camp.host)

    def lose_laptop(self):
        """A fresh one, at the same address or another, gets the game from the phones that can be reached."""
        camp, ledger = self.camp, self.ledger
        there = [phone for phone in self.phones if self.helpers.reach(phone) and not phone.asleep]
        if camp.laptop.name.startswith("second") or not any(map(self.rules.is_up_to_date, there)):
            return
        self.backup, elapsed_ms = None, ledger.elapsed_ms(camp.now_ms)
        self._forget_what_only_the_laptop_had()
        camp.laptop.close()
        camp.laptop = Tablet(camp, f"second{camp.now_ms}")
        camp.laptop.shell.last_folder = camp.folder / "home"
        camp.laptop.app.phones.begin_fetch(FIRST_HOST)
        camp.lead(self.chance.choice((FIRST_HOST, "10.0.0.2")))
        ledger.fetching = True
        for phone in self.chance.sample(there, len(there)):
            self.helpers.rescue(phone)
        ledger.fetching = False
        assert camp.desk.game.game.id == ledger.game, "1 once: the phones bring another game"
        reading = camp.desk.clock.reading()
        off_ms = abs(min(reading.elapsed_ms if reading else 0, END_MS) - min(elapsed_ms, END_MS))
        may_be_off = any(ledger.told[phone].jumped for phone in there) and not (reading and reading.confirmed)
        assert off_ms < 5_000 or may_be_off, "5 signals: the phones bring another time"
        camp.master.phones.end_fetch()
        camp.laptop.shell.go_home()
        self.taps.read_clock()
        for tablet in camp.tablets:
            tablet.fault = ""
            camp.pair(tablet)
        self.rules.checked["lost laptop"] += 1

    def _forget_what_only_the_laptop_had(self):
        """Unless the tablet has it, which the ledger does not follow."""
        ledger = self.ledger
        for booking in ledger.bookings:
            booking.lost |= booking.entry.game != ledger.game or booking.device is self.camp.laptop
            booking.decided |= booking.lost or booking.game != ledger.game
            booking.judged = True
        ledger.muddled |= {(b.game, b.place) for b in ledger.bookings if b.typed or b.lost}
        ledger.muddled |= {place for place, trades in ledger.on_paper.items() if trades}
        ledger.lost_results, ledger.declared = set(ledger.declared), {}
        for gutter in ledger.gutters.values():
            gutter.disturb("a lost laptop")
