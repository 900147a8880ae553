"""A phone's list of waiting bookings, and the leader who types it in."""

import pytest

from tenochtitlan_desk.desk import districts, sheets, trading
from tenochtitlan_desk.rules.evaluation.audit import audit
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow
from tenochtitlan_desk.screens.sheets.sheets import waiting_lists
from tenochtitlan_desk.screens.stand.overview import gutter_cards
from tests.support.camp.camp import Camp

BLUE = Seat("stand", "blue")


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node)
    yield camp
    camp.close()


def seated(camp, seat, *keys, name="a"):
    phone = camp.phone(name)
    phone.join(seat)
    phone.tap(*keys)
    camp.wait()
    return phone


def trade(phone, lots):
    for lot in lots.split():
        phone.tap(lot, "confirm")
    phone.camp.wait(8_000)


def listed(phone):
    phone.tap("linkChip")
    lines = [phone.text(name).split(". ", 1) for name in phone.controls() if name.startswith("waiting")]
    phone.tap("back")
    return {int(number): text for number, text in lines}


def type_rows(camp, lots):
    shell = camp.laptop.shell
    shell.open("typed_sheet")
    for lot in lots.split():
        shell.page.view()
        shell.page.press(int(lot[-1]))
        shell.page.add(lot[:-1])


def book_list(camp, last):
    laptop = camp.laptop
    laptop.shell.act(laptop.shell.page.finish)
    laptop.choose("Von der Liste")
    laptop.type(last)
    laptop.shell.page.book()
    laptop.shell.go_home()
    camp.wait()


def type_list(phone, lots):
    type_rows(phone.camp, lots)
    book_list(phone.camp, max(listed(phone)))


def figures(camp):
    gutter = camp.desk.game.gutters["blue"]
    return gutter.trade_count, gutter.stock, gutter.cash


def codes(camp):
    return [finding.code for finding in findings(camp.desk.game)]


def come_back(phone):
    phone.online = True
    phone.camp.wait(4_000)


@pytest.fixture
def phone(camp):
    """Out of reach, after 2 stones for 18 gold that have arrived."""
    phone = seated(camp, BLUE, "confirm", "buy2", "confirm")
    phone.online = False
    return phone


@pytest.mark.parametrize("typed", ["buy3 sell1", "buy4 sell1", "buy3"], ids=["right", "slip", "gap"])
def test_a_typed_list_counts_once_when_its_phone_returns_and_asks_for_no_count(camp, phone, typed):
    trade(phone, "buy3 sell1")
    type_list(phone, typed)
    assert (figures(camp) == (3, 34, 300 + 18 + 30 - 10)) == (typed == "buy3 sell1")
    trade(phone, "buy1")
    come_back(phone)
    assert (figures(camp), codes(camp)) == ((4, 33, 300 + 18 + 30 - 10 + 10), [])
    assert phone.can_tap("buy1")


def test_a_trade_may_be_undone_on_the_phone_after_it_was_typed_in(camp, phone):
    trade(phone, "buy3")
    type_list(phone, "buy3")
    phone.tap("undo", "option0")
    come_back(phone)
    assert figures(camp) == (1, 36, 318)


def test_a_list_that_is_typed_after_a_spare_took_over_leaves_the_spares_stock(camp, phone):
    trade(phone, "sell5 buy8")
    spare = seated(camp, BLUE, "counted", name="b")
    spare.type(33)
    spare.tap("confirm")
    type_list(phone, "sell5 buy8")
    assert (figures(camp), codes(camp), spare.can_tap("buy1")) == ((3, 33, 300 + 18 - 44 + 75), [], True)
    come_back(phone)
    assert (figures(camp), codes(camp), spare.can_tap("buy1")) == ((3, 33, 300 + 18 - 44 + 75), [], True)


def test_the_list_of_a_phone_whose_count_never_arrived_leaves_the_spares_stock(camp):
    phone = seated(camp, BLUE)
    phone.online = False
    phone.tap("confirm")
    trade(phone, "buy2")
    spare = seated(camp, BLUE, "count−1", "count−1", "confirm", "buy1", "confirm", name="b")
    type_list(phone, "buy2")
    assert (figures(camp), spare.can_tap("buy1")) == ((2, 35, 300 + 18 + 10), True)
    come_back(phone)
    assert (figures(camp), spare.can_tap("buy1")) == ((2, 35, 300 + 18 + 10), True)


@pytest.mark.parametrize("typed", ["buy5", "sell2 buy5"], ids=["as the list says", "the undo as a sale"])
def test_a_top_up_and_an_undo_on_the_list_count_once(camp, phone, typed):
    phone.tap("undo", "option0", "more", "till", "topUp")
    phone.type(50)
    phone.tap("back", "sell1", "confirm", "undo", "option0")
    trade(phone, "buy5")
    advice = [text.partition(" (nicht abtippen")[1:] for text in listed(phone).values()]
    assert [rest if marked else None for marked, rest in advice] == [
        ", im Journal zurücknehmen)",
        *(")", ")", ")"),
        None,
    ]
    type_list(phone, typed)
    come_back(phone)
    assert figures(camp) == (1, 33, 300 + 50 + 48)


def test_paper_that_was_typed_on_below_the_list_stays_and_the_stand_counts(camp, phone):
    trade(phone, "buy3")
    type_rows(camp, "buy3 buy5")
    book_list(camp, max(listed(phone)) + 1)
    come_back(phone)
    assert (figures(camp)[:2], phone.text("counted").split()[0]) == ((3, 28), "28")


def test_a_list_does_not_outdate_a_level_that_was_called_out(camp, phone):
    trade(phone, "buy3")
    trading.call_level(camp.desk, "blue", 20)
    type_list(phone, "buy3")
    assert camp.desk.game.levels["blue"] == 20


def test_a_second_list_goes_on_after_the_first_and_may_have_the_same_rows(camp, phone):
    for _ in range(2):
        trade(phone, "buy1")
        type_list(phone, "buy1")
    assert (figures(camp)[:2], waiting_lists(camp.master, "blue")) == (
        (3, 34),
        {phone.id: max(listed(phone))},
    )
    come_back(phone)
    assert figures(camp)[:2] == (3, 34)


def test_a_phone_that_returns_while_its_list_is_typed_counts_once(camp, phone):
    trade(phone, "buy3 sell1")
    last = max(listed(phone))
    type_rows(camp, "buy3 sell1")
    come_back(phone)
    book_list(camp, last)
    assert figures(camp) == (3, 34, 338)


def test_a_last_number_that_leaves_no_room_for_the_rows_is_refused(camp, phone):
    trade(phone, "buy3 sell1")
    type_rows(camp, "buy3 sell1")
    camp.laptop.shell.act(camp.laptop.shell.page.finish)
    camp.laptop.choose("Von der Liste")
    camp.laptop.type(min(listed(phone)))
    assert "passen keine 2 Zeilen" in camp.laptop.text("noticeText")


def test_a_list_that_was_booked_as_paper_is_a_finding_once_it_arrives(camp, phone):
    trade(phone, "buy3 sell1")
    sheets.book(camp.desk, Sheet("list.csv", (TradeRow(1, "blue", "buy", 3), TradeRow(2, "blue", "sell", 1))))
    come_back(phone)
    assert "sheet_repeats_trades" in codes(camp)


def test_a_removed_phones_price_is_marked_until_somebody_counts(camp, phone):
    def is_marked():
        return gutter_cards(camp.desk.game, camp.master.sync.state)[0].stale

    camp.wait(8_000)
    camp.master.sync.remove(phone.id)
    camp.wait()
    assert is_marked()
    seated(camp, BLUE, "confirm", name="b")
    assert not is_marked()


def test_an_old_tab_has_no_keys_after_a_takeover_that_another_seat_heard_of(camp):
    phone = seated(camp, BLUE, "confirm")
    phone.join(Seat("base", "blue"))
    seated(camp, BLUE, "confirm", "buy10", "confirm", name="b")
    camp.wait()
    phone.online = False
    phone.show(BLUE)
    camp.wait()
    assert (phone.text("headline"), phone.can_tap("buy1")) == ("Hier nicht weiterhandeln", False)


def test_the_report_gives_no_verdict_on_a_till_that_a_spare_has_traded_from(camp, phone):
    phone.tap("more", "till", "countTill")
    phone.type(318)
    come_back(phone)
    assert audit(camp.desk.game, None).tills["blue",].difference == 0
    seated(camp, BLUE, "confirm", "buy8", "confirm", name="b")
    assert audit(camp.desk.game, None).tills["blue",].difference is None


def remove_and_invite(phone, seat):
    phone.camp.master.sync.remove(phone.id)
    come_back(phone)
    phone.join(seat)
    phone.camp.wait(4_000)


def test_a_removed_stand_of_two_gutters_delivers_both_when_invited_to_one(camp):
    phone = seated(camp, Seat("stand", "blue", ("yellow",)), "confirm", "confirm")
    phone.online = False
    phone.tap("tab_yellow", "buy2", "confirm", "tab_blue", "buy3", "confirm")
    remove_and_invite(phone, BLUE)
    assert [camp.desk.game.gutters[colour].stock for colour in ("blue", "yellow")] == [35, 36]


def test_the_master_does_not_claim_lines_that_it_has_rejected(camp):
    phone = seated(camp, BLUE, "confirm")
    phone.online = False
    trade(phone, "buy2")
    remove_and_invite(phone, Seat("stand", "green"))
    phone.tap("confirm")
    camp.wait()
    assert camp.desk.game.gutters["blue"].trade_count == 0
    assert waiting_lists(camp.master, "blue") == {phone.id: 0}
    type_list(phone, "buy2")
    camp.wait(4_000)
    assert (figures(camp), phone.text("linkChip")) == ((1, 36, 318), "✓ alles übertragen")


def test_the_sites_list_names_each_building_and_has_a_line_for_each_tap(camp):
    districts.record_building(camp.desk, "white", ("green", "white"), 1, roof=False)
    phone = seated(camp, Seat("site"))
    phone.online = False
    phone.tap("plot_white_0", "finish_floor", "plot_white_0", "give")
    phone.choose("Gelb")
    phone.tap("new_blue", "colour_blue", "colour_white", "whole1", "plot_blue_0", "set_roof")
    phone.tap("undo", "option0", "undo", "option0")
    camp.wait(8_000)
    phone.tap("linkChip")
    lines = [phone.text(name).split(". ", 1)[1] for name in phone.controls() if name.startswith("waiting")]
    white, blue = (
        "Bauplatz, Haus von Viertel Weiß (Grün, Weiß)",
        "Bauplatz, Haus von Viertel Blau (Blau, Weiß)",
    )
    assert lines == [
        f"{white}: 1 Etage → 2 Etagen",
        f"{white}: 2 Etagen → Haus von Viertel Gelb (Grün, Weiß)",
        f"{blue}: neu → 1 Etage",
        f"{blue}: 1 Etage → 1 Etage mit Dach",
        f"{blue}: 1 Etage mit Dach → 1 Etage",
        f"{blue}: 1 Etage → entfernt",
    ]
    assert phone.text("linkChip").endswith("6 Buchungen warten")
