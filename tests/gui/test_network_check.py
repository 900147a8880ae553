"""Each tick of the network check is a claim. tests/browser/test_network.py makes them with real browsers."""

import json
from pathlib import Path

import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.phones import phones
from tenochtitlan_desk.network.firewall import judge
from tenochtitlan_desk.network.phone_port.handler import Called
from tenochtitlan_desk.rules.settings import Rules
from tests.support.firewall import PROGRAM, cases
from tests.support.phones import BLUE, NoPort, Phone
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) Version/18.2 Mobile/15E148 Safari/604.1"
ENDS = [SIZES[0], UPRIGHT]


@pytest.fixture
def windows(monkeypatch):
    def has(name):
        monkeypatch.setattr(phones, "read_firewall", lambda here: judge(cases()[name][0].get, PROGRAM, here))

    return has


class Check:
    """A master on the page of the check, with one phone that has scanned its code."""

    def __init__(self, master):
        self.master, self.game = master, master.desk.game.game.id
        self.port = NoPort(master.app)
        self.port.agent = SAFARI
        master.shell.open("network_check")
        master.do("begin")
        self.phone = Phone(self.port)
        self.phone.scan(master.view.code.text)
        self.phone.sync()

    @property
    def ticks(self):
        return "".join("x" if seen else "-" for _, seen in self.master.view.steps)

    def book(self, trades, *, online):
        if not self.phone.shift:
            self.phone.count(40)
        for _ in range(trades):
            self.phone.trade("buy", 1)
            if online:
                self.phone.sync()


@pytest.fixture
def check(windowless):
    return Check(windowless("master", rules=Rules(), time=Time()))


@pytest.mark.parametrize("portion", [50, 1])
def test_a_phone_is_led_through_every_step_and_leaves_nothing_behind_but_the_log(check, portion):
    master, phone, code = check.master, check.phone, check.master.view.code.text
    assert (check.ticks, phone.shown["practice"], master.desk.game.game.id) == ("x----", True, check.game)
    check.book(1, online=True)
    check.book(2, online=False)
    phone.reload()
    check.book(1, online=False)
    master.time.advance(master.desk, minutes=16)
    assert (check.ticks, master.view.code.text) == ("xx---", code)
    assert master.view.answer.text == "iPhone 1 meldet sich seit 960 s nicht."
    while phone.waiting:
        assert check.ticks.endswith("-")
        phone.sync(entries=phone.waiting[:portion])
    assert (check.ticks, master.view.answer.tone) == ("xxxxx", "good")

    master.do("end")
    assert (master.desk.game.game.id, master.desk.game.gutters["blue"].trade_count) == (check.game, 0)
    master.app.tick()
    assert (master.app.sync.state.devices, master.view.answer.tone) == ((), "good")
    master.do("save_log")
    (log,) = master.usual_folder("documents").iterdir()
    assert all(part in log.read_text() for part in (SAFARI, "reopened seen, arrived seen", "silence 960 s"))
    check.port.move_to("10.9.9.9")
    assert master.view.answer.tone == "plain"


def test_trades_and_reloads_in_reach_tick_nothing_that_needs_the_wifi_off(check):
    for _ in range(3):
        check.book(2, online=True)
        check.phone.reload()
    assert check.ticks == "xx---"


def test_the_first_trade_is_not_one_of_the_two_and_no_reopening_is_made_up(check):
    check.book(2, online=False)
    check.phone.sync()
    assert check.ticks == "xx---"
    check.book(2, online=False)
    check.phone.sync()
    check.phone.reload()
    check.book(1, online=True)
    assert (check.ticks, check.master.view.answer.tone) == ("xxx-x", "plain")
    assert check.master.view.instruction.startswith("Noch nicht gesehen")


def test_a_browser_that_forgets_is_named_and_its_second_self_earns_no_tick(check):
    forgetful = check.phone = Phone(check.port)
    forgetful.scan(check.master.view.code.text)
    forgetful.sync()
    check.book(1, online=True)
    assert check.ticks == "x----"
    assert "zweites Gerät" in check.master.view.answer.text


def test_leaving_the_page_by_any_way_ends_the_check(check):
    check.master.shell.go_home()
    status, answer = check.phone.sync()
    assert (status, answer["code"]) == (410, "phone_check_over")


def test_a_master_that_died_in_a_check_of_release_3_starts_in_its_game_once(windowless):
    master = windowless("master", rules=Rules())
    loop, folder, game = master.loop, master.folder, master.desk.game.game.id
    practice = games.create_game(master.desk, practice=True)
    master.desk.local.set("trial_way_back", [practice, game])
    loop.close(master.app)
    app = loop.open(folder)
    assert app.desk.game.game.id == game
    app.desk.select_game(practice)
    loop.close(app)
    assert loop.open(folder).desk.game.game.id == practice


@pytest.mark.parametrize(
    ("rules", "verdict", "says"),
    [
        ("allowed", "open", "lassen Handys herein"),
        ("blocked", "bad", "sperrt dieses Programm"),
        ("none", "bad", "keine Regel"),
        ("by policy", "bad", "nur in privaten Netzen"),
        ("a policy blocks", "bad", "Richtlinie"),
        ("unreadable", "open", "nicht lesen"),
    ],
)
def test_the_firewall_is_said_at_once_and_is_only_a_hint(windowless, windows, rules, verdict, says):
    windows(rules)
    master = windowless("master", rules=Rules())
    NoPort(master.app)
    master.shell.open("stations")
    assert (says in master.view.news.text) == (verdict == "bad")
    master.do("use", "checkNetwork")
    firewall = master.view.checks[0]
    assert (firewall.verdict, says in firewall.found) == (verdict, True)
    assert master.view.answer.tone == ("warning" if verdict == "bad" else "plain")
    master.app.phones.hear(Called("10.0.0.20", None, "10.0.0.1"))
    assert [one.verdict for one in master.view.checks] == ["good", "good"]
    assert master.view.answer.tone == "plain"


def test_the_ways_on_fit_the_screen_and_an_administrators_change_shows(
    open_screen, windows, tmp_path, monkeypatch
):
    windows("blocked")
    master = open_screen("master", rules=Rules(), time=Time())
    monkeypatch.setattr(master.shell.host, "usual_folder", lambda _: tmp_path / "documents")
    NoPort(master.app)
    master.tap("go_stations", "checkNetwork", "beginCheck")
    master.check_layout(ENDS)
    master.tap("firewallHelp")
    assert all(
        way in master.text("dialogText") for way in ("Administrator", "IT", "privaten Laptop", "Papier")
    )
    master.tap("option1")
    assert f"$desk = '{PROGRAM}'" in (tmp_path / "documents/Tenochtitlan-Desk-IT.txt").read_text("utf-8-sig")
    for keys, says in [
        (["firewallHelp", "option0"], PROGRAM),
        (["wifiHelp", "option0"], "Aufkleber"),
        (["wifiHelp", "option1"], "Persönlicher Hotspot"),
        (["phoneHelp"], "Safari"),
    ]:
        master.tap(*keys)
        assert says in master.text("dialogText")
        master.check_layout(ENDS)
        master.tap("dialogCancel")
    windows("allowed")
    master.pass_time(seconds=3)
    assert master.text("answer").startswith("Warte auf ein Handy")


def test_the_codes_name_the_address_at_which_a_phone_last_joined(windowless):
    master = windowless("master", rules=Rules())
    port = NoPort(master.app, "10.0.0.1", "192.168.2.10")
    for host in ("10.0.0.1", "192.168.2.10"):
        Phone(port).scan(master.app.phones.invitation_url(BLUE).replace("10.0.0.1", host))
    assert master.app.phones.invitation_url(BLUE).startswith("http://192.168.2.10:")


def test_an_outcome_that_was_stored_is_read_again(windowless):
    master = windowless("master", rules=Rules())
    master.desk.local.set("phone_trials", json.loads((FIXTURES / "v3/phone-trials.json").read_text()))
    master.shell.open("checkup")
    assert "iPhone 1 am 01.07.2026: 5 von 5 Schritten gesehen" in [one.found for one in master.view.checks]
