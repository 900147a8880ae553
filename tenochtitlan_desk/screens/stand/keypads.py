"""The stand's keypads. Each says what the figure would mean while it is being typed."""

from collections.abc import Callable

from tenochtitlan_desk.rules.ladder import Side, affordable
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Keypad, number_keypad
from tenochtitlan_desk.screens.parts.trade_text import instruction
from tenochtitlan_desk.screens.stand.panel import change_text
from tenochtitlan_desk.screens.stand.situation import Situation
from tenochtitlan_desk.wording import explain, tr

MOST_DIGITS = 4
"""Of a lot or a count."""

Now = Callable[[], Situation]
"""Asked anew for each digit, since the stock may change while a keypad is open."""
Choose = Callable[[Side, int, int | None], None]
"""Takes the side, the stones, and the gold that the child gives if that is known."""


def for_lot(now: Now, side: Side, choose: Choose) -> Keypad:
    title = (
        tr("How many stones does the child buy?")
        if side == "buy"
        else tr("How many stones does the child sell?")
    )
    return number_keypad(
        title, lambda n: choose(side, n, None), hint=lambda n: _preview(now(), side, n), longest=MOST_DIGITS
    )


def for_budget(now: Now, choose: Choose) -> Keypad:
    def stones(gold: int) -> int:
        return affordable(now().desk.game.rules, now().stock, gold)

    def hint(gold: int) -> str:
        if not stones(gold):
            return tr("Not enough for a stone") if gold else ""
        change = change_text(now().quote("buy", stones(gold)).total, gold)
        return f"{_preview(now(), 'buy', stones(gold))}\n{change}"

    def done(gold: int) -> None:
        choose("buy", stones(gold), gold if stones(gold) else None)

    return number_keypad(tr("How much gold does the child have?"), done, hint=hint)


def for_payment(price: int, done: Callable[[int], None]) -> Keypad:
    title = tr("It costs {gold} gold. How much does the child give?", gold=price)
    return number_keypad(title, done, hint=lambda paid: change_text(price, paid) if paid else "")


def for_count(stock: int, done: Callable[[int], None]) -> Keypad:
    return number_keypad(tr("How many stones are in the gutter?"), done, initial=stock, longest=MOST_DIGITS)


def _preview(now: Situation, side: Side, stones: int) -> str:
    try:
        return instruction(side, stones, now.quote(side, stones).total) if stones else ""
    except Refusal as refusal:
        return explain(refusal)
