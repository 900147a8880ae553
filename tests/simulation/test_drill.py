import pytest

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.customers import Customer, Customers, Wish
from tenochtitlan_desk.simulation.drill import Drill, Mistake


def drill_with(customer):
    drill = Drill(Rules(), {"blue": 40}, seed=1)
    drill.customer = customer
    return drill


def test_a_right_trade_serves_the_customer_and_its_seconds_are_kept():
    drill = drill_with(Customer(Wish("blue", "buy", 3)))
    drill.booked(Wish("blue", "buy", 3), 40, {"blue": 37}, now=4.5)
    assert (drill.seconds, drill.mistakes, drill.stage) == ([4.5], [], "asks")


def test_a_wrong_trade_must_be_taken_back_and_the_correction_takes_the_customers_time():
    drill = drill_with(Customer(Wish("blue", "buy", 3)))
    drill.booked(Wish("blue", "sell", 3), 40, {"blue": 43}, now=2)
    assert drill.stage == "protests"
    drill.booked(Wish("blue", "buy", 3), 43, {"blue": 40}, now=4)
    drill.undone({"blue": 43}, now=6)
    assert drill.stage == "protests"
    drill.undone({"blue": 40}, now=7)
    drill.booked(Wish("blue", "buy", 3), 40, {"blue": 37}, now=9)
    assert drill.seconds == [9]
    assert drill.mistakes == [
        Mistake(Wish("blue", "buy", 3), Wish("blue", "sell", 3)),
        Mistake(None, Wish("blue", "buy", 3)),
    ]


def test_a_boy_with_50_gold_gets_the_5_stones_that_cost_46_and_not_the_6_he_asked_for():
    drill = drill_with(Customer(Wish("blue", "buy", 6, gold=50)))
    drill.booked(Wish("blue", "buy", 6), 40, {"blue": 34}, now=1)
    drill.undone({"blue": 40}, now=2)
    drill.booked(Wish("blue", "buy", 5), 40, {"blue": 35}, now=3)
    assert (drill.seconds, drill.mistakes) == (
        [3],
        [Mistake(Wish("blue", "buy", 5, 50), Wish("blue", "buy", 6))],
    )


def test_the_right_lot_of_the_wrong_colour_is_a_mistake():
    drill = drill_with(Customer(Wish("blue", "buy", 3)))
    drill.booked(Wish("yellow", "buy", 3), 20, {"blue": 40, "yellow": 17}, now=1)
    assert drill.mistakes == [Mistake(Wish("blue", "buy", 3), Wish("yellow", "buy", 3))]


def test_a_change_of_mind_is_no_mistake_of_the_helpers():
    drill = drill_with(Customer(Wish("blue", "sell", 6), regrets=True, instead=Wish("blue", "sell", 4)))
    drill.booked(Wish("blue", "sell", 6), 40, {"blue": 46}, now=1)
    assert drill.stage == "regrets"
    drill.undone({"blue": 40}, now=2)
    assert drill.stage == "asks_anew"
    drill.booked(Wish("blue", "sell", 4), 40, {"blue": 44}, now=3)
    assert (drill.seconds, drill.mistakes) == ([3], [])


def test_taking_back_a_trade_that_was_right_is_a_mistake():
    drill = drill_with(Customer(Wish("blue", "buy", 3)))
    drill.undone({"blue": 44}, now=1)
    assert (drill.seconds, drill.mistakes) == ([], [Mistake(Wish("blue", "buy", 3), None)])


@pytest.mark.parametrize("stock", [0, 1, 2, 38, 200])
def test_every_wish_can_be_met_at_the_stock_it_was_made_for(stock):
    customers = Customers(Rules(), seed=stock)
    for customer in (customers.next("blue", stock) for _ in range(200)):
        for wish in filter(None, (customer.wish, customer.instead)):
            lot = wish.lot(Rules(), stock)
            assert 1 <= lot <= (stock if wish.side == "buy" else 14)
            assert (lot < wish.stones) == (wish.gold is not None)


def test_fifteen_customers_hold_every_quirk_and_the_first_three_none():
    source = Customers(Rules(), seed=5)
    queue = [source.next("blue", 38) for _ in range(15)]
    quirks = [(c.wish.gold is not None, c.regrets, c.instead is not None) for c in queue]
    assert set(quirks[:3]) == {(False, False, False)}
    assert len(set(quirks)) == 4
