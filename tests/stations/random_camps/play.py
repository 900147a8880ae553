"""One random camp: a master, four to eight pages and a tablet, with the rules checked after each deed."""

import contextlib
from unittest.mock import patch

from tenochtitlan_desk.rules.phones import Seat
from tests.stations.random_camps.helpers import Helpers, gutters, try_tap
from tests.stations.random_camps.leader import NETWORK_CHECK, Leader
from tests.stations.random_camps.ledger import CampLedger
from tests.stations.random_camps.rules import Rules
from tests.support.camp.camp import FIRST_HOST, Camp
from tests.support.camp.phones import Phone
from tests.support.ledger import COLOURS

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
    "wander": 14,
    "build": 4,
    "answer": 3,
}
_SELDOM = {
    **{"lose_answers": 4, "jump": 2, "fail_store": 3, "second_station": 5, "new_game": 3, "remove": 3},
    **{"move_clock": 6, "pause": 2, "type_list": 6, "restart": 3, "restore": 4, "replace_laptop": 1},
    **{"go_on_paper": 4, "type_sheet": 2, "end_the_game": 1, "lose_laptop": 1},
    **{"begin_by_mistake": 1, "go_back": 1, "check_network": 1},
}
"""Each camp draws half of these, so that they meet in ever other ways and none crowds the rest out."""
_THEMES = (
    (None, {}),
    ("stand", {"work": 70, "go_on_paper": 8, "type_sheet": 4, "type_list": 12, "cut": 12, "wander": 5}),
    ("stand", {"work": 55, "begin_by_mistake": 6, "go_back": 10, "answer": 6, "wander": 5}),
    ("count", {"end_the_game": 5, "build": 8, "wait": 8, "wander": 18}),
)
"""A camp's theme is a role at which most of the work is done, and deeds that come more often than otherwise."""


def play(seed, folder, node, trace=lambda deed: None):
    """Returns how often each rule had something to check."""
    camp = Camp(folder, node, seed=seed, name="Tag 0")
    (home := folder / "home").mkdir()
    try:
        with (
            patch("pathlib.Path.home", lambda: home),
            patch("tenochtitlan_desk.screens.frame.file_chooser.drives", list),
        ):
            camp.laptop.shell.last_folder = home
            return _RandomCamp(camp, trace).play()
    finally:
        with contextlib.suppress(Exception):
            camp.close()


class _RandomCamp:
    def __init__(self, camp, trace):
        self.camp, self.chance, self.trace, self.ledger = camp, camp.chance, trace, CampLedger(trace)
        self.rules = Rules(camp, self.ledger)
        self.helpers = Helpers(camp, self.ledger, self.rules)
        self.leader = Leader(camp, self.ledger, self.helpers, self.rules)
        self.ledger.play(camp.desk.game.game.id, camp.desk.game.rules)
        camp.on_answer = self._note_answer

    def _note_answer(self, phone, request, status, answer):
        if phone.seat == NETWORK_CHECK:
            return
        told = self.ledger.told[phone]
        told.forgetful |= bool(phone.fault)
        if status == 200 and "heads" in answer:
            told.answer, told.removed = answer, False
            told.delivered |= {s: max(n, told.delivered.get(s, 0)) for s, n in answer["heads"].items()}
            told.heard = str(phone.seat), self.rules.version()
            assert self.ledger.fetching or answer["game"] == self.ledger.game, (
                "7 looking: a phone is led into another game"
            )
            told.forgetful = bool(phone.fault)
        elif answer.get("code") == "phone_removed":
            told.removed = True

    def play(self):
        camp, chance = self.camp, self.chance
        if chance.random() < 0.5:
            self.leader.finish_yesterday()
        for number, seat in enumerate([*_SEATS[:3], *chance.sample(_SEATS[3:], chance.randint(1, 5))]):
            camp.phone(f"phone{number}").join(seat)
        camp.tablet("tablet").join(chance.choice([_SEATS[0], _SHARED, Seat("count"), Seat("base", "white")]))
        self.leader.start_clock()
        camp.wait()
        for district in chance.choices(COLOURS, k=4):
            self.helpers.build(district)
        for district in COLOURS if chance.random() < 0.4 else ():
            self.helpers.count(camp.devices["phone1"], district, save=True)
        deeds = _OFTEN | {deed: weight * 2 for deed, weight in _SELDOM.items() if chance.random() < 0.5}
        role, more_often = chance.choice(_THEMES)
        deeds, device = deeds | more_often, camp.devices["phone0"]
        for deed in chance.choices(list(deeds), list(deeds.values()), k=DEEDS):
            devices = list(camp.devices.values())
            if chance.random() < 0.5 or device not in devices:
                (device,) = chance.choices(devices, [1 + 5 * (one.seat.role == role) for one in devices])
            if hasattr(self.leader, deed):
                self.trace(f"{camp.now_ms} {deed}")
                getattr(self.leader, deed)()
            else:
                self.trace(f"{camp.now_ms} {deed} {device.name}, {device.seat.role}")
                getattr(self, deed)(device)
            self._pass(100 if chance.random() < 0.85 else 1_700)
        self._finish()
        return self.rules.checked

    def _pass(self, millis):
        self.camp.wait(millis)
        self.rules.check()

    def _finish(self):
        """The Wi-Fi works, every station is opened once more, and the leader answers."""
        self.trace("finish")
        if self.chance.random() < 0.5:
            self.leader.end_the_game()
        for device in self.camp.devices.values():
            self.mend(device)
            for seat in list(device.urls) if isinstance(device, Phone) else ():
                device.show(seat)
                self.camp.wait(200)
                if "linkChip" not in device.controls() or "✓" not in device.text("linkChip"):
                    self.helpers.join(device, seat)
        self._pass(9_000)
        self.leader.fetch_from_phones()
        self.leader.answer()
        self._pass(1_700)
        self.rules.check_totals()
        for device in self.camp.devices.values():
            if device.seat.role == "stand" and self.helpers.orient(device):
                for colour in gutters(device.seat):
                    self.helpers.turn_to(device, colour)
                    if self.helpers.shown_gutter(device) == colour:
                        self.rules.check_takeover(device, colour)
                        self.rules.check_price(device, colour)
        self.leader.end_the_game()
        self._pass(100)

    def build(self, _):
        """Until the building stops."""
        if self.ledger.signals(self.camp.now_ms) < 2 and self.ledger.game not in self.ledger.declared:
            self.helpers.build(self.chance.choice(COLOURS))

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
        elif self.camp.host != FIRST_HOST:
            return
        elif self.helpers.reach(phone):
            self.helpers.join(phone, seat)
        elif not phone.online:
            phone.scan(self.camp.master.phones.invitation_url(seat), seat)
            assert not try_tap(phone, "enter"), (
                "4 invitation: a code that could not be read opens another station"
            )
            phone.close_tab()
            phone.show(before)
