import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenochtitlan_desk.rules.ladder import affordable, quote, rate, stone_price
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules

AFTER_MOVE, OWN_ZONE = Rules(), Rules(pricing="own_zone")
any_rules = st.builds(
    Rules,
    pricing=st.sampled_from(["after_move", "own_zone"]),
    zones=st.integers(2, 24),
    zone_size=st.integers(1, 10),
)
sides = st.sampled_from(["buy", "sell"])
lots = st.integers(1, 120)


@pytest.mark.parametrize(
    ("side", "stock", "stones", "after_move", "own_zone", "stock_after", "rate_after"),
    [
        ("buy", 40, 10, 97, 95, 30, 11),
        ("sell", 30, 10, 95, 95, 40, 9),
        ("buy", 38, 1, 9, 9, 37, 9),
        ("buy", 38, 3, 28, 27, 35, 10),
        ("buy", 36, 1, 10, 9, 35, 10),
        ("buy", 38, 9, 90, 88, 29, 11),
        ("buy", 38, 38, 489, 482, 0, 16),
        ("buy", 1, 1, 16, 16, 0, 16),
        ("buy", 6, 6, 96, 95, 0, 16),
        ("buy", 76, 1, 2, 1, 75, 2),
        ("buy", 90, 20, 27, 25, 70, 3),
        ("sell", 0, 1, 16, 16, 1, 16),
        ("sell", 0, 6, 95, 95, 6, 15),
        ("sell", 38, 2, 18, 18, 40, 9),
        ("sell", 38, 3, 26, 26, 41, 8),
        ("sell", 38, 37, 193, 193, 75, 2),
        ("sell", 38, 42, 198, 198, 80, 1),
        ("sell", 75, 1, 1, 1, 76, 1),
        ("sell", 80, 12, 12, 12, 92, 1),
    ],
)
def test_a_lot_costs_what_counting_on_the_gutter_gives(
    side, stock, stones, after_move, own_zone, stock_after, rate_after
):
    for rules, total in ((AFTER_MOVE, after_move), (OWN_ZONE, own_zone)):
        offer = quote(rules, side, stock, stones)
        assert (offer.total, offer.stock_after, rate(rules, offer.stock_after)) == (
            total,
            stock_after,
            rate_after,
        )


def test_the_sheets_example_is_itemised_in_the_order_charged():
    assert quote(AFTER_MOVE, "buy", 40, 10).lines == ((9, 4), (10, 5), (11, 1))
    assert quote(OWN_ZONE, "buy", 40, 10).lines == ((9, 5), (10, 5))


def test_a_gutter_has_80_places_priced_from_16_to_1_and_starts_at_rate_9():
    assert [rate(AFTER_MOVE, stock) for stock in range(1, 81)] == [
        p for p in range(16, 0, -1) for _ in range(5)
    ]
    assert (AFTER_MOVE.places, AFTER_MOVE.start_stock, rate(AFTER_MOVE, 38), rate(AFTER_MOVE, 509)) == (
        80,
        38,
        9,
        1,
    )


@given(any_rules, sides, st.integers(0, 200), lots)
def test_the_lines_agree_with_a_painted_gutter_walked_stone_by_stone(rules, side, spare, stones):
    painted = (
        [rules.zones] + [p for p in range(rules.zones, 0, -1) for _ in range(rules.zone_size)] + [1] * 500
    )
    stock = spare + stones * (side == "buy")
    places = range(stock, stock - stones, -1) if side == "buy" else range(stock + 1, stock + stones + 1)
    expected = [painted[place - (side == "buy" and rules.pricing == "after_move")] for place in places]
    assert [price for price, run in quote(rules, side, stock, stones).lines for _ in range(run)] == expected
    assert [stone_price(rules, side, place) for place in places] == expected


@given(any_rules, sides, st.integers(0, 200), lots, lots)
def test_splitting_a_lot_changes_nothing(rules, side, spare, first, second):
    stock = spare + (first + second) * (side == "buy")
    one = quote(rules, side, stock, first)
    assert (
        one.total + quote(rules, side, one.stock_after, second).total
        == quote(rules, side, stock, first + second).total
    )


@given(any_rules, st.integers(0, 200), lots)
def test_a_round_trip_never_gains_and_after_move_loses_the_rise_in_the_rate(rules, low, stones):
    loss = quote(rules, "buy", low + stones, stones).total - quote(rules, "sell", low, stones).total
    assert loss == (rate(rules, low) - rate(rules, low + stones) if rules.pricing == "after_move" else 0)
    assert loss >= 0


@given(any_rules, st.integers(0, 200), st.integers(0, 2000))
def test_gold_buys_the_largest_lot_that_it_pays_for(rules, stock, gold):
    paid_for = [stones for stones in range(1, stock + 1) if quote(rules, "buy", stock, stones).total <= gold]
    assert affordable(rules, stock, gold) == max(paid_for, default=0)


@pytest.mark.parametrize(
    ("side", "stock", "stones", "code"),
    [
        ("buy", 0, 1, "gutter_empty"),
        ("buy", 3, 4, "too_few_stones"),
        ("sell", 3, 0, "lot_out_of_range"),
        ("sell", 3, 1001, "lot_out_of_range"),
        ("sell", -1, 1, "stock_out_of_range"),
    ],
)
def test_an_impossible_lot_is_refused(side, stock, stones, code):
    with pytest.raises(Refusal, match=code):
        quote(AFTER_MOVE, side, stock, stones)
