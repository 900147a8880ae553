"""After the ceremony: the game in a minute, what each district traded, and questions to talk it over."""

from collections.abc import Callable

from tenochtitlan_desk.art import emblems
from tenochtitlan_desk.art.drawing import path, use
from tenochtitlan_desk.art.palette import BRASS, CLAY, GLOW, INK, NIGHT, PAPER, WHITE, ink_on
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.rules.skipped_time import played_length
from tenochtitlan_desk.screens.show import backdrops, lake, plaques, stalls
from tenochtitlan_desk.screens.show.market import History, asking_price, stock_at
from tenochtitlan_desk.screens.show.plaques import add_plaque
from tenochtitlan_desk.screens.show.scene import MIDDLE, TOP, WIDTH, Layer
from tenochtitlan_desk.screens.show.slides import slide
from tenochtitlan_desk.wording import colour_name, team_name, tr
from tenochtitlan_desk.wording.story import moment_text, question_text, trading_text

_BARS = 45
_FINE_BARS = 335
_TOLD_FOR = 6
"""A moment is told for a sixth of the replay."""
_OF_A_GUTTER = ("dearest", "empty", "largest_buy", "largest_sell", "cheapest")


def replay_layers(
    state: GameState, histories: dict[Colour, History], moments: list[story.Moment], at_ms: int
) -> list[Layer]:
    """The market once more, with each stall's prices as a chart. A canoe shows how far the game has come."""
    rules, length = state.rules, played_length(state)
    over = at_ms >= length
    cities = {d: list(state.buildings(d)) for d in COLOURS} if over else story.cities_at(state, at_ms)
    timed = sorted(
        (m for m in moments if m.at_ms is not None and 0 <= at_ms - m.at_ms <= length // _TOLD_FOR),
        key=lambda m: m.at_ms or 0,
    )
    told = [m for m in moments if m.at_ms is None][:1] if over else timed[-1:]
    canoe, foot, headline = Layer(), Layer(), Layer(TOP)
    canoe.put(backdrops.canoe(0.5), 180 + 1480 * at_ms / length, 392)
    foot.draw((0, 1008, WIDTH, 72), backdrops.ground(1012))
    foot.text((960, 1046, 1840), tr("Gold for one stone: the higher, the dearer"), 48, GLOW)
    if told:
        add_plaque(headline, (126, 166, 1668, 76), NIGHT)
    headline.text((960, 204, 1620), " ".join(moment_text(rules, m) for m in told), 52, WHITE, name="moment")
    return [
        backdrops.valley(dusk=True),
        canoe,
        *lake.islands(rules, cities, scores=any(cities.values()) if over else bool(state.site.plots)),
        *(_charted_stall(rules, colour, histories[colour], at_ms, length) for colour in COLOURS),
        foot,
        plaques.title(tr("The game once more: minute {n}", n=at_ms // MINUTE_MS)),
        headline,
    ]


def _charted_stall(rules: Rules, colour: Colour, history: History, at_ms: int, length: int) -> Layer:
    charted, over = _has_course(history), at_ms >= length
    price = asking_price(rules, history[-1][1] if over else stock_at(history, at_ms))
    layer = stalls.booth(rules, colour, "", str(price) if charted else "", f"rate_{colour}")
    shares = [
        asking_price(rules, stock) / rules.zones for stock in _stocks(history, at_ms, length, _BARS, min)
    ]
    layer.draw(
        (-210, 96, 420, 236),
        stalls.chart((-206, 100, 412, 228), rules.shade(colour), shares * charted, _BARS),
    )
    layer.text((0, 214, 390), "" if charted else tr("no prices noted"), 44, lines=2)
    return layer.moved(stalls.column(COLOURS.index(colour)), stalls.TOP)


def trading_layers(state: GameState) -> list[Layer]:
    layer, rows = Layer(MIDDLE), story.trading(state)
    for row, (district, traded) in enumerate(rows.items()):
        shade, y = state.rules.shade(district), 528 + (row - (len(rows) - 1) / 2) * 176
        add_plaque(layer, (660, y - 78, 1200, 156))
        add_plaque(layer, (150, y - 56, 540, 112), shade)
        layer.put(emblems.disc(district, shade), 140, y, 0.8)
        layer.text((450, y, 430), team_name(state.rules, district), 72, ink_on(shade))
        layer.text(
            (1280, y, 1100), trading_text(traded, "\n"), 56, lines=2, align="left", name=f"traded_{district}"
        )
    return slide(tr("Who traded how much?"), tr("Only trades for which the stand noted the district."), layer)


def question_layers(state: GameState, histories: dict[Colour, History], moment: story.Moment) -> list[Layer]:
    rules, colour, words = state.rules, moment.colour, Layer()
    if colour and moment.kind in _OF_A_GUTTER and _has_course(histories[colour]):
        shown = [_large_chart(state, colour, histories[colour], moment)]
    else:
        cities = {district: state.buildings(district) for district in COLOURS}
        shown = lake.islands(rules, cities, scores=False)
    words.text((960, 742, 1840), moment_text(rules, moment), 56, GLOW, name="moment")
    voices = use("speech", 140, 924, 1.1, fill=BRASS) + use("speech", 1780, 924, -1.1, fill=BRASS)
    add_plaque(words, (40, 800, 1840, 248), more=voices)
    words.text((960, 924, 1480), question_text(rules, moment), 84, lines=2, name="question")
    return [backdrops.valley(shore=684), *shown, words, plaques.title(tr("What do you think?"))]


def _large_chart(state: GameState, colour: Colour, history: History, moment: story.Moment) -> Layer:
    layer, rules, length = Layer(), state.rules, played_length(state)
    shade, marked_ms = rules.shade(colour), moment.at_ms
    side: Side = "sell" if moment.kind in ("largest_sell", "cheapest") else "buy"
    prices = prices_paid(state, colour, history, side)
    chart = stalls.chart((290, 270, 1340, 310), shade, [price / rules.zones for price in prices], _FINE_BARS)
    if marked_ms is not None:
        x = 290 + 1340 * marked_ms / length
        chart += path(f"M{x:.0f} 580V262", edge=PAPER, pen=14) + path(f"M{x:.0f} 580V262", edge=INK, pen=6)
        chart += path(f"M{x - 22:.0f} 250h44l-22 32z", CLAY)
    add_plaque(layer, (250, 200, 1420, 456), more=chart)
    add_plaque(layer, (760, 166, 400, 80), shade)
    layer.text((960, 206, 370), colour_name(rules, colour), 60, ink_on(shade))
    layer.text((960, 618, 1340), tr("Gold for one stone: the higher, the dearer"), 46)
    return layer


def _has_course(history: History) -> bool:
    """Not for a gutter without trades, nor for a sheet without minutes."""
    return history[-1][0] > 0


def prices_paid(state: GameState, colour: Colour, history: History, side: Side) -> list[int]:
    """On the side that the question is about, so that its price is the curve's peak or its low.

    As in the story, a trade counts with its last stone and a called level with the next.
    """
    length, buying = played_length(state), side == "buy"
    back = 0 if state.gutters[colour].all_calls else 1 if buying else -1
    stocks = _stocks(history, length, length, _FINE_BARS, min if buying else max)
    return [stalls.next_price(state.rules, side, max(stock + back, int(buying))) for stock in stocks]


def _stocks(
    history: History, until_ms: int, length: int, bars: int, extreme: Callable[[int, int], int]
) -> list[int]:
    """Each bar has the extreme of its stretch of the game, so that no peak or low is lost."""
    step = length / bars
    stocks = [stock_at(history, int(bar * step)) for bar in range(bars)]
    for at_ms, stock in history[1:]:
        if at_ms <= until_ms:
            bar = min(int(at_ms / step), bars - 1)
            stocks[bar] = extreme(stocks[bar], stock)
    return stocks[: int(until_ms / step) + 1]
