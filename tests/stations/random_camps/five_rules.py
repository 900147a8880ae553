"""The five things that must hold after every deed; docs/phones.md states them."""

import json
import re
from collections import Counter

from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.sync.link import SILENCE_MS
from tests.stations.phones import Phone
from tests.stations.random_camps.helpers import try_tap
from tests.stations.random_camps.ledger import END_MS, SIGNALS, key_of

_STOPPED_BY = {"RowPaid": 1, "BuildingFounded": 2, "FloorBegun": 2, "TradeBooked": 3, "RoofSet": 3}
_BOOKING_KEYS = ("buy1", "sell1", "confirm", "payRow", "save", "add_house1")


class FiveRules:
    def __init__(self, camp, ledger):
        self.camp, self.ledger, self.checked = camp, ledger, Counter()
        self._folded = {}

    def check(self):
        self._once()
        self._final_is_right()
        for device in self.camp.devices.values():
            if not device.asleep and "linkChip" in device.controls():
                self._tick_is_true(device)
                self._no_keys_when_removed(device)
                self._signals_hold(device)

    def has_arrived(self, entry):
        stream = self.camp.desk.history.streams.get((entry.game, entry.stream))
        return stream is not None and entry.seq in stream.entries

    def state(self, game):
        desk = self.camp.desk
        if game == desk.game.game.id:
            return desk.game
        size = (
            desk,
            sum(len(stream.entries) for key, stream in desk.history.streams.items() if key[0] == game),
        )
        if self._folded.get(game, (None,))[0] != size:
            self._folded[game] = size, GameState(desk.game_index.find(game), desk.game_index, desk.history)
        return self._folded[game][1]

    def _counting(self):
        counting = Counter()
        for game in self.ledger.games:
            state = self.state(game)
            records = [
                r for kind in (ev.RowPaid, ev.BuildingFounded, ev.CityCounted) for r in state.records(kind)
            ]
            records += [t for g in state.gutters.values() for t in g.trades() if not g.is_void(t)]
            counting.update((game, key_of(record.entry)) for record in records)
        return counting

    def is_asked(self):
        return any(finding.code == "entries_in_other_game" for finding in report(self.camp.desk).findings)

    def _once(self):
        counting, asked = self._counting(), None
        for booking in self.ledger.bookings:
            undoing = booking.undone_by
            if (
                booking.typed
                or booking.decided
                or not all(map(self.has_arrived, filter(None, (booking.entry, undoing))))
            ):
                continue
            counts = {
                game: counting[game, booking.key] for game in self.ledger.games if counting[game, booking.key]
            }
            if counts != ({} if undoing else {booking.game: 1}):
                asked = asked or self.is_asked()
                assert asked, f"1 once: a {booking.entry.kind} counts in the wrong game or not once, unasked"
            self.checked["once"] += 1

    def check_totals(self):
        """When everything has had its chance to arrive, and the leader has answered."""
        ledger = self.ledger
        for booking in ledger.bookings:
            assert booking.typed or self.has_arrived(booking.entry), (
                f"1 once: a {booking.entry.kind} never arrives"
            )
        unclear = {(game, b.place) for b in ledger.bookings if b.decided for game in (b.game, b.entry.game)}
        for game in ledger.games:
            state = self.state(game)
            for place, gutter in state.gutters.items():
                if (game, place) not in unclear | ledger.muddled:
                    own = [
                        b for b in ledger.bookings if (b.game, b.place) == (game, place) and not b.undone_by
                    ]
                    gold = [booking.worth for booking in own if booking.entry.kind == "TradeBooked"]
                    rows = sum(booking.entry.kind == "RowPaid" for booking in own)
                    found = gutter.trade_count, gutter.till, state.row_count(place)
                    assert found == (len(gold), sum(gold), rows), "1 once: the totals are not the ledger's"

    def _tick_is_true(self, device):
        told = self.ledger.told[device]
        if "alles übertragen" not in device.text("linkChip"):
            return
        self.checked["tick"] += 1
        if not isinstance(device, Phone):
            own = [entry for entry in told.entries if entry.game == device.desk.game.game.id]
            assert not device.online or all(map(self.has_arrived, own)), "2 tick: a tablet's is early"
        elif told.answer:
            heads = told.answer["heads"]
            owed = [
                e for e in told.entries if e.seq > heads.get(e.stream, 0) and e.lamport > told.handed_over
            ]
            assert not owed, "2 tick: the last answer did not cover all that the phone holds"
            assert not self._drafts(device), "2 tick: a count is not saved"

    def _drafts(self, device):
        told = self.ledger.told[device]
        if not isinstance(device, Phone):
            return told.drafts and "nicht gespeichert" in device.text("linkChip")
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
            assert len(lines) == int(waiting[1] if waiting else "nicht gespeichert" in chip), (
                "2 tick: the list differs"
            )
            self.checked["list"] += 1

    def _final_is_right(self):
        ledger, camp = self.ledger, self.camp
        if not camp.desk.game.result.declared:
            return
        self.checked["final"] += 1
        for device, told in ledger.told.items():
            if (
                told.drafts
                and not self._is_excused(device)
                and told.answer
                and told.answer["game"] == ledger.game
            ):
                assert not self._drafts(device), "3 final: a count is not saved"
        for district, count in ledger.cities.items():
            assert count is not None or self._withdrawal_waits(), "3 final: a district has no count"
            if count and not self.has_arrived(count.entry):
                assert self._is_excused(count.device), "3 final: a count is still on its device"
            elif count and not count.decided:
                assert camp.desk.game.scores[district] == count.worth, (
                    "3 final: not the score that was last saved"
                )

    def _withdrawal_waits(self):
        counts = (
            b for b in self.ledger.bookings if b.entry.kind == "CityCounted" and b.game == self.ledger.game
        )
        return not all(self.has_arrived(count.entry) for count in counts)

    def _is_excused(self, device):
        """The master cannot know yet, has never heard of the phone, or has been told to do without it."""
        told, register = self.ledger.told[device], self.camp.master.phones.register
        if told.waived or self.camp.now_ms - told.called_ms <= SILENCE_MS + 2_000:
            return True
        gone_home = told.answer is None or told.answer["game"] not in self.ledger.games[-2:]
        return isinstance(device, Phone) and (
            gone_home or device.id not in {*register.phones, *register.removed}
        )

    def _no_keys_when_removed(self, device):
        if self.ledger.told[device].removed:
            self.checked["stop"] += 1
            assert not any(map(device.can_tap, _BOOKING_KEYS)), "4 invitation: a removed phone has its keys"

    def check_takeover(self, device, colour):
        """For a stand that has just heard all that the master has, and shows this gutter."""
        holder = self.camp.desk.game.gutters[colour].holder
        if (device, colour) in self.ledger.ousted:
            self.checked["takeover"] += 1
            keys = ("sell1", "confirm") if "tab_blue" not in device.controls() else ("sell1",)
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
        for entry in entries:
            assert not told.removed, "4 invitation: a removed phone has booked"
            assert not told.answer or entry.game in told.answer["games"], (
                "4 invitation: booked in a game known to be over"
            )
            assert (entry.game_ms or 0) <= END_MS or told.signal[1] == 3, "5 signals: a time outside the game"
            assert late or due < _STOPPED_BY.get(entry.kind, 4), (
                f"5 signals: a late {entry.kind} is not marked"
            )
