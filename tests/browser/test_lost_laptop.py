"""The only laptop is destroyed in mid-game, and a second one at another address gets the game from the phones."""

import json
import random
import shutil

import pytest

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.web.hosting import offer_pages
from tests.support.browsers.beside import Beside
from tests.support.browsers.camp import MASTER, cut, kill, mend
from tests.support.browsers.ledger import Traders, booked
from tests.support.leader import shows
from tests.support.phones import inside

pytestmark = pytest.mark.namespaces
SECOND = "10.77.0.2"
CITIES = {"blue": "villa1", "yellow": "palace2", "green": "house1", "white": "house3"}


def test_the_second_laptop_reaches_the_ceremony_with_every_trade_once(chromium_camp, open_screen):
    camp, ledger = chromium_camp, Traders(random.Random(30))
    folder = camp.new_game(Rules(minutes=60))
    with Desk.open(folder) as desk:
        play.start_clock(desk, 40 * 60_000)
    first, urls = camp.app(folder)
    engines = {"blue": "chromium", "yellow": "webkit", "green": "chromium"}
    phones = {colour: camp.phone(urls["stand", colour], engine=one) for colour, one in engines.items()}
    for colour, phone in phones.items():
        phone.tap("confirm")
        ledger.trade(phone, colour)
        phone.wait_until_sent()
    cut(phones["green"])
    kill(first)
    shutil.rmtree(folder)
    for colour, phone in phones.items():
        ledger.trade(phone, colour)
    phones["blue"].wait_for("linkChip", "Keine Verbindung")
    phones["blue"].tap("linkChip")
    address = phones["blue"].text("oldAddress").rpartition(" ")[2]
    assert address == MASTER

    with inside(camp.yard.host(SECOND)):
        laptop, phones = open_screen(), {colour: Beside(phone) for colour, phone in phones.items()}
        offer_pages(laptop.app)
        laptop.tap("fromPhones")
        laptop.type(address)
        laptop.wait(lambda: laptop.shell.page.view().code)
        for colour in ("blue", "yellow"):
            phones[colour].enter(laptop.shell.page.view().code.text)
            phones[colour].wait_until_sent()
        shows(laptop, "arrived", "4 Buchungen")
        laptop.check_layout()
        laptop.tap("done")
        assert (laptop.text("title"), laptop.desk.game.rules.minutes) == ("Spielen", 60)
        assert 40 <= laptop.desk.clock.reading().elapsed_ms // 60_000 < 45

        laptop.tap("go_stations")
        assert laptop.text("codeCaption") == "Rettungscode"
        mend(phones["green"].subject)
        phones["green"].enter(laptop.shell.page.view().panel.code.text)
        for colour, phone in phones.items():
            ledger.trade(phone, colour)
            phone.wait_until_sent()
        laptop.tap("back", "endGame", "option1", "banner", "next")
        for district, cell in CITIES.items():
            laptop.tap(f"district_{district}", f"add_{cell}", "save")
        laptop.shell.go_home()
        shows(laptop, "next", "Siegerehrung beginnen")
        laptop.tap("next")
        figures = report(laptop.desk)
    assert {colour: (g.trades, g.stock, g.till) for colour, g in figures.gutters.items()} == ledger.totals
    assert (figures.declared, figures.districts["yellow"].rank, figures.findings) == (True, 1, [])


def test_the_option_rescue_prints_a_code_that_brings_the_game(chromium_camp):
    camp = chromium_camp
    first, urls = camp.app(camp.new_game())
    phone = camp.phone(urls["stand", "blue"])
    phone.tap("confirm", "buy2", "confirm")
    phone.wait_until_sent()
    kill(first)
    second, urls = camp.app(camp.folder / "second", camp.yard.host(SECOND), options=["--rescue", MASTER])
    assert camp.printed[0] == {"role": "rescue", "colour": None, "url": urls["rescue", None]}
    assert json.loads(second.stdout.readline())["role"] == "board"
    phone.enter(urls["rescue", None])
    phone.wait_until_sent()
    assert booked(camp.folder / "second")["blue"] == (1, 36, 18)
