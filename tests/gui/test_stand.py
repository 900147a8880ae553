import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.settings import Rules
from tests.support.desks import exchange
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time


@pytest.fixture
def stand(open_screen):
    return open_screen("stand", "blue", time=Time())


def figures(screen, colour="blue"):
    gutter = screen.desk.game.gutters[colour]
    return gutter.stock, gutter.till, gutter.trade_count


def count(screen, stock):
    screen.tap("recount", "counted")
    screen.type(stock)
    screen.tap("confirm")


def place(screen, price, row):
    """The point of a zone's place, counted from the bottom."""
    zone = screen.item(f"zone{price}")
    return zone.mapToScene(
        QPointF(zone.width() / 2, zone.height() - (row - 0.5) * zone.property("pitch"))
    ).toPoint()


def finger(screen):
    return QTest.touchEvent(screen.quick, touch.touch_screen(), False)


def test_a_new_tablet_trades_after_one_tap_and_reopens_where_it_was(open_screen):
    stand = open_screen()
    stand.tap("colour_green", "buy3", "confirm")
    assert "1 Buchung wartet" in stand.text("linkChip")
    stand.close()
    again = open_screen(folder=stand.folder)
    assert (again.text("title"), again.text("stock")) == ("Börse Grün", "35 Steine · Kurs 10")


@pytest.mark.parametrize(
    ("pricing", "total", "lines"), [("after_move", 97, "4×9 + 5×10 + 1×11"), ("own_zone", 95, "5×9 + 5×10")]
)
def test_the_sheets_example_takes_two_taps_and_is_itemised(open_screen, pricing, total, lines):
    stand = open_screen("stand", "blue", rules=Rules(pricing=pricing))
    stand.tap("count+1", "count+1", "confirm")
    assert (stand.text("buy10Total"), stand.text("sell6Total")) == (f"{total} G", "47 G")
    stand.tap("buy10")
    assert stand.text("headline") == f"Nimm {total} Gold, gib 10 Steine"
    assert stand.text("detail") == f"{lines} = {total}  ·  danach liegen 30"
    stand.tap("confirm")
    assert (figures(stand), stand.text("stock")) == ((30, total, 1), "30 Steine · Kurs 11")


def test_touching_and_dragging_on_the_ladder_select_a_lot_and_show_each_stones_price(stand):
    finger(stand).press(0, place(stand, 9, 1), stand.quick).commit()
    assert stand.text("headline") == "Nimm 28 Gold, gib 3 Steine"
    assert stand.item("zone9").property("charges") == "10,9,9,,"
    finger(stand).move(0, place(stand, 8, 2), stand.quick).commit()
    finger(stand).release(0, place(stand, 8, 2), stand.quick).commit()
    assert stand.text("headline") == "Nimm 4 Steine, gib 34 Gold"
    stand.tap("district_white", "confirm")
    assert figures(stand) == (42, -34, 1)
    assert stand.desk.game.gutters["blue"].trades()[0].event.district == "white"


def test_a_large_sale_spills_into_the_tub_and_a_low_till_warns_but_blocks_nothing(open_screen):
    stand = open_screen("stand", "blue", rules=Rules(till_float=220))
    stand.tap("confirm", "sellMore")
    stand.type(50)
    stand.tap("confirm")
    assert (figures(stand), stand.item("tub").property("held")) == ((88, -206, 1), 8)
    assert (stand.text("till"), stand.text("headline")) == (
        "Kasse 14",
        "Kasse knapp: Hol Gold von der Leitung",
    )
    stand.tap("sell1", "confirm", "till", "topUp")
    stand.type(100)
    assert stand.text("cash") == "In der Kasse sollen 113 Gold sein"
    stand.check_layout()
    stand.tap("undoTopUp", "option0", "back")
    assert stand.text("till") == "Kasse 13"


def test_an_empty_gutter_says_to_come_back_and_still_buys_from_the_boys(stand):
    count(stand, 2)
    assert not stand.item("buy3").isEnabled()
    stand.tap("buy2", "confirm")
    assert "Leer, komm später wieder" in stand.texts()
    stand.tap("sell1", "confirm")
    assert (figures(stand), stand.has("emptyNote")) == ((1, 16, 2), False)


def test_the_stand_works_out_how_many_for_this_gold_and_the_change(stand):
    stand.tap("budget")
    stand.type(50)
    assert stand.text("headline") == "Nimm 48 Gold, gib 5 Steine"
    assert stand.text("detail").endswith("Rückgeld auf 50: 2 Gold")
    stand.tap("buy3", "change")
    stand.type(20)
    assert stand.text("detail").endswith("8 Gold zu wenig")


def test_a_lot_larger_than_the_stock_is_refused_on_the_keypad(stand):
    stand.tap("buyMore")
    stand.type(39)
    assert "Bestand ist nur 38" in stand.notice
    assert stand.has("typed")


def test_undo_says_what_to_hand_back_and_any_past_trade_can_be_voided(stand):
    stand.tap("sell2", "confirm", "buy1", "confirm", "buy10", "confirm", "undo")
    assert stand.text("dialogTitle") == "Gib 99 Gold zurück, nimm 10 Steine zurück"
    stand.tap("option0", "notice", "trades", "void2")
    assert "Gib 2 Steine zurück, nimm 18 Gold zurück" in stand.text("dialogText")
    stand.tap("option0")
    stand.check_layout([*SIZES, UPRIGHT])
    assert figures(stand) == (37, 9, 1)


def test_one_device_serves_several_gutters(open_screen):
    stand = open_screen()
    stand.tap("several", "colour_yellow", "colour_white", "accept", "buy1", "tab_white", "sell2", "confirm")
    stand.tap("tab_yellow", "confirm", "menu", "go_overview")
    assert (figures(stand, "yellow"), figures(stand, "white")) == ((37, 9, 1), (40, -18, 1))
    assert stand.text("gutter_white") == "40 Steine · Kurs 9"
    stand.check_layout([*SIZES, UPRIGHT])


@pytest.mark.parametrize("echo", ["click", "double tap", "long press"])
def test_one_press_books_once(stand, echo):
    stand.tap("buy1")
    point = touch.centre(stand.item("confirm"))
    finger(stand).press(0, point, stand.quick).commit()
    if echo == "long press":
        QTest.qWait(1000)
    finger(stand).release(0, point, stand.quick).commit()
    if echo == "click":
        QTest.mouseClick(stand.quick, Qt.MouseButton.LeftButton, pos=point)
    elif echo == "double tap":
        touch.tap_at(stand.quick, point)
    assert figures(stand) == (37, 9, 1)


def test_a_tap_counts_while_another_finger_rests_on_the_glass(stand):
    resting = touch.centre(stand.item("title"))
    finger(stand).press(1, resting, stand.quick).commit()
    for name in ("buy2", "confirm"):
        point = touch.centre(stand.item(name))
        finger(stand).stationary(1).press(0, point, stand.quick).commit()
        finger(stand).stationary(1).release(0, point, stand.quick).commit()
    finger(stand).release(1, resting, stand.quick).commit()
    assert figures(stand) == (36, 18, 1)


def test_a_finger_that_stays_on_a_key_does_not_stop_the_screen(stand):
    point = touch.centre(stand.item("trades"))
    finger(stand).press(0, point, stand.quick).commit()
    trading.book_trade(stand.desk, "blue", "buy", 3)
    stock = stand.item("stock")
    stand.wait(lambda: stock.property("text").startswith("35"))
    finger(stand).release(0, point, stand.quick).commit()


def test_work_from_the_network_waits_until_a_tap_is_painted(stand, monkeypatch):
    monkeypatch.setattr("tenochtitlan_desk.gui.polite_timer._LONGEST_TAP_S", 60)
    stand.tap("buy4")
    point, trades_seen = touch.centre(stand.item("confirm")), []
    finger(stand).press(0, point, stand.quick).commit()
    stand.station.post(lambda: trades_seen.append(figures(stand)[2]))
    QTest.qWait(30)
    finger(stand).release(0, point, stand.quick).commit()
    stand.wait(lambda: trades_seen)
    assert trades_seen == [1]


def test_mouse_and_keyboard_trade_too(stand):
    for name in ("buy2", "confirm"):
        QTest.mouseClick(stand.quick, Qt.MouseButton.LeftButton, pos=touch.centre(stand.item(name)))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_3, Qt.Key.Key_Return):
        QTest.keyClick(stand.quick, key)
    assert figures(stand) == (39, 18 - 27, 2)


def test_a_failed_write_is_shown_as_failed_and_can_be_tried_again(stand):
    def read_only(on):
        stand.desk.store.database.connection.exec_driver_sql(f"PRAGMA query_only = {on}")
        stand.desk.store.database.connection.commit()

    read_only(True)
    stand.tap("buy3", "confirm")
    assert stand.notice.startswith("NICHT gespeichert")
    assert (figures(stand), stand.text("linkChip")) == ((38, 0, 0), "Speichern gestört")
    read_only(False)
    stand.tap("confirm")
    assert (figures(stand), stand.notice) == ((35, 28, 1), "")


def test_a_tap_meant_to_book_does_not_take_back_a_gutter_that_has_just_gone_to_a_spare(stand, new_desk):
    spare = new_desk(like=stand.desk)
    trading.open_shift(spare, "blue", 30)
    stand.tap("buy3")
    exchange(stand.desk, spare)
    stand.tap("confirm")
    assert stand.notice.startswith("Nichts gebucht")
    assert (trading.serving_shift(stand.desk, "blue"), stand.text("counted")) == (None, "30")


def test_a_lot_is_priced_again_if_the_master_has_moved_the_stock(stand, new_desk):
    stand.tap("buy5", "confirm", "buy1")
    master = new_desk(like=stand.desk)
    trading.void_trade(master, "blue", master.game.gutters["blue"].trades()[0].id)
    exchange(stand.desk, master)
    stand.tap("confirm")
    assert (figures(stand), stand.text("headline")) == ((38, 0, 0), "Nimm 9 Gold, gib 1 Stein")


def test_a_trade_in_progress_survives_the_master_joining_the_game(stand, new_desk):
    master = new_desk()
    games.create_game(master, master=True)
    stand.tap("buy3")
    exchange(stand.desk, master)
    games.join_game(master, stand.desk.game.game.id)
    exchange(stand.desk, master)
    stand.tap("confirm")
    assert (stand.desk.game.master, figures(stand)) == (master.device, (35, 28, 1))


def test_a_signal_waits_for_the_trade_in_progress(stand):
    games.start_clock(stand.desk)
    stand.tap("buy1")
    stand.pass_time(minutes=80)
    assert (stand.has("banner"), stand.text("clockChip")) == (False, "Muschelhorn! 10:00")
    stand.tap("confirm")
    assert stand.has("banner")
    stand.tap("sell1")
    assert not stand.has("banner")
    stand.tap("confirm")
    assert (stand.has("banner"), figures(stand)) == (False, (38, 0, 2))


def test_after_the_end_a_trade_takes_a_deliberate_step_and_is_marked_late(stand):
    games.start_clock(stand.desk)
    stand.tap("buy1")
    stand.pass_time(minutes=90)
    stand.tap("confirm")
    assert figures(stand) == (38, 0, 0)
    stand.tap("option0")
    assert not stand.item("buy1").isEnabled()
    stand.tap("confirm", "sell1", "confirm")
    assert [trade.event.late for trade in stand.desk.game.gutters["blue"].trades()] == [True, True]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_stand_fits_every_screen_lying_and_upright(open_screen, language):
    names = {"blue": "<b>Tlatelolco</b>"[:16], "white": "Weißkopfseeadler"}
    stand = open_screen("stand", "blue", "yellow", "green", "white", rules=Rules(names=names), practice=True)
    stand.station.change_profile(language=language)
    for taps in ((), ("confirm", "buy12", "district_white"), ("confirm", "sellMore", "digit9", "digit9")):
        stand.tap(*taps)
        stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("dialogAccept")
    stand.check_layout([*SIZES, UPRIGHT])
    assert stand.has("practiceMark")
