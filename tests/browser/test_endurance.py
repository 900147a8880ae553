"""Phones and the whole app as their master, against a ledger. KILLS=100 runs more browser kills."""

import os
import random
import shutil

import pytest

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import COLOURS
from tests.support.browsers.camp import cut, kill, mend
from tests.support.browsers.ledger import Traders, booked

pytestmark = pytest.mark.namespaces


def test_four_phones_lose_and_double_nothing(camp):
    folder, ledger = camp.new_game(), Traders(random.Random(1))
    master, urls = camp.app(folder)
    phones = {colour: camp.phone(urls["stand", colour]) for colour in COLOURS}
    blue, yellow, green, white = phones.values()

    def trade_everywhere():
        for colour, phone in phones.items():
            ledger.trade(phone, colour)

    def agree(folder):
        for phone in phones.values():
            phone.wait_until_sent()
        assert booked(folder) == ledger.totals

    for phone in phones.values():
        phone.tap("confirm")
    trade_everywhere()
    agree(folder)
    with Desk.read(folder) as desk:  # What a tablet would hold that loses its link now.
        outdated = desk.history.everything(desk.history.games())

    # Requests arrive, and their answers do not.
    blue.host.filter_incoming("tcp sport 14326 tcp flags & psh == psh drop")
    cut(yellow)
    cut(green)
    trade_everywhere()
    blue.wait(lambda: booked(folder)["blue"] == ledger.totals["blue"])
    assert "1 Buchung wartet" in blue.text("linkChip")
    yellow.restart()
    yellow.enter()
    kill(master)
    mend(green)  # On a line that is cut and still open, a reload would only wait.
    green.engine.reload()
    green.wait(
        lambda: (
            not green.has("confirm")
            or green.ask("performance.getEntriesByType('navigation')[0].type") == "reload"
        )
    )
    if not green.has("confirm"):
        green.engine.back()
        green.go_in()
    trade_everywhere()
    yellow.wait_for("linkChip", "2 Buchungen warten")
    master, _ = camp.app(folder)
    for phone in (blue, yellow, green):
        mend(phone)
    agree(folder)

    kill(master)
    shutil.rmtree(folder)
    trade_everywhere()
    with Desk.open(camp.folder / "spare") as spare:
        spare.merge(outdated)
        spare.select_game(spare.game_index.games[0].id)
    camp.app(camp.folder / "spare", camp.yard.host("10.77.0.2"))
    for phone in phones.values():
        phone.enter(urls["stand", "blue"].partition("#")[0] + "#to=10.77.0.2:14326")
    trade_everywhere()
    agree(camp.folder / "spare")
    assert white.text("title") == "Börse Weiß"


@pytest.mark.timeout(3600)
def test_a_browser_that_is_killed_around_a_booking_keeps_what_it_confirmed(camp):
    folder, chance = camp.new_game(), random.Random(2)
    ledger = Traders(chance)
    phone = camp.phone(camp.app(folder)[1]["stand", "blue"])
    phone.tap("confirm")
    for _ in range(int(os.environ.get("KILLS", 2))):
        (cut if chance.random() < 0.5 else mend)(phone)
        ledger.trade(phone, "blue")
        unsure = ledger.choose(phone, "blue") if chance.random() < 0.5 else None
        if unsure:
            phone.touch("confirm")
        phone.restart()
        phone.enter()
        if unsure and not phone.text("stock").startswith(f"{ledger.totals['blue'][1]} "):
            ledger.note("blue", *unsure)
        assert phone.text("stock").startswith(f"{ledger.totals['blue'][1]} ")
    mend(phone)
    phone.wait_until_sent()
    assert booked(folder)["blue"] == ledger.totals["blue"]


def test_webkit_books_on_after_losing_its_storage_process(webkit_camp):
    folder, ledger = webkit_camp.new_game(), Traders(random.Random(3))
    phone = webkit_camp.phone(webkit_camp.app(folder)[1]["stand", "blue"])
    phone.tap("confirm")
    phone.wait_until_sent()
    cut(phone)
    ledger.trade(phone, "blue")
    for _ in range(3):
        phone.engine.lose_storage()
        ledger.trade(phone, "blue")
    phone.wait_for("linkChip", "4 Buchungen warten")
    mend(phone)
    phone.wait_until_sent()
    assert booked(folder)["blue"] == ledger.totals["blue"]


def test_waiting_trades_that_were_typed_in_do_not_count_twice_when_they_arrive(chromium_camp):
    master = chromium_camp.master()
    phone = chromium_camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm")
    phone.wait_until_sent()
    cut(phone)
    phone.tap("buy3", "confirm", "sell1", "confirm", "linkChip")
    phone.wait_for("waiting1", ". Blau, Verkauf: 1 Stein für 9 Gold")
    sheet = chromium_camp.folder / "typed.csv"
    sheet.write_text("Farbe,Aktion,Steine\nBlau,Kauf,3\nBlau,Verkauf,1\n")
    master.book_sheet(str(sheet), int(phone.text("waiting1").partition(".")[0]))
    mend(phone)
    phone.wait_until_sent()
    assert master.view()["gutters"]["blue"] == [2, 36, 28 - 9]
