"""Plays a simulated game's payments again with the packed pieces of gold.

A child who pays counts the price out exactly half of the time, and otherwise hands over her largest pieces. At an
exchange and the roof stand she carries nothing else, so the box alone must find the change. When a base pays a row, it
swaps its district's small pieces for tens, down to a handful. Every ten minutes the leader walks round, tops the boxes
up from the roofs' takings, and swaps pieces with the reserve.
"""

from random import Random

from tenochtitlan_desk.rules.building import found, roof_price
from tenochtitlan_desk.rules.gold import purses
from tenochtitlan_desk.simulation import moves

VALUES = (1, 5, 10)
ROUND_SECONDS = 600


def worth(pieces):
    return sum(n * value for n, value in zip(pieces, VALUES, strict=True))


def exactly(purse, gold):
    """The fewest pieces that make the sum, or None."""
    tens = min(purse[2], gold // 10)
    fives = min(purse[1], (gold - 10 * tens) // 5)
    ones = gold - 10 * tens - 5 * fives
    return [ones, fives, tens] if ones <= purse[0] else None


def largest_first(purse, gold):
    pieces = [0, 0, 0]
    for index in (2, 1, 0):
        pieces[index] = min(purse[index], max(-((worth(pieces) - gold) // VALUES[index]), 0))
    return pieces


def hand(giver, taker, pieces):
    for index, n in enumerate(pieces):
        giver[index] -= n
        taker[index] += n
    assert min(*giver, *taker) >= 0


class NoChange(Exception):
    pass


def pay_out(till, district, gold):
    if (pieces := exactly(till, gold)) is None:
        raise NoChange
    hand(till, district, pieces)


def pay_in(district, till, gold, counts_out):
    pieces = (counts_out and exactly(district, gold)) or largest_first(district, gold)
    hand(district, till, pieces)
    pay_out(till, district, worth(pieces) - gold)


def pay_row(base, district, gold):
    for index, ten in enumerate(([10, 0, 0], [0, 2, 0])):
        while base[2] and district[index] >= 2 * ten[index]:
            hand(district, base, ten)
            hand(base, district, [0, 0, 1])
    pay_out(base, district, gold)


def even_out(tills, reserve):
    """`tills` are the place, the pieces and the packed pieces. What is spare is collected before any is dealt out."""
    for place, till, _ in tills:
        if place == "roofs":
            hand(till, reserve, [0, 0, till[2]])
    for place, till, packed in tills:
        if place == "box":
            lacking = (worth(packed) - worth(till)) // 10
            hand(reserve, till, [0, 0, max(min(lacking, reserve[2] // 4), 0)])
    for direction in (1, -1):
        for place, till, packed in tills:
            giver, taker = (till, reserve)[::direction]
            for index in (0, 1):
                ten = [10 * (index == 0), 2 * (index == 1), 0]
                while direction * (till[index] - packed[index]) >= (ten[index] if direction > 0 else 1):
                    if giver[index] < ten[index]:
                        break
                    if place != "roofs":  # Its takings are of no more use to it.
                        if not taker[2]:
                            break
                        hand(taker, giver, [0, 0, 1])
                    hand(giver, taker, ten)


def lacks_change(game, packed=None):
    """The place that first could not pay or give change, if any."""
    rules, dice, held, tills = game.rules, Random(len(game.yard.moves)), {}, []
    for place, pieces, colours in packed or purses(rules):
        held |= dict.fromkeys([(place, colour) for colour in colours] or [place], till := list(pieces))
        tills += [(place, till, pieces)] if place in ("base", "box", "roofs") else []
    kinds, rounds = {}, 0
    for move in game.yard.moves:
        if move.at // ROUND_SECONDS > rounds:
            rounds = move.at // ROUND_SECONDS
            even_out(tills, held["reserve"])
        district = held["starter", move.district]
        try:
            match move:
                case moves.RanLap():
                    pay_row(held["base", move.district], district, rules.row_gold)
                case moves.Traded(quote=deal) if deal.side == "sell":
                    pay_out(held["box", move.colour], district, deal.total)
                case moves.Traded(quote=deal):
                    pay_in(district, held["box", move.colour], deal.total, dice.random() < 0.5)
                case moves.Founded():
                    kinds[move.district, move.plot] = found(move.colours).kind
                case moves.Roofed():
                    price = roof_price(rules, kinds[move.district, move.plot])
                    pay_in(district, held["roofs"], price, dice.random() < 0.5)
        except NoChange:
            return {moves.RanLap: "base", moves.Traded: "box"}.get(type(move), "roofs")
    return None
