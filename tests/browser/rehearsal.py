"""A camp of 31 children and seven people from the plan to the certificates: a laptop, two phones and a television.

It takes minutes, so it runs only when it is named: `pytest tests/browser/rehearsal.py`. It needs `zbarimg`.
"""

import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web.hosting import offer_pages
from tests.support.browsers.camp import cut, kill, mend
from tests.support.browsers.ledger import Traders
from tests.support.leader import shows
from tests.support.ledger import price
from tests.support.phones import inside
from tests.support.printed import page_texts
from tests.support.screenshots import pause

FIRST, SECOND = ("blue", "yellow"), ("green", "white")
CITIES = {
    "blue": ("palace2", "villa1"),
    "yellow": ("palace2roof", "house2"),
    "green": ("villa2", "house1roof"),
    "white": ("house2", "house1"),
}
POINTS = {"blue": 30 + 6, "yellow": 36 + 6, "green": 18 + 3, "white": 6 + 2}
MISCOUNTED_BLUE = ("palace2", "palace2")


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


@pytest.mark.timeout(2400)
def test_a_whole_game(chromium_camp, open_screen, tmp_path):
    with inside(chromium_camp.laptop):
        camp = Rehearsal(chromium_camp, open_screen, tmp_path)
        try:
            camp.plan_and_print()
            camp.practise()
            camp.change_to_the_real_game_with_one_phone_away()
            camp.play_through_an_outage()
            camp.lose_a_phone_and_go_over_to_paper()
            camp.kill_the_master()
            camp.pause_and_end_early()
            camp.type_the_paper_in()
            camp.count_on_two_phones_that_disagree()
            camp.hold_the_ceremony()
            camp.compare_with_the_ledger()
        finally:
            print(camp.laptop.texts())  # pytest shows it after a failure.


class Rehearsal:
    def __init__(self, camp, open_screen, folder):
        self.camp, self.open_screen, self.folder = camp, open_screen, folder
        self.ledger, self.paper = Traders(random.Random(31)), {}
        self.start_laptop()

    def start_laptop(self, folder=None):
        self.laptop = self.open_screen(folder=folder)
        offer_pages(self.laptop.app)

    def read_code(self, app):
        """From a picture of the screen, as a camera would."""
        self.laptop.tap(f"code_{app}")
        self.laptop.wait(lambda: self.laptop.has("qrCode"))
        self.laptop.save(picture := self.folder / "code.png")
        return subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture], text=True).strip()

    def browser(self, **options):
        return Beside(Beside(self.camp).phone(**options))

    def phone_of(self, colour):
        return self.first if colour in FIRST else self.second

    def count(self, colours, ledger):
        for colour in colours:
            phone = self.phone_of(colour)
            phone.tap("counted")
            phone.type(ledger.totals[colour][1])
            phone.tap("confirm")

    def trade(self, rounds, colours=COLOURS, ledger=None):
        ledger = ledger or self.ledger
        for colour in list(colours) * rounds:
            if colour in self.paper:
                self.paper[colour][1].append(lot := ledger.lot(colour))
                ledger.note(colour, *lot)
            else:
                self.phone_of(colour).tap(f"tab_{colour}")
                ledger.trade(self.phone_of(colour), colour)

    def plan_and_print(self):
        laptop = self.laptop
        laptop.tap("role_master")
        for answer in (31, 75, 7, 300, "3:30"):
            laptop.type(answer)
        laptop.tap("device_phones")
        laptop.wait(lambda: laptop.item("create").isEnabled(), seconds=300)
        laptop.tap("create")
        assert laptop.text("title") == "Netzprobe"
        laptop.tap("back", "next", "saveKit")
        laptop.pick(self.folder)
        pages = page_texts(*self.folder.glob("*/0*.pdf"))
        assert len(pages) <= 30
        assert any("31 Kinder" in page for page in pages)
        laptop.tap("back")

    def practise(self):
        laptop, practice = self.laptop, Traders(random.Random(7))
        laptop.tap("menu", "go_games", "newGame", "more", "practice", "done", "create", "go_stations")
        self.first = self.browser(url=self.read_code("stand_blue_yellow"), engine="webkit")
        self.second = self.browser(url=self.read_code("stand_green_white"))
        laptop.tap("code_board")
        address = re.search(r"[\d.]+:\d+/\d{6}", laptop.text("addresses"))[0]
        self.television = self.browser(size=(1280, 720))
        Beside(self.television.subject.engine).open(f"http://{address}")
        self.television.wait_for("rate_blue")
        laptop.tap("back")
        self.count(COLOURS, practice)
        self.trade(2, ledger=practice)
        self.second.wait_until_sent()
        cut(self.second.subject)
        self.trade(1, ledger=practice)
        self.first.wait_until_sent()

    def change_to_the_real_game_with_one_phone_away(self):
        """That phone holds two trades of the practice, and makes four real ones in the wrong game."""
        laptop = self.laptop
        laptop.tap("menu", "go_games", "open1", "resumeGame", "option0")
        assert not laptop.desk.game.game.practice
        self.first.wait_for("noticeText", "Neues Spiel")
        self.count(FIRST, self.ledger)
        for gutter, colour in enumerate(SECOND):
            self.second.tap("more", "recount", f"option{gutter}", "counted")
            self.second.type(self.ledger.totals[colour][1])
            self.second.tap("confirm")
        laptop.tap("explain", *["next"] * 7, "start")
        assert "Noch in einem anderen Spiel" in laptop.texts()
        laptop.tap("option0")
        self.trade(2)
        mend(self.second.subject)
        self.second.wait_for("noticeText", "Neues Spiel")
        laptop.wait(lambda: laptop.has("decide"))
        laptop.tap("decide")
        assert "4 von 6" in laptop.texts()
        laptop.tap("option2", "dialogAccept")
        self.count(SECOND, self.ledger)

    def play_through_an_outage(self):
        self.trade(10)
        for phone in (self.first, self.second):
            phone.wait_until_sent()
            cut(phone.subject)
        self.trade(8)
        for phone in (self.first, self.second):
            phone.wait_for("linkChip", "16 Buchungen warten")
            mend(phone.subject)
            phone.wait_until_sent()
        self.trade(6)

    def lose_a_phone_and_go_over_to_paper(self):
        """Its battery runs out with four trades on it. Each sheet begins with a count."""
        self.second.wait_until_sent()
        cut(self.second.subject)
        self.trade(2)
        self.second.subject.engine.kill()
        self.paper = {colour: (self.ledger.totals[colour][1], []) for colour in SECOND}
        self.trade(6)
        for colour in SECOND:
            level = self.ledger.totals[colour][1]
            self.laptop.tap(f"call_{colour}", f"tens{level // 10 * 10}", f"level{level}", "notice")
            self.television.wait_for(f"rate_{colour}", str(price("buy", level, 1)))

    def kill_the_master(self):
        """The laptop's screens run in this process, so the program that is killed is started beside it."""
        self.laptop.close()
        process, _ = self.camp.app(self.laptop.folder)
        self.trade(3)
        self.first.wait_until_sent()
        self.trade(1)
        kill(process)
        self.trade(4)
        self.start_laptop(self.laptop.folder)
        assert self.laptop.text("title") == "Spielen"
        self.first.wait_until_sent()
        self.laptop.tap("clockChip", "confirmTime", "option0", "back")

    def pause_and_end_early(self):
        self.laptop.tap("pause")
        self.first.wait_for("pauseStop")
        self.television.wait_for("headline", "PAUSE")
        self.laptop.tap("pauseResume")
        self.first.wait(lambda: not self.first.subject.has("pauseStop"))
        self.trade(8)
        self.laptop.tap("endGame", "option1")
        self.television.wait_for("headline", "Schluss!")
        self.first.wait_for("clockChip", "Schluss!")
        self.laptop.tap("banner")

    def type_the_paper_in(self):
        laptop = self.laptop
        laptop.tap("go_stations")
        for gutter, (counted, lots) in enumerate(self.paper.values()):
            laptop.tap("code_stand_green_white", "typed_sheet_green", f"option{gutter}")
            rows = [(abs(stones), "addBuy" if stones < 0 else "addSell") for stones, _ in lots]
            for number, what in [(counted, "addCount"), *rows]:
                laptop.tap(*(f"key{digit}" for digit in str(number)), what)
            laptop.tap("finish", "option1", "bookSheet", "notice", "home", "go_stations")

    def count_on_two_phones_that_disagree(self):
        """The dead phone has been charged. Its count of Blue would make Blue the winner."""
        first, second, code = self.first, self.second, self.read_code("count")
        self.laptop.tap("back")
        mend(second.subject)
        second.restart()
        for phone in (first, second):
            phone.enter(code)
            phone.wait_until_sent()
            cut(phone.subject)
        for district, cells in CITIES.items():
            first.tap(f"district_{district}", *(f"add_{cell}" for cell in cells), "save")
        second.tap("district_blue", *(f"add_{cell}" for cell in MISCOUNTED_BLUE), "save")
        for phone in (first, second):
            mend(phone.subject)
            phone.wait_until_sent()
        shows(self.laptop, "next", "Viertel Blau prüfen")
        self.laptop.tap("next")
        right = f" {POINTS['blue']} Punkte"
        self.laptop.tap(next(key for key in ("option0", "option1") if self.laptop.text(key).endswith(right)))

    def hold_the_ceremony(self):
        laptop = self.laptop
        shows(laptop, "next", "Siegerehrung beginnen")
        laptop.tap("next", "next", "next", "next")
        self.television.wait_for("winner", "Gelb")
        laptop.tap("back", "next")
        laptop.pick(self.folder)
        certificates = page_texts(*self.folder.glob("*Urkunden*.pdf"))
        assert any("Viertel Gelb 1. Platz 42 Punkte" in page for page in certificates)

    def compare_with_the_ledger(self):
        result, totals = report(self.laptop.desk), self.ledger.totals
        assert {colour: (g.trades, g.stock, g.till) for colour, g in result.gutters.items()} == totals
        assert sum(trades for trades, _, _ in totals.values()) == 200
        assert {district: row.score for district, row in result.districts.items()} == POINTS
        assert [finding.text for finding in result.findings] == []
