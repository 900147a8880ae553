"""What the board's scenes say, without a window."""

import re

import msgspec
import pytest

from tenochtitlan_desk.art.drawing import document
from tenochtitlan_desk.desk import counts, play, show, trading
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.settings import COLOURS, PRICINGS, Rules
from tenochtitlan_desk.screens.show.projector import Projector, scene_at
from tests.support.time import Time
from tests.support.yard import build

MINUTE = 60_000


def begin_ceremony(desk):
    for houses, district in enumerate(("white", "green", "yellow", "blue")):
        counts.count_city(desk, district, [Building("house", 1)] * houses)
    show.begin_ceremony(desk)


@pytest.fixture
def master(windowless):
    return windowless("master", rules=Rules(), time=Time())


def scene(device):
    return Projector(device.app).scene()


def said(device):
    return {text.name: text.text for text in scene(device).texts if text.name}


def moves(device):
    layers = scene(device).layers
    return [item.move for layer in layers for item in (*layer.pieces, *layer.texts) if item.move]


def crown(device, **palaces):
    for district in COLOURS:
        counts.count_city(device.desk, district, [Building("palace", 1)] * palaces.get(district, 0))
    show.change(device.desk, revealed=4)


@pytest.mark.parametrize("pricing", PRICINGS)
def test_board_and_stand_agree_at_every_stock(windowless, pricing):
    stand = windowless("stand", "blue", rules=Rules(pricing=pricing))
    trading.open_shift(stand.desk, "blue", 0)
    prices = {}
    for stock in range(Rules().places + 3):
        board, keys = said(stand), stand.view
        prices[stock] = int(board["rate_blue"] or 0), int(board["sell_blue"])
        assert prices[stock] == (keys.buy_totals[0], keys.sell_totals[0])
        till = stand.desk.game.gutters["blue"].till
        trading.book_trade(stand.desk, "blue", "sell", 1)
        assert till - stand.desk.game.gutters["blue"].till == prices[stock][1]
    assert [prices[stock] for stock in (0, 35, 36, 82)] == [
        (0, 16),
        (10, 9),
        (10 if pricing == "after_move" else 9, 9),
        (1, 1),
    ]


def test_a_gutter_says_how_the_board_knows_its_level(master):
    play.start_clock(master.desk)
    trading.open_shift(master.desk, "blue", 0)
    trading.call_level(master.desk, "yellow", 20)
    master.time.advance(master.desk, minutes=6)
    trading.call_level(master.desk, "green", 22)
    board = said(master)
    notes = [board[f"note_{colour}"] for colour in COLOURS]
    assert notes == ["ausverkauft", "nicht aktuell", "zugerufen: 22", "noch keine Meldung"]
    assert [board[f"trend_{colour}"] for colour in COLOURS] == ["", "?", "▲ +3", ""]


@pytest.mark.parametrize("count", [0, 4, 5, 15, 40])
def test_every_building_of_a_district_stands_on_its_island(master, count):
    for _ in range(count):
        build(master.desk, "green", COLOURS[:2], 1)
    pieces = [piece for layer in scene(master).layers for piece in layer.pieces]
    houses = [piece.area for piece in pieces if '#door"' in piece.drawing.markup]
    assert len(set(houses)) == count
    assert all(x >= 960 and x + width <= 1440 for x, _, width, _ in houses)


def test_what_a_board_was_told_at_the_start_leads_it_through_every_signal(master):
    play.start_clock(master.desk)
    master.app.intercom.send([], board=True, text="Trinken!")
    cues = Projector(master.app).cues()

    def at(elapsed):
        texts = {text.name: text.text for text in scene_at(cues, elapsed, 90 * MINUTE - elapsed).texts}
        return [texts.get(name) for name in ("headline", "clock", "countdown", "message")]

    assert at(80 * MINUTE - 1000) == ["Tenochtitlan", "10:01", None, "Trinken!"]
    assert at(80 * MINUTE) == ["Muschelhorn!", "10:00", None, "Trinken!"]
    assert at(90 * MINUTE - 4000) == ["Baustopp!", "0:04", "4", "Trinken!"]
    assert at(90 * MINUTE) == ["Schluss!", None, None, None]


def test_a_pause_keeps_the_message_and_gives_way_to_the_ceremony(master):
    play.start_clock(master.desk)
    master.app.intercom.send([], board=True, text="Gewitter")
    play.pause_clock(master.desk)
    assert [said(master)[name] for name in ("headline", "message", "rate_blue")] == ["PAUSE", "Gewitter", "9"]
    begin_ceremony(master.desk)
    assert (said(master)["winner"], "headline" in said(master)) == ("Siegerehrung", False)


def test_a_message_covers_nothing_and_ends_with_its_stage(master):
    desk = master.desk
    build(desk, "blue", COLOURS, 1)
    for within, onward in [
        (lambda: show.forward(desk), lambda: play.start_clock(desk)),
        (lambda: master.time.advance(desk, minutes=89), lambda: master.time.advance(desk, minutes=1)),
        (lambda: show.change(desk, still=True), lambda: begin_ceremony(desk)),
        (lambda: show.change(desk, revealed=4), lambda: show.forward(desk)),
        (lambda: show.forward(desk), lambda: show.change(desk, story=None)),
    ]:
        master.app.intercom.send([], board=True, text="Hallo")
        within()
        *others, message = scene(master).texts
        assert message.text == "Hallo"
        assert min(text.area[1] for text in others) >= message.area[1] + message.area[3]
        onward()
        assert "message" not in said(master)


@pytest.mark.parametrize("winners", [1, 2, 3, 4])
def test_the_winners_colours_and_emblems_fill_the_screen(master, winners):
    crown(master, **dict.fromkeys(COLOURS[:winners], 2))
    pieces = [piece for layer in scene(master).layers for piece in layer.pieces]
    moment = [piece for piece in pieces if piece.move and piece.move.style == "pass"]
    assert sum(piece.area[2] for piece in moment) == 1920
    animals = [re.search(r"#emblem-(\w+)", piece.drawing.markup)[1] for piece in moment]
    assert animals == ["hummingbird", "jaguar", "serpent", "eagle"][:winners]
    assert said(master)["winner"] == " & ".join(["Blau", "Gelb", "Grün", "Weiß"][:winners])


def test_a_place_that_is_hidden_has_no_emblem_in_the_scene(master):
    crown(master, blue=4, yellow=3, green=2, white=1)
    show.change(master.desk, revealed=1)
    assert set(re.findall(r"#emblem-(\w+)", msgspec.json.encode(scene(master)).decode())) == {"eagle"}


def test_motion_that_the_leader_switched_off_stays_off_in_the_ceremony(master):
    assert moves(master)
    show.change(master.desk, still=True)
    begin_ceremony(master.desk)
    crown(master, blue=1)
    assert (moves(master), said(master)["winner"]) == ([], "Blau")


@pytest.mark.parametrize(
    "rules",
    [
        Rules(max_floors=1, layers=1, zones=2, zone_size=1, start_stock=0, prize=""),
        Rules(max_floors=5, layers=10, zones=24, zone_size=10, teams={"blue": '"/><text>Ätsch'}),
    ],
)
def test_each_slide_can_be_drawn_under_extreme_rules_and_no_name_enters_a_drawing(windowless, rules):
    master = windowless("master", rules=rules)
    for _ in range(len(show.SLIDES) + 1):
        show.forward(master.desk)
        pieces = [piece for layer in scene(master).layers for piece in layer.pieces]
        assert not any("Ätsch" in document(piece.drawing) for piece in pieces)
        assert all(min(piece.area[2:]) > 0 for piece in pieces)


def test_a_stored_setting_of_the_board_reads_back():
    stored = b'{"hide_costs":true,"show_costs":false,"hide_cities":true,"still":true}'
    assert msgspec.json.decode(stored, type=BoardSet) == BoardSet(hide_cities=True, still=True)
    assert not msgspec.json.decode(b'{"show_scores":true}', type=BoardSet).show_costs
