"""What each release's phones and masters stored. It is never recorded again."""

import json
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.desk import games, strays
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.phones.register import Register
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.kinds import is_understood
from tenochtitlan_desk.rules.phones import Seat
from tests.support.camp.camp import Camp

FIXTURES = Path(__file__).parents[1] / "fixtures"


def adopt(desk, journal):
    game = desk.game_index.find(journal.label.game) if desk.merge(journal.entries) else None
    desk.select_game(game.id)
    games.take_master(desk)


def test_strays_that_were_moved_and_those_that_wait_stay_so():
    journal = files.read(FIXTURES / "v3" / "strays.tdj")
    assert all(map(is_understood, journal.entries))
    with Desk.in_memory() as desk:
        Arrival(desk, [journal]).merge()
        assert desk.game.gutters["blue"].till == 101
        assert [len(one.bookings) for one in strays.undecided(desk)] == [1]


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node)
    yield camp
    camp.close()


def test_a_phones_journal_with_a_typed_and_a_waiting_trade_delivers_only_the_second(camp):
    adopt(camp.desk, files.read(FIXTURES / "v3" / "strays.tdj"))
    phone = camp.phone("a")
    phone.restore(
        "http://10.0.0.1:14326", json.loads((FIXTURES / "v3" / "phone-journal.json").read_text("utf-8"))
    )
    phone.join(Seat("stand", "blue"))
    camp.wait()
    gutter = camp.desk.game.gutters["blue"]
    assert (phone.text("stock"), gutter.trade_count, gutter.till) == ("27 Steine · Kurs 11", 2, 101 - 11)


def test_a_late_slip_the_boards_switches_and_a_phone_that_made_room_stay_so():
    entries = msgspec.json.decode((FIXTURES / "v3" / "new-fields.json").read_bytes(), type=list[Entry])
    assert all(map(is_understood, entries))
    with Desk.in_memory() as desk:
        desk.merge(entries)
        desk.select_game(next(entry.game for entry in entries if entry.kind == "GameCreated"))
        board, register = desk.game.board, Register(desk)
        assert [finding.code for finding in findings(desk.game)] == ["late_slip"]
        assert (board.show_costs, board.hide_cities, board.still) == (True, True, True)
        assert (register.phones, register.removed_holding) == ({}, {})


def opened(name):
    entries = msgspec.json.decode((FIXTURES / "v3" / name).read_bytes(), type=list[Entry])
    desk = Desk.in_memory()
    desk.merge(entries)
    desk.select_game(entries[0].game)
    return desk


def test_a_shared_stand_that_a_takeover_has_split_stays_so():
    """One phone served blue and yellow, counted their box and recounted blue offline. Another took blue over at 26."""
    state = opened("shared-stand.json").game
    (count,) = state.gutters["yellow"].till_counts
    assert (count.event.colours, count.event.gold) == (("blue", "yellow"), 625)
    assert [state.stocks[colour] for colour in ("blue", "yellow")] == [26 - 10 - 1, 38 - 3]
    assert findings(state) == []


def test_a_list_that_was_typed_in_and_handed_over_stays_so():
    state = opened("hand-over.json").game
    gutter = state.gutters["blue"]
    assert (gutter.stock, gutter.trade_count, gutter.till, findings(state)) == (37, 2, 18 - 9, [])
