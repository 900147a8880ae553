"""What practice customers say, and what the helper is told at the end."""

from collections.abc import Callable

from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.simulation.customers import Wish
from tenochtitlan_desk.simulation.drill import Drill, Mistake
from tenochtitlan_desk.simulation.figures import decimal_text
from tenochtitlan_desk.wording import side_name, stones_text, tr

Naming = Callable[[Colour], str]
"""A gutter's name, or nothing at a stand of one gutter."""


def _stones(wish: Wish, name: Naming) -> str:
    return f"{stones_text(wish.stones)} {name(wish.colour)}".rstrip()


def speech(drill: Drill, name: Naming) -> str:
    match drill.stage:
        case "protests":
            return tr("Hey, that is not what I wanted! Undo it.")
        case "regrets":
            return tr("Wait, I have changed my mind. Undo that, please.")
    wish = _wish_text(drill.customer.wish, name)
    if drill.stage == "asks_anew":
        return tr("Now then: {wish}", wish=wish)
    return tr("Customer {n}: {wish}", n=len(drill.seconds) + 1, wish=wish)


def _wish_text(wish: Wish, name: Naming) -> str:
    stones = _stones(wish, name)
    if wish.gold is not None:
        return tr(
            "I want to buy {stones}, but I have only {gold} gold. As many as I can get!",
            stones=stones,
            gold=wish.gold,
        )
    if wish.side == "buy":
        return tr("I want to buy {stones}.", stones=stones)
    return tr("I want to sell {stones}.", stones=stones)


def mistake_text(mistake: Mistake, name: Naming) -> str:
    def trade(wish: Wish) -> str:
        return f"{side_name(wish.side)}, {_stones(wish, name)}"

    wanted, booked = mistake.wanted, mistake.booked
    if booked is None:
        return tr("You undid a trade that was right.")
    if wanted is None:
        return tr("You booked “{booked}” when a trade had to be undone first.", booked=trade(booked))
    text = tr("You booked “{booked}” instead of “{wanted}”.", booked=trade(booked), wanted=trade(wanted))
    return text if wanted.gold is None else f"{text} {tr('The child had {gold} gold.', gold=wanted.gold)}"


def verdict(drill: Drill) -> str:
    if (typical := drill.typical_seconds) is None:
        return ""
    return tr(
        "You usually took {typical} s a customer, and {slowest} s for the slowest.",
        typical=decimal_text(typical),
        slowest=decimal_text(max(drill.seconds)),
    )
