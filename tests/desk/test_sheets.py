from contextlib import ExitStack

import pytest

from tenochtitlan_desk.desk import counts, games, play, sheets, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tests.support.sheets import BUILDINGS, TRADES, copy_entries, ledger, sheet_from

HEAD = "Börse;Aktion;Steine;Gold\n"


@pytest.fixture
def new_desk():
    with ExitStack() as desks:
        yield lambda: desks.enter_context(Desk.in_memory())


@pytest.fixture
def master(new_desk):
    desk = new_desk()
    games.create_game(desk, master=True)
    return desk


@pytest.fixture
def stand(master, new_desk):
    """Serves blue from a count of 38, which the master knows."""
    desk = new_desk()
    copy_entries(master, desk)
    trading.open_shift(desk, "blue", 38)
    copy_entries(desk, master)
    return desk


def test_a_sheet_with_no_game_makes_a_default_game_and_its_oddities_become_findings(new_desk, tmp_path):
    desk = new_desk()
    sheets.book(desk, sheet_from(tmp_path, TRADES))
    assert (ledger(desk, "blue"), ledger(desk, "white")) == ((30, 2, 79), (40, 2, -27))
    assert [(f.code, f.facts["expected"]) for f in findings(desk.game)] == [("count_differs", 35)]


def test_gold_unlike_the_ladder_is_booked_as_written_and_named(master, tmp_path):
    booked = sheets.book(master, sheet_from(tmp_path, HEAD + "Blau;Kauf;2;18\nBlau;Kauf;1;7"))
    assert ledger(master, "blue") == (35, 2, 25)
    assert booked.gutters["blue"].off_ladder == [3]
    assert [(f.code, f.facts["expected"]) for f in findings(master.game)] == [("price_off_ladder", 10)]


def test_empty_gold_follows_the_price_rule_of_the_game(new_desk, tmp_path):
    desk = new_desk()
    games.create_game(desk, Rules(pricing="own_zone", start_stock=40))
    sheets.book(desk, sheet_from(tmp_path, HEAD + "Blau;Kauf;10;"))
    assert ledger(desk, "blue") == (30, 1, 95)


def test_a_row_that_cannot_be_priced_books_nothing_not_even_a_game(new_desk, tmp_path):
    desk = new_desk()
    with pytest.raises(Refusal) as caught:
        sheets.book(desk, sheet_from(tmp_path, HEAD + "Blau;Kauf;30;\nBlau;Kauf;9;"))
    assert caught.value.facts == {"row": 3, "colour": "blue", "stones": 9, "stock": 8}
    assert desk.history.games() == set()


def test_one_sheet_typed_in_on_two_devices_counts_once(master, stand, tmp_path):
    sheets.book(master, sheet_from(tmp_path, TRADES))
    sheets.book(stand, sheet_from(tmp_path, TRADES.upper().replace(";", "\t"), "anders.csv"))
    copy_entries(master, stand)
    copy_entries(stand, master)
    assert ledger(master, "blue") == ledger(stand, "blue") == (30, 2, 79)
    entries = master.game.entry_count
    assert sheets.book(master, sheet_from(tmp_path, TRADES)).status == "booked"
    assert master.game.entry_count == entries


def test_a_withdrawn_sheet_makes_room_for_its_correction_and_can_be_restored(master, tmp_path):
    wrong = sheet_from(tmp_path, HEAD + "Blau;Kauf;20;")
    right = sheet_from(tmp_path, HEAD + "Blau;Kauf;2;")
    sheets.book(master, wrong)
    sheets.withdraw(master, wrong.digest())
    assert ledger(master, "blue") == (38, 0, 0)
    sheets.book(master, right)
    sheets.withdraw(master, right.digest())
    assert sheets.book(master, right).status == "withdrawn"
    assert ledger(master, "blue") == (36, 1, 18)


def test_the_dead_tablets_trades_go_before_the_sheet_however_late_they_turn_up(master, stand, tmp_path):
    for _ in range(5):
        trading.book_trade(stand, "blue", "sell", 1)
    sheets.book(master, sheet_from(tmp_path, HEAD + "Blau;Zählung;43;\nBlau;Kauf;2;"))
    copy_entries(stand, master)
    assert ledger(master, "blue") == (41, 6, 8 + 8 - (9 + 9 + 8 + 8 + 8))
    assert findings(master.game) == []


def test_a_sheet_put_before_the_spares_count_leaves_the_present_stock(master, stand, tmp_path):
    trading.open_shift(master, "blue", 36)
    dead, spare = master.game.gutters["blue"].shifts.values()
    sheet = sheet_from(tmp_path, HEAD + "Blau;Kauf;2;")
    assert sheets.preview(master, sheet).gutters["blue"].shift == spare.id
    sheets.book(master, sheet, {"blue": dead.id})
    assert ledger(master, "blue") == (36, 1, 18)
    assert findings(master.game) == []


def test_a_row_without_a_minute_keeps_the_time_of_the_row_before(master, tmp_path):
    play.start_clock(master, 80 * 60_000)
    sheets.book(
        master, sheet_from(tmp_path, "Börse;Aktion;Steine;Minute\nBlau;K;1;\nBlau;K;1;7,5\nBlau;K;1;")
    )
    assert [trade.entry.game_ms for trade in master.game.gutters["blue"].trades()] == [0, 450_000, 450_000]


def test_a_building_sheet_gives_scores_ranks_and_pallets(master, tmp_path):
    sheets.book(master, sheet_from(tmp_path, BUILDINGS))
    standings = [(s.score, s.rank, s.pallets) for s in master.game.standings.values()]
    assert standings == [(59, 1, 5), (46, 2, 3), (46, 2, 3), (3, 4, 0)]


def test_a_building_sheet_replaces_the_counts_of_its_districts_until_it_is_withdrawn(master, tmp_path):
    for district in ("blue", "green"):
        counts.count_city(master, district, [Building("villa", 2)])
    sheet = sheet_from(tmp_path, "Viertel;Typ;Etagen;Dach\nBlau;Haus;1;\nBlau;Haus;1;")
    sheets.book(master, sheet)
    assert (master.game.scores["blue"], master.game.scores["green"], findings(master.game)) == (4, 18, [])
    sheets.withdraw(master, sheet.digest())
    assert master.game.scores["blue"] == 18


def test_withdrawing_a_sheet_that_was_counted_over_brings_no_older_count_back(master, tmp_path):
    counts.count_city(master, "blue", [Building("villa", 2)])
    sheet = sheet_from(tmp_path, "Viertel;Typ;Etagen;Dach\nBlau;Haus;1;")
    sheets.book(master, sheet)
    counts.count_city(master, "blue", [Building("palace", 1)])
    sheets.withdraw(master, sheet.digest())
    assert (master.game.scores["blue"], findings(master.game)) == (10, [])


def test_a_sheet_withdrawn_for_a_while_comes_back_before_the_trades_made_meanwhile(master, stand, tmp_path):
    sheet = sheet_from(tmp_path, HEAD + "Blau;Zählung;30;")
    sheets.book(master, sheet)
    sheets.withdraw(master, sheet.digest())
    copy_entries(master, stand)
    trading.book_trade(stand, "blue", "buy", 5)
    sheets.restore(master, sheet.digest())
    copy_entries(master, stand)
    assert stand.game.gutters["blue"].stock == 25
