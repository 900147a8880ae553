"""Helpers at their stations. They do what the screen offers, and write into the ledger what it told them to move."""

import json
import re

from tests.stations.phones import Phone
from tests.stations.random_camps.ledger import key_of

DISTRICTS = ("blue", "yellow", "green", "white")
GUTTERS = {"Blau": "blue", "Gelb": "yellow", "Grün": "green", "Weiß": "white"}
_WORTH = {"house1": 2, "house3roof": 13, "villa2": 18, "palace1": 10}


def number(text, word):
    return int(re.search(rf"(\d+) {word}", text)[1])


def gutters(seat):
    return getattr(seat, "colours", (seat.colour,))


def try_tap(device, *names):
    """As far as the keys are there. True if all were."""
    for name in names:
        if not device.can_tap(name):
            return False
        device.press(name)
    return True


class Helpers:
    def __init__(self, camp, ledger, rules):
        self.camp, self.ledger, self.rules, self.chance = camp, ledger, rules, camp.chance

    def reach(self, device):
        return device.online and not device.fault and not (isinstance(device, Phone) and device.loses_answers)

    def orient(self, device):
        """Wakes the device and clears its screen. False if its station cannot be used now."""
        if device.asleep:
            device.sleep(False)
        for _ in range(4):
            if not any(try_tap(device, name) for name in ("dialogCancel", "stopWayOn", "back")):
                break
        shown = device.controls()
        if (
            "alertOption0" in shown
            and "Trotzdem" in device.text("alertOption0")
            and self.chance.random() < 0.7
        ):
            try_tap(device, "alertOption0")
        if ("stop" in shown or "linkChip" not in shown) and isinstance(device, Phone):
            if self.reach(device) and self.chance.random() < 0.5:
                self.join(device, device.seat)
            return False
        return "pauseStop" not in shown

    def join(self, device, seat):
        device.join(seat)
        self.ledger.told[device].waived = False

    def work(self, device):
        if self.orient(device):
            getattr(self, device.seat.role)(device)

    def wrote(self, device, kind=None):
        fresh = self.ledger.fresh_entries(device)
        self.rules.check_written(device, fresh)
        return [entry for entry in fresh if entry.kind == kind]

    def stand(self, device):
        colour, roll = self.chance.choice(gutters(device.seat)), self.chance.random()
        self.turn_to(device, colour)
        if self.ledger.at_gutter.get(colour) is not device or "counted" in device.controls() or roll < 0.1:
            self.count_gutter(device, colour)
            self.turn_to(device, colour)
        if self.ledger.at_gutter.get(colour) is device:
            self.trade(device, colour) if roll < 0.85 else self.undo(device)
        try_tap(device, "cancel")

    def turn_to(self, device, colour):
        if gutters(device.seat)[1:]:
            try_tap(device, "cancel")
            try_tap(device, f"tab_{colour}")

    def count_gutter(self, device, colour):
        ledger = self.ledger
        if try_tap(device, "takeBack"):
            try_tap(device, "option0")
        if "counted" not in device.controls() and not try_tap(device, "recount"):
            try_tap(device, "more", "recount")
        if not device.can_tap("counted"):
            return
        device.tap("counted")
        device.type(ledger.stock[colour])
        try_tap(device, "confirm", "option0")
        for entry in self.wrote(device, "ShiftOpened"):
            body = json.loads(entry.body)
            assert (body["colour"], body["stock"]) == (colour, ledger.stock[colour]), (
                "another count was written"
            )
            ledger.at_gutter[colour] = device
            if entry.game == ledger.game:
                ledger.note_count(device, colour, entry, body.get("replaces", ()))

    def trade(self, device, colour):
        stones = self.chance.randint(1, 8)
        sign = 1 if self.ledger.stock[colour] >= stones and self.chance.random() < 0.5 else -1
        if not try_tap(device, f"{'buy' if sign > 0 else 'sell'}{stones}"):
            return
        instruction = device.text("headline")
        try_tap(device, "confirm", "option0")
        for entry in self.wrote(device, "TradeBooked"):
            self.ledger.book(device, entry, colour, sign * number(instruction, "Gold"), -sign * stones)
            self.ledger.stock[colour] -= sign * stones

    def undo(self, device):
        ledger = self.ledger
        if not try_tap(device, "undo", "option0"):
            return
        for entry in ledger.fresh_entries(device):
            body = json.loads(entry.body)
            target = body.get("trade") or body.get("entry")
            held = [*ledger.told[device].entries, *self.camp.desk.history.counting(ledger.games)]
            keys = {key_of(one) for one in held if one.id == target}
            booking = next((one for one in ledger.bookings if one.key in keys), None)
            if booking is None or booking.typed:
                ledger.muddled |= {(game, place) for game in ledger.games for place in gutters(device.seat)}
            if booking and not booking.undone_by:
                booking.undone_by = entry
                ledger.stock[booking.place] = max(ledger.stock[booking.place] - booking.stones, 0)

    def base(self, device):
        if self.chance.random() < 0.2:
            return self.undo(device)
        if not try_tap(device, self.chance.choice(("payRow", "payRow", "payRows3", "issueSlip"))):
            try_tap(device, "late", "option0")
        for entry in self.wrote(device, "RowPaid"):
            self.ledger.book(device, entry, device.seat.colour)
        return None

    def site(self, device):
        """Any keys at all, as the site has no figure that a helper could get wrong."""
        for _ in range(5):
            own = (
                "new",
                "colour_",
                "found",
                "plot",
                "building",
                "begin",
                "finish",
                "roof",
                "built",
                "option",
            )
            keys = [name for name in device.controls() if name.startswith(own) and device.can_tap(name)]
            if keys:
                device.press(self.chance.choice(keys))
        fresh = self.ledger.fresh_entries(device)
        self.rules.check_written(device, fresh)
        for entry in fresh:
            if entry.kind == "BuildingFounded":
                self.ledger.book(device, entry, json.loads(entry.body)["district"])

    def count(self, device, district=None, save=None):
        district, roll = district or self.chance.choice(DISTRICTS), self.chance.random()
        if not try_tap(device, f"district_{district}"):
            return
        try_tap(device, f"add_{self.chance.choice(list(_WORTH))}")
        if (save or roll < 0.8) and "total" in device.controls():
            self._save(device, district, number(device.text("total"), "Punkt"), "save", "option0")
        self.ledger.fresh_entries(device)
        tabs = {one: device.controls().get(f"district_{one}") for one in DISTRICTS}
        self.ledger.told[device].drafts = {
            one for one, tab in tabs.items() if tab and "angefangen" in tab.text
        }

    def _save(self, device, district, points, *keys):
        try_tap(device, *keys)
        for entry in self.wrote(device, "CityCounted"):
            self.ledger.cities[district] = self.ledger.book(device, entry, district, points)
