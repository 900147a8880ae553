"""Helpers at their stations. They do what the screen offers, and write into the ledger what it told them to move."""

import json
import re
from collections import Counter

from tests.stations.random_camps.ledger import key_of
from tests.stations.script import seat_named
from tests.support.camp.camp import FIRST_HOST
from tests.support.camp.phones import Phone
from tests.support.ledger import COLOURS

GUTTERS = {"Blau": "blue", "Gelb": "yellow", "Grün": "green", "Weiß": "white"}
_CELLS = ("house1", "house2", "house3roof", "villa1roof", "villa2", "palace1")
_COLOURS_OF = {"house": 2, "villa": 3, "palace": 4}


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


def grid_of(device):
    """The city that a final count's grid shows."""
    shown = {name[6:]: str(one.text) for name, one in device.controls().items() if name.startswith("count_")}
    return Counter({cell: int(text) for cell, text in shown.items() if text.isdigit()})


def grid_keys(device, city):
    """The taps that make the grid show this city."""
    grid = grid_of(device)
    fewer = [name for cell in (grid - city).elements() for name in ("remove", f"less_{cell}")]
    return fewer + [f"add_{cell}" for cell in (city - grid).elements()]


def city_in(entry):
    buildings = json.loads(entry.body)["buildings"]
    return Counter(f"{one['kind']}{one['floors']}{'roof' * one.get('roof', False)}" for one in buildings)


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
        """Once the laptop has another address, only the rescue code leads to what the phone holds."""
        if self.camp.host == FIRST_HOST:
            device.join(seat)
        else:
            self.rescue(device)

    def rescue(self, phone):
        """The code opens the station that the phone scanned last, whichever tab was in front."""
        scanned_last = seat_named(phone.stored["local"]["seat"])
        phone.scan(self.camp.master.phones.rescue_codes()[0].url, scanned_last)
        phone.tap("enter")

    def work(self, device):
        if self.orient(device):
            if not isinstance(device, Phone) and (profile := device.app.profile).colours:
                # The leader may have moved it to another post.
                device.seat = seat_named("-".join((profile.role, *profile.colours)))
            getattr(self, device.seat.role)(device)

    def wrote(self, device, kind=None):
        fresh = self.ledger.fresh_entries(device)
        self.rules.check_written(device, fresh)
        return [entry for entry in fresh if entry.kind == kind]

    def stand(self, device):
        """A helper who comes back to a gutter mostly trusts the screen, and counts only if it asks."""
        colour, roll = self.chance.choice(gutters(device.seat)), self.chance.random()
        self.turn_to(device, colour)
        for _ in gutters(device.seat)[1:]:  # A shared stand goes straight to a gutter that is in doubt.
            if device.can_tap("counted") and self.shown_gutter(device) != colour:
                self.count_gutter(device, self.shown_gutter(device))
                self.turn_to(device, colour)
        if self.shown_gutter(device) != colour:
            return
        returns = self.ledger.gutters[colour].server is not device and self.chance.random() < 0.4
        if returns or roll < 0.1 or {"counted", "takeBack"} & device.controls().keys():
            self.count_gutter(device, colour)
            self.turn_to(device, colour)
        if self.shown_gutter(device) == colour:
            self.trade(device, colour) if roll < 0.85 else self.undo(device)
        try_tap(device, "cancel")

    def shown_gutter(self, device):
        if len(gutters(device.seat)) == 1:
            return device.seat.colour
        return GUTTERS.get(device.text("stock").partition(":")[0]) if "stock" in device.controls() else None

    def turn_to(self, device, colour):
        if gutters(device.seat)[1:]:
            try_tap(device, "cancel")
            try_tap(device, f"tab_{colour}")

    def count_gutter(self, device, colour):
        ledger, gutter = self.ledger, self.ledger.gutters[colour]
        if device.can_tap("counted"):
            self.rules.note_asked_to_count(device, colour)
        if try_tap(device, "takeBack"):
            try_tap(device, "option0")
        if "counted" not in device.controls() and not try_tap(device, "recount"):
            try_tap(device, "more", "recount")
        if not device.can_tap("counted"):
            return
        device.tap("counted")
        informed = self.rules.knows_all_about(device, colour)
        stones = gutter.stones + (self.chance.random() < 0.05)
        device.type(stones)
        try_tap(device, "confirm", "option0")
        for entry in self.wrote(device, "ShiftOpened"):
            body = json.loads(entry.body)
            assert (body["colour"], body["stock"]) == (colour, stones), "another count was written"
            gutter.note_count(device, entry, stones, informed=informed)
            if entry.game == ledger.game:
                ledger.note_takeover(device, colour, entry, body.get("replaces", ()))

    def trade(self, device, colour):
        gutter, stones = self.ledger.gutters[colour], self.chance.randint(1, 8)
        sign = 1 if gutter.stones >= stones and self.chance.random() < 0.5 else -1
        self.rules.check_price(device, colour)
        if not try_tap(device, f"{'buy' if sign > 0 else 'sell'}{stones}"):
            return
        instruction = device.text("headline")
        try_tap(device, "confirm", "option0")
        for entry in self.wrote(device, "TradeBooked"):
            self.ledger.book(device, entry, colour, sign * number(instruction, "Gold"), -sign * stones)
            gutter.move(-sign * stones, device, entry)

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
            if booking is None:
                ledger.muddled |= {(game, place) for game in ledger.games for place in gutters(device.seat)}
                for colour in gutters(device.seat):
                    ledger.gutters[colour].mislead()
            if booking and not booking.undone_by:
                booking.undone_by = entry
                if booking.stones:
                    ledger.gutters[booking.place].hand_back(booking.entry, booking.stones, device, entry)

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
        self._note_buildings(device)

    def _note_buildings(self, device):
        for entry in self.wrote(device, "BuildingFounded"):
            self.ledger.book(device, entry, json.loads(entry.body)["district"])

    def build(self, district):
        """Children finish a building. If the site has a helper, it is mostly noted, so the record is half kept."""
        cell = self.chance.choice(_CELLS)
        self.ledger.city(district)[cell] += 1
        kind, storeys = re.fullmatch(r"([a-z]+)(.*)", cell).groups()
        for device in self.camp.devices.values():
            if device.seat.role == "site" and self.chance.random() < 0.7 and self.orient(device):
                colours = (f"colour_{colour}" for colour in COLOURS[: _COLOURS_OF[kind]])
                try_tap(device, "cancel")
                try_tap(device, f"new_{district}", *colours, f"whole{storeys}")
                self._note_buildings(device)

    def count(self, device, district=None, save=None):
        """As the card says: one tap for each building. Now and then one is overlooked, or tapped twice."""
        district, roll = district or self.chance.choice(COLOURS), self.chance.random()
        if not try_tap(device, f"district_{district}"):
            return
        counts, city = self.ledger.counts(district), self.ledger.city(district).copy()
        if self.chance.random() < 0.15:
            city[self.chance.choice(_CELLS)] += 1
        own = [count for count in counts if count.device is device and not count.decided]
        if save is None and roll < 0.3 and own:
            self._amend(device, own)
        else:
            fresh = not re.search("angefangen|✓", device.text(f"district_{district}"))
            try_tap(
                device, *([f"add_{cell}" for cell in city.elements()] if fresh else grid_keys(device, city))
            )
            if device.fault:  # A tap that could not be stored is refused, and the grid shows that.
                city = grid_of(device)
            if (save or roll < 0.8) and try_tap(device, "save"):
                try_tap(device, "option0")
                for entry in self.wrote(device, "CityCounted"):
                    assert city_in(entry) == city, "8 winner: one tap a building hands in another city"
                    self._book_count(device, entry)
        self.ledger.fresh_entries(device)
        tabs = {one: device.controls().get(f"district_{one}") for one in COLOURS}
        self.ledger.told[device].drafts = {
            one for one, tab in tabs.items() if tab and "angefangen" in tab.text
        }

    def _book_count(self, device, entry):
        count = self.ledger.book(device, entry, json.loads(entry.body)["district"])
        count.city = city_in(entry)
        if self.rules.knows_the_clock(device):
            count.played_ms = self.ledger.played_ms(self.camp.now_ms)

    def _amend(self, device, counts):
        """The helper moves their count to another district, or withdraws it."""
        if try_tap(device, "amend", f"option{self.chance.randrange(4)}"):
            for entry in self.wrote(device, "CityCounted"):
                self._book_count(device, entry)
            held = self.ledger.told[device].entries
            undone = {json.loads(entry.body)["entry"] for entry in held if entry.kind == "StepUndone"}
            for count in self.ledger.bookings:  # Also those of a game that was joined to this one.
                count.decided |= count in counts or (count.city is not None and count.entry.id in undone)
