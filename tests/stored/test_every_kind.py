"""Files written by the first version. They are never made again: every later version must read these."""

import shutil
from pathlib import Path

import pytest

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.pads.fold import all_pads

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"
KINDS_OF_ENTRY = 33


@pytest.fixture
def database(tmp_path):
    shutil.copy(FIXTURES / "journal.sqlite", tmp_path)
    with Desk.open(tmp_path) as desk:
        yield desk


@pytest.fixture
def journal_file():
    with Desk.in_memory() as desk:
        Arrival(desk, [files.read(FIXTURES / "game.tdj")]).merge()
        yield desk


@pytest.mark.parametrize("source", ["database", "journal_file"])
def test_a_game_with_every_kind_of_entry_still_gives_its_figures(source, request):
    desk = request.getfixturevalue(source)
    figures, state = report(desk), desk.game
    assert len({entry.kind for entry in desk.history.everything(desk.history.games())}) == KINDS_OF_ENTRY
    # The site recorded nothing for the two districts that were counted, and the clock had only begun.
    assert (figures.name, [f.code for f in figures.findings]) == (
        "Zeltlager Süd",
        ["count_differs_from_site"] * 2 + ["count_early"] * 2,
    )
    assert {colour: (g.stock, g.trades, g.till) for colour, g in figures.gutters.items()} == {
        "blue": (30, 1, 97),  # 10 bought from 40, and a sale voided
        "yellow": (36, 1, 18),  # 2 bought on paper
        "green": (40, 1, -18),  # 2 sold in a joined game
        "white": (38, 0, 0),
    }
    assert {district: (s.score, s.rank) for district, s in figures.districts.items()} == {
        "white": (59, 1),  # by the tie-break
        "green": (59, 2),
        "blue": (8, 3),  # a house of two floors with a roof, from the building site
        "yellow": (0, 4),
    }
    assert (state.gutters["blue"].cash, len(state.rows("blue"))) == (300 + 50 + 97, 1)
    (pad,) = all_pads(desk.history)
    counted = {"top_connections": 2, "top_workers": 1, "fallen": 1, "last_card": 1, "highest_worker": 1}
    assert (+pad.table[0], pad.set_aside) == (counted, 0)


def test_both_hold_the_same_entries(database, journal_file):
    assert report(database).digest == report(journal_file).digest


def test_the_device_trades_on_in_its_old_shift(database):
    trading.book_trade(database, "blue", "sell", 1)
    assert database.game.gutters["blue"].till == 97 - 10
