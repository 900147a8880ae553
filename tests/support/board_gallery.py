"""Contact sheets of every state of the board: python -m tests.support.board_gallery FOLDER [chromium] [webkit]

One sheet for each game, size and front end: also with dark shades, the longest names and a tie, and shrunk to
240 pixels. Browsers need root. GAMES, SIZES and STATES narrow the run.
"""

import os
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from tenochtitlan_desk.desk import counts, show, trading
from tenochtitlan_desk.desk.play import pause_clock, resume_clock, start_clock
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.web.hosting import offer_pages
from tests.support.browsers.camp import BrowserCamp
from tests.support.phones import inside
from tests.support.screens import Screen
from tests.support.screenshots import Waiter, pause
from tests.support.time import Time
from tests.support.yard import build

_LONG = ("Die wilden Wasserwühlmäu", "Quetzalcoatlsbaumeisteri", "<b>Tom & Jerry</b> {0}%1", "W" * 24)
GAMES = {
    "usual": Rules(teams=dict(zip(COLOURS, ("Kolibris", "Jaguare", "Schlangen", "Adler"), strict=True))),
    "odd": Rules(
        teams=dict(zip(COLOURS, _LONG, strict=True)),
        names={"blue": "Lila", "yellow": "Rot", "green": "Dunkelmoosgrünes", "white": "Schwarz"},
        shades={"blue": "#5B2A86", "yellow": "#A81616", "white": "#111111"},
        roof_shade="#FFC933",
    ),
}
SIZES = {"1920": (1920, 1080), "1280": (1280, 720), "1024": (1024, 768)}
_MESSAGE = (
    "Alle Läufer bitte kurz zur Trinkpause an den Brunnen kommen, danach geht es mit voller Kraft weiter!"
)


def states(screen, *, tie):
    """Plays a game, and names each state as the board reaches it."""
    desk, send, chance = screen.desk, screen.app.intercom.send, random.Random(2)

    def play(minutes, buildings):
        for _ in range(minutes):
            screen.pass_time(minutes=1)
            for colour in COLOURS[:3]:
                buys = desk.game.stocks[colour] > chance.randint(12, 60)
                side = "buy" if buys else "sell"
                trading.book_trade(desk, colour, side, chance.randint(2, 9), district=chance.choice(COLOURS))
        for district in COLOURS * buildings:
            colours = tuple(chance.sample(COLOURS, chance.randint(2, 4)))
            floors = chance.choice((0, 1, 2, 3, 3))
            build(desk, district, colours, floors, roof=floors > 1 and chance.random() < 0.7)

    show.change(desk, still=True)
    yield "waiting"
    for slide in show.SLIDES:
        show.forward(desk)
        if slide == "trying":
            show.try_trade(desk, "buy", 10)
        yield slide
    show.forward(desk)
    start_clock(desk)
    for colour in COLOURS[:3]:
        trading.open_shift(desk, colour, 38)
    play(20, 3)
    trading.call_level(desk, "white", 22)
    yield "market"
    play(20, 5)
    trading.book_trade(desk, "green", "buy", desk.game.stocks["green"])
    show.change(desk, show_scores=True, show_costs=True)
    yield "troubles"
    play(30, 7)
    show.change(desk, show_scores=False, show_costs=False)
    trading.call_level(desk, "white", 50)
    yield "city"
    send([], board=True, text=_MESSAGE)
    pause_clock(desk)
    yield "pause"
    resume_clock(desk)
    screen.app.intercom.close_notes(screen.app.intercom.notes.on_board.id)
    play(11, 0)
    yield "horn"
    play(7, 0)
    yield "stop"
    screen.pass_time(seconds=110)
    yield "countdown"
    screen.pass_time(seconds=10)
    yield "end"
    for district, palaces in zip(COLOURS, (9, 9 if tie else 8, 7, 6), strict=True):
        counts.count_city(desk, district, [Building("palace", 3, roof=True)] * palaces)
    for name in ("podium", "fourth", "third", "winner"):
        show.forward(desk)
        yield name
    send([], board=True, phrase="gather")
    yield "message"
    show.forward(desk)
    show.seek(desk, 55 * 60_000, playing=False)
    yield "replay"
    for name in ("traded", "question", "question2", "question3", "question4"):
        show.forward(desk)
        yield name


def chosen(variable, choices):
    return [name for name in choices if name in os.environ.get(variable, " ".join(choices)).split()]


def contact_sheet(files, target, width=480, across=4):
    shots = [
        QImage(str(file)).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) for file in files
    ]
    high = shots[0].height() + 4
    sheet = QImage((width + 4) * across, high * -(-len(shots) // across), QImage.Format.Format_RGB32)
    sheet.fill(0xFFFFFF)
    with QPainter(sheet) as painter:
        for index, shot in enumerate(shots):
            painter.drawImage(index % across * (width + 4), index // across * high, shot)
    sheet.save(str(target))


def wait_until_shown(browser, scene):
    """Each front end has a clock and a crier of its own."""
    wanted = [text.text for text in scene.texts if text.name not in ("clock", "countdown", "headline")]
    browser.wait(
        lambda: (shown := browser.ask("document.body.textContent")) and all(text in shown for text in wanted)
    )


def resize(browser, size):
    browser.engine.resize(*size)
    browser.wait(lambda: browser.ask("document.querySelector('.scene')?.offsetWidth") == size[0])


def shoot(folder, target, game, engines):
    with ExitStack() as stack:
        camp = stack.enter_context(closing(BrowserCamp(folder, engines[0]))) if engines else None
        if camp:
            stack.enter_context(inside(camp.laptop))
        screen = Screen(Waiter(), folder / "master", "master", (), rules=GAMES[game], time=Time())
        stack.callback(screen.close)
        pool, browsers, taken = stack.enter_context(ThreadPoolExecutor(1)), {}, {}

        def meanwhile(deed, *arguments):
            """The master must go on answering while a browser is steered."""
            result = pool.submit(deed, *arguments)
            screen.wait(result.done, seconds=120)
            return result.result()

        if camp:
            offer_pages(screen.app)
            screen.app.phones.open()
            screen.wait(lambda: screen.app.phones.adapter)
            url = screen.app.phones.invitation_url(Seat("board"))
            browsers = {engine: meanwhile(camp.phone, url, SIZES["1280"], engine) for engine in engines}
        screen.window.second_screen.switch()
        board = screen.window.second_screen.window
        for state in states(screen, tie=game == "odd"):
            if not chosen("STATES", [state]):
                continue
            for browser in browsers.values():
                meanwhile(wait_until_shown, browser, board.shell.page.view().scene)
            for size in chosen("SIZES", SIZES):
                for front in browsers or ["qt"]:
                    file = target / f"{game}-{size}-{front}-{state}.png"
                    taken.setdefault(f"{game}-{size}-{front}", []).append(file)
                    if front == "qt":
                        board.quick.resize(*SIZES[size])
                        board.shell.update()
                        pause(0.05)
                        board.quick.grabWindow().save(str(file), quality=90)
                    else:
                        meanwhile(resize, browsers[front], SIZES[size])
                        pause(0.3)
                        meanwhile(browsers[front].engine.picture, file)
        for name, files in taken.items():
            contact_sheet(files, target / f"{name}.png")
            contact_sheet(files, target / f"{name}-240px.png", 240, 7)


def main(target, *engines):
    start_qt(offscreen=True)
    Path(target).mkdir(parents=True, exist_ok=True)
    for game in chosen("GAMES", GAMES):
        with tempfile.TemporaryDirectory() as folder:
            shoot(Path(folder), Path(target), game, engines)


if __name__ == "__main__":
    main(*sys.argv[1:])
