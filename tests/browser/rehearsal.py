"""A camp's day from the plan to the certificates, by touch on the real screens, and against a ledger.

Two laptops, two tablets and a phone each have a host of a private network, and find each other as they would on a yard.
It takes minutes, so it runs only when it is named: `pytest tests/browser/rehearsal.py`. It needs `zbarimg`.
"""

import random
import shutil
import subprocess

import pytest

from tenochtitlan_desk.desk import counts, games, show
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.device.profile import NetworkOptions
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web.hosting import offer_pages
from tests.support.browsers.beside import Beside
from tests.support.browsers.camp import cut, mend
from tests.support.browsers.ledger import Traders
from tests.support.leader import shows
from tests.support.phones import inside
from tests.support.printed import page_texts
from tests.support.yard import count, in_step

WEST, EAST = ("blue", "yellow"), ("green", "white")
"""The exchanges of the tablet and of the phone. The other tablet is at the building site."""
CITIES = {
    "blue": ("palace2", "villa1"),
    "yellow": ("palace2roof", "house2"),
    "green": ("villa2", "house1roof"),
    "white": ("house2", "house1"),
}
POINTS = {"blue": 30 + 6, "yellow": 36 + 6, "green": 18 + 3, "white": 6 + 2}
STEPS = [
    "plan_for_31_and_print",
    "call_the_roll_of_27",
    "join_by_posts",
    "start_and_build",
    "play_through_an_outage",
    "go_over_to_paper_with_a_flat_battery",
    "return_with_the_phone",
    "look_at_yesterdays_game",
    "lose_the_laptop",
    "get_the_game_from_the_phone",
    "bring_the_tablets_to_the_second_laptop",
    "end_and_type_the_paper_in",
    "count_against_a_half_kept_site_record",
    "declare_and_let_a_late_count_arrive",
    "save_the_certificates",
    "compare_with_the_ledger",
]


@pytest.mark.timeout(2400)
def test_a_whole_day(chromium_camp, open_screen, tmp_path):
    day = Rehearsal(chromium_camp, open_screen, tmp_path)
    for step in STEPS:
        try:
            with inside(day.laptop.host):
                getattr(day, step)()
        finally:
            print(f"After {step}:", day.laptop.texts())  # pytest shows it after a failure.


def play_yesterday(folder):
    """White won."""
    with Desk.open(folder) as desk:
        games.create_game(desk, name="Gestern", master=True)
        for houses, district in enumerate(COLOURS, 1):
            counts.count_city(desk, district, [Building("house", 1)] * houses)
        show.begin_ceremony(desk)


class Rehearsal:
    def __init__(self, camp, open_screen, folder):
        self.camp, self.open_screen, self.folder = camp, open_screen, folder
        self.ledger, self.on_paper, self.sheets = Traders(random.Random(31)), (), {}
        play_yesterday(folder / "laptop")
        self.laptop = self.switch_on("laptop", camp.laptop, "master")
        self.west = self.switch_on("west", camp.yard.host("10.77.0.5"))
        self.site = self.switch_on("site", camp.yard.host("10.77.0.6"))

    def switch_on(self, name, host, role=None):
        with inside(host):
            screen = self.open_screen(role, folder=self.folder / name, network=NetworkOptions())
            screen.wait(lambda: not role or screen.app.sync.state.addresses)
        screen.host = host
        offer_pages(screen.app)
        return screen

    def read_code(self):
        """From a picture of the screen, as a camera would."""
        self.laptop.wait(lambda: self.laptop.has("qrCode") and self.laptop.item("qrCode").property("code"))
        self.laptop.save(picture := self.folder / "code.png")
        return subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture], text=True).strip()

    def type_code(self, tablet):
        """A tablet's network starts with the sixth digit, on the host that this thread is on."""
        with inside(tablet.host):
            tablet.tap(*(f"digit{digit}" for digit in self.laptop.text("code").replace(" ", "")))
            tablet.wait(lambda: tablet.app.sync.state.master_in_reach, seconds=90)

    def trade(self, rounds):
        """Each round is a trade at each gutter."""
        for colour in COLOURS * rounds:
            if colour in self.on_paper:
                self.sheets[colour].append(lot := self.ledger.lot(colour))
                self.ledger.note(colour, *lot)
            elif colour in EAST:
                self.phone.tap(f"tab_{colour}")
                self.ledger.trade(self.phone, colour)
            else:
                self.west.tap(f"tab_{colour}")
                lot = self.ledger.choose(self.west, colour)
                self.west.tap("confirm")
                self.ledger.note(colour, *lot)

    def type_rows(self, colour, rows):
        """Each row is a number and its key. Ends on the question where they are from, or else on the preview."""
        self.laptop.tap("menu", "go_stations", "code_stand_green_white", "typed_sheet_green")
        self.laptop.tap(f"option{EAST.index(colour)}")
        for number, key in rows:
            self.laptop.tap(*(f"key{digit}" for digit in str(number)), key)
        self.laptop.tap("finish")

    def figures(self, screen):
        return {colour: (g.trade_count, g.stock, g.till) for colour, g in screen.desk.game.gutters.items()}

    def all_arrives(self):
        self.phone.wait_until_sent()
        in_step(self.laptop, self.west, self.site)

    def plan_for_31_and_print(self):
        laptop = self.laptop
        laptop.tap("menu", "go_games", "newGame")
        for answer in (31, 75, 8, 300, "3:30"):
            laptop.type(answer)
        laptop.tap("device_tablets")
        laptop.wait(lambda: laptop.item("create").isEnabled(), seconds=300)
        laptop.tap("create", "next", "saveKit")
        laptop.pick(self.folder)
        pages = page_texts(*self.folder.glob("*/0*.pdf"))
        assert len(pages) <= 30
        assert any("31 Kinder" in page for page in pages)
        laptop.tap("back")

    def call_the_roll_of_27(self):
        laptop = self.laptop
        laptop.tap("next", "wish_children")
        laptop.type(27)
        laptop.wait(lambda: laptop.item("confirm").isEnabled(), seconds=300)
        assert "Wir sind heute 27 Kinder, 6 oder 7 je Viertel." in laptop.texts()
        laptop.tap("confirm")

    def join_by_posts(self):
        laptop = self.laptop
        for tablet, post in ((self.west, "stand_blue_yellow"), (self.site, "site")):
            tablet.tap("helps")
            self.type_code(tablet)
            tablet.wait(lambda tablet=tablet: tablet.desk.state)
            tablet.tap(f"post_{post}")
        self.west.tap("confirm", "confirm")
        shows(laptop, "code_site_note", "✓")
        laptop.tap("code_stand_green_white", "phoneCode", "openPort")
        self.phone = Beside(Beside(self.camp).phone(self.read_code()))
        self.phone.tap("confirm", "confirm")
        shows(laptop, "readySummary", "2 von 2 Börsen bereit")
        laptop.tap("done")
        assert laptop.text("go_printingState").startswith("✓"), "what is printed still holds"

    def start_and_build(self):
        """The site notes two buildings, one of them for the wrong district at first, and then no more."""
        laptop, site = self.laptop, self.site
        while not laptop.has("start"):
            laptop.tap("next")
        laptop.tap("start")
        self.trade(8)
        site.tap("new_blue", "colour_blue", "colour_yellow", "colour_green", "whole1")
        site.tap("new_green", "colour_blue", "colour_white", "whole2", "plot_green_0", "give", "option1")
        self.all_arrives()
        assert laptop.desk.game.scores == {"blue": 6, "yellow": 6, "green": 0, "white": 0}

    def play_through_an_outage(self):
        for device in (self.phone.subject, self.west):
            cut(device)
        self.trade(6)
        self.phone.wait_for("linkChip", "12 Buchungen warten")
        shows(self.west, "linkChip", "12")
        for device in (self.phone.subject, self.west):
            mend(device)
        self.all_arrives()
        assert self.figures(self.laptop) == self.ledger.totals
        self.trade(4)

    def go_over_to_paper_with_a_flat_battery(self):
        """Four trades wait on the phone. The helper copies their list before it dies, and the leader types that in."""
        laptop, phone = self.laptop, self.phone
        self.all_arrives()
        cut(phone.subject)
        self.trade(2)
        phone.wait_for("linkChip", "Keine Verbindung")
        phone.tap("linkChip")
        lines = [phone.text(f"waiting{index}") for index in range(4)]
        phone.subject.engine.kill()
        laptop.wait(lambda: any(one.phone and not one.in_reach for one in laptop.app.sync.state.devices))
        for colour in EAST:
            deals = self.ledger[colour].standing[-2:]
            self.type_rows(colour, [(deal.stones, f"add{deal.side.title()}") for deal in deals])
            laptop.tap("option0")
            laptop.type(lines[-1].partition(".")[0])
            laptop.tap("bookSheet", "notice", "home")
        assert self.figures(laptop) == self.ledger.totals

        self.on_paper, self.sheets = EAST, {colour: [] for colour in EAST}
        self.paper_began = {colour: self.ledger[colour].stones for colour in EAST}
        self.trade(6)
        for colour in EAST:
            level = self.ledger[colour].stones
            laptop.tap(f"call_{colour}", f"tens{level // 10 * 10}", f"level{level}", "notice")

    def return_with_the_phone(self):
        """It must count before it names a price."""
        mend(self.phone.subject)
        self.phone.restart()
        self.phone.enter()
        self.phone.wait_for("headline", "Inzwischen wurde auf Papier gehandelt")
        for colour in EAST:
            self.phone.tap(f"tab_{colour}", "counted")
            self.phone.type(self.ledger[colour].stones)
            self.phone.tap("confirm")
        self.on_paper = ()
        self.trade(4)

    def look_at_yesterdays_game(self):
        self.laptop.tap("menu", "go_games", "open1")
        assert "1. Platz: Viertel Weiß" in self.laptop.texts()
        self.trade(4)
        self.all_arrives()
        assert self.phone.text("clockChip").startswith("noch")
        assert self.west.text("clockChip").startswith("noch")
        self.laptop.tap("home")

    def lose_the_laptop(self):
        """Some of the tablet's trades have reached it, and some no other device."""
        self.trade(2)
        cut(self.laptop)
        self.laptop.close()
        shutil.rmtree(self.laptop.folder)
        self.laptop = self.switch_on("second", self.camp.yard.host("10.77.0.2"))
        self.trade(4)

    def get_the_game_from_the_phone(self):
        laptop, phone = self.laptop, self.phone
        phone.wait_for("linkChip", "Keine Verbindung")
        phone.tap("linkChip")
        laptop.tap("fromPhones")
        laptop.type(phone.text("oldAddress").rpartition(" ")[2])
        phone.enter(self.read_code())
        phone.wait_until_sent()
        shows(laptop, "arrived", "Blau, Gelb")
        laptop.check_layout()
        laptop.tap("done")
        assert laptop.desk.game.rules.boys == 27
        self.trade(2)

    def bring_the_tablets_to_the_second_laptop(self):
        """Each step is one that a screen names."""
        shows(self.laptop, "codeSteps", "„Keine Verbindung“ und „Code eingeben“")
        self.laptop.check_layout()
        for tablet in (self.west, self.site):
            shows(tablet, "linkChip", "Keine Verbindung")
            tablet.tap("linkChip")
            tablet.check_layout()
            tablet.tap("enterCode")
            self.type_code(tablet)
        self.all_arrives()
        shows(self.laptop, "readySummary", "2 von 2 Börsen bereit")
        self.laptop.tap("done")
        self.trade(8)

    def end_and_type_the_paper_in(self):
        """The phone has counted since, so the laptop puts each sheet before that count."""
        laptop = self.laptop
        laptop.tap("endGame", "option1", "banner")
        self.phone.wait_for("clockChip", "Schluss!")
        shows(self.west, "clockChip", "Schluss!")
        for colour, lots in self.sheets.items():
            rows = [(abs(stones), "addBuy" if stones < 0 else "addSell") for stones, _ in lots]
            self.type_rows(colour, [(self.paper_began[colour], "addCount"), *rows])
            laptop.tap("bookSheet", "notice", "home")

    def count_against_a_half_kept_site_record(self):
        """The site's tablet counts too, out of reach, and sees a palace too many in Blue."""
        laptop, phone = self.laptop, self.phone
        self.all_arrives()
        cut(self.site)
        self.site.tap("banner", "menu", "go_final_count")
        count(self.site, "blue", "palace2", *CITIES["blue"])
        laptop.tap("menu", "go_stations", "code_count")
        phone.enter(self.read_code())
        laptop.tap("back")
        for district, cells in CITIES.items():
            count(phone, district, *cells)
        phone.wait_until_sent()
        shows(laptop, "next", "Viertel Blau prüfen")
        laptop.tap("next")
        assert "Bauplatz" in laptop.text("dialogTitle")
        laptop.tap("option4", "option0")

    def declare_and_let_a_late_count_arrive(self):
        laptop = self.laptop
        shows(laptop, "next", "Siegerehrung beginnen")
        laptop.tap("next")
        laptop.tap("next")
        mend(self.site)
        in_step(laptop, self.site)
        laptop.tap("next", "next")
        assert laptop.text("winner") == "Gelb"
        laptop.tap("alertOption1")
        assert "1. Blau, 2. Gelb" in laptop.text("dialogText")
        laptop.tap("option0")

    def save_the_certificates(self):
        self.laptop.tap("toCertificates")
        assert self.laptop.text("next") == "Urkunden speichern"
        self.laptop.tap("next")
        self.laptop.pick(self.folder)
        pages = page_texts(*self.folder.glob("*Urkunden*.pdf"))
        assert any("Viertel Gelb 1. Platz 42 Punkte" in page for page in pages)
        assert not any("vorläufig" in page.lower() for page in pages)

    def compare_with_the_ledger(self):
        self.all_arrives()
        assert sum(trades for trades, _, _ in self.ledger.totals.values()) == 200
        for screen in (self.laptop, self.west, self.site):
            result = report(screen.desk)
            assert self.figures(screen) == self.ledger.totals
            assert {district: row.score for district, row in result.districts.items()} == POINTS
            assert (result.declared, [finding.text for finding in result.findings]) == (True, [])
