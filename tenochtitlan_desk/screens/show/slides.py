"""Five minutes of slides that explain the game, from its own numbers and names."""

from collections.abc import Callable

from tenochtitlan_desk.desk.show import SLIDES, Slide
from tenochtitlan_desk.documents.print_kit import children
from tenochtitlan_desk.rules.building import KINDS, Building, colour_count, points, roof_price
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.ladder import quote, rate
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.parts.building_view import floors_text, points_text
from tenochtitlan_desk.screens.parts.swatch import swatch, team_swatch
from tenochtitlan_desk.screens.show import drawings
from tenochtitlan_desk.screens.show.scene import (
    CLAY,
    DANGER,
    EDGE,
    GOLD,
    GOOD,
    INK,
    MUTED,
    SAND,
    WATER,
    Scene,
    titled,
)
from tenochtitlan_desk.wording import gold_text, kind_name, lines_text, stones_text, tr, trn


def slide_of(state: GameState) -> Slide:
    return SLIDES[min(state.board.slide or 0, len(SLIDES) - 1)]


def slide_scene(state: GameState) -> Scene:
    draw: dict[Slide, Callable[[Rules], Scene]] = {
        "flood": _flood,
        "running": _running,
        "trading": _trading,
        "trying": lambda rules: _trying(rules, state.board.trial),
        "building": _building,
        "roofs": _roofs,
        "signals": _signals,
        "goal": _goal,
    }
    return draw[slide_of(state)](state.rules)


def _slide(title: str, words: str) -> Scene:
    scene = titled(title)
    scene.text((4, 80, 152, 19), words, 5.6, name="words")
    return scene


def _flood(rules: Rules) -> Scene:
    scene = _slide(
        tr("The flood has destroyed Tenochtitlan"),
        tr(
            "Your district builds the city anew. You start with {gold} and {stones} of your colour.",
            gold=gold_text(rules.start_gold),
            stones=stones_text(rules.start_stones),
        ),
    )
    drawings.temple(scene, (52, 21, 56, 40), 5)
    for index, colour in enumerate(COLOURS):
        drawings.brick(
            scene, ((10, 30, 116, 138)[index], (42, 47, 45, 41)[index], 13, 10), rules.shade(colour)
        )
    scene.box((0, 51, 160, 27), WATER)
    drawings.waves(scene, (0, 52, 160, 12), 12)
    for index, colour in enumerate(COLOURS):
        scene.tag((5 + index * 38.5, 66, 34.5, 10), team_swatch(rules, colour), 6)
    return scene


def _running(rules: Rules) -> Scene:
    scene = _slide(
        tr("Run laps"),
        tr("Run to the other three bases and get a mark at each. Back at your own, you are paid."),
    )
    scene.box((20, 26, 56, 43), SAND, EDGE, 6)
    for (x, y), colour in zip(((4, 20), (60, 20), (60, 64), (4, 64)), COLOURS, strict=True):
        scene.tag((x, y, 32, 11), team_swatch(rules, colour), 5.5)
    for (x, y), arrow in zip(((42, 19), (70, 41), (42, 63), (14, 41)), "→↓←↑", strict=True):
        scene.text((x, y, 12, 13), arrow, 11)
    scene.text((98, 20, 58, 10), tr("One lap brings"), 6)
    drawings.brick(scene, (100, 35, 16, 12), rules.shade(COLOURS[0]))
    scene.text((119, 35, 39, 13), stones_text(rules.row_stones), 8, align="left")
    drawings.coin(scene, 102, 55, 12)
    scene.text((119, 55, 39, 12), gold_text(rules.row_gold), 8, align="left")
    return scene


def _trading(rules: Rules) -> Scene:
    scene = _slide(
        tr("Buy and sell"), tr("You earn only your own colour. Sell it at its exchange, and buy the others.")
    )
    levels = (
        (rules.places * 7 // 8, tr("Full gutter: cheap"), GOOD),
        (max(rules.places // 8, 1), tr("Empty gutter: dear"), DANGER),
    )
    for row, (stock, words, ink) in enumerate(levels):
        y = 19 + row * 30
        scene.text((5, y, 100, 10), words, 7, ink, "left")
        drawings.gutter(scene, (5, y + 11, 105, 14), rules, rules.shade(COLOURS[0]), stock)
        scene.text((112, y + 1, 45, 17), gold_text(rate(rules, stock)), 12, ink)
        scene.text((112, y + 18, 45, 7), tr("for one stone"), 5)
    return scene


def _trying(rules: Rules, trial: tuple[int, int] | None) -> Scene:
    before, stock = trial or (rules.start_stock, rules.start_stock)
    scene = _slide(
        tr("Every trade moves the price"), tr("Buying makes the next stone dearer. Selling makes it cheaper.")
    )
    scene.tag((5, 20, 34, 13), swatch(rules, COLOURS[0]), 7)
    scene.text((42, 20, 50, 13), stones_text(stock), 8, align="left", name="trialStock")
    scene.text(
        (92, 18, 63, 16),
        tr("{gold} a stone", gold=gold_text(rate(rules, stock))),
        9,
        align="right",
        name="trialRate",
    )
    drawings.gutter(scene, (5, 37, 150, 17), rules, rules.shade(COLOURS[0]), stock)
    if stock == before:
        scene.text((5, 57, 150, 12), tr("Who wants to try it?"), 8, MUTED)
        return scene
    offer = quote(rules, "buy" if stock < before else "sell", before, abs(stock - before))
    facts = {"stones": stones_text(offer.stones), "gold": gold_text(offer.total)}
    told = (
        tr("Bought: {stones} for {gold}", **facts)
        if stock < before
        else tr("Sold: {stones} for {gold}", **facts)
    )
    scene.text((5, 56, 150, 13), told, 9, DANGER if stock < before else GOOD, name="trial")
    scene.text((5, 69, 150, 9), f"{lines_text(offer.lines)} = {offer.total}", 6, MUTED)
    return scene


def _example(kind_index: int, floors: int, *, roof: bool = False) -> Building:
    kind = KINDS[kind_index]
    return Building(kind, floors, roof, colours=COLOURS[: colour_count(kind)])


def _building(rules: Rules) -> Scene:
    scene = _slide(
        tr("Build floors"),
        tr(
            "A floor takes {stones} of each colour. More colours and more floors bring more points.",
            stones=stones_text(rules.layers),
        ),
    )
    for index, kind in enumerate(KINDS):
        x = 4 + index * 52
        drawings.building(scene, (x + 4, 10, 40, 38), rules, _example(index, rules.max_floors), CLAY)
        scene.text((x, 49, 48, 9), tr("{kind}: {n} colours", kind=kind_name(kind), n=colour_count(kind)), 6)
        high = 21 / max(rules.max_floors, 3)
        for floors in range(1, rules.max_floors + 1):
            worth = f"{floors_text(floors)}: {points_text(points(rules, _example(index, floors)))}"
            scene.text((x, 58.5 + (floors - 1) * high, 48, high), worth, 4.4, MUTED)
    return scene


def _roofs(rules: Rules) -> Scene:
    scene = _slide(
        tr("Put a roof on"),
        tr("A roof adds points for each finished floor. But after it you cannot build any higher."),
    )
    for index, kind in enumerate(KINDS):
        x, roofed = 4 + index * 52, _example(index, rules.max_floors, roof=True)
        drawings.building(scene, (x + 4, 19, 40, 38), rules, roofed, CLAY)
        scene.text((x, 58, 48, 8), tr("Roof: {gold}", gold=gold_text(roof_price(rules, kind))), 6)
        bare = points(rules, _example(index, rules.max_floors))
        scene.text((x, 67, 48, 9), f"{bare} → {points_text(points(rules, roofed))}", 6, GOOD)
    return scene


def _signals(rules: Rules) -> Scene:
    scene = titled(tr("Three signals"))
    for row, signal in enumerate(children.signals(rules)):
        y = 19 + row * 26.5
        scene.box((4, y, 152, 24), SAND, "", 2)
        scene.box((7, y + 4, 16, 16), GOLD, INK, 8)
        scene.text((7, y + 4, 16, 16), row + 1, 10)
        scene.text((27, y + 1, 126, 11), signal.heading, 7.5, DANGER, "left")
        scene.text((27, y + 12, 126, 11), signal.text, 5.2, align="left")
    return scene


def _goal(rules: Rules) -> Scene:
    scene = _slide(
        tr("The most points win"),
        trn("You have {n} minute. Good luck!", "You have {n} minutes. Good luck!", rules.minutes),
    )
    for index, pallets in enumerate(rules.pallets):
        x, high = 5 + index * 38.5, 42 - index * 8
        drawings.temple(scene, (x, 66 - high, 34.5, high), 5 - index, CLAY if index else GOLD)
        scene.text((x, 57, 34.5, 9), f"{index + 1}.", 7)
        scene.text((x, 68, 34.5, 9), trn("{n} pallet", "{n} pallets", pallets), 5.5)
    return scene
