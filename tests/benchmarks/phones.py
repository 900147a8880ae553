"""What phones and the board cost the master. The part with real sockets needs root and network namespaces."""

import json
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from itertools import count
from statistics import median, quantiles
from time import monotonic, perf_counter, process_time, sleep
from types import SimpleNamespace
from urllib.parse import urlsplit

from tenochtitlan_desk.desk import games, show
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.rules.phones import SEATS
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.web.hosting import offer_pages
from tests.benchmarks import journals
from tests.benchmarks.floors import Result, idle
from tests.benchmarks.taps import FRAME_MS, Stand
from tests.support import namespaces
from tests.support.device_process import ROOT
from tests.support.loop import Loop
from tests.support.phones import NoPort, Phone, inside, request
from tests.support.yard import build

PHONES = 20
ASKS_EVERY_S = 1.5


def _request_ms(phone, turn):
    phone.trade("sell" if turn % 2 else "buy", 4)
    began = perf_counter()
    assert phone.sync()[0] == 200
    return (perf_counter() - began) * 1000


def requests(folder, rounds=200):
    with Loop() as loop:
        phones = []
        for entries in (5_000, 500):
            app = loop.open(folder / str(entries))
            journals.fill(app.desk, entries)
            games.take_master(app.desk)
            app.take_role("master")
            phones.append(Phone.at(NoPort(app)))
            phones[-1].count(38)
        times = [[_request_ms(phone, turn) for phone in phones] for turn in range(rounds)]
    many, few = map(median, zip(*times, strict=True))
    yield Result("A request with a trade at 5,000 entries / at 500", many, "ms", 1.2, few)


def _be_phone(pid, url, delay_s, trades):
    """Asks as often as a page does. One that trades books every six seconds, six times as often as in a game."""
    parts = urlsplit(url)

    def post(path, body, origin):
        status, _, answer = request(
            (parts.hostname, parts.port), "POST", path, json.dumps(body), {"Origin": origin}
        )
        assert status == 200, answer
        return status, json.loads(answer)

    with inside(SimpleNamespace(pid=pid)):
        sleep(delay_s)
        phone = Phone(SimpleNamespace(post=post))
        phone.scan(url)
        phone.sync()
        if trades:
            phone.count(38)
        for turn in count():
            sleep(
                ASKS_EVERY_S - (monotonic() - delay_s) % ASKS_EVERY_S
            )  # Also after a stop, each has its own moment.
            if trades and turn % 4 == 0:
                phone.trade("sell" if turn % 8 else "buy", 4)
            phone.sync()


def _taps_ms(master, taps):
    took = []
    for _ in range(taps):
        took.append(master.trade())
        idle(50)
    return took


def _in_turns(master, taps, add, remove, rounds=8):
    """The taps with something added and alone, in turns, so that both meet the same machine."""
    loaded, alone = [], []
    for _ in range(rounds):
        add()
        loaded += _taps_ms(master, taps // rounds)
        remove()
        alone += _taps_ms(master, taps // rounds)
    return loaded, alone


def _slowest(what, loaded, alone):
    slow, beside = (quantiles(took, n=100)[98] for took in (loaded, alone))
    yield Result(f"Master's tap with {what}, 99th percentile", slow, "ms", round(FRAME_MS, 1))
    yield Result("The same / the master's tap alone", slow, "ms", 1.2, beside)


def _open_board(master):
    master.window.second_screen.switch()
    master.window.second_screen.window.quick.resize(1920, 1080)
    idle(2000)


def _board(master, taps, rest_s):
    """With 15 palaces a district."""
    for district in COLOURS * 15:
        build(master.app.desk, district, COLOURS, 3, roof=True)
    show.change(master.app.desk, show_scores=True)
    _open_board(master)
    began = process_time()
    idle(rest_s * 1000)
    yield Result(
        "A master at rest with a board, of one core", (process_time() - began) / rest_s * 100, "%", 5
    )
    master.window.second_screen.close()
    shown, alone = _in_turns(master, taps, lambda: _open_board(master), master.window.second_screen.close)
    yield Result("Master's tap with a board / without", median(shown), "ms", 1.2, median(alone))
    yield from _slowest("a board", shown, alone)


def _invite(master, yard, stack):
    app = master.app
    offer_pages(app)
    app.phones.open()
    while not app.phones.adapter:
        idle(50)
    seats = [seat for seat in SEATS if (seat.role, seat.colour) != ("stand", "blue")]
    plan = [
        (
            yard.host(f"10.77.0.{number + 10}").pid,
            app.phones.invitation_url(seat := seats[number % len(seats)]),
            number * ASKS_EVERY_S / PHONES,
            seat.role == "stand" and number < len(seats),
        )
        for number in range(PHONES)
    ]
    command = [sys.executable, "-m", "tests.benchmarks.phones", json.dumps(plan)]
    phones = stack.enter_context(subprocess.Popen(command, cwd=ROOT))
    stack.callback(phones.kill)
    idle(5000)
    assert len(app.phones.register.phones) == PHONES
    return phones


def _phones(master, phones, taps):
    def switch(sign):
        phones.send_signal(sign)
        idle(3000)

    loaded, alone = _in_turns(master, taps, lambda: switch(signal.SIGCONT), lambda: switch(signal.SIGSTOP))
    yield from _slowest(f"{PHONES} phones", loaded, alone)


def run(folder, taps=800, rest_s=20):
    yield from requests(folder)
    if reason := namespaces.why_not():
        yield f"The master's taps were not measured: {reason}"
        return
    start_qt(offscreen=True)
    with ExitStack() as stack:
        yard = stack.enter_context(closing(namespaces.Yard()))
        stack.enter_context(inside(yard.host("10.77.0.1")))
        master = stack.enter_context(closing(Stand(folder / "master", 1_000, leading=True)))
        yield from _board(master, taps, rest_s)
        yield from _phones(master, _invite(master, yard, stack), taps)


if __name__ == "__main__":
    for arguments in json.loads(sys.argv[1]):
        threading.Thread(target=_be_phone, args=arguments).start()
