"""Games of a given size, written through the real desk."""

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.settings import COLOURS
from tests.support.desks import everything


def trade(desk, colour, entries):
    trading.open_shift(desk, colour, 38)
    for turn in range(entries - 1):
        trading.book_trade(desk, colour, "sell" if turn % 2 else "buy", turn // 2 % 9 + 1)


def streams(count, entries, colours=COLOURS):
    """(game, what each of `count` devices wrote in it)."""
    with Desk.in_memory() as first:
        game = games.create_game(first)
        created, written = everything(first), []
    for index in range(count):
        with Desk.in_memory() as desk:
            desk.merge(created, {"game": game})
            trade(desk, colours[index % len(colours)], entries - (index == 0))
            written.append(everything(desk)[index > 0 :])
    return game, written


def fill(desk, entries):
    """A current game of this size, in which this desk serves blue and has booked a quarter of the trades."""
    game, written = streams(3, entries // 4, COLOURS[1:])
    with Desk.in_memory() as blue:
        blue.merge(written[0], {"game": game})
        trade(blue, "blue", entries // 4)
        own = sorted(blue.own_streams)
        desk.merge([*everything(blue), *written[1], *written[2]], {"game": game, "own_streams": own})
    desk.own_streams.update(own)
