"""What must hold after every deed; docs/phones.md states the rules. Rule 7 is in taps.py, and rule 8 in ending.py."""

import json
import re
from collections import Counter
from functools import cache

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.screens.show.projector import Projector
from tests.stations.random_camps.helpers import GUTTERS, gutters, number, try_tap
from tests.stations.random_camps.ledger import END_MS, MINUTE_MS, SIGNALS, key_of
from tests.support.camp.phones import Phone

_STOPPED_BY = {"RowPaid": 1, "BuildingFounded": 2, "FloorBegun": 2, "TradeBooked": 3, "RoofSet": 3}
_BOOKING_KEYS = ("buy1", "sell1", "confirm", "payRow", "save", "add_house1")


class Rules:
    def __init__(self, camp, ledger):
        self.camp, self.ledger, self.checked = camp, ledger, Counter()
        self._folded, self._result_seen, self._left = {}, None, set()

    def check(self):
        self._once()
        self._declared_stays()
        for device in self.camp.devices.values():
            if not device.asleep and "linkChip" in device.controls():
                self._tick_is_true(device)
                self._no_keys_when_removed(device)
                self._signals_hold(device)
                if device.seat.role == "stand" and len(gutters(device.seat)) == 1:
                    self.check_price(device, device.seat.colour)

    def version(self):
        """Changes with every entry that the master gets, and with its game."""
        desk = self.camp.desk
        return desk, desk.game.game.id, sum(len(one.entries) for one in desk.history.streams.values())

    def members(self):
        """The game in play, and those that were joined to it."""
        return self.camp.desk.game.game.members

    def strays(self):
        return strays.undecided(self.camp.desk)

    def has_arrived(self, entry):
        stream = self.camp.desk.history.streams.get((entry.game, entry.stream))
        return stream is not None and entry.seq in stream.entries

    def state(self, game):
        desk = self.camp.desk
        if game in self.members():
            return desk.game
        found = desk.game_index.find(game)
        size = (
            desk,
            sum(len(one.entries) for key, one in desk.history.streams.items() if key[0] in found.members),
        )
        if self._folded.get(game, (None,))[0] != size:
            self._folded[game] = size, GameState(found, desk.game_index, desk.history)
        return self._folded[game][1]

    def _known_games(self):
        """A laptop that has got the game from the phones knows none of the earlier ones."""
        return {
            game: found.id for game in self.ledger.games if (found := self.camp.desk.game_index.find(game))
        }

    def _counting(self):
        counting = Counter()
        for game in set(self._known_games().values()):
            state = self.state(game)
            records = [
                r for kind in (ev.RowPaid, ev.BuildingFounded, ev.CityCounted) for r in state.records(kind)
            ]
            records += [t for g in state.gutters.values() for t in g.trades() if not g.is_void(t)]
            counting.update((game, key_of(record.entry)) for record in records)
        return counting

    def is_asked(self):
        return any(finding.code == "entries_in_other_game" for finding in report(self.camp.desk).findings)

    def _misplaced(self):
        """The bookings that have arrived, and do not count exactly once in their own game."""
        counting, games = self._counting(), self._known_games()
        for booking in self.ledger.bookings:
            undoing = booking.undone_by
            if booking.decided or booking.game not in games:
                continue
            if all(map(self.has_arrived, filter(None, (booking.entry, undoing)))):
                self.checked["once"] += 1
                counts = {game: n for game in games.values() if (n := counting[game, booking.key])}
                if counts != ({} if undoing else {games[booking.game]: 1}):
                    yield booking

    def _once(self):
        for booking in self._misplaced():
            assert self.is_asked(), (
                f"1 once: a {booking.entry.kind} counts in the wrong game or not once, unasked"
            )
            break

    def accept_bookings_as_they_are(self):
        """The leader has decided about some, wisely or not."""
        for booking in list(self._misplaced()):
            booking.decided = True
            self.ledger.muddled.add((self.ledger.game, booking.place))
        paper = (place for place, trades in self.ledger.on_paper.items() if trades)
        self.ledger.muddled |= {(game, colour) for game, colour in paper if game not in self.members()}
        counting, games = self._counting(), self._known_games()
        for booking in self.ledger.bookings:
            if (
                self.has_arrived(booking.entry)
                and not (booking.undone_by and self.has_arrived(booking.undone_by))
                and not counting[games.get(booking.game), booking.key]
            ):
                booking.decided = True
                self.ledger.muddled.add((self.ledger.game, booking.place))

    def check_totals(self):
        """When everything has had its chance to arrive, and the leader has answered."""
        ledger, known = self.ledger, self._known_games()
        for booking in ledger.bookings:
            assert booking.lost or self.has_arrived(booking.entry), (
                f"1 once: a {booking.entry.kind} never arrives"
            )
        unclear = {(game, b.place) for b in ledger.bookings if b.decided for game in (b.game, b.entry.game)}
        unclear = {(known.get(game), place) for game, place in unclear | ledger.muddled}
        for game in dict.fromkeys(known.values()):
            state = self.state(game)
            for place, gutter in state.gutters.items():
                if (game, place) not in unclear:
                    games = state.game.members
                    own = [
                        b for b in ledger.bookings if b.game in games and b.place == place and not b.undone_by
                    ]
                    gold = [booking.worth for booking in own if booking.entry.kind == "TradeBooked"]
                    gold += [each for one in games for each in ledger.on_paper[one, place]]
                    rows = sum(booking.entry.kind == "RowPaid" for booking in own)
                    found = gutter.trade_count, gutter.till, state.row_count(place)
                    assert found == (len(gold), sum(gold), rows), "1 once: the totals are not the ledger's"
                    self.checked["totals"] += 1

    def _tick_is_true(self, device):
        told = self.ledger.told[device]
        if "alles übertragen" not in device.text("linkChip"):
            return
        self.checked["tick"] += 1
        if not isinstance(device, Phone):
            own = [entry for entry in told.entries if entry.game == device.desk.game.game.id]
            assert not device.online or all(map(self.has_arrived, own)), "2 tick: a tablet's is early"
        elif told.answer:
            # A fresh laptop is not sent the games of earlier days.
            known = {*told.answer["games"], *told.answer["held"]}
            heads = {True: told.answer["heads"], False: told.delivered}
            owed = [e for e in told.entries if e.seq > heads[e.game in known].get(e.stream, 0)]
            assert not owed, "2 tick: the last answer did not cover all that the phone holds"
            assert not self._drafts(device), "2 tick: a count is not saved"

    def _drafts(self, device):
        told = self.ledger.told[device]
        if not isinstance(device, Phone):
            return told.drafts and "nicht abgegeben" in device.text("linkChip")
        game = told.answer and told.answer["game"]
        return told.drafts and any(
            name.startswith(f"{game}/") for name in device.stored["local"].get("drafts", ())
        )

    def check_list(self, phone):
        if try_tap(phone, "linkChip"):
            chip = phone.text("linkChip")
            waiting = re.search(r"(\d+) \w+ wart", chip)
            lines = [name for name in phone.controls() if re.fullmatch(r"waiting\d+", name)]
            lines = [name for name in lines if "Leitung" not in phone.text(name)]  # Calls are no bookings.
            assert len(lines) == int(waiting[1] if waiting else "nicht abgegeben" in chip), (
                "2 tick: the list differs"
            )
            self.checked["list"] += 1

    def note_returned_result(self):
        """The tablet may have brought a declaration back that went with a laptop."""
        ledger, result = self.ledger, self.camp.desk.game.result
        if ledger.game in ledger.lost_results and result.declared:
            ledger.declared.setdefault(ledger.game, dict(result.standings))

    def _declared_stays(self):
        ledger = self.ledger
        self.note_returned_result()
        declared = ledger.declared.get(ledger.game)
        if declared is None or self._result_seen == self.version():
            return
        self._result_seen = self.version()
        self.checked["declared"] += 1
        assert report(self.camp.desk).districts == declared, "3 declared: the report shows another result"
        for device in (self.camp.laptop, *filter(self.is_up_to_date, self.camp.tablets)):
            texts = {text.name: text.text for text in Projector(device.app).scene().texts}
            assert "provisional" not in texts, "3 declared: a board calls the result provisional"
            for place in range(4):
                if name := texts.get(f"district{place}"):
                    shown = number(texts[f"points{place}"], "Punkt"), int(texts[f"rank{place}"][0])
                    due = declared[GUTTERS[name]]
                    assert shown == (due.score, due.rank), "3 declared: a board shows another result"

    def can_know_the_city(self, district):
        """Whether the leader, asked or not, must arrive at the real city: nobody can mend a lone miscount."""
        records = self.camp.desk.game.records(ev.CityCounted)
        handed_in = {key_of(one.entry) for one in records if one.event.district == district}
        counts = [count for count in self.ledger.counts(district) if count.key in handed_in]
        standing = [count for count in counts if not (count.judged or count.decided)]
        # A count of another game's city may have strayed here, and replaced its device's own.
        here = (b for b in self.ledger.bookings if b.game == self.ledger.game or b.key in handed_in)
        last = {b.device: b for b in here if b.city is not None and b.place == district}.values()
        if any(count.city == self.ledger.city(district) for count in standing if count in last):
            return True
        long_ago_ms = self.ledger.played_ms(self.camp.now_ms) - 3 * MINUTE_MS
        trials = [
            count for count in standing if count.played_ms is not None and count.played_ms < long_ago_ms
        ]
        return len(trials) == len(handed_in) and not (trials and self.ledger.game in self.ledger.declared)

    def knows_the_clock(self, device):
        setting = self._signals_due(device)[0]
        return setting and setting == self.ledger.setting and not self.ledger.told[device].jumped

    def is_up_to_date(self, device):
        """Whether it has heard all that the master has."""
        if isinstance(device, Phone):
            return self.ledger.told[device].heard == (str(device.seat), self.version()) and not device.fault
        heads, due = device.desk.history.frontier(), self.camp.desk.history.frontier()
        missing = (key for key, head in due.items() if key[0] in self.members() and heads.get(key, 0) < head)
        return device.desk.game.game.id == self.ledger.game and not any(missing)

    def _game_of(self, device):
        answer = self.ledger.told[device].answer
        return (answer and answer["game"]) if isinstance(device, Phone) else device.desk.game.game.id

    def check_price(self, device, colour):
        """For a stand that shows this gutter."""
        gutter, game = self.ledger.gutters[colour], self.ledger.game
        if not (
            device.can_tap("sell1") and (device, game) in gutter.last_counts and self.is_up_to_date(device)
        ):
            return
        counting = cache(self._counting)

        def is_known(entry):
            return self.has_arrived(entry) and (
                entry.game in self.members() or counting()[game, key_of(entry)]
            )

        stock = number(device.text("stock"), "Stein")
        self.checked["price"] += 1
        assert gutter.may_show(device, game, stock, is_known), (
            f"6 price: a stand quotes from another stock, after {sorted(gutter.last_counts[device, game].causes)}"
        )

    def knows_all_about(self, device, colour):
        """Whether the device has heard of all that other devices have booked at this gutter."""
        moves = (
            move for move in self.ledger.gutters[colour].moves if move.entry and move.device is not device
        )
        return self.is_up_to_date(device) and all(self.has_arrived(move.entry) for move in moves)

    def note_asked_to_count(self, device, colour):
        """Tallies the counts that a stand asks for after its first in a game."""
        gutter, game = self.ledger.gutters[colour], self._game_of(device)
        if count := gutter.last_counts.get((device, game)):
            self.checked["asked to count"] += 1
            if gutter.is_right(device, game):
                assert count.causes, "6 price: a stand is asked to count although nothing has happened"
                self.checked[f"asked although right, after {min(count.causes, default='')}"] += 1

    def check_left_behind(self, game):
        """The leader has come back from a game that was not played to its end, so its trades may belong here."""
        ledger = self.ledger
        came_back = self.camp.desk.game.game.id in ledger.games[: ledger.games.index(game)]
        trades = (
            b for b in ledger.bookings if b.entry.game == game and b.stones and not (b.undone_by or b.decided)
        )
        ended = game in ledger.declared or ledger.signals(self.camp.now_ms + 5_000) == 3
        if (
            came_back
            and not ended
            and game not in self._left
            and any(self.has_arrived(b.entry) for b in trades)
        ):
            self.checked["came back"] += 1
            assert self.is_asked(), (
                "1 once: the trades of a game that was begun by mistake are missing, unasked"
            )
        self._left.add(game)

    def horns_before_a_move(self):
        """Of the devices for which no signal of the game that is being left is still to come."""
        now_ms, signals = self.camp.now_ms, self.ledger.signals
        if signals(now_ms + 8_000) != signals(now_ms):
            return {}
        awake = (device for device in self.camp.devices.values() if not device.asleep and device.controls())
        here = (one for one in awake if self._game_of(one) == self.ledger.game)
        return {one: one.horns for one in here if self.knows_the_clock(one) or not self.ledger.setting}

    def check_silent_move(self, horns):
        camp, ledger = self.camp, self.ledger
        signals = ledger.signals(camp.now_ms - 1_000)
        camp.wait(4_000)
        if ledger.signals(camp.now_ms + 4_000) == signals:
            for device in filter(self.is_up_to_date, horns):
                self.checked["silent move"] += 1
                assert device.horns == horns[device], "7 looking: a change of game sounds a signal"

    def _no_keys_when_removed(self, device):
        if self.ledger.told[device].removed:
            self.checked["stop"] += 1
            assert not any(map(device.can_tap, _BOOKING_KEYS)), "4 invitation: a removed phone has its keys"

    def check_takeover(self, device, colour):
        """For a stand that has just heard all that the master has, and shows this gutter."""
        holder = self.camp.desk.game.gutters[colour].holder
        if (device, colour) in self.ledger.ousted:
            self.checked["takeover"] += 1
            may_count = "tab_blue" in device.controls() or self.camp.desk.game.gutters[colour].contested
            may_count |= self.ledger.gutters[colour].server is device
            keys = ("sell1",) if may_count else ("sell1", "confirm")
            holds = holder.opening and holder.opening.entry.device == device.id
            assert holds or not any(map(device.can_tap, keys)), "4 invitation: it was taken over"

    def _signals_due(self, device):
        """As far as this device can know."""
        told = self.ledger.told[device]
        if isinstance(device, Phone):
            setting = told.answer and told.answer["clock"] and told.answer["clock"]["setting"]
        else:
            setting = device.desk.game.clock and device.desk.game.clock.id
        knows = setting and setting == self.ledger.setting and not told.jumped
        return setting, self.ledger.signals(self.camp.now_ms) if knows else 0

    def _signals_hold(self, device):
        told, chip = self.ledger.told[device], device.text("clockChip")
        setting, due = self._signals_due(device)
        if "Pause" in chip or "stop" in device.controls() or not setting:
            return
        shown = max((n for n, (_, title) in enumerate(SIGNALS, 1) if title in chip), default=0)
        assert shown >= due, "5 signals: one has not come"
        assert told.signal[0] != setting or shown >= told.signal[1], "5 signals: one has gone again"
        told.signal = (
            setting,
            min(shown, self.ledger.signals(self.camp.now_ms) if setting == self.ledger.setting else 0),
        )
        self.checked["signal"] += bool(shown)

    def check_written(self, device, entries):
        told, due = self.ledger.told[device], self._signals_due(device)[1]
        late = any(json.loads(entry.body).get("late") for entry in entries)
        assert not (entries and told.removed), "4 invitation: a removed phone has booked"
        for entry in (entry for entry in entries if not entry.kind.startswith("Note")):
            assert not told.answer or entry.game in told.answer["games"], (
                "4 invitation: booked in a game known to be over"
            )
            assert (entry.game_ms or 0) <= END_MS or 3 in (told.signal[1], due), (
                "5 signals: a time outside the game"
            )
            assert late or due < _STOPPED_BY.get(entry.kind, 4), (
                f"5 signals: a late {entry.kind} is not marked"
            )
