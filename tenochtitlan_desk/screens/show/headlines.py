"""The headline: one fact at a time, a new one at most every 20 s, and none that rests on stale news."""

from collections.abc import Iterator

from tenochtitlan_desk.rules.evaluation.story import first_palace
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.show.market import Market, asking_price
from tenochtitlan_desk.wording import colour_name, tr

PAUSE_MS = 20_000
NEWS_MS = 2 * MINUTE_MS


def facts(state: GameState, market: Market) -> Iterator[str]:
    """All that is true now, the most stirring first."""
    rules = state.rules
    fresh = {c: g for c, g in state.gutters.items() if g.has_news and c not in market.stale}
    palace = first_palace(state)
    if palace and palace.at_ms is not None and 0 <= market.now_ms - palace.at_ms <= NEWS_MS:
        yield tr("The first palace stands!")
    for colour, gutter in fresh.items():
        name = colour_name(rules, colour)
        if not gutter.level:
            yield tr("{name} is sold out!", name=name)
        elif gutter.level <= rules.places // 8 and gutter.level < rules.start_stock:
            yield tr("{name} is almost sold out!", name=name)
        elif gutter.level > rules.places:
            yield tr("The {name} gutter is running over!", name=name)
    if len(fresh) == len(COLOURS):
        prices = {colour: asking_price(rules, gutter.level) for colour, gutter in fresh.items()}
        low, second, *_, third, high = sorted(fresh, key=prices.__getitem__)
        if prices[high] > prices[third]:
            yield tr("{name} is the dearest now.", name=colour_name(rules, high))
        if prices[low] < prices[second]:
            yield tr("{name} is the cheapest now.", name=colour_name(rules, low))


class Headlines:
    def __init__(self) -> None:
        self._cried: dict[str, int] = {}
        self._line = ""

    def line(self, true_now: list[str], now_ms: int) -> str:
        """A fact that has stopped being true goes at once. The next is the one that has waited longest."""
        if self._line not in true_now:
            self._line = ""
        rested = not self._cried or now_ms - max(self._cried.values()) >= PAUSE_MS
        if rested and (others := [fact for fact in true_now if fact != self._line]):
            self._line = min(others, key=lambda fact: self._cried.get(fact, -1))
            self._cried[self._line] = now_ms
        return self._line
