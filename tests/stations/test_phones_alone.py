"""What has no twin on a tablet: tabs, codes, the phones' register, the last-resort list and a browser's storage."""

import json
import shutil

import pytest

from tenochtitlan_desk.desk import games, play, sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow, TypedList
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.readiness import ready_count, stragglers_text
from tenochtitlan_desk.screens.sheets.typed_sheet import TypedSheetPage
from tests.support import releases
from tests.support.camp.camp import Camp
from tests.support.camp.tablets import Tablet
from tests.support.desks import everything
from tests.support.phones import Phone as Caller

BLUE, YELLOW = Seat("stand", "blue"), Seat("stand", "yellow")
TICK = "✓ alles übertragen"


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node, name="Montag")
    yield camp
    camp.close()


@pytest.fixture
def phone(camp):
    """At the blue stand, counted at 38."""
    phone = camp.phone("a")
    phone.join(BLUE)
    phone.tap("confirm")
    camp.wait()
    return phone


def go_offline(phone):
    phone.online = False
    phone.camp.wait(8_000)


def come_back(phone):
    phone.online, phone.loses_answers = True, False
    phone.camp.wait(4_000)


def listed(phone):
    phone.camp.wait()
    phone.tap("linkChip")
    return [phone.text(name) for name in phone.controls() if name.startswith("waiting")]


def blue(camp):
    gutter = camp.desk.game.gutters["blue"]
    return gutter.trade_count, gutter.stock, gutter.till


def told(camp):
    return [finding.code for finding in attention(camp.master)]


def test_a_phone_has_one_game_for_all_its_stations(camp, phone):
    phone.join(YELLOW)
    phone.tap("confirm")
    camp.wait()
    phone.show(BLUE)
    games.create_game(camp.desk, master=True, name="Dienstag")
    assert "iPhone 1" in stragglers_text(camp.master)
    camp.wait(4_000)
    assert stragglers_text(camp.master) == ""
    go_offline(phone)
    phone.show(YELLOW)
    camp.wait()
    assert phone.text("stopHeadline") == "Die Leitung spielt jetzt „Dienstag“."
    assert not phone.can_tap("buy1")
    phone.tap("linkChip")
    assert phone.text("gameName") == "Spiel: Dienstag"
    come_back(phone)
    assert "counted" in phone.controls()


def test_a_tab_in_the_background_sounds_no_signal_by_a_clock_that_has_been_paused(camp, phone):
    play.start_clock(camp.desk, 80 * 60_000 - 15_000)
    camp.wait(4_000)
    phone.join(YELLOW)
    play.pause_clock(camp.desk)
    for _ in range(15):
        camp.wait()
    phone.show(BLUE)
    camp.wait()
    assert (phone.horns, "pauseStop" in phone.controls()) == (0, True)


def test_a_change_of_game_that_the_store_refused_is_stored_with_the_next_booking(camp, phone):
    phone.set_fault("broken")
    tuesday = games.create_game(camp.desk, master=True, name="Dienstag")
    camp.wait(4_000)
    go_offline(phone)
    phone.set_fault("")
    phone.tap("confirm")
    phone.reload()
    phone.tap("buy1", "confirm")
    assert [entry.game for entry in phone.entries()[1:]] == [tuesday, tuesday]


def test_starting_the_clock_names_a_station_that_has_not_followed(camp, phone):
    go_offline(phone)
    games.create_game(camp.desk, master=True)
    camp.wait()
    camp.laptop.shell.open("clock")
    camp.laptop.shell.page.use("start")
    assert "Börse Blau · iPhone 1" in camp.laptop.text("dialogText")


def test_of_two_gutters_on_one_phone_both_are_served_and_only_the_undelivered_trade_waits(camp, phone):
    phone.join(YELLOW)
    phone.tap("confirm")
    phone.show(BLUE)
    phone.tap("buy1", "confirm", "buy2", "confirm")
    camp.wait()
    assert ready_count(camp.master) == 2
    phone.online = False
    phone.show(YELLOW)
    phone.tap("sell1", "confirm")
    assert [line.partition(" ")[2] for line in listed(phone)] == ["Gelb, Verkauf: 1 Stein für 9 Gold"]
    assert phone.text("linkChip") == "Keine Verbindung 1 Buchung wartet"


def test_a_code_that_is_scanned_offline_opens_no_other_station(camp, phone):
    phone.online = False
    phone.scan(camp.master.phones.invitation_url(YELLOW), YELLOW)
    assert phone.text("trouble").startswith("Dieser Code braucht eine Verbindung.")
    assert not phone.can_tap("enter")
    assert phone.text("earlier") == "Zurück zu: Börse Blau"


def test_a_master_that_was_put_back_gets_the_old_games_trades_after_a_new_one_began(camp, phone):
    backup, monday = camp.folder / "backup", camp.desk.game.game.id
    camp.restart_master(lambda: shutil.copytree(camp.laptop.folder, backup))
    phone.tap(*["buy1", "confirm"] * 4)
    camp.wait()
    camp.restart_master(
        lambda: (shutil.rmtree(camp.laptop.folder), shutil.copytree(backup, camp.laptop.folder))
    )
    games.create_game(camp.desk, master=True)
    camp.wait(4_000)
    camp.desk.select_game(monday)
    assert blue(camp)[:2] == (4, 34)


def test_a_removed_phone_stops_for_good_and_is_named_until_it_is_invited_again(camp, phone):
    go_offline(phone)
    phone.tap("buy10", "confirm")
    camp.master.sync.remove(phone.id)
    come_back(phone)
    assert told(camp) == ["phone_removed_holding"]
    assert device_title(camp.master, phone.id) == "Entfernt: Börse Blau · iPhone 1"
    go_offline(phone)
    phone.reload()
    assert "entfernt" in phone.text("stopDetail")
    assert not phone.can_tap("buy1")
    camp.restart_master()
    camp.wait()
    assert told(camp) == ["phone_removed_holding"]
    phone.online = True
    phone.join(BLUE)
    camp.wait(4_000)
    assert (blue(camp), told(camp), phone.text("linkChip")) == ((1, 28, 101), [], TICK)


def test_the_leader_can_do_without_what_a_removed_phone_holds(camp):
    phone = camp.phone("a")
    phone.join(Seat("count"))
    phone.tap("add_palace3roof")
    camp.wait()
    assert (told(camp), phone.text("linkChip")) == (["counter_busy"], "Zählung nicht abgegeben")
    camp.master.sync.remove(phone.id)
    camp.wait()
    assert told(camp) == ["phone_removed_holding"]
    camp.master.sync.remove(phone.id)
    camp.wait()
    assert told(camp) == []


@pytest.mark.parametrize("heeded", [True, False])
def test_a_trade_whose_answer_was_lost_counts_once_after_the_list_is_typed_in(camp, phone, heeded):
    phone.loses_answers = True
    phone.tap("buy2", "confirm")
    camp.wait()
    go_offline(phone)
    phone.tap("buy10", "confirm")
    first, second = (line.partition(".")[0] for line in listed(phone))
    assert TypedSheetPage(camp.laptop.shell).view().hint.endswith(f"nach Nr. {first}.")
    rows = (TradeRow(1, "blue", "buy", 2, 18), TradeRow(2, "blue", "buy", 10, 105))
    of_list = TypedList(phone.id, int(first) - (not heeded), int(second))
    sheets.book(camp.desk, Sheet("list", rows[heeded:], of_list=of_list))
    assert blue(camp) == (2, 26, 18 + 105)
    phone.tap("back")
    phone.tap("sell1", "confirm")
    come_back(phone)
    assert blue(camp) == (3, 27, 18 + 105 - 11)
    assert phone.text("linkChip") == TICK
    assert not report(camp.desk).findings


def test_the_list_has_everything_that_waits(camp, phone):
    phone.tap("buy2", "confirm")
    for seat in (Seat("base", "green"), Seat("count")):
        phone.join(seat)
    phone.online = False
    phone.tap("add_villa2", "add_villa2", "add_house3roof", "save", "district_white", "add_house1")
    phone.show(Seat("base", "green"))
    phone.tap("payRows3")
    phone.show(BLUE)
    phone.tap("undo", "option0")
    trade = phone.entries()[1].lamport
    assert [line.split(". ", 1)[-1] for line in listed(phone)] == [
        "Endzählung Blau: 2 × Villa, 2 Etagen; 1 × Haus, 3 Etagen mit Dach",
        "Base Grün: 3 volle Zeilen",
        f"Zurückgenommen: Nr. {trade} (Blau, Kauf: 2 Steine für 18 Gold) (nicht abtippen, im Journal zurücknehmen)",
        "Weiß: Zählung nicht abgegeben",
    ]
    assert phone.text("linkChip") == "Keine Verbindung 4 Buchungen warten"


def test_a_fresh_master_at_the_old_address_gets_the_list_and_the_red_chip_ends(camp, phone):
    go_offline(phone)
    phone.tap("buy2", "confirm")
    camp.laptop.close()
    camp.laptop = Tablet(camp, "fresh")
    games.create_game(camp.laptop.desk, master=True)
    camp.lead()
    come_back(phone)
    assert "kennt dieses Handy nicht" in phone.text("stopDetail")
    phone.join(BLUE)
    assert len(listed(phone)) == 1
    assert phone.text("linkChip") == "Abgewiesen 1 Buchung wartet"
    (rejected,) = (one for one in attention(camp.master) if one.code == "phone_rejected")
    camp.laptop.shell.open("findings")
    camp.laptop.shell.act(lambda: camp.laptop.shell.page.mend(rejected.key, "list_entered"))
    camp.laptop.type(phone.text("waiting0").partition(".")[0])
    camp.wait(4_000)
    assert (phone.text("linkChip"), told(camp)) == (TICK, ["game_on_phones"])


@pytest.mark.parametrize("trouble", ["full", "lost", "slow"])
def test_ninety_trades_arrive_from_a_failing_store_and_over_a_slow_link(camp, phone, trouble):
    phone.online = False
    phone.tap(*["buy1", "confirm", "sell1", "confirm"] * 45)
    if trouble == "slow":
        phone.bytes_a_second = 4_000
    else:
        phone.set_fault(trouble)
    phone.online = True
    for _ in range(25):
        camp.wait()
    assert blue(camp) == (90, 38, 0)
    assert phone.text("linkChip") == (TICK if trouble == "slow" else "Speichern gestört")
    phone.set_fault("")
    camp.wait(9_000)
    assert phone.text("linkChip") == TICK


def test_a_page_whose_data_is_cleared_asks_for_the_code_and_still_delivers(camp, phone):
    go_offline(phone)
    phone.tap("buy2", "confirm")
    phone.clear()
    come_back(phone)
    assert phone.text("stopDetail").startswith("Scanne")
    assert blue(camp) == (1, 36, 18)


def test_seven_new_phones_a_day_always_find_room_and_only_two_days_count(camp, phone):
    go_offline(phone)
    phone.tap("buy2", "confirm")
    monday = camp.desk.game.game.id
    for _ in range(7):
        games.create_game(camp.desk, master=True)
        url = camp.master.phones.invitation_url(YELLOW)
        assert [Caller(camp.port).scan(url)[0] for _ in range(7)] == [200] * 7
        camp.wait(8_000)
    assert (len(camp.master.phones.register.phones), told(camp)) == (40, ["device_silent"] * 14)
    come_back(phone)
    assert "stop" in phone.controls()
    phone.join(BLUE)
    camp.wait(4_000)
    camp.desk.select_game(monday)
    assert blue(camp) == (1, 36, 18)


@pytest.mark.parametrize("release", [2, 3])
def test_a_phone_with_older_pages_is_told_to_scan_again_and_then_delivers_once(
    camp, release, tmp_path_factory
):
    """The stored journal is that release's, with a sale that waits."""
    program = "from tenochtitlan_desk.web.pages import Pages; import json; p = Pages()\n"
    program += "print(json.dumps([p.build, p.entrance.decode(), p.app.decode()]))"
    build, entrance, app = json.loads(
        releases.evaluate(releases.checkout(release, tmp_path_factory), program)
    )
    camp.node.serve(f"/{build}/", lambda path: app if path.endswith("app") else entrance)
    shutil.unpack_archive(
        releases.ROOT / f"tests/fixtures/release-{release}.zip", stored := camp.folder / "old"
    )
    with Desk.read(stored / "closed") as old:
        camp.desk.merge(everything(old))
        camp.desk.select_game(old.game.game.id)
    games.take_master(camp.desk)
    phone, yellow = camp.phone("old"), camp.desk.game.gutters["yellow"]
    phone.restore("http://10.0.0.1:14326", json.loads((stored / "phone-journal.json").read_text("utf-8")))
    phone.scan(f"http://10.0.0.1:14326/{build}/app#stand-yellow", YELLOW)
    phone.tap("buy1", "confirm")
    camp.wait()
    phone.tap("linkChip")
    assert "Scanne den Code der Station noch einmal" in phone.text("connection")
    assert "phone_page_older" in told(camp)
    assert yellow.trade_count == 6 - 1

    phone.join(YELLOW)
    camp.wait(25_000)
    assert (yellow.trade_count, yellow.stock) == (6 + 1, 34 - 1)
    assert "phone_page_older" not in told(camp)


def test_two_games_that_were_only_planned_forget_no_phone(camp, phone):
    go_offline(phone)
    games.create_game(camp.desk, master=True, practice=True)
    camp.wait(4_000)
    games.create_game(camp.desk, master=True)
    camp.wait(4_000)
    assert "iPhone 1" in stragglers_text(camp.master)
