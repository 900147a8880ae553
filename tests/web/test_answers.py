"""What a phone may write and read, without sockets."""

import json

import pytest

from tenochtitlan_desk.desk import counts, games, play, show, trading
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.intercom.events import CallMade, MessageSent, channel_of
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.parts.readiness import ready_count
from tests.support.desks import codes
from tests.support.phones import BLUE, Phone
from tests.support.yard import build


def stored(master):
    return len(master.app.desk.store.entries())


@pytest.fixture
def phone(master):
    phone = Phone.at(master)
    phone.count(40)
    phone.sync()
    return phone


def test_a_request_that_is_repeated_counts_once(master, phone):
    phone.trade("buy", 10)
    body = phone.body()
    for _ in range(3):
        assert master.post("/sync", body, phone.origin)[0] == 200
    gutter = master.app.desk.game.gutters["blue"]
    assert (gutter.trade_count, gutter.stock, gutter.till) == (1, 30, 97)


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"token": None}, 403, "phone_unknown"),
        ({"token": "f" * 32}, 403, "phone_unknown"),
        ({"seat": {"role": "stand", "colour": "green"}}, 403, "phone_wrong_seat"),
        ({"seat": {"role": "master"}}, 400, "phone_malformed"),
        ({"entries": [["game"]]}, 400, "phone_malformed"),
        ({"v": 3}, 400, "phone_page_newer"),
    ],
)
def test_a_bad_request_is_refused_in_words_and_stores_nothing(master, phone, changes, status, code):
    phone.trade("buy", 1)
    before, (got, answer) = stored(master), phone.sync(**changes)
    assert (got, answer["code"], stored(master)) == (status, code, before)
    assert not answer["text"].startswith("refusal.")


@pytest.mark.parametrize(
    ("event", "envelope", "code"),
    [
        (ev.ShiftOpened("green", 1), {}, "phone_entry_forbidden"),
        (ev.RowPaid("blue"), {}, "phone_entry_forbidden"),
        (ev.MasterTaken(), {}, "phone_entry_forbidden"),
        (ev.StepUndone("someone:1"), {}, "phone_entry_forbidden"),
        (MessageSent(text="hi"), {"game": channel_of}, "phone_entry_forbidden"),
        (CallMade("gold", "stand", "green"), {"game": channel_of}, "phone_entry_forbidden"),
        (ev.TillToppedUp("blue", 1), {"device": "master"}, "phone_entry_foreign"),
        (ev.TillToppedUp("blue", 1), {"stream": "another"}, "phone_entry_foreign"),
        (ev.TillToppedUp("blue", 1), {"game": "phones"}, "phone_entry_other_game"),
        (ev.TillToppedUp("blue", 1), {"lamport": 2**53 - 1}, "phone_entry_counter"),
        (ev.TillToppedUp("blue", -1), {}, "phone_entry_unreadable"),
    ],
)
def test_an_entry_beyond_the_seat_is_rejected_on_both_screens(master, phone, event, envelope, code):
    phone.reload()
    phone.write(
        event, **{key: fact(phone.game) if callable(fact) else fact for key, fact in envelope.items()}
    )
    before = stored(master)
    assert [one["code"] for one in phone.sync()[1]["rejected"]] == [code]
    assert stored(master) == before
    assert "phone_rejected" in [finding.code for finding in attention(master.app)]


def test_a_wrong_price_is_stored_as_charged_and_is_a_finding(master, phone):
    phone.trade("buy", 10, gold=90)
    phone.sync()
    assert (
        master.app.desk.game.gutters["blue"].till,
        "price_off_ladder" in codes(master.app.desk),
    ) == (90, True)


def test_an_invitation_lapses_but_a_phone_that_used_it_does_not(master, time):
    url, early = master.app.phones.invitation_url(BLUE), Phone(master)
    assert early.scan(url)[0] == 200
    time.advance(minutes=31)
    assert Phone(master).scan(url)[1]["code"] == "phone_invitation_lapsed"
    assert (early.scan(url)[0], early.sync()[0], len(master.app.phones.register.phones)) == (200, 200, 1)


def test_a_removed_phone_needs_a_new_code(master, phone):
    url = master.app.phones.invitation_url(BLUE)
    master.app.sync.remove(phone.device)
    assert (phone.sync()[1]["code"], phone.scan(url)[1]["code"]) == (
        "phone_removed",
        "phone_invitation_lapsed",
    )
    assert master.app.sync.state.devices == ()
    phone.scan(master.app.phones.invitation_url(BLUE))
    assert phone.sync()[0] == 200


def test_a_phone_is_ready_like_any_device_and_is_missed_while_away(master, phone, time):
    app = master.app
    app.tick()
    assert (ready_count(app), attention(app)) == (1, [])
    time.advance(seconds=10)
    app.tick()
    assert [finding.code for finding in attention(app)] == ["device_silent"]
    phone.sync()
    app.tick()
    assert attention(app) == []


def test_a_phone_follows_into_the_next_game_and_its_late_trades_stay_in_theirs(master, phone):
    desk = master.app.desk
    old = desk.game.game.id
    phone.trade("buy", 10)
    new = games.create_game(desk, master=True)
    assert (phone.sync()[1]["game"], desk.game.gutters["blue"].trade_count) == (new, 0)
    desk.select_game(old)
    assert desk.game.gutters["blue"].till == 97


def test_a_new_address_offers_a_rescue_code_for_the_old_one(master, phone):
    master.move_to("10.0.0.9")
    (rescue,) = master.app.phones.rescue_codes()
    assert rescue.url.startswith(f"http://10.0.0.1:14326{master.site.entrance}#to=10.0.0.9:14326&invitation=")


def test_a_board_is_sent_no_score_and_no_city_while_they_are_hidden_and_writes_nothing(master):
    desk, board = master.app.desk, Phone.at(master, Seat("board"))
    play.start_clock(desk)
    trading.open_shift(desk, "blue", 38)

    def sent():
        board.sync()
        return json.dumps(board.shown, ensure_ascii=False)

    show.change(desk, hide_cities=True)
    before = sent()
    build(desk, "green", ("blue", "white", "green"), 3, roof=True)
    assert sent() == before
    show.change(desk, hide_cities=False)
    assert (sent() != before, "Punkte" in sent()) == (True, False)
    show.change(desk, show_scores=True)
    assert "36 Punkte" in sent()
    play.adjust_clock(desk, 0)
    ended = sent()
    counts.count_city(desk, "blue", [Building("palace", 3)])
    assert (sent(), "Punkt" in ended) == (ended, False)
    board.write(ev.BoardSet(revealed=4))
    assert board.sync()[1]["rejected"][0]["code"] == "phone_entry_forbidden"


def test_a_counter_is_told_nothing_of_anothers_count_but_that_there_is_one(master):
    counts.count_city(master.app.desk, "blue", [Building("villa", 2, roof=True)])
    city = Phone.at(master, Seat("count")).sync(seen="")[1]["snapshot"]["station"]["cities"]["blue"]
    assert city == {"own": [], "counted_elsewhere": True}
