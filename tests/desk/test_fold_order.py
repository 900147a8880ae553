from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.desk import districts, games, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.evaluation.timeline import stock_history
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.desks import everything, exchange


def act(desk, dice):
    trades, plots = desk.game.gutters["blue"].trades(), list(desk.game.site.plots)
    choices = [
        lambda: trading.open_shift(desk, "blue", dice.randrange(60)),
        lambda: districts.found_building(desk, "blue", ["blue", "green"]),
        *[lambda: trading.book_trade(desk, "blue", dice.choice(["buy", "sell"]), dice.randint(1, 9))] * 5,
    ]
    if trades:
        choices.append(lambda: trading.void_trade(desk, "blue", dice.choice(trades).id))
    if plots:
        steps = (districts.finish_floor, districts.begin_floor, districts.set_roof, districts.undo_step)
        choices += [lambda: dice.choice(steps)(desk, dice.choice(plots))] * 3
    with suppress(Refusal):
        dice.choice(choices)()


@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
def test_the_state_depends_on_the_set_of_entries_and_not_on_how_they_arrived(dice):
    with Desk.in_memory() as one, Desk.in_memory() as two, Desk.in_memory() as late:
        game = games.create_game(one)
        exchange(one, two, late)
        two.select_game(game)
        late.select_game(game)
        for _ in range(60):
            act(dice.choice([one, two]), dice)
            if dice.random() < 0.1:
                exchange(one, two)
        exchange(one, two)
        for entry in dice.sample(everything(one), k=len(everything(one))):
            late.merge([entry])
            report(late)
        assert report(late) == report(one) == report(two)
        assert stock_history(late.game, "blue") == stock_history(one.game, "blue")
