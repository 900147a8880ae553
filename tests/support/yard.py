"""Several devices with real windows on one yard, and what people do at them."""

import time

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.desk.world import World
from tests.support.time import Time


class FastTime(Time):
    """Runs by itself, so that links keep beating, and can be wound on for all devices that share it."""

    @property
    def world(self):
        def now():
            return time.monotonic_ns() // 1_000_000

        began = now()
        return World(lambda: self.wall_ms + now() - began, lambda: self.steady_ms + now())

    def wind(self, screens, *, minutes=0, seconds=0):
        left = minutes * 60 + seconds
        while left > 0:
            self.advance(seconds=min(left, 10))
            left -= 10
            for screen in screens:
                screen.desk.clock.tick()


def join(master, tablet):
    """Types the code that the master shows. The address is dialled, as there is no discovery on loopback."""
    master.wait(lambda: master.app.sync.state.addresses)
    tablet.app.sync.dial(master.app.sync.state.addresses[0])
    tablet.tap("helps", *(f"digit{digit}" for digit in master.text("code").replace(" ", "")))
    tablet.wait(lambda: tablet.desk.state and tablet.app.sync.state.pairing == "paired")


def seat(master, tablets):
    """On the screens: each new tablet types the master's code and taps its post, such as `stand_blue`."""
    master.tap("go_stations", "showCode")
    for post, tablet in tablets.items():
        join(master, tablet)
        tablet.tap(f"post_{post}")
    master.tap("hideCode", "back")


def in_step(*screens):
    """Waits until all hold the same entries of the first one's game."""
    members = screens[0].desk.game.game.members
    screens[0].wait(lambda: len({screen.desk.history.digest(members) for screen in screens}) == 1, 60)


def count(screen, district, *cells):
    """On the final count's page. A cell is named like `villa2` or `palace3roof`."""
    screen.tap(f"district_{district}", *(f"add_{cell}" for cell in cells), "save")


def build(desk, district, colours, floors, *, roof=False):
    building = districts.found_building(desk, district, colours).id
    for floor in range(floors):
        if floor:
            districts.begin_floor(desk, building)
        districts.finish_floor(desk, building)
    if roof:
        districts.set_roof(desk, building)
    return building
