import re

import pytest
import segno

from tenochtitlan_desk.device.phones import phones
from tenochtitlan_desk.network.firewall import judge
from tenochtitlan_desk.rules.settings import Exchange, Rules
from tenochtitlan_desk.screens.parts.qr_code import wifi_code
from tests.support.firewall import PROGRAM, cases
from tests.support.leader import write
from tests.support.phones import NoPort, Phone
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time


@pytest.fixture(autouse=True)
def open_firewall(monkeypatch):
    """On Windows the page would read the machine's own."""
    monkeypatch.setattr(phones, "read_firewall", lambda here: judge(cases()["allowed"][0].get, PROGRAM, here))


def code(master):
    return master.shell.page.view().panel.code.text


def test_one_key_shows_the_codes_and_the_page_says_who_got_through_or_why_none_did(open_screen):
    master = open_screen("master", rules=Rules(), time=Time())
    assert not master.app.phones.is_open
    master.tap("go_stations")
    assert master.app.phones.is_open
    port = NoPort(master.app, "10.0.0.1", "172.16.0.1")
    master.pass_time(seconds=61)
    assert master.text("news").startswith("Kein Handy ist durchgekommen.")
    master.tap("phoneHelp")
    assert all(
        cause in master.text("dialogText")
        for cause in ("Firewall", "Mobile Daten", "Router", "14326", "Android", "Samsung")
    )
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("option1", "option1", "code_base_green")
    assert code(master).startswith("http://172.16.0.1:14326/")
    phone = Phone(port)
    phone.scan(code(master))
    assert (phone.seat["role"], phone.seat["colour"]) == ("base", "green")
    assert master.text("codeCaption") == "Base Blau"
    assert (master.text("code_base_green_note"), master.text("news")) == (
        "✓ iPhone 1",
        "✓ 1 Handy ist verbunden.",
    )
    master.check_layout([*SIZES, UPRIGHT])

    master.tap("code_wifi")
    write(master, "wifiName", "Lager;1")
    write(master, "wifiPassword", "geheim")
    assert code(master) == r"WIFI:T:WPA;S:Lager\;1;P:geheim;;"
    assert not any(b"geheim" in file.read_bytes() for file in master.folder.glob("journal.*"))
    port.move_to("10.0.0.7")
    master.tap("code_rescue")
    assert "#to=10.0.0.7:14326&invitation=" in code(master)
    master.check_layout([*SIZES, UPRIGHT])
    master.tap("phoneHelp", "option1", "option1")
    assert not master.app.phones.is_open


def test_shared_gutters_take_one_code_and_the_board_has_a_short_address(open_screen):
    master = open_screen("master", rules=Rules(people=7), time=Time())
    port = NoPort(master.app, "192.168.178.200")
    master.tap("go_stations")
    phone = Phone(port)
    phone.scan(code(master))
    assert phone.seat == {"role": "stand", "colour": "blue", "others": ["yellow"]}
    assert master.text("codeCaption") == "Börse Grün, Weiß"
    master.tap("addGutter", "option0")
    master.check_layout([*SIZES, UPRIGHT])
    spare = Phone(port)
    spare.scan(code(master))
    assert spare.seat == {"role": "stand", "colour": "blue", "others": ["green", "white"]}
    assert (master.text("codeCaption"), master.has("addresses")) == ("Alle Börsen sind besetzt", False)
    port.move_to("192.168.178.201")
    master.tap("code_board")
    assert re.fullmatch(r"http://192\.168\.178\.201:14326/\d{6}", master.text("addresses"))
    master.check_layout([SIZES[0], UPRIGHT])


def test_the_wifi_code_holds_its_name_in_utf_8():
    lines = segno.make_qr(b"WIFI:S:G\xc3\xa4ste;;", error="m").matrix
    dark = {(x + 4, y + 4) for y, line in enumerate(lines) for x, bit in enumerate(line) if bit}
    assert {(x + step, y) for x, y, length in wifi_code("Gäste", "").runs for step in range(length)} == dark


def test_the_device_check_tries_a_phone(open_screen):
    from tenochtitlan_desk.network.phone_port.handler import Called

    master = open_screen("master", rules=Rules())
    master.tap("menu", "go_this_device", "go_checkup", "tryPhone", "back")
    assert master.shell.page.view().checks[-1].verdict == "open"
    master.app.phones.hear(Called("10.0.0.20", None))
    assert master.shell.page.view().checks[-1].verdict == "good"


def test_the_code_comes_back_for_a_phone_that_has_gone_and_paper_needs_none(open_screen):
    exchanges = (Exchange(gutters=("blue", "yellow")), Exchange(gutters=("green", "white"), device="paper"))
    master = open_screen("master", rules=Rules(people=7, exchanges=exchanges), time=Time())
    port = NoPort(master.app)
    master.tap("go_stations")
    Phone(port).scan(code(master))
    assert (master.text("code_stand_green_white_note"), master.text("codeCaption")) == (
        "✓ Papier",
        "Alle Börsen sind besetzt",
    )
    master.pass_time(minutes=5)
    master.app.tick()
    assert master.text("codeCaption") == "Börse Blau, Gelb"
    Phone(port).scan(code(master))
    assert master.text("codeCaption") == "Alle Börsen sind besetzt"
    master.tap("code_stand_green_white", "level_green", "option1", "level31")
    assert (
        master.text("device0_checks").replace("\u00a0", " ")
        == "✓ Grün: braucht kein Gerät   ✓ Weiß: zugerufen: 31"
    )
