"""A tablet's way to its post, and from one post to another, on the real screens."""

import pytest

from tenochtitlan_desk.desk import games, play
from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.network.phone_port.handler import Called
from tenochtitlan_desk.rules.fold.till import tills
from tenochtitlan_desk.rules.settings import Rules
from tests.support.leader import agree, open_master, paired_stand, shows
from tests.support.phones import NoPort
from tests.support.screens import SIZES, UPRIGHT
from tests.support.time import Time
from tests.support.yard import join

PLAN = Rules(people=7, device="tablets")
"""Two exchanges: blue with yellow, and green with white."""
WEST, EAST = "stand_blue_yellow", "stand_green_white"


@pytest.fixture
def taps(monkeypatch):
    """The window of every touch."""
    made, tap_at = [], touch.tap_at
    monkeypatch.setattr(touch, "tap_at", lambda window, point: (made.append(window), tap_at(window, point)))
    return made


@pytest.fixture
def master(open_screen):
    screen = open_master(open_screen, PLAN)
    screen.tap("go_stations")
    return screen


def count_both(tablet):
    tablet.tap("confirm", "confirm")


def at_post(open_screen, master, post):
    tablet = open_screen()
    join(master, tablet)
    tablet.tap(f"post_{post}")
    count_both(tablet)
    shows(master, f"code_{post}_note", "✓")
    return tablet


def test_a_new_tablet_is_at_its_post_of_two_gutters_in_8_taps(open_screen, master, taps):
    tablet = open_screen()
    join(master, tablet)
    tablet.check_layout([*SIZES, UPRIGHT])
    tablet.tap(f"post_{WEST}")
    assert (taps.count(tablet.quick), taps.count(master.quick)) == (8, 0)
    assert (tablet.shell.page_name, tablet.app.profile.colours) == ("stand", ("blue", "yellow"))
    assert tablet.desk.game_index.games == master.desk.game_index.games, "it began no game of its own"
    shows(master, f"code_{WEST}_note", "noch nicht gezählt")
    count_both(tablet)
    shows(master, f"code_{WEST}_note", f"✓ Gerät {tablet.desk.device[:4].upper()} · gezählt")
    assert (master.text(f"code_{EAST}_note"), master.text("readySummary")) == (
        "noch kein Gerät",
        "1 von 2 Börsen bereit",
    )


def test_the_code_has_no_key_whose_tap_could_land_on_the_map(open_screen):
    tablet = open_screen()
    tablet.open("join")
    tablet.tap("digit1")
    assert (tablet.text("typed"), tablet.has("dialogAccept")) == ("1", False)


def test_a_known_tablet_is_at_its_post_on_the_next_day_in_none(open_screen, master, taps):
    tablet = at_post(open_screen, master, WEST)
    play.start_clock(master.desk)
    tablet.tap("tab_blue", "buy3", "confirm")
    play.adjust_clock(master.desk, 0)
    agree(master, tablet)
    tablet.close()
    games.create_game(master.desk, PLAN, master=True)
    taps.clear()
    tablet = open_screen(folder=tablet.folder)
    tablet.wait(lambda: tablet.desk.game.game == master.desk.game.game)
    tablet.settle()
    assert (taps, tablet.shell.dialog, tablet.shell.page_name) == ([], None, "stand")
    assert tablet.text("headline") == "Blau: Wie viele Steine liegen in der Rinne?"
    tablet.tap("confirm", "confirm", "tab_yellow", "buy3", "confirm")
    master.wait(lambda: master.desk.game.gutters["yellow"].till == 28)


def test_the_leader_gives_a_waiting_tablet_the_post_that_is_still_free(open_screen, master):
    at_post(open_screen, master, WEST)
    tablet = open_screen()
    join(master, tablet)
    tablet.wait(lambda: not tablet.has(f"post_{WEST}"))
    assert tablet.has(f"post_{EAST}")
    shows(master, "news", f"{tablet.text('shortName')} ist da. Tippe auf seinen Posten.")
    master.check_layout([*SIZES, UPRIGHT])
    master.tap(f"code_{EAST}")
    tablet.wait(lambda: tablet.shell.page_name == "stand")
    assert (tablet.app.profile.colours, tablet.shell.dialog) == (("green", "white"), None)
    shows(master, "codeCaption", "Alle Börsen sind besetzt")


def test_in_mid_game_a_tablet_moves_to_another_post_with_its_gutters_and_its_gold(open_screen, master):
    west, east = at_post(open_screen, master, WEST), at_post(open_screen, master, EAST)
    play.start_clock(master.desk)
    east.tap("tab_green", "buy10", "confirm")  # 2 × 9 + 5 × 10 + 3 × 11
    west.tap("tab_blue", "buy3")  # 9 + 9 + 10
    master.tap(f"code_{WEST}", "move", f"code_{EAST}")
    assert "wird abgelöst" in master.text("dialogText")
    master.tap("option0")
    shows(east, "dialogText", "Lass Grün, Weiß zurück: die Steine und 701 Gold aus deiner Kasse.")
    agree(master, west, east)
    assert west.text("headline").startswith("Nimm 28 Gold"), "the child is served first"
    west.tap("confirm")
    assert west.text("dialogTitle") == "Dein neuer Posten: Börse Grün, Weiß"
    *gold, _, last_trade = west.text("dialogText").splitlines()
    assert "Nimm 28 Gold" in last_trade
    assert gold == [
        "Lass Blau, Gelb zurück: die Steine und 628 Gold aus deiner Kasse.",
        "Übernimm Grün, Weiß: Zähle die Steine. Dazu gehören 701 Gold.",
    ]
    west.tap("dialogCancel")
    count_both(west)
    west.tap("tab_green", "buy1", "confirm")  # The 28th stone lies in zone 11.
    assert west.shell.page.view().cash == 701 + 11
    agree(master, west)
    assert [till.cash for till in tills(master.desk.game)] == [628, 712]
    assert [gutter.doubt for gutter in master.desk.game.gutters.values()] == ["asked", "asked", None, None]

    east.tap("dialogCancel")
    shows(master, "news", "ist da")
    master.tap(f"code_{WEST}")
    east.wait(lambda: east.shell.page_name == "stand")
    count_both(east)
    east.tap("tab_blue", "sell2", "confirm")  # Into zone 9.
    assert east.shell.page.view().cash == 628 - 18
    agree(master, west, east)
    gutters = master.desk.game.gutters
    assert [(gutters[c].stock, gutters[c].till) for c in ("blue", "green")] == [(37, 10), (27, 112)]
    shows(master, "readySummary", "2 von 2")

    master.tap(f"code_{EAST}", "move", f"code_{WEST}", "option0")
    shows(west, "dialogText", "Übernimm Blau, Gelb: Zähle die Steine. Dazu gehören 610 Gold.")
    shows(east, "dialogTitle", "abgelöst")
    shows(east, "dialogText", "Nur falls du den letzten Handel noch abzählst:")
    agree(master, west, east)
    west.tap("dialogCancel")
    count_both(west)
    assert (west.shell.page.now.mode, west.shell.page.view().cash) == ("colour", 610), (
        "back at its first post"
    )


def test_a_tablet_can_take_a_second_exchange_into_its_box(open_screen, master):
    tablet = at_post(open_screen, master, WEST)
    master.tap(f"code_{WEST}", "move", f"code_{EAST}", "option1")
    shows(tablet, "dialogText", "Übernimm Grün, Weiß")
    tablet.tap("dialogCancel")
    assert (len(tablet.shell.page.colours), tablet.shell.page.view().cash) == (4, 4 * 300)


def test_a_tablet_that_serves_half_an_exchange_is_given_the_whole(open_screen, master):
    tablet = paired_stand(open_screen, master, "blue")
    shows(master, f"code_{WEST}_note", "Gelb: noch kein Gerät")
    master.tap(f"code_{WEST}", "move", f"code_{WEST}", "option0")
    shows(tablet, "dialogText", "Übernimm Gelb: Zähle die Steine. Dazu gehören 300 Gold.")
    assert tablet.app.profile.colours == ("blue", "yellow")


def test_a_post_that_is_given_during_an_outage_waits_for_the_tablet(open_screen, master):
    tablet = at_post(open_screen, master, WEST)
    master.tap(f"code_{WEST}", "move")
    tablet.close()
    master.tap(f"code_{EAST}", "option0", f"code_{WEST}")
    shows(master, "device0_checks", "noch nicht dort: Börse Grün, Weiß")
    tablet = open_screen(folder=tablet.folder)
    shows(tablet, "dialogTitle", "Dein neuer Posten: Börse Grün, Weiß")
    shows(master, f"code_{WEST}_note", "noch kein Gerät")


def test_with_no_leader_a_stand_is_one_tap_further(open_screen):
    tablet = open_screen()
    tablet.tap("helps")
    tablet.check_layout([*SIZES, UPRIGHT])
    assert tablet.desk.state is None
    tablet.tap("alone", "colour_green")
    assert (tablet.text("title"), tablet.has("buy3")) == ("Börse Grün", True)


def test_a_helper_who_first_looked_at_preparing_a_game_can_still_join(open_screen, master):
    tablet = open_screen()
    tablet.tap("role_master", "back")
    join(master, tablet)
    assert tablet.has(f"post_{WEST}")


@pytest.mark.parametrize(
    ("device", "tools"),
    [
        ("paper", []),
        ("tablets", ["showCode"]),
        ("phones", ["showCode", "code_wifi", "checkNetwork", "phoneHelp"]),
    ],
)
def test_stations_offers_only_what_the_plan_can_use(windowless, device, tools):
    leader = windowless("master", rules=Rules(device=device))
    leader.shell.open("stations")
    assert [key.name for key in leader.view.tools] == ["code_board", "code_count", *tools]
    opened = leader.app.phones.is_open, bool(leader.app.sync.state.code)
    assert opened == (device == "phones", device == "tablets")


def test_phones_that_got_through_and_left_do_not_put_the_firewall_in_doubt(windowless):
    leader = windowless("master", rules=Rules(), time=Time())
    NoPort(leader.app)
    leader.shell.open("stations")
    leader.app.phones.hear(Called("10.0.0.20", None))
    leader.time.advance(leader.desk, minutes=5)
    assert leader.view.news.text == "Gerade ist kein Handy verbunden."
