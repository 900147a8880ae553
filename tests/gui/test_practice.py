import re

import pytest
from PySide6.QtCore import QRectF

from tenochtitlan_desk.desk import play, trading
from tenochtitlan_desk.rules.settings import Rules
from tests.support.leader import agree, follow, open_master, pair, shows
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time


@pytest.fixture
def stand(open_screen):
    screen = open_screen("stand", "green", time=Time())
    screen.open("practice")
    screen.tap("beginPractice")
    return screen


def wished(stand):
    """Reads the customer as a helper would: the side, the stones, and the gold if he names any."""
    stones, verb, gold = re.search(
        r"(\d+) Steine? (?:Blau |Gelb )?(\w+)(?:\D+(\d+) Gold)?", stand.text("speech")
    ).groups()
    return "buy" if verb == "kaufen" else "sell", int(stones), gold


def serve(stand):
    if "rückgängig" in stand.text("speech"):
        return stand.tap("undo", "option0")
    side, stones, gold = wished(stand)
    if named := re.search("Blau|Gelb", stand.text("speech")):
        stand.tap({"Blau": "tab_blue", "Gelb": "tab_yellow"}[named[0]])
    if gold:
        stand.tap("more", "budget")
        stand.type(gold)
    else:
        stand.tap(f"{side}{stones}")
    return stand.tap("confirm")


def test_a_helper_who_does_as_he_is_asked_makes_no_mistake_and_the_real_game_gets_nothing(stand):
    entries, heard = list(stand.desk.store.entries()), []
    while not stand.text("speech").startswith("Kind 16"):
        heard.append(stand.text("speech"))
        stand.time.advance(stand.desk, seconds=4)
        serve(stand)
    assert all(any(words in speech for speech in heard) for words in ("nur", "Halt", "Also"))
    stand.tap("finishPractice")
    assert stand.text("result") == "15 Kinder · 0 Fehler"
    assert stand.text("verdict") == "Meist hast du 4,0 s pro Kind gebraucht, am längsten 12,0 s."
    stand.tap("leavePractice")
    assert stand.text("stock") == "38 Steine · Kurs 9"
    assert list(stand.desk.store.entries()) == entries


def test_a_wrong_trade_draws_a_protest_and_is_listed_after_five_minutes(stand):
    asked = stand.text("speech")
    side, stones, _ = wished(stand)
    stand.tap(f"{'sell' if side == 'buy' else 'buy'}{stones}", "confirm")
    assert stand.text("speech").startswith("He, das wollte ich nicht")
    stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("undo", "option0")
    assert stand.text("speech") == asked
    stand.pass_time(seconds=299)
    assert stand.text("finishPractice") == "0:01"
    stand.pass_time(seconds=1)
    assert stand.text("result") == "0 Kinder · 1 Fehler"
    assert f"gebucht statt „{'Kauf' if side == 'buy' else 'Verkauf'}, {stones} Stein" in stand.texts()
    stand.check_layout([*SIZES, UPRIGHT])


def test_practising_once_more_starts_afresh(stand):
    stand.tap("buy11", "confirm", "finishPractice", "beginPractice")
    assert (stand.text("stock"), stand.text("score")) == ("38 Steine · Kurs 9", "0 Fehler")


def test_a_post_of_two_gutters_practises_with_both_until_play_begins(open_screen):
    master, stand = open_master(open_screen, Rules(people=7, start_stock=30)), open_screen()
    pair(master, stand)
    follow(master, stand)
    stand.tap("post_stand_blue_yellow")
    for colour in ("blue", "yellow"):
        trading.open_shift(stand.desk, colour, 29)
    agree(master, stand)
    entries, heard = stand.desk.history.frontier(), []
    stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("practise")
    stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("beginPractice")
    assert stand.text("stock").startswith("Gelb: 30 Steine")
    while len(set(heard) - {None}) < 2:
        heard.append((named := re.search("Blau|Gelb", stand.text("speech"))) and named[0])
        serve(stand)
    assert stand.text("score").startswith("0 Fehler")
    master.tap("go_stations", "code_stand_blue_yellow")
    shows(master, "device0_checks", "übt gerade")
    assert stand.desk.history.frontier() == entries

    play.start_clock(master.desk)
    stand.wait(lambda: stand.shell.page_name == "stand")
    assert ("29 Steine · Kurs 11" in stand.text("stock"), stand.has("practise")) == (True, False)
    assert stand.notice.startswith("Das Üben ist vorbei")
    master.wait(lambda: "übt" not in master.text("device0_checks"))
    stand.open("practice")
    stand.tap("beginPractice")
    assert "Das echte Spiel läuft" in stand.notice


def test_a_spare_practises_during_the_game_until_it_is_given_a_post(open_screen):
    master, spare = open_master(open_screen, Rules(people=7, device="tablets")), open_screen()
    play.start_clock(master.desk)
    pair(master, spare)
    follow(master, spare)
    spare.tap("go_practice", "beginPractice", "tab_blue", "sell3")
    master.tap("go_stations")
    shows(master, "news", "ist da")
    master.tap("code_stand_green_white")
    spare.wait(lambda: spare.shell.page_name == "stand")
    assert (spare.shell.page.colours, spare.shell.page.serving()) == (("green", "white"), False)


@pytest.mark.parametrize("rules", [Rules(), Rules(ask_district=True, names={"yellow": "Sonnenblumengelb"})])
def test_no_text_lies_over_the_ladder(open_screen, rules):
    stand = open_screen("stand", "blue", "yellow", rules=rules)
    stand.open("practice")
    stand.tap("beginPractice", "tab_yellow")

    def area(name):
        """Less a pixel and a half of the font's own margin."""
        item = stand.item(name)
        return item.mapRectToScene(QRectF(0, 0, item.width(), item.height() - 1.5))

    for size in (*SIZES, UPRIGHT):
        stand.resize(size)
        zones = [area(f"zone{price}") for price in range(1, 17)]
        labels = filter(stand.has, ("speech", "stock", "nextStone"))
        assert [(size, name) for name in labels if any(map(area(name).intersects, zones))] == []


def test_a_device_with_no_game_can_practise_and_still_has_none(open_screen):
    screen = open_screen()
    screen.open("practice")
    screen.check_layout([*SIZES, UPRIGHT])
    screen.tap("beginPractice")
    serve(screen)
    assert screen.text("speech").startswith("Kind 2")
    assert screen.desk.state is None
