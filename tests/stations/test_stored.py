"""What each release's phones and masters stored. It is never recorded again."""

import json
from pathlib import Path

import pytest

from tenochtitlan_desk.desk import games, strays
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.rules.kinds import is_understood
from tenochtitlan_desk.rules.phones.seats import Seat
from tests.stations.camp import Camp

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
