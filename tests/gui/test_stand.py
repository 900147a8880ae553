import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.rules.intercom.events import MessageSent, channel_of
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
    stand.tap("helps", "alone", "colour_green", "buy3", "confirm")
    assert "1 Buchung wartet" in stand.text("linkChip")
    stand.close()
    again = open_screen(folder=stand.folder)
    assert (again.text("title"), again.text("stock")) == ("Börse Grün", "35 Steine · Kurs 10")


def test_touching_and_dragging_on_the_ladder_select_a_lot_and_show_each_stones_price(open_screen):
    stand = open_screen("stand", "blue", rules=Rules(ask_district=True), time=Time())
    stand.tap("confirm")
    finger(stand).press(0, place(stand, 9, 1), stand.quick).commit()
    assert stand.text("headline") == "Nimm 28 Gold, gib 3 Steine"
    assert stand.item("zone9").property("charges") == "10,9,9"
    finger(stand).move(0, place(stand, 8, 2), stand.quick).commit()
    finger(stand).release(0, place(stand, 8, 2), stand.quick).commit()
    assert stand.text("headline") == "Nimm 4 Steine, gib 34 Gold"
    stand.tap("district_white", "confirm")
    assert figures(stand) == (42, -34, 1)
    assert stand.desk.game.gutters["blue"].trades()[0].event.district == "white"


def test_the_ladder_shows_the_tub_and_an_empty_gutter(stand):
    stand.tap("sellMore")
    stand.type(50)
    stand.tap("confirm")
    assert (figures(stand), stand.item("tub").property("held")) == ((88, -206, 1), 8)
    stand.tap("buyMore")
    stand.type(88)
    stand.tap("confirm")
    assert "Leer, komm später wieder" in stand.texts()


def test_each_key_under_more_does_its_work(stand):
    stand.tap("more", "budget")
    stand.type(50)
    stand.tap("more", "change")
    stand.type(60)
    assert (stand.text("headline"), stand.text("changeDue")) == (
        "Nimm 48 Gold, gib 5 Steine",
        "Rückgeld auf 60: 12 Gold",
    )
    stand.tap("confirm", "sell1", "confirm", "undo", "option0", "more", "trades", "void1", "option0")
    stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("back", "more", "recount", "count+5", "count−1", "confirm", "more", "till", "topUp")
    stand.type(100)
    stand.tap("countTill")
    stand.type(290)
    stand.tap("undoTopUp", "option0")
    stand.check_layout()
    assert (figures(stand), stand.text("lastCount")) == (
        (42, 0, 0),
        "Zuletzt gezählt: 290 Gold · 10 zu wenig",
    )


def test_one_device_serves_several_gutters_until_a_spare_takes_one(open_screen, new_desk):
    stand = open_screen()
    stand.tap("helps", "alone", "several", "colour_yellow", "colour_white", "accept", "tab_white", "sell2")
    assert stand.text("confirm") == "Verkauf buchen\nWeiß"
    stand.tap("confirm", "tab_yellow", "buy1", "confirm")
    assert (figures(stand, "yellow"), figures(stand, "white")) == ((37, 9, 1), (40, -18, 1))
    spare = new_desk(like=stand.desk)
    trading.open_shift(spare, "white", 40)
    exchange(stand.desk, spare)
    stand.tap("tab_white")
    assert stand.text("stopped").startswith("Deine Buchungen sind gespeichert und werden noch übertragen.")
    stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("takeBack", "option0", "confirm", "menu", "go_overview")
    assert trading.serving_shift(stand.desk, "white")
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
    point = touch.centre(stand.item("more"))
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
    stand.app.call_soon(lambda: trades_seen.append(figures(stand)[2]))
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
    play.start_clock(stand.desk)
    stand.tap("buy1")
    stand.pass_time(minutes=80)
    assert (stand.has("banner"), stand.text("clockChip")) == (False, "Muschelhorn! 10:00")
    stand.tap("confirm")
    assert stand.has("banner")
    stand.tap("sell1")
    assert not stand.has("banner")
    stand.tap("confirm")
    assert (stand.has("banner"), figures(stand)) == (False, (38, 0, 2))


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_stand_fits_every_screen_lying_and_upright(open_screen, language):
    names = {"blue": "<b>Tlatelolco</b>"[:16], "white": "Weißkopfseeadler"}
    stand = open_screen(
        "stand",
        "blue",
        "yellow",
        "green",
        "white",
        rules=Rules(names=names, ask_district=True),
        practice=True,
    )
    stand.app.change_profile(language=language)
    for taps in (
        "",
        "confirm cancel tab_blue buy12 district_white",
        "confirm more",
        "more tab_blue sellMore digit9 digit9",
    ):
        stand.tap(*taps.split())
        stand.check_layout([*SIZES, UPRIGHT])
    stand.tap("dialogAccept")
    stand.check_layout([*SIZES, UPRIGHT])
    assert stand.has("practiceMark")


def press(stand, *names):
    for name in names:
        stand.settle()
        QTest.keyClick(stand.quick, getattr(Qt.Key, f"Key_{name}"))


def test_a_keyboard_alone_counts_buys_sells_and_undoes_at_two_gutters(open_screen):
    stand = open_screen("stand", "blue", "yellow", time=Time())
    for colour in ("blue", "yellow"):
        trading.request_count(stand.desk, colour)
    press(stand, "A", 4, 0, "Return", "S", 1, 0, "Return", "A", 1, 2)
    assert stand.text("headline") == "Nimm 119 Gold, gib 12 Steine (Blau)"
    assert "Taste V" in stand.texts()
    stand.check_layout([*SIZES, UPRIGHT])
    press(stand, "Backspace", 0, "Return", "S", "V", 3, "Return")
    assert (figures(stand), figures(stand, "yellow")) == ((30, 97, 1), (13, -42, 1))
    press(stand, "S", 1, 5)
    assert ("nur 13" in stand.notice, stand.item("confirm").isEnabled()) == (True, False)
    press(stand, "V")
    assert stand.text("confirm") == "Verkauf buchen\nGelb"
    press(stand, "Escape", "Z", "Tab", "Tab", "Space")
    assert (stand.text("headline"), figures(stand, "yellow")) == (
        "Gib 3 Steine (Gelb) zurück, nimm 42 Gold zurück",
        (10, 0, 0),
    )


def test_the_top_place_of_each_zone_says_how_many_stones_lie_up_to_there(stand):
    assert {str(stock) for stock in range(20, 81, 5)} <= set(stand.texts().splitlines())


@pytest.mark.parametrize("size", [SIZES[0], UPRIGHT])
def test_no_notice_and_no_message_covers_the_clock_the_menu_or_the_way_back(stand, size):
    def is_free(over, *names):
        areas = (QRectF(item.mapToScene(QPointF()), item.size()) for item in map(stand.item, (over, *names)))
        return not any(map(next(areas).intersects, areas))

    stand.resize(size)
    stand.tap("more", "trades")
    stand.shell.tell("Eine sehr lange Nachricht. " * 8)
    assert is_free("notice", "back", "clockChip", "linkChip", "menu")
    stand.tap("back")
    stand.desk.write(
        MessageSent(text="Hallo", devices=(stand.desk.device,)), channel_of(stand.desk.game.game.id)
    )
    assert is_free("alert", "clockChip", "linkChip", "menu", "buy1")
