"""The phones carry their game to a fresh laptop, or to a master that was put back."""

import shutil

import pytest

from tenochtitlan_desk.desk import games, play, strays
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.phones import BOARD, Seat, stand_seat
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.frame.header import reach_chip
from tenochtitlan_desk.screens.parts.device_text import device_title
from tests.support.camp.camp import Camp
from tests.support.camp.tablets import Tablet
from tests.support.desks import everything
from tests.support.odd_entries import odd_entry
from tests.support.phones import NoPort
from tests.support.phones import Phone as Caller

BLUE, YELLOW = Seat("stand", "blue"), Seat("stand", "yellow")
OLD, NEW = "10.0.0.1", "10.0.0.2"
MINUTE = 60_000
TICK = "✓ alles übertragen"


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node, Rules(minutes=60, pricing="own_zone"), name="Dienstag")
    yield camp
    camp.close()


def seated(camp, name, seat, *keys):
    phone = camp.phone(name)
    phone.join(seat)
    phone.tap(*keys)
    camp.wait()
    return phone


def seated_tablet(camp, name, seat):
    tablet = camp.tablet(name)
    tablet.join(seat)
    return tablet


def second_laptop(camp, host, stick=()):
    """The first is destroyed. The leader of the second has typed its address."""
    camp.laptop.close()
    camp.laptop = Tablet(camp, "second")
    camp.laptop.desk.merge(stick)
    camp.laptop.app.phones.begin_fetch(OLD)
    camp.lead(host)


def rescue(phone):
    phone.scan(phone.camp.master.phones.rescue_codes()[0].url)
    phone.tap("enter")
    phone.camp.wait(4_000)


def go_on_with(camp, name):
    """The leader answers which game is being played."""
    shell = camp.laptop.shell
    shell.go_home()
    (key,) = (key for key in shell.page.view().keys if key.text == f"„{name}“ weiterspielen")
    shell.page.use(key.name)
    camp.wait(4_000)


def figures(camp, colour):
    gutter = camp.desk.game.gutters[colour]
    return gutter.trade_count, gutter.stock, gutter.till


def minutes_played(camp):
    return round(camp.desk.clock.reading().elapsed_ms / MINUTE)


@pytest.mark.parametrize("host", [OLD, NEW])
@pytest.mark.parametrize("early_stick", [False, True])
def test_a_fresh_laptop_gets_rules_clock_trades_and_counts_and_each_once(camp, host, early_stick):
    stick = everything(camp.desk) if early_stick else ()
    blue, yellow = seated(camp, "a", BLUE, "confirm"), seated(camp, "b", YELLOW, "confirm")
    play.start_clock(camp.desk)
    blue.tap("buy3", "confirm")
    yellow.tap("sell2", "confirm")
    camp.wait(40 * MINUTE)
    first_laptop, yellow.online = everything(camp.desk), False
    second_laptop(camp, host, stick)
    blue.tap("buy1", "confirm")
    yellow.tap("sell1", "confirm")
    camp.wait()
    assert TICK not in (blue.text("linkChip"), yellow.text("linkChip"))

    camp.laptop.jump(-7 * 60 * MINUTE)
    rescue(blue)
    state = camp.desk.game
    assert (state.game.name, state.rules.minutes, state.master) == ("Dienstag", 60, camp.desk.device)
    assert (minutes_played(camp), figures(camp, "blue")) == (40, (2, 34, 9 + 9 + 9 + 10))
    camp.master.phones.end_fetch()
    yellow.online = True
    if host == OLD:
        yellow.join(YELLOW)
        camp.wait(4_000)
    else:
        rescue(yellow)
    blue.tap("sell1", "confirm")
    camp.wait(4_000)

    expected = (3, 35, 37 - 10), (2, 41, -9 - 9 - 8)
    assert (figures(camp, "blue"), figures(camp, "yellow")) == expected
    assert (blue.text("linkChip"), yellow.text("linkChip"), report(camp.desk).findings) == (TICK, TICK, [])
    camp.desk.merge(first_laptop)
    assert (figures(camp, "blue"), figures(camp, "yellow")) == expected
    assert camp.desk.game.master == camp.desk.device


@pytest.mark.parametrize("order", [1, -1])
def test_a_phone_that_stayed_in_a_game_begun_by_mistake_does_not_lead_the_fresh_laptop_there(camp, order):
    blue, yellow = seated(camp, "a", BLUE, "confirm", "buy1", "confirm"), seated(camp, "b", YELLOW, "confirm")
    real = camp.desk.game.game.id
    games.create_game(camp.desk, name="Versehen", master=True)
    camp.wait(4_000)
    yellow.online = False
    games.resume_game(camp.desk, real)
    camp.wait(4_000)
    second_laptop(camp, NEW)
    yellow.online = True
    for phone in (blue, yellow)[::order]:
        rescue(phone)
    assert (camp.desk.game.game.name, figures(camp, "blue")) == ("Dienstag", (1, 37, 9))


def test_a_phone_brings_what_it_booked_at_each_of_its_seats(camp):
    phone = seated(camp, "a", BLUE, "confirm", "buy1", "confirm")
    phone.join(YELLOW)
    phone.tap("confirm", "buy2", "confirm")
    camp.wait()
    second_laptop(camp, NEW)
    rescue(phone)
    assert (figures(camp, "blue"), figures(camp, "yellow")) == ((1, 37, 9), (1, 36, 18))
    assert phone.text("title") == "Börse Gelb"


@pytest.mark.parametrize("scans_its_station_first", [False, True])
def test_a_master_that_was_put_back_to_before_the_game_gets_it_again(camp, scans_its_station_first):
    phone = seated(camp, "a", BLUE, "confirm")
    live, evening = camp.laptop.folder, camp.folder / "evening"
    camp.restart_master(lambda: shutil.copytree(live, evening))
    games.create_game(camp.desk, Rules(minutes=45), name="Mittwoch", master=True)
    play.start_clock(camp.desk)
    camp.wait(4_000)
    phone.tap("confirm", "buy2", "confirm")
    camp.wait(10 * MINUTE)

    camp.restart_master(lambda: shutil.rmtree(live) or shutil.copytree(evening, live))
    camp.wait(4_000)
    phone.tap("buy1", "confirm")
    camp.wait()
    assert "Abgewiesen" in phone.text("linkChip")
    if scans_its_station_first:
        phone.join(BLUE)
        camp.wait()
    assert (camp.desk.game.game.name, figures(camp, "blue")) == ("Dienstag", (0, 38, 0))

    (address,) = camp.master.phones.with_lost_game.values()
    camp.master.phones.begin_fetch(address)
    rescue(phone)
    assert (camp.desk.game.game.name, phone.can_tap("buy1")) == ("Dienstag", True)
    if not scans_its_station_first:  # The phone still shows the game's clock, so no date is needed.
        camp.laptop.jump(-7 * 60 * MINUTE)
    go_on_with(camp, "Mittwoch")
    assert (camp.desk.game.game.name, camp.desk.game.rules.minutes, minutes_played(camp)) == (
        "Mittwoch",
        45,
        10,
    )
    assert (figures(camp, "blue"), phone.text("linkChip")) == ((2, 35, 9 + 9 + 10), TICK)
    assert camp.master.phones.with_lost_game == {}


def test_a_phone_that_comes_late_does_not_undo_what_the_leader_has_set_since(camp):
    early, late = seated(camp, "a", BLUE, "confirm"), seated(camp, "b", YELLOW, "confirm")
    play.start_clock(camp.desk)
    camp.wait()
    early.online = False
    for _ in range(9):
        play.pause_clock(camp.desk)
        play.resume_clock(camp.desk)
    play.pause_clock(camp.desk)
    camp.wait()
    second_laptop(camp, NEW)
    early.online = True
    rescue(early)
    play.adjust_clock(camp.desk, 20 * MINUTE)
    rescue(late)
    assert (minutes_played(camp), camp.desk.clock.reading().running) == (40, True)


def test_a_master_that_was_put_back_keeps_the_time_that_the_leader_has_set_since(camp):
    phone = seated(camp, "a", BLUE, "confirm")
    live, earlier = camp.laptop.folder, camp.folder / "earlier"
    play.start_clock(camp.desk)
    camp.restart_master(lambda: shutil.copytree(live, earlier))
    for _ in range(9):
        play.pause_clock(camp.desk)
        play.resume_clock(camp.desk)
    camp.wait(4_000)
    camp.restart_master(lambda: shutil.rmtree(live) or shutil.copytree(earlier, live))
    play.adjust_clock(camp.desk, 20 * MINUTE)
    camp.master.phones.begin_fetch(OLD)
    rescue(phone)
    assert minutes_played(camp) == 40


def test_a_phone_from_yesterday_does_not_take_the_laptop_back_to_its_game(camp):
    old = seated(camp, "a", BLUE, "confirm")
    old.online = False
    games.create_game(camp.desk, name="Mittwoch", master=True)
    today = seated(camp, "b", YELLOW, "confirm")
    second_laptop(camp, NEW)
    old.online = True
    for phone in (today, old):
        rescue(phone)
        assert camp.desk.game.game.name == "Mittwoch"


@pytest.mark.parametrize("in_play", ["Mittwoch", "Donnerstag"])
def test_a_late_phone_that_missed_the_change_of_game_brings_its_trades_and_moves_no_station(camp, in_play):
    late = seated(camp, "a", BLUE, "confirm")
    late.online = False
    games.create_game(camp.desk, name="Mittwoch", master=True)
    today = seated(camp, "b", YELLOW, "confirm")
    late.tap("buy2", "confirm")
    second_laptop(camp, OLD)
    rescue(today)
    camp.master.phones.end_fetch()
    if in_play == "Donnerstag":
        games.create_game(camp.desk, name=in_play, master=True)
    late.online = True
    late.join(BLUE)
    camp.wait()
    (address,) = camp.master.phones.with_lost_game.values()
    camp.master.phones.begin_fetch(address)
    rescue(late)
    assert camp.desk.game.game.name == in_play
    go_on_with(camp, in_play)
    assert (camp.desk.game.game.name, late.text("linkChip")) == (in_play, TICK)
    assert [finding.code for finding in report(camp.desk).findings] == ["entries_in_other_game"]


def test_trades_in_a_game_that_came_without_the_note_of_leaving_it_are_a_question(camp):
    late, today = seated(camp, "a", BLUE, "confirm"), seated(camp, "b", YELLOW, "confirm")
    stick, late.online = everything(camp.desk), False
    games.create_game(camp.desk, name="Mittwoch", master=True)
    camp.wait(4_000)
    late.tap("buy2", "confirm")
    second_laptop(camp, OLD)
    rescue(today)
    camp.master.phones.end_fetch()
    camp.desk.merge(stick)
    late.online = True
    camp.wait(4_000)
    assert [finding.code for finding in report(camp.desk).findings] == ["entries_in_other_game"]


def test_a_late_phone_of_an_earlier_master_moves_no_station(camp):
    late, today = seated(camp, "a", BLUE, "confirm"), seated(camp, "b", YELLOW, "confirm")
    heir, late.online = seated_tablet(camp, "site", Seat("site")), False
    camp.wait(4_000)
    camp.laptop.close()
    camp.laptop = camp.devices.pop(heir.name)
    camp.lead(OLD)
    games.create_game(camp.desk, name="Mittwoch", master=True)
    camp.wait(4_000)
    second_laptop(camp, NEW)
    rescue(today)
    camp.master.phones.end_fetch()
    late.online = True
    camp.master.phones.begin_fetch(OLD)
    rescue(late)
    camp.laptop.shell.go_home()
    assert camp.desk.game.game.name == "Mittwoch"
    assert camp.laptop.shell.page.view().arrived.splitlines() == [
        "Welches Spiel spielen die Kinder gerade?",
        "Dienstag: Börse Blau · iPhone 2",
        "Mittwoch: Börse Gelb · iPhone 1",
    ]


def test_a_laptop_with_a_game_of_its_own_gets_the_phones_under_games_and_waits_for_the_others(camp):
    blue, yellow = seated(camp, "a", BLUE, "confirm", "buy1", "confirm"), seated(camp, "b", YELLOW, "confirm")
    second_laptop(camp, NEW)
    camp.master.phones.end_fetch()
    games.create_game(camp.desk, name="Montag", master=True)
    shell = camp.laptop.shell
    shell.update()
    shell.open("games")
    shell.page.from_phones()
    camp.laptop.type(OLD)
    rescue(blue)
    assert (camp.master.phones.turned_away, blue.can_tap("buy1")) == (None, True)
    assert TICK not in blue.text("linkChip")
    go_on_with(camp, "Dienstag")
    assert "Noch nichts von diesen Börsen: Gelb" in shell.page.view().arrived
    rescue(yellow)
    assert (figures(camp, "blue"), blue.text("linkChip"), yellow.text("linkChip")) == ((1, 37, 9), TICK, TICK)
    assert [key.name for key in shell.page.view().keys] == ["otherAddress", "done"]


def test_with_the_option_rescue_a_laptop_leaves_its_own_game_unasked(camp):
    phone = seated(camp, "a", BLUE, "confirm", "buy1", "confirm")
    second_laptop(camp, NEW)
    games.create_game(camp.desk, name="Montag", master=True)
    camp.master.phones.begin_fetch(OLD, at_once=True)
    rescue(phone)
    assert (camp.desk.game.game.name, figures(camp, "blue")) == ("Dienstag", (1, 37, 9))


@pytest.mark.parametrize("unsent", [0, 1])
@pytest.mark.parametrize("helper_taps", [(), ("stopWayOn",)])
def test_a_tablets_unsent_trades_are_a_question_although_the_note_of_leaving_was_lost(
    camp, unsent, helper_taps
):
    phone, tablet = seated(camp, "a", YELLOW, "confirm"), seated_tablet(camp, "west", BLUE)
    camp.wait(4_000)
    tablet.tap("confirm", "buy1", "confirm")
    camp.wait(4_000)
    tablet.online = False
    camp.wait()
    games.create_game(camp.desk, name="Mittwoch", master=True)
    camp.wait(4_000)
    tablet.tap(*("buy2", "confirm") * unsent)
    second_laptop(camp, NEW)
    rescue(phone)
    camp.master.phones.end_fetch()
    tablet.online = True
    camp.pair(tablet)
    camp.wait(4_000)
    tablet.tap(*helper_taps)
    camp.wait(4_000)
    assert [len(one.bookings) for one in strays.undecided(camp.desk)] == [1] * unsent


def test_a_second_laptop_that_served_another_camp_still_gets_the_game(camp, new_desk):
    phone, elsewhere = seated(camp, "a", BLUE, "confirm"), new_desk()
    for _ in range(20):
        games.create_game(elsewhere, master=True)
    second_laptop(camp, NEW, everything(elsewhere))
    camp.desk.select_game(elsewhere.game.game.id)
    rescue(phone)
    assert camp.desk.game.game.name == "Dienstag"


def test_the_lost_laptop_is_not_missed(camp):
    phone = seated(camp, "a", BLUE, "confirm")
    second_laptop(camp, NEW)
    rescue(phone)
    assert (attention(camp.master), reach_chip(camp.master).tone) == ([], "good")


def test_a_phone_that_waits_at_the_entrance_does_not_bring_its_code_back_for_the_next(camp):
    camp.phone("a").scan(camp.master.phones.invitation_url(BLUE), BLUE)
    camp.wait(20_000)
    camp.laptop.shell.open("stations")
    assert camp.laptop.shell.page.view().panel.caption == "Börse Gelb"


def test_a_television_at_which_the_new_address_is_typed_replaces_itself(camp):
    seated(camp, "tv", BOARD)
    camp.lead(NEW)
    camp.wait(10_000)
    seated(camp, "tv again", BOARD)
    assert [device.in_reach for device in camp.master.sync.state.devices] == [True]


def test_after_the_phones_a_fresh_laptop_asks_for_the_tablets_and_names_the_lost_one(camp):
    games.create_game(camp.desk, Rules(people=7, device="tablets"), master=True)
    phone = seated(camp, "a", stand_seat(["green", "white"]), "confirm", "confirm")
    tablets = (
        seated_tablet(camp, "west", stand_seat(["blue", "yellow"])),
        seated_tablet(camp, "site", Seat("site")),
    )
    play.start_clock(camp.desk)
    camp.wait()
    lost = camp.desk.device
    for tablet in tablets:
        tablet.online = False
    camp.wait()
    second_laptop(camp, NEW)
    rescue(phone)
    shell = camp.laptop.shell
    shell.go_home()
    assert "Die Tablets bringen" in shell.page.view().arrived
    shell.page.use("done")
    panel = shell.page.view().panel
    assert (shell.page_name, bool(panel.digits), "„Code eingeben“" in panel.steps) == ("stations", True, True)
    camp.laptop.replication.set_pins(
        tablets[0].replication.pins
    )  # The first to come brings the old pairings.
    for tablet in tablets:
        assert shell.page.view().panel.digits
        tablet.online = True
        camp.pair(tablet)
        camp.wait(4_000)
    assert shell.page.view().panel.caption == "Alle Börsen sind besetzt"
    assert device_title(camp.master, lost).startswith("Frühere Leitung")


def test_a_tablet_that_takes_over_lets_in_a_phone_that_the_plan_did_not_foresee(camp):
    games.create_game(camp.desk, Rules(people=7, device="tablets"), master=True)
    seated(camp, "a", stand_seat(["green", "white"]), "confirm", "confirm").online = False
    heir = seated_tablet(camp, "site", Seat("site"))
    camp.wait(4_000)
    heir.online = False
    camp.wait(30_000)
    games.take_master(heir.desk)
    heir.app.take_role("master")
    heir.shell.open("stations")
    assert heir.app.phones.is_open
    NoPort(heir.app, NEW)
    assert heir.shell.page.view().panel.caption == "Rettungscode"


def forged(event, **envelope):
    return lambda kept: {"kept": [*kept, entry_as_sent(odd_entry(kept[0][0], event, **envelope))]}


def entry_as_sent(entry):
    return [getattr(entry, name) for name in entry.__struct_fields__]


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda kept: {"invitation": "0" * 32}, "phone_not_master"),
        (lambda kept: {"seats": []}, "phone_malformed"),
        (lambda kept: {"seats": [{"role": "stand", "colour": None}]}, "phone_malformed"),
        (lambda kept: {"kept": [entry for entry in kept if entry[7] != "GameCreated"]}, "phone_malformed"),
        (lambda kept: {"kept": [*kept, kept[0]]}, "phone_malformed"),
        (lambda kept: {"kept": [[*kept[0][:9], "{"]]}, "phone_malformed"),
        (lambda kept: {"kept": [kept[0]] * 51}, "phone_malformed"),
        (forged(ev.RowPaid("blue")), "phone_malformed"),
        (forged(ev.MasterTaken(), lamport=10**9), "phone_malformed"),
    ],
)
def test_without_the_code_or_with_bad_input_a_phone_brings_nothing(camp, spoil, code):
    kept = Caller.at(camp.port).sync()[1]["keep"]
    second_laptop(camp, NEW)
    url = camp.master.phones.rescue_codes()[0].url
    brought = {
        "invitation": url.rpartition("=")[2],
        "seats": [{"role": "stand", "colour": "blue"}],
        "kept": kept,
    }
    assert Caller(camp.port).scan(url, **brought | spoil(kept))[1]["code"] == code
    assert everything(camp.desk) == []
    assert Caller(camp.port).scan(url, **brought)[0] == 200
    assert camp.desk.game.game.name == "Dienstag"


def test_a_stations_code_brings_no_game(camp):
    kept = Caller.at(camp.port).sync()[1]["keep"]
    second_laptop(camp, NEW)
    games.create_game(camp.desk, master=True)
    url = camp.master.phones.invitation_url(YELLOW)
    answer = Caller(camp.port).scan(url, seats=[{"role": "count"}], kept=kept)[1]
    assert (answer["seat"]["colour"], len(camp.desk.game_index.games)) == ("yellow", 1)


def test_what_was_booked_in_a_stopgap_game_on_the_second_laptop_is_a_question(camp):
    phone = seated(camp, "a", BLUE, "confirm", "buy2", "confirm")
    second_laptop(camp, OLD)
    camp.master.phones.end_fetch()
    games.create_game(camp.desk, name="Notbehelf", master=True)
    phone.join(BLUE)
    phone.tap("confirm", "buy1", "confirm")
    camp.wait()
    camp.master.phones.begin_fetch(OLD)
    rescue(phone)
    go_on_with(camp, "Dienstag")
    assert (camp.desk.game.game.name, figures(camp, "blue")) == ("Dienstag", (1, 36, 18))
    assert [finding.code for finding in report(camp.desk).findings] == ["entries_in_other_game"]


@pytest.mark.parametrize("order", [1, -1])
def test_the_fresh_laptop_asks_about_the_trades_of_a_phone_that_missed_the_change_of_game(camp, order):
    blue, yellow = seated(camp, "a", BLUE, "confirm"), seated(camp, "b", YELLOW, "confirm")
    yellow.online = False
    games.create_game(camp.desk, name="Mittwoch", master=True)
    camp.wait(4_000)
    yellow.tap("buy2", "confirm")
    second_laptop(camp, NEW)
    yellow.online = True
    for phone in (blue, yellow)[::order]:
        rescue(phone)
    assert camp.desk.game.game.name == "Mittwoch"
    assert [finding.code for finding in report(camp.desk).findings] == ["entries_in_other_game"]
