"""One random camp: a master, four to eight pages and a tablet, with the five rules checked after each deed."""

import contextlib

from tenochtitlan_desk.rules.phones.seats import Seat
from tests.stations.camp import Camp
from tests.stations.phones import Phone
from tests.stations.random_camps.five_rules import FiveRules
from tests.stations.random_camps.helpers import DISTRICTS, Helpers, gutters, try_tap
from tests.stations.random_camps.leader import Leader
from tests.stations.random_camps.ledger import Ledger

DEEDS = 30
_SHARED = Seat("stand", "blue", ("yellow",))
_SEATS = [
    Seat("stand", "blue"),
    Seat("count"),
    Seat("count"),
    _SHARED,
    Seat("stand", "blue"),
    Seat("base", "green"),
]
_SEATS += [Seat("site"), Seat("stand", "yellow")]
_OFTEN = {
    "work": 40,
    "cut": 7,
    "mend": 7,
    "sleep": 3,
    "reload": 4,
    "wait": 5,
    "look": 3,
    "settle": 4,
    "answer": 3,
}
_SELDOM = {
    **{"lose_answers": 4, "jump": 2, "fail_store": 3, "second_station": 5, "new_game": 3, "remove": 3},
    **{"move_clock": 6, "pause": 2, "type_list": 6, "restart": 3, "restore": 4, "replace_laptop": 1},
}
"""Each camp draws half of these, so that they meet in ever other ways and none crowds the rest out."""


def play(seed, folder, node, trace=lambda deed: None):
    """Returns how often each rule had something to check."""
    camp = Camp(folder, node, seed=seed, name="Tag 0")
    try:
        return _RandomCamp(camp, trace).play()
    finally:
        with contextlib.suppress(Exception):
            camp.close()


class _RandomCamp:
    def __init__(self, camp, trace):
        self.camp, self.chance, self.trace, self.ledger = camp, camp.chance, trace, Ledger()
        self.rules = FiveRules(camp, self.ledger)
        self.helpers = Helpers(camp, self.ledger, self.rules)
        self.leader = Leader(camp, self.ledger, self.helpers, self.rules)
        self.ledger.begin_game(camp.desk.game.game.id)
        camp.on_call, camp.on_answer = self._note_call, self._note_answer

    def _note_call(self, phone):
        self.ledger.told[phone].called_ms = self.camp.now_ms

    def _note_answer(self, phone, request, status, answer):
        told = self.ledger.told[phone]
        told.forgetful |= bool(phone.fault)
        if status == 200 and "heads" in answer:
            told.answer, told.removed, told.waived = answer, False, False
            told.forgetful = bool(phone.fault)
        elif answer.get("code") == "phone_removed":
            told.removed = True

    def play(self):
        camp, chance = self.camp, self.chance
        for number, seat in enumerate(_SEATS[: chance.randint(4, 8)]):
            camp.phone(f"phone{number}").join(seat)
        camp.tablet("tablet").join(chance.choice([_SEATS[0], _SHARED, Seat("count"), Seat("base", "white")]))
        self.leader.start_clock()
        camp.wait()
        for district in DISTRICTS if chance.random() < 0.6 else ():
            self.helpers.count(camp.devices["phone1"], district, save=True)
        deeds = _OFTEN | {deed: weight * 2 for deed, weight in _SELDOM.items() if chance.random() < 0.5}
        device = camp.devices["phone0"]
        for deed in chance.choices(list(deeds), list(deeds.values()), k=DEEDS):
            if chance.random() < 0.5 or device not in camp.devices.values():
                device = chance.choice(list(camp.devices.values()))
            self.trace(f"{camp.now_ms} {deed} {device.name} {device.seat}")
            getattr(self.leader, deed)() if hasattr(self.leader, deed) else getattr(self, deed)(device)
            self._pass(100 if chance.random() < 0.85 else 1_700)
        self._finish()
        return self.rules.checked

    def _pass(self, millis):
        self.camp.wait(millis)
        for tablet in self.camp.tablets:
            if tablet.online and not tablet.asleep:
                self._note_call(tablet)
        self.rules.check()

    def _finish(self):
        """The Wi-Fi works, every station is opened once more, and the leader answers."""
        self.trace("finish")
        for device in self.camp.devices.values():
            self.mend(device)
            for seat in list(device.urls) if isinstance(device, Phone) else ():
                device.show(seat)
                self.camp.wait(200)
                if "linkChip" not in device.controls() or "übertragen" not in device.text("linkChip"):
                    self.helpers.join(device, seat)
        self._pass(9_000)
        self.leader.answer()
        self.leader.settle()
        self._pass(1_700)
        self.rules.check_totals()
        for device in self.camp.devices.values():
            if device.seat.role == "stand" and self.helpers.orient(device):
                for colour in gutters(device.seat):
                    self.helpers.turn_to(device, colour)
                    self.rules.check_takeover(device, colour)

    def work(self, device):
        self.helpers.work(device)

    def cut(self, device):
        device.online = False

    def lose_answers(self, device):
        device.loses_answers = True

    def mend(self, device):
        device.online, device.loses_answers = True, False
        device.set_fault("")
        device.sleep(False)

    def sleep(self, device):
        device.sleep(True)
        self.camp.wait(self.chance.choice((10_000, 60_000)))

    def wait(self, _):
        self.camp.wait(self.chance.choice((10_000, 10_000, 240_000)))

    def reload(self, device):
        told = self.ledger.told[device]
        device.sleep(False)
        device.reload()
        if told.forgetful or device.fault:
            told.answer, told.removed, told.signal = None, False, ("", 0)

    def jump(self, device):
        device.jump(self.chance.choice((-1, 1)) * 3 * 3_600_000)
        self.ledger.told[device].jumped = True

    def fail_store(self, device):
        device.set_fault(
            self.chance.choice(
                ("full", "broken", "lying", "lost") if isinstance(device, Phone) else ("broken",)
            )
        )

    def look(self, device):
        if isinstance(device, Phone) and self.helpers.orient(device):
            self.rules.check_list(device)

    def second_station(self, phone):
        """Another tab of the phone comes to the front, or it scans another code."""
        if not isinstance(phone, Phone) or phone.fault:
            return
        phone.sleep(False)
        before, seat = phone.seat, self.chance.choice([*_SEATS[2:5], _SEATS[7]])
        if seat in phone.urls:
            phone.show(seat)
        elif self.helpers.reach(phone):
            self.helpers.join(phone, seat)
        elif not phone.online:
            phone.scan(self.camp.master.phones.invitation_url(seat), seat)
            assert not try_tap(phone, "enter"), (
                "4 invitation: a code that could not be read opens another station"
            )
            phone.close_tab()
            phone.show(before)
