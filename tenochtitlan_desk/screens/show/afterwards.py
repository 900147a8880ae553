"""After the ceremony: the game in a minute, what each district traded, and questions to talk it over."""

from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.swatch import swatch, team_swatch
from tenochtitlan_desk.screens.show import drawings
from tenochtitlan_desk.screens.show.market import History, stock_at
from tenochtitlan_desk.screens.show.scene import EDGE, GOLD, INK, MUTED, ROOF, SAND, Area, Scene, titled
from tenochtitlan_desk.wording import tr
from tenochtitlan_desk.wording.story import moment_text, question_text, trading_text

_BARS = 45
_OF_A_GUTTER = ("dearest", "empty", "largest_buy", "largest_sell", "cheapest")


def replay_scene(
    state: GameState, histories: dict[Colour, History], moments: list[story.Moment], at_ms: int
) -> Scene:
    rules, length = state.rules, state.rules.minutes * MINUTE_MS
    scene = titled(tr("The game once more: minute {n}", n=at_ms // MINUTE_MS))
    charted = [colour for colour in COLOURS if _has_course(histories[colour])]
    built = any(map(state.buildings, COLOURS))
    right = (96 if built else 158) if charted else 0
    if charted:
        scene.text(
            (2, 15.5, right - 2, 5), tr("Gold for one stone: the higher, the dearer"), 3.6, MUTED, "left"
        )
    for index, colour in enumerate(COLOURS if charted else ()):
        y = 21 + index * 15.2
        scene.tag((2, y, 19, 14), swatch(rules, colour), 5.5)
        if colour in charted:
            _bars(scene, (23, y, right - 37, 14), rules, colour, histories[colour], at_ms)
            now = rate(rules, stock_at(histories[colour], at_ms if at_ms < length else 2**53))
            scene.text((right - 14, y, 14, 14), now, 10, name=f"rate_{colour}")
    if built:
        cities = (
            story.cities_at(state, at_ms)
            if at_ms < length
            else {d: list(state.buildings(d)) for d in COLOURS}
        )
        drawings.lake(scene, (right + 2, 16.5, 156.5 - right, 64.5), rules, cities)
    timed = sorted(
        (m for m in moments if m.at_ms is not None and m.at_ms <= at_ms), key=lambda m: m.at_ms or 0
    )
    told = [m for m in moments if m.at_ms is None][:1] if at_ms >= length else timed[-1:]
    scene.text((3, 82, 154, 12), " ".join(moment_text(rules, moment) for moment in told), 6, name="moment")
    scene.box((3, 95.5, 154, 2.5), SAND, EDGE)
    scene.box((3, 95.5, 154 * at_ms / length, 2.5), GOLD, INK)
    for moment in timed:
        scene.box((2.5 + 154 * (moment.at_ms or 0) / length, 94.5, 1, 4.5), ROOF)
    return scene


def trading_scene(state: GameState) -> Scene:
    scene = titled(tr("Who traded how much?"))
    for row, (district, traded) in enumerate(story.trading(state).items()):
        scene.tag((4, 19 + row * 18, 38, 15), team_swatch(state.rules, district), 7)
        scene.text(
            (45, 19 + row * 18, 112, 15),
            trading_text(traded, "\n"),
            5.6,
            align="left",
            name=f"traded_{district}",
        )
    scene.text((4, 91, 152, 7), tr("Only trades for which the stand noted the district."), 4.2, MUTED)
    return scene


def question_scene(state: GameState, histories: dict[Colour, History], moment: story.Moment) -> Scene:
    rules, length, colour = state.rules, state.rules.minutes * MINUTE_MS, moment.colour
    scene = titled(tr("What do you think?"))
    scene.text((4, 17, 152, 14), moment_text(rules, moment), 6, MUTED, name="moment")
    if colour and moment.kind in _OF_A_GUTTER and _has_course(histories[colour]):
        scene.tag((4, 44, 28, 16), swatch(rules, colour), 7)
        _bars(scene, (35, 35, 121, 34), rules, colour, histories[colour], length)
        scene.text((35, 69, 121, 5), tr("Gold for one stone: the higher, the dearer"), 3.6, MUTED)
        if moment.at_ms is not None:
            scene.box((34.5 + 121 * moment.at_ms / length, 32, 1, 37), ROOF)
    elif any(map(state.buildings, COLOURS)):
        for index, district in enumerate(COLOURS):
            x = 3 + index * 39
            drawings.skyline(
                scene, (x, 33, 37, 30), rules, state.buildings(district), rules.shade(district), 2
            )
            scene.tag((x, 63.5, 37, 9), team_swatch(rules, district), 6)
    else:
        drawings.temple(scene, (55, 35, 50, 35))
    scene.text((4, 75, 152, 24), question_text(rules, moment), 8, name="question")
    return scene


def _has_course(history: History) -> bool:
    """Not for a gutter without trades, nor for a sheet without minutes."""
    return history[-1][0] > 0


def _bars(scene: Scene, area: Area, rules: Rules, colour: Colour, history: History, until_ms: int) -> None:
    """Each bar is the highest rate in its stretch of the game, so that no peak is lost."""
    x, y, width, height = area
    step = rules.minutes * MINUTE_MS / _BARS
    lowest = [stock_at(history, int(bar * step)) for bar in range(_BARS)]
    for at_ms, stock in history[1:]:
        if at_ms <= until_ms:
            bar = min(int(at_ms / step), _BARS - 1)
            lowest[bar] = min(lowest[bar], stock)
    scene.box(area, SAND)
    for bar, stock in enumerate(lowest[: int(until_ms / step) + 1]):
        high = height * rate(rules, stock) / rules.zones
        scene.box(
            (x + bar * width / _BARS, y + height - high, width / _BARS, high), rules.shade(colour), EDGE
        )
