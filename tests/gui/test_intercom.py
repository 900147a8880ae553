"""The leader and the stations reach each other."""

import pytest

from tenochtitlan_desk.desk import play, trading
from tenochtitlan_desk.rules.settings import Rules
from tests.support.leader import agree, open_master, paired_stand, shows, write
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time


@pytest.fixture
def master(open_screen):
    return open_master(open_screen)


@pytest.fixture
def stand(open_screen, master):
    return paired_stand(open_screen, master, "blue")


def test_a_call_and_a_message_wait_across_a_cut_link_and_arrive_once(open_screen, master, stand):
    master.close()
    stand.wait(lambda: not stand.app.sync.state.master_in_reach)
    stand.tap("intercom", "option0", "intercom", "option0")
    assert stand.item("intercom").property("detail") == "noch nicht da"
    stand.close()
    master = open_screen(folder=master.folder)
    master.tap("intercom")
    write(master, "messageText", "<b>Hallo</b>")
    master.tap("send")
    master.check_layout([*SIZES, UPRIGHT])
    assert "noch nicht da" in master.texts()

    stand = open_screen(folder=stand.folder)
    master.wait(lambda: master.app.sync.state.addresses)
    stand.app.sync.dial(master.app.sync.state.addresses[0])
    shows(master, "alertText", "Börse Blau braucht Gold")
    shows(stand, "alertText", "Leitung: <b>Hallo</b>")
    stand.tap("buy2", "confirm", "alertOption0")
    master.tap("alertOption1")
    shows(stand, "alertText", "Gold ist unterwegs")
    master.wait(lambda: "gelesen" in master.texts())
    notes = master.app.intercom.notes
    assert (len(notes.calls), len(notes.messages), master.desk.game.gutters["blue"].trade_count) == (1, 1, 1)


def test_a_pause_stops_every_screen_but_lets_a_trade_finish(master, stand):
    play.start_clock(master.desk)
    stand.tap("buy2")
    play.pause_clock(master.desk)
    stand.wait(lambda: stand.has("pauseSoon"))
    stand.tap("confirm")
    assert stand.text("pauseDetail") == "Gebucht: Nimm 18 Gold, gib 2 Steine"
    assert (stand.item("buy2").isEnabled(), stand.has("pauseLeave")) == (False, False)
    stand.check_layout([*SIZES, UPRIGHT])
    master.tap("pauseResume")
    stand.wait(lambda: not stand.has("pauseStop"))


def test_the_leader_is_warned_of_each_signal_and_of_a_low_till(open_screen):
    master = open_screen("master", rules=Rules(till_float=70), time=Time())
    play.start_clock(master.desk, 78 * 60_000)
    assert not master.has("alert")
    master.pass_time(seconds=61)
    assert master.text("alertText") == "In 59 s: Muschelhorn!"
    master.tap("alertOption0")
    trading.open_shift(master.desk, "green", 38)
    trading.book_trade(master.desk, "green", "sell", 2)
    assert "52 Gold" in master.text("alertText")
    master.tap("alertOption0")
    trading.book_trade(master.desk, "green", "sell", 7)
    assert "−2 Gold" in master.text("alertText")


def test_a_master_in_reach_must_agree_and_one_out_of_reach_is_replaced_at_once(master, stand):
    def ask():
        stand.tap("menu", "go_welcome", "role_master", "option0")
        shows(master, "alertText", "möchte die Leitung übernehmen")

    ask()
    master.tap("alertOption0")
    shows(stand, "alertText", "hat die Übergabe abgelehnt")
    assert stand.desk.game.master == master.desk.device
    stand.tap("alertOption0")
    ask()
    master.tap("alertOption1", "option0")
    master.wait(lambda: (stand.app.profile.role, master.app.profile.role) == ("master", None))
    stand.close()
    master.wait(lambda: not master.app.sync.state.master_in_reach)
    master.tap("role_master", "option0")
    assert master.desk.game.master == master.desk.device


def test_a_new_game_offers_the_last_settings_and_the_stands_follow_once_the_old_one_has_ended(open_screen):
    master = open_master(open_screen, Rules(minutes=45))
    stand = paired_stand(open_screen, master, "blue")
    stand.tap("buy2", "confirm")
    play.adjust_clock(master.desk, 0)
    agree(master, stand)
    master.open("new_game")
    master.tap("create", "option0")
    stand.wait(lambda: stand.desk.game.game.id == master.desk.game.game.id)
    assert (stand.desk.game.rules.minutes, stand.desk.game.gutters["blue"].trade_count) == (45, 0)


def test_the_master_sees_each_district_and_a_private_result(open_screen):
    master = open_screen("master", rules=Rules())
    master.tap("go_stations", "code_base_green", "district_base_green", "issueSlip", "payRows3", "back")
    master.tap("code_site", "go_site", "new_green", "colour_blue", "colour_green", "whole2roof", "home")
    master.tap("menu", "go_journal", "go_districts")
    assert all(fact in master.texts() for fact in ("3 von 234 Zeilen", "12 Laufzettel", "8 Punkte"))
    master.check_layout([*SIZES, UPRIGHT])
    assert master.desk.game.board.revealed is None
