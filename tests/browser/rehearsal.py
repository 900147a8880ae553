"""The manual's way from the plan to the certificates, on one laptop, one tablet and six browsers.

It takes minutes, so it runs only when it is named: `pytest tests/browser/rehearsal.py`. It needs `zbarimg`.
"""

import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web.hosting import offer_pages
from tests.support.browsers.camp import cut, mend
from tests.support.browsers.ledger import Ledger
from tests.support.phones import inside
from tests.support.printed import page_texts
from tests.support.screenshots import pause
from tests.support.yard import in_step, pair

# The number of colours, and the key for the whole building.
CITIES = {"blue": (4, "whole3roof"), "yellow": (3, "whole2"), "green": (3, "whole1"), "white": (2, "whole1")}
POINTS = {"blue": 59, "yellow": 18, "green": 6, "white": 2}


class Beside:
    """Calls a browser's methods on another thread, while the laptop's screen runs on this one."""

    def __init__(self, subject):
        self.subject = subject

    def __getattr__(self, name):
        def call(*arguments, **options):
            with ThreadPoolExecutor(1) as thread:
                outcome = thread.submit(getattr(self.subject, name), *arguments, **options)
                while not outcome.done():
                    pause(0.005)
            return outcome.result()

        return call


def read_code(laptop, station, folder):
    """From a picture of the screen, as a camera would."""
    laptop.tap(f"code_{station}")
    laptop.wait(lambda: laptop.shell.page.view().panel.code)
    laptop.save(folder / "codes.png")
    return subprocess.check_output(
        ["zbarimg", "-q", "--raw", "--nodbus", folder / "codes.png"], text=True
    ).strip()


def prepare(laptop, folder):
    laptop.tap("role_master")
    for key, figure in {"children": 24, "minutes": 60, "bricks": 250}.items():
        laptop.tap(f"wish_{key}")
        laptop.type(figure)
    laptop.tap("propose")
    laptop.wait(lambda: laptop.item("create").isEnabled(), seconds=120)
    laptop.tap("create", "menu", "go_printing", "saveKit")
    laptop.pick(folder)
    assert "24 Kinder" in page_texts(*folder.glob("*/7-Packliste.pdf"))[0]
    laptop.shell.go_home()


@pytest.mark.timeout(1800)
def test_a_whole_game(chromium_camp, open_screen, tmp_path):
    with inside(chromium_camp.laptop):
        rehearse(chromium_camp, open_screen, tmp_path)


def rehearse(camp, open_screen, folder):
    def join(station, engine):
        return Beside(Beside(camp).phone(read_code(laptop, station, folder), engine=engine))

    def trade(rounds):
        for _ in range(rounds):
            for colour, stand in stands.items():
                ledger.trade(stand, colour)

    laptop, tablet, ledger = open_screen(), open_screen(), Ledger(random.Random(24))
    offer_pages(laptop.station)
    prepare(laptop, folder)
    laptop.tap("go_stations")
    engines = {"blue": "chromium", "yellow": "webkit", "green": "chromium"}
    stands = {colour: join(f"stand_{colour}", engine) for colour, engine in engines.items()}
    base, site, board = join("base_green", "chromium"), join("site", "webkit"), join("board", "chromium")
    laptop.tap("back")
    tablet.tap("helps", "colour_white")
    pair(laptop, tablet)
    stands["white"] = tablet
    for stand in stands.values():
        stand.tap("confirm")
    laptop.wait(lambda: laptop.text("go_stationsDetail") == "4 von 4 Börsen bereit")
    laptop.tap("clockChip", "start", "option0", "back")
    base.tap("issueSlip", "payRows3")
    trade(12)

    on_wifi = [phone.subject for phone in (stands["blue"], stands["yellow"], stands["green"], base, site)]
    for phone in on_wifi:
        cut(phone)
    trade(8)
    for district, (colours, whole) in CITIES.items():
        site.tap(f"new_{district}", *(f"colour_{colour}" for colour in COLOURS[:colours]), whole)
    for phone in on_wifi:
        mend(phone)
    stands["yellow"].wait_until_sent()

    # Yellow's battery runs out with two trades on the phone. The base's phone takes the gutter over.
    dead = stands["yellow"]
    cut(dead.subject)
    trade(2)
    dead.subject.engine.kill()
    laptop.tap("go_stations")
    base.enter(read_code(laptop, "stand_yellow", folder))
    laptop.tap("back")
    base.tap("counted")
    base.type(ledger.totals["yellow"][1])
    if base.has("counted"):
        base.tap("confirm")
    stands["yellow"] = base
    trade(8)

    laptop.close()
    trade(4)
    laptop = open_screen(folder=laptop.folder)
    offer_pages(laptop.station)
    tablet.station.network.dial(wait_for_address(laptop))  # On loopback its port is a new one.
    trade(6)

    laptop.tap("clockChip", "typeTime")
    laptop.type(0)
    laptop.tap("option0")
    board.wait_for("headline", "Schluss!")
    laptop.shell.go_home()
    laptop.shell.hide_banner()
    laptop.tap(
        "menu",
        "go_ceremony",
        "go_final_count",
        *(key for district in COLOURS for key in (f"district_{district}", "save")),
    )
    laptop.tap("back", "menu", "go_ceremony")
    laptop.wait(lambda: "vorläufig" in laptop.text("verdict"))
    mend(dead.subject)
    dead.restart()
    dead.enter()
    laptop.wait(lambda: "vorläufig" not in laptop.text("verdict"), seconds=60)
    laptop.tap("next", "next", "next", "next")
    board.wait_for("winner", "Blau")

    in_step(laptop, tablet)
    result = report(laptop.desk)
    assert {colour: (g.trades, g.stock, g.till) for colour, g in result.gutters.items()} == ledger.totals
    assert sum(trades for trades, _, _ in ledger.totals.values()) == 160
    assert {district: row.score for district, row in result.districts.items()} == POINTS
    assert [finding.text for finding in result.findings] == []
    laptop.shell.go_home()
    laptop.tap("menu", "go_ceremony", "go_evaluation", "export_certificates")
    laptop.pick(folder)
    assert "1. Platz" in page_texts(*folder.glob("*Urkunden*.pdf"))[0]


def wait_for_address(screen):
    screen.wait(lambda: screen.station.network.state.addresses)
    return screen.station.network.state.addresses[0]
