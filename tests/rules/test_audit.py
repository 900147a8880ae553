import pytest
from msgspec.structs import astuple

from tenochtitlan_desk.desk import closing, districts, games, play, sheets, strays, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.exports import figures
from tenochtitlan_desk.rules.evaluation.audit import audit
from tenochtitlan_desk.rules.evaluation.warnings import low_tills
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tests.support.sheets import BUILDINGS, TRADES, sheet_from

MINUTE = 60_000


@pytest.fixture
def desk():
    with Desk.in_memory() as desk:
        games.create_game(desk, master=True)
        yield desk


def test_a_shared_box_is_low_and_is_counted_as_one(desk):
    for colour in ("blue", "yellow"):
        trading.open_shift(desk, colour, 0)
    trading.book_trade(desk, "yellow", "sell", 25)
    assert (desk.game.gutters["yellow"].cash, low_tills(desk.game)) == (
        300 - 5 * (16 + 15 + 14 + 13 + 12),
        [],
    )
    trading.book_trade(desk, "blue", "sell", 15)
    assert [(till.colours, till.cash) for till in low_tills(desk.game)] == [
        (("blue", "yellow"), 600 - 350 - 225)
    ]
    trading.count_till(desk, "blue", 22, ["yellow"])
    assert differences(desk) == {("blue", "yellow"): -3, ("green",): None, ("white",): None}
    trading.count_till(desk, "yellow", 0)
    assert differences(desk) == {("blue",): None, ("yellow",): 50, ("green",): None, ("white",): None}


def differences(desk):
    return {box: till.difference for box, till in audit(desk.game, None).tills.items()}


def test_the_latest_counts_are_set_against_the_journal_and_change_nothing(desk, tmp_path):
    sheets.book(desk, sheet_from(tmp_path, TRADES))
    trading.top_up_till(desk, "blue", 50)
    trading.count_till(desk, "blue", 1)
    trading.count_till(desk, "blue", 425)
    closing.count_gutter(desk, "blue", 31)
    blue, white = (audit(desk.game, None).gutters[colour] for colour in ("blue", "white"))
    till = audit(desk.game, None).tills["blue",]
    assert (till.expected, till.difference) == (300 + 50 + 79, -4)
    assert (blue.stock.expected, blue.stock.difference) == (30, 1)
    assert (differences(desk)["white",], white.stock.difference) == (None, None)


@pytest.mark.parametrize(("elapsed", "empty", "played"), [(None, 6, 80), (85, 11, 85), (200, 16, 90)])
def test_a_gutter_is_empty_from_its_last_stone_to_the_next_sale_or_the_end(
    desk, tmp_path, elapsed, empty, played
):
    rows = "Börse;Minute;Aktion;Steine\nBlau;10;Kauf;38\nBlau;16;Verkauf;2\nBlau;80;Kauf;2"
    sheets.book(desk, sheet_from(tmp_path, rows))
    figures = audit(desk.game, elapsed and elapsed * MINUTE)
    assert (figures.empty_share("blue"), figures.empty_share("green")) == (empty / played, None)


def test_stones_and_gold_balance_where_bases_and_site_were_recorded(desk):
    for district in (*COLOURS, "blue", "blue"):
        districts.pay_row(desk, district)
    for colour in COLOURS:
        trading.open_shift(desk, colour, 38)
    trading.book_trade(desk, "green", "buy", 3)
    house = districts.found_building(desk, "blue", ["blue", "green"]).id
    districts.finish_floor(desk, house)
    districts.set_roof(desk, house)
    figures = audit(desk.game, None)
    assert (*astuple(figures.stones["blue"]), figures.stones["blue"].left) == (41, 6, 38, 3, 6)
    assert (*astuple(figures.stones["green"]), figures.stones["green"].left) == (41, 2, 35, 3, 5)
    assert (*astuple(figures.gold), figures.gold.left) == (400, 6, 28, 10, 368)


def test_with_bases_and_site_on_paper_the_roofs_are_known_and_the_balance_is_not(desk, tmp_path):
    districts.pay_row(desk, "blue")
    sheets.book(desk, sheet_from(tmp_path, BUILDINGS))
    figures = audit(desk.game, None)
    assert (figures.roofs, figures.buildings, figures.gold.built) == (4, 6, 30 + 20 + 30 + 10)
    assert [part.left for part in (*figures.stones.values(), figures.gold)] == [None] * 5


def test_counts_at_the_stand_are_closing_counts_only_until_it_trades_on(desk):
    def checks():
        blue = audit(desk.game, None).gutters["blue"]
        return astuple(blue.stock), astuple(audit(desk.game, None).tills["blue",])

    trading.open_shift(desk, "blue", 40)
    assert checks() == ((40, None), (300, None))
    trading.book_trade(desk, "blue", "buy", 10)
    trading.open_shift(desk, "blue", 92)
    trading.open_shift(desk, "blue", 29)
    trading.count_till(desk, "blue", 397)
    assert checks() == ((30, 29), (397, 397))
    trading.book_trade(desk, "blue", "sell", 1)
    assert checks() == ((30, None), (386, None))


def test_after_a_game_on_paper_the_report_gives_what_was_called_or_a_dash(windowless):
    master = windowless("master", rules=Rules(device="paper"))
    play.start_clock(master.desk, 60 * 60_000)
    trading.call_level(master.desk, "blue", 52)
    closing.count_gutter(master.desk, "blue", 50)
    state, found = master.desk.game, closing.current_audit(master.desk)
    assert figures.gutters(state, found).rows[:2] == [["Blau", 52, 50, -2, None, None], ["Gelb", *[None] * 5]]
    assert figures.tills(state, found).rows[0][1:] == [None] * 5
    assert [found.stones["blue"].at_exchanges, found.gold.at_exchanges] == [52, None]
    master.shell.open("evaluation")
    assert [gutter.empty for gutter in master.view.gutters] == ["–"] * 4


def test_trades_that_were_moved_here_are_expected_by_the_count_that_saw_them(desk):
    real = desk.game.game.id
    trading.open_shift(desk, "green", 38)
    trading.book_trade(desk, "green", "buy", 2)
    games.create_game(desk, master=True)
    trading.open_shift(desk, "green", 36)
    trading.book_trade(desk, "green", "sell", 3)
    games.resume_game(desk, real)
    trading.open_shift(desk, "green", 39)
    assert astuple(audit(desk.game, None).gutters["green"].stock) == (36, 39)
    strays.decide(desk, strays.undecided(desk)[0], 1)
    assert astuple(audit(desk.game, None).gutters["green"].stock) == (39, 39)
