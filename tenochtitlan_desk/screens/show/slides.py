"""Five minutes of slides that explain the game, from its own numbers and names."""

from collections.abc import Callable

from tenochtitlan_desk.art import emblems
from tenochtitlan_desk.art.drawing import Drawing, path, placed, use
from tenochtitlan_desk.art.palette import DEEP, GLOW, LAKE, NIGHT, PAPER, PLUM, STONE, WHITE, ink_on
from tenochtitlan_desk.desk.show import Slide, slides_of
from tenochtitlan_desk.documents.print_kit import children
from tenochtitlan_desk.rules.building import (
    KINDS,
    Building,
    Kind,
    colour_count,
    floor_stones,
    points,
    roof_price,
)
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.parts.building_view import building_drawing, floors_text, points_text
from tenochtitlan_desk.screens.show import backdrops, plaques, podium, pyramids
from tenochtitlan_desk.screens.show.plaques import SIGNS, add_plaque
from tenochtitlan_desk.screens.show.scene import MIDDLE, TOP, WIDTH, Layer, Move
from tenochtitlan_desk.screens.show.stalls import column, stall
from tenochtitlan_desk.wording import (
    gold_text,
    kind_name,
    lines_text,
    prize_text,
    stones_text,
    team_name,
    tr,
    trn,
)
from tenochtitlan_desk.wording.roll_call import announcements

_FOOTER = 906
_ADRIFT = ((912, 340, 0.9, -24), (900, 462, 0.7, 30), (470, 392, 0.75, -8), (610, 416, 0.62, 34))
_ADRIFT_BEHIND = ((1530, 476, 0.55, -30), (1450, 520, 0.7, 24))


def slide_of(state: GameState) -> Slide:
    slides = slides_of(state)
    return slides[min(state.board.slide or 0, len(slides) - 1)]


def slide_layers(state: GameState) -> list[Layer]:
    draw: dict[Slide, Callable[[Rules], list[Layer]]] = {
        "flood": _flood,
        "running": _running,
        "trading": _trading,
        "trying": lambda rules: _trying(rules, state.board.trial),
        "building": _building,
        "roofs": _roofs,
        "signals": _signals,
        "today": lambda rules: _today(announcements(state.game.printed or rules, rules)),
        "goal": _goal,
    }
    return draw[slide_of(state)](state.rules)


def slide(title: str, words: str, *content: Layer) -> list[Layer]:
    """The content has the room from 170 to 880."""
    ground = backdrops.shallows(_FOOTER)
    ground.text((960, 993, 1840), words.replace(". ", ".\n", 1), 58, WHITE, lines=2, name="words")
    return [ground, *content, plaques.title(title)]


def _flood(rules: Rules) -> list[Layer]:
    sea, boats, surf, storm = Layer(), Layer(), Layer(), Layer(TOP)
    bricks = "".join(
        use("brick", x, y, scale, fill=rules.shade(COLOURS[(index + 1) % len(COLOURS)]), turn=turn)
        for index, (x, y, scale, turn) in enumerate((*_ADRIFT, *_ADRIFT_BEHIND))
    )
    sea.draw(backdrops.WHOLE, backdrops.filled(PLUM) + use("flood") + bricks)
    for index, district in enumerate(COLOURS):
        shade, turn, x = rules.shade(district), -3 if index % 2 else 3, column(index) + (1.5 - index) * 6
        boat = placed(emblems.disc(district, shade).markup, -84, -100, 0.68) + use("boat", fill=shade)
        bob = Move(style="sway", ms=4000 + 500 * index, y=8)
        boats.put(Drawing((-232, -184, 464, 254), placed(boat, turn=turn)), x, 852, move=bob)
        boats.text((x, 846, 350), team_name(rules, district), 58, ink_on(shade), turn=turn, move=bob)
    surf.draw((0, 890, WIDTH, 190), use("waves", -20, 894, 0.6, fill=DEEP) + backdrops.ground(946))
    surf.text((960, 986, 1840), tr("Build your district anew!"), 60, WHITE)
    start = {"gold": gold_text(rules.start_gold), "stones": stones_text(rules.start_stones)}
    surf.text(
        (960, 1046, 1840), tr("To start: {gold} and {stones} of your colour", **start), 50, GLOW, name="words"
    )
    storm.draw((0, 0, WIDTH, 440), use("storm-clouds"))
    storm.text((960, 92, 1660), tr("The flood has destroyed Tenochtitlan!"), 96, PAPER, name="headline")
    return [sea, boats, surf, storm]


def _running(rules: Rules) -> list[Layer]:
    layer, way = Layer(MIDDLE), "M290 330H910V700H290z"
    steps = [(x, 330, 0) for x in range(450, 790, 60)] + [(x, 700, 180) for x in range(450, 790, 60)]
    steps += [(x, y, turn) for x, turn in ((910, 90), (290, 270)) for y in (496, 556)]
    walk = "".join(
        use("footprint", *((x + side, y) if turn % 180 else (x, y + side)), 0.9, turn=turn)
        for index, (x, y, turn) in enumerate(steps)
        for side in [12 - 24 * (index % 2)]
    )
    ripples = "".join(use("ripple", x, y) for x, y in ((140, 520), (1060, 540), (600, 236), (600, 816)))
    yard = (
        ripples
        + path(way, pen=88)
        + path(way, edge=STONE, pen=80)
        + walk
        + use("island", 600, 622, 0.92)
        + use("temple", 600, 608, 0.5)
    )
    add_plaque(layer, (60, 180, 1080, 690), LAKE, yard)
    for (x, y), district in zip(((290, 300), (910, 300), (910, 680), (290, 680)), COLOURS, strict=True):
        shade = rules.shade(district)
        layer.put(emblems.disc(district, shade), x, y, 0.95)
        add_plaque(layer, (x - 190, y + 86, 380, 76), shade)
        layer.text((x, y + 124, 350), team_name(rules, district), 54, ink_on(shade))
    pay = use("brick", 1330, 500, 1.7, fill=rules.shade(COLOURS[0])) + use("coin", 1330, 700, 1.6)
    add_plaque(layer, (1190, 240, 670, 580), more=pay)
    layer.text((1525, 330, 610), tr("One lap brings"), 72)
    layer.text((1645, 500, 390), stones_text(rules.row_stones), 92, align="left")
    layer.text((1645, 700, 390), gold_text(rules.row_gold), 92, align="left")
    words = tr("Run to the other three bases and get a mark at each. Back at your own, you are paid.")
    return slide(tr("Run laps"), words, layer)


def _trading(rules: Rules) -> list[Layer]:
    layer, shown = Layer(), []
    levels = (
        (rules.places * 7 // 8, tr("Full gutter: cheap")),
        (max(rules.places // 8, 1), tr("Empty gutter: dear")),
    )
    for x, (stock, words) in zip((520, 1400), levels, strict=True):
        layer.text((x, 222, 820), words, 76)
        shown.append(stall(rules, COLOURS[0], stock, names=("", "", "")).moved(x, 306, 1.4))
    words = tr("You earn only your own colour. Sell it at its exchange, and buy the others.")
    return slide(tr("Buy and sell"), words, layer, *shown)


def _trying(rules: Rules, trial: tuple[int, int] | None) -> list[Layer]:
    before, stock = trial or (rules.start_stock, rules.start_stock)
    shown = stall(rules, COLOURS[0], stock, names=("trialRate", "trialSale", "trialStock"))
    layer, voice = Layer(), use("speech", 1530, 690, -1.1, fill=PAPER)
    layer.draw((1440, 510, 460, 380), voice + use("cactus-eagle", 1740, 880, -0.86))
    add_plaque(layer, (900, 200, 960, 300))
    if stock == before:
        layer.text((1380, 350, 900), tr("Who wants to try it?"), 90, lines=2)
    else:
        offer = quote(rules, "buy" if stock < before else "sell", before, abs(stock - before))
        facts = {"stones": stones_text(offer.stones), "gold": gold_text(offer.total)}
        bought, sold = tr("Bought: {stones} for {gold}", **facts), tr("Sold: {stones} for {gold}", **facts)
        layer.text((1380, 310, 900), bought if stock < before else sold, 78, lines=2, name="trial")
        layer.text((1380, 446, 900), f"{lines_text(offer.lines)} = {offer.total}", 56, NIGHT)
    words = tr("Buying makes the next stone dearer. Selling makes it cheaper.")
    return slide(tr("Every trade moves the price"), words, shown.moved(450, 224, 1.6), layer)


def _example(kind: Kind, floors: int, *, roof: bool = False) -> Building:
    return Building(kind, floors, roof, colours=COLOURS[: colour_count(kind)])


def _card(index: int, heading: str) -> tuple[Layer, int]:
    layer, x = Layer(MIDDLE), 340 + 620 * index
    add_plaque(layer, (x - 295, 180, 590, 690))
    layer.text((x, 236, 550), heading, 64)
    return layer, x


def _add_building(layer: Layer, rules: Rules, built: Building, x: float, y: float, scale: float) -> None:
    layer.put(building_drawing(rules, built, pen=1.6), x, y, scale)


def _building(rules: Rules) -> list[Layer]:
    cards = []
    for index, kind in enumerate(KINDS):
        layer, x = _card(index, tr("{kind}: {n} colours", kind=kind_name(kind), n=colour_count(kind)))
        _add_building(layer, rules, _example(kind, 1), x, 424, 3.2)
        floor = f"{floors_text(1)} = {stones_text(floor_stones(rules, kind))}"
        layer.text((x, 470, 550), floor, 50, name=f"floor_{kind}")
        pitch = 560 / max(rules.max_floors, 3)
        for floors in range(1, rules.max_floors + 1):
            built, at = _example(kind, floors), x + (floors - (rules.max_floors + 1) / 2) * pitch
            _add_building(layer, rules, built, at, 722, min(pitch / 106, 5.4 / rules.max_floors))
            layer.text((at, 774, pitch), points(rules, built), 76)
        layer.text((x, 834, 550), tr("points"), 44)
        cards.append(layer)
    words = tr(
        "A floor takes {stones} of each colour. More colours and more floors bring more points.",
        stones=stones_text(rules.layers),
    )
    return slide(tr("Build floors"), words, *cards)


def _roofs(rules: Rules) -> list[Layer]:
    cards = []
    for index, kind in enumerate(KINDS):
        layer, x = _card(index, kind_name(kind))
        bare, roofed = _example(kind, rules.max_floors), _example(kind, rules.max_floors, roof=True)
        _add_building(layer, rules, roofed, x, 680, min(11.2 / (rules.max_floors + 1), 4))
        layer.text((x, 738, 550), tr("Roof: {gold}", gold=gold_text(roof_price(rules, kind))), 56)
        layer.text((x, 816, 550), f"{points(rules, bare)} → {points_text(points(rules, roofed))}", 66)
        cards.append(layer)
    words = tr("A roof adds points for each finished floor. But after it you cannot build any higher.")
    return slide(tr("Put a roof on"), words, *cards)


def _signals(rules: Rules) -> list[Layer]:
    layer = Layer(MIDDLE)
    for row, (signal, sign) in enumerate(zip(children.signals(rules), SIGNS.values(), strict=True)):
        y = 184 + row * 232
        add_plaque(layer, (60, y, 1800, 212), more=use(sign, 210, y + 106, 1.25))
        layer.text((1090, y + 68, 1460), signal.heading, 80, align="left")
        layer.text((1090, y + 156, 1460), signal.text, 54, NIGHT, align="left")
    return slide(tr("Three signals"), tr("The board always shows how much time is left."), layer)


def _today(sentences: list[str]) -> list[Layer]:
    layer, pitch = Layer(MIDDLE), min(700 / len(sentences), 232)
    for row, sentence in enumerate(sentences):
        y = 530 + (row - len(sentences) / 2) * pitch
        add_plaque(layer, (60, y, 1800, pitch - 16))
        layer.text((960, y + pitch / 2 - 8, 1720), sentence, min(pitch / 2, 76), name=f"today{row}")
    return slide(tr("Different today"), tr("Everything else is as it is printed."), layer)


def _goal(rules: Rules) -> list[Layer]:
    layer, floor = Layer(), podium.floor()
    for index, ((x, half), tiers) in enumerate(zip(podium.PLOTS, podium.TIERS, strict=True)):
        markup = pyramids.pyramid(half, tiers, LAKE)
        markup += "" if index else use("sun", 0, -500, 0.72, fill=PAPER) + use("coin", 0, -500, 1.9)
        layer.put(podium.standing(half, tiers, markup, 320), x, pyramids.GROUND)
        layer.text((x, pyramids.GROUND - pyramids.seal_height(tiers), 90), f"{index + 1}.", 62)
        floor.text((x, 886, 2 * half), prize_text(rules, rules.pallets[index]), 66, GLOW)
    words = trn("You have {n} minute. Good luck!", "You have {n} minutes. Good luck!", rules.minutes)
    floor.text((960, 1004, 1840), words, 76, WHITE, name="words")
    return [podium.stage(730, bright=True), layer, floor, plaques.title(tr("The most points win"))]
