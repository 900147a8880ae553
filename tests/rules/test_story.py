"""Each moment against a journal whose answers are known."""

import pytest

from tenochtitlan_desk.desk import counts, games, play, trading
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.wording.story import moment_text, question_text, trading_text
from tests.support.time import Time
from tests.support.yard import build


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def desk(new_desk, time):
    desk = new_desk(time=time)
    games.create_game(desk, master=True)
    return desk


def told(desk):
    return [moment_text(desk.game.rules, moment) for moment in story.moments(desk.game)]


def test_a_full_game(desk, time):
    play.start_clock(desk)
    for colour in COLOURS:
        trading.open_shift(desk, colour, 38)
    time.advance(desk, minutes=5)
    trading.void_trade(desk, "blue", trading.book_trade(desk, "blue", "sell", 50, district="blue").id)
    trading.book_trade(desk, "white", "sell", 12, district="white")
    time.advance(desk, minutes=27)
    trading.book_trade(desk, "green", "buy", 30, district="white")
    build(desk, "yellow", COLOURS, 1)
    time.advance(desk, minutes=8)
    trading.book_trade(desk, "green", "buy", 8)
    build(desk, "blue", COLOURS, 2, roof=True)
    assert told(desk) == [
        "Minute 40: Den teuersten Stein gab es an der Börse Grün: 16 Gold.",
        "Minute 40: Grün war ausverkauft.",
        f"Minute 32: Größter Handel: 30 Steine für {18 + 5 * 60 + 3 * 15} Gold gekauft, an der Börse Grün.",
        "Minute 32: Der erste Palast stand im Viertel „Gelb“.",
        "Minute 5: Am wenigsten brachte ein Stein an der Börse Weiß: 7 Gold.",
        "Viertel „Blau“ hat die wertvollste Stadt: 36 Punkte.",
        "Das wertvollste Gebäude steht im Viertel „Blau“: 36 Punkte.",
        "Gebäude mit Dach: 1 von 2.",
    ]
    asked = [question_text(desk.game.rules, moment) for moment in story.questions(desk.game)]
    assert (len(asked), asked[0]) == (4, "Warum wurde Grün so teuer? Wer hatte etwas davon?")
    assert {district: trading_text(one) for district, one in story.trading(desk.game).items()} == {
        "white": "30 Steine für 363 Gold gekauft, 12 Steine für 93 Gold verkauft"
    }
    assert [sum(map(len, story.cities_at(desk.game, n * 60_000).values())) for n in (31, 32, 40)] == [0, 1, 2]


def test_trades_without_a_clock_get_no_minute(desk):
    trading.open_shift(desk, "blue", 40)
    trading.book_trade(desk, "blue", "buy", 10)
    assert told(desk) == [
        "Den teuersten Stein gab es an der Börse Blau: 11 Gold.",
        "Größter Handel: 10 Steine für 97 Gold gekauft, an der Börse Blau.",
    ]


def test_counts_alone_give_three_questions_and_a_tie_names_nobody(desk):
    for district in ("green", "white"):
        counts.count_city(desk, district, [Building("villa", 2)])
    assert told(desk) == [
        "Mehrere Viertel kamen auf die Bestmarke von 18 Punkten.",
        "Die wertvollsten Gebäude bringen je 18 Punkte.",
        "Gebäude mit Dach: 0 von 2.",
    ]
    assert len(story.questions(desk.game)) == 3


def test_an_empty_game_has_no_story(desk):
    assert (told(desk), story.questions(desk.game), story.trading(desk.game)) == ([], [], {})


def test_a_level_that_was_called_out_can_be_the_dearest_or_the_cheapest(desk, time):
    play.start_clock(desk)
    trading.open_shift(desk, "blue", 38)
    trading.book_trade(desk, "blue", "buy", 10)  # Its last stones cost 11.
    time.advance(desk, minutes=7)
    trading.call_level(desk, "green", 23)
    trading.call_level(desk, "white", 62)
    assert [told(desk)[0], told(desk)[-1]] == [
        "Minute 7: Den teuersten Stein gab es an der Börse Grün: 12 Gold.",
        "Minute 7: Am wenigsten brachte ein Stein an der Börse Weiß: 4 Gold.",
    ]


@pytest.mark.parametrize(
    ("stock", "kinds"), [(38, []), (23, ["dearest"]), (62, ["cheapest"])], ids=["unmoved", "scarce", "plenty"]
)
def test_a_colour_is_dear_only_above_the_starting_price_and_cheap_only_below(desk, stock, kinds):
    trading.call_level(desk, "green", stock)
    assert [moment.kind for moment in story.moments(desk.game)] == kinds
