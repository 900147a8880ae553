import pytest

from tenochtitlan_desk.rules.settings import Rules
from tests.support.browsers.camp import cut, mend

pytestmark = pytest.mark.namespaces


def blue(master):
    """Trades, stock and till."""
    return master.view()["gutters"]["blue"]


def test_a_stand_trades_by_touch_over_plain_http(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    assert phone.ask("[isSecureContext, location.hostname]") == [False, "10.77.0.1"]
    phone.tap("count+1", "count+1", "confirm", "buy10")
    assert phone.text("headline") == "Nimm 97 Gold, gib 10 Steine"
    phone.tap("confirm", "more", "budget")
    phone.type(50)
    phone.tap("confirm", "undo", "option0")
    phone.wait_until_sent()
    assert blue(master) == [1, 30, 97]


def test_a_failed_write_shows_as_failed_and_an_uncertain_one_is_not_booked_twice(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm", "buy3")
    phone.wait_until_sent()
    phone.engine.run("""(window.add = IDBObjectStore.prototype.add,
        IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") }, 0)""")
    phone.tap("confirm")
    phone.wait_for("noticeText", "NICHT gespeichert")
    assert (phone.text("stock"), phone.text("linkChip")) == ("38 Steine · Kurs 9", "Speichern gestört")
    # The commit goes through, but is reported as aborted.
    phone.engine.run("""(IDBObjectStore.prototype.add = function (entry) {
        const done = this.transaction;
        done.oncomplete = () => done.onabort();
        return window.add.call(this, entry);
    }, 0)""")
    phone.tap("confirm")
    phone.wait_for("headline", "Gebucht")
    phone.wait_until_sent()
    assert blue(master) == [1, 35, 28]


def test_a_page_that_is_left_in_a_transaction_does_not_lock_the_journal(camp):
    phone = camp.phone()
    phone.scan(camp.master().invitation("stand", "blue"))
    phone.wait_for("enter")
    # The entrance's next transaction is kept busy, and the station is opened in the middle of it.
    phone.engine.run("""new Promise(begun => {
        const get = IDBObjectStore.prototype.get;
        IDBObjectStore.prototype.get = function (name) {
            const busy = () => { this.count().onsuccess = busy; begun(); };
            busy();
            return get.call(this, name);
        };
        dispatchEvent(new Event("hashchange"));
    })""")
    phone.go_in()
    phone.tap("confirm", "buy3", "confirm")
    phone.wait_for("headline", "Gebucht")


def test_a_key_stays_under_the_finger_when_a_line_appears_above_it(chromium_camp):
    phone = chromium_camp.phone()
    phone.scan(chromium_camp.master().invitation("site"))
    phone.wait_for("enter")
    phone.engine.run("!!(window.pressed = document.querySelector('[data-testid=enter]'))")
    cut(phone)
    phone.engine.run("dispatchEvent(new Event('hashchange'))")
    phone.wait_for("trouble", "Keine Verbindung")
    assert phone.ask("pressed.isConnected && pressed.dataset.testid") == "enter"


def test_the_entrance_shows_no_tick_and_a_station_that_was_open_once_needs_no_network(camp):
    phone = camp.phone()
    phone.scan(camp.master().invitation("stand", "blue"))
    phone.wait_for("enter")
    phone.wait(
        lambda: phone.ask("performance.getEntriesByType('resource').some((r) => r.name.endsWith('/app'))")
    )
    assert "✓" not in phone.ask("document.body.innerText")
    phone.go_in()
    cut(phone)
    phone.restart()
    phone.enter()
    phone.tap("confirm", "buy3", "confirm")
    phone.wait_for("headline", "Gebucht")


def test_two_tabs_never_charge_an_outdated_price(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm", "buy5")
    cut(phone)
    phone.engine.new_tab()
    phone.enter()
    phone.tap("buy3", "confirm")
    phone.engine.show_tab(0)
    phone.tap("confirm")
    assert "Prüf den neuen Preis" in phone.text("noticeText")
    assert phone.text("headline") == "Nimm 51 Gold, gib 5 Steine"
    phone.tap("confirm")
    mend(phone)
    phone.wait_until_sent()
    assert blue(master) == [2, 30, 28 + 51]
    assert not master.evaluate("desk.game.gutters['blue'].contested")


def test_signals_pause_calls_and_messages_reach_the_stand_and_cover_no_trade(chromium_camp):
    master = chromium_camp.master(Rules(names={"blue": "<b>{n}%1</b>"}))
    phone = chromium_camp.phone(master.invitation("stand", "blue"))
    assert phone.text("title") == "Börse <b>{n}%1</b>"
    phone.tap("confirm", "buy2")
    master.evaluate("[play.start_clock(desk), play.pause_clock(desk)]")
    phone.wait_for("pauseSoon")
    phone.tap("confirm")
    assert phone.text("pauseDetail") == "Gebucht: Nimm 18 Gold, gib 2 Steine"
    master.evaluate("play.resume_clock(desk)")
    phone.wait_for("clockChip", "noch")

    cut(phone)
    phone.tap("intercom", "option0", "intercom", "option0")
    assert "noch nicht" in phone.text("intercom")
    master.evaluate("app.intercom.send(list(app.phones.register.phones), text='<img src=x> Hallo')")
    mend(phone)
    phone.wait_for("alertText", "Leitung: <img src=x> Hallo")
    phone.tap("alertOption0")
    phone.wait_until_sent()
    assert master.evaluate("[call.event for call in app.intercom.unanswered_calls()]") == [
        {"need": "gold", "role": "stand", "colour": "blue"}
    ]
    assert master.evaluate("app.intercom.notes.unread(*app.phones.register.phones)") == []
    master.evaluate("app.intercom.answer(app.intercom.unanswered_calls()[0].id)")
    phone.wait_for("alertText", "Gold")
    phone.tap("alertOption0")

    master.evaluate("play.adjust_clock(desk, 9 * 60_000)")
    phone.wait_for("banner", "Muschelhorn!")
    phone.tap("buy1")
    master.evaluate("play.adjust_clock(desk, 0)")
    phone.wait_for("detail", "verspätet")
    phone.tap("confirm", "option0")
    assert (phone.text("headline"), phone.is_enabled("buy1")) == ("Schluss: kein Handel mehr", False)
    phone.wait_until_sent()  # Else the list of what waits shrinks under the finger.
    phone.tap("linkChip", "language", "back")
    assert phone.text("headline") == "The end: no more trading"
    phone.wait_until_sent()
    assert master.evaluate("[t.event.late for t in desk.game.gutters['blue'].trades()]") == [False, True]


def test_a_phone_and_the_master_take_the_gutter_from_each_other_and_a_removed_phone_is_told(chromium_camp):
    master = chromium_camp.master()
    master.count(38)
    master.trade("buy", 3)
    phone = chromium_camp.phone(master.invitation("stand", "blue"))
    assert (phone.text("counted").split()[0], phone.text("headline")) == (
        "35",
        "Ein anderes Gerät hat diese Rinne",
    )
    phone.tap("confirm", "buy5", "confirm")
    phone.wait_until_sent()
    master.count(30)
    phone.wait_for("stopped", "Deine Buchungen sind angekommen.")
    assert blue(master) == [2, 30, 28 + 51]
    master.evaluate("app.sync.remove(*app.phones.register.phones)")
    phone.wait_for("stop", "Die Leitung hat dieses Handy entfernt.")


def test_an_old_browser_is_told_so(chromium_camp):
    master, phone = chromium_camp.master(), chromium_camp.phone()
    phone.engine.send(
        "Emulation.setUserAgentOverride", userAgent="Mozilla/5.0 (Linux; Android 8) Chrome/90.0"
    )
    phone.engine.open(master.invitation("stand", "blue"))
    phone.wait_for("tooOld", "Dieser Browser ist zu alt.")
    assert not phone.has("enter")
