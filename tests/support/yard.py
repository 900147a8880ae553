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


def pair(master, *others):
    """On the screens: the master shows its code, and each other device is given the address and the code."""
    master.tap("go_stations", "showCode")
    master.wait(lambda: master.station.network.state.addresses)
    address, code = master.station.network.state.addresses[0], master.text("code").replace(" ", "")
    for other in others:
        if other.shell.page_name != "link":
            other.tap("menu", "go_link")
        other.tap("enterAddress")
        other.type(address)
        other.type(code)
        other.wait(lambda other=other: other.desk.state and other.desk.game.game == master.desk.game.game)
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
