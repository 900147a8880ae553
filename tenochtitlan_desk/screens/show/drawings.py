"""Bricks, gutters, stepped buildings and the lake: the one style that all scenes share."""

from collections.abc import Mapping, Sequence

from tenochtitlan_desk.rules.building import Building, colour_count, points
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.building_view import points_text
from tenochtitlan_desk.screens.parts.swatch import team_swatch
from tenochtitlan_desk.screens.show.scene import (
    CLAY,
    EDGE,
    GOLD,
    INK,
    ROOF,
    SAND,
    WATER,
    WAVE,
    WHITE,
    Area,
    Box,
    Scene,
)

_SHOWN_IN_A_ROW = 4
_NOTHING = Box(area=(0, 0, 0, 0), fill=SAND, edge="", bend=0)


def brick(scene: Scene, area: Area, shade: str) -> None:
    x, y, width, height = area
    stud = height * 0.2
    for share in (0.14, 0.58) if width > height else (0.25,):
        scene.box((x + width * share, y, width * (0.28 if width > height else 0.5), stud * 1.5), shade, INK)
    scene.box((x, y + stud, width, height - stud), shade, INK)


def coin(scene: Scene, x: float, y: float, size: float) -> None:
    scene.box((x, y, size, size), GOLD, INK, size / 2)
    scene.box((x + size * 0.3, y + size * 0.3, size * 0.4, size * 0.4), GOLD, INK)


def gutter(scene: Scene, area: Area, rules: Rules, shade: str, stock: int) -> None:
    """Filled from the closed end at the left, one brick a zone.

    An empty zone has boxes of no size, so that a trade moves no later box in the list and only its bricks are redrawn.
    """
    x, y, width, height = area
    scene.box((x, y + height * 0.35, width, height * 0.65), SAND, INK)
    pitch = (width - 1) / rules.zones
    for zone in range(rules.zones):
        if (share := min(stock / rules.zone_size - zone, 1)) > 0:
            left = x + 0.5 + zone * pitch
            scene.box((left + pitch * share * 0.25, y, pitch * share * 0.5, height * 0.25), shade, INK)
            scene.box((left, y + height * 0.17, pitch * share, height * 0.7), shade, INK)
        else:
            scene.boxes += [_NOTHING, _NOTHING]


def building(scene: Scene, area: Area, rules: Rules, built: Building, plain: str) -> None:
    """It stands on the lower edge. A counted building has no colours, and is drawn in `plain`."""
    x, y, width, height = area
    shades = [rules.shade(colour) for colour in built.colours] or [plain] * colour_count(built.kind)
    tallest = max(rules.max_floors, built.floors)
    storey, middle, ground = height / (tallest + 1), x + width / 2, y + height

    def span(level: int) -> float:
        return width * (0.42 + 0.13 * len(shades)) * (1 - 0.55 * level / tallest)

    for level in range(built.floors):
        pitch = span(level) / len(shades)
        for index, shade in enumerate(shades):
            scene.box(
                (middle - span(level) / 2 + index * pitch, ground - (level + 1) * storey, pitch, storey),
                shade,
                INK,
            )
    for step, share in enumerate((1.1, 0.55) if built.roof else (), 1):
        across = span(built.floors - 1) * share
        scene.box(
            (middle - across / 2, ground - (built.floors + step / 2) * storey, across, storey / 2), ROOF, INK
        )


def temple(scene: Scene, area: Area, steps: int = 4, fill: str = CLAY) -> None:
    x, y, width, height = area
    for step in range(steps):
        across = width * (step + 2) / (steps + 1)
        scene.box((x + (width - across) / 2, y + height * step / steps, across, height / steps), fill, INK)


def waves(scene: Scene, area: Area, count: int) -> None:
    x, y, width, height = area
    for wave in range(count):
        scene.box(
            (x + (width - 5) * (wave * 0.618 % 1), y + height * (wave + 0.5) / count, 5, 0.7), WAVE, "", 0.35
        )


def skyline(
    scene: Scene, area: Area, rules: Rules, city: Sequence[Building], plain: str, rows: int = 1
) -> None:
    """The most valuable buildings, and the number of the others."""
    x, y, width, height = area
    best = sorted((b for b in city if b.floors), key=lambda built: -points(rules, built))
    room = rows * _SHOWN_IN_A_ROW
    shown = best if len(best) <= room else best[: room - 1]
    across, high = width / _SHOWN_IN_A_ROW, height / rows
    lots = [
        (
            x + index % _SHOWN_IN_A_ROW * across,
            y + height - (index // _SHOWN_IN_A_ROW + 1) * high + 0.6,
            across,
            high - 0.6,
        )
        for index in range(room)
    ]
    for lot, built in zip(lots, shown, strict=False):
        building(scene, lot, rules, built, plain)
    if more := len(best) - len(shown):
        scene.text(lots[-1], f"+{more}", 4.5)


def lake(scene: Scene, area: Area, rules: Rules, cities: Mapping[Colour, Sequence[Building]]) -> None:
    """The four districts on their islands, round the temple in the middle."""
    x, y, width, height = area
    scene.box(area, WATER, WAVE, 4)
    across, high = width / 2 - 3, height / 2 - 5.5
    waves(scene, (x + 2, y + height / 2 - 3, width - 4, 6), 6)
    for index, district in enumerate(COLOURS):
        left, top = x + 1.5 + index % 2 * (across + 3), y + 1.5 + index // 2 * (high + 8)
        scene.box((left, top, across, high), SAND, EDGE, 2.5)
        skyline(
            scene,
            (left + 1, top + 0.5, across - 2, high - 12.5),
            rules,
            cities[district],
            rules.shade(district),
            2,
        )
        scene.tag((left + 1, top + high - 12, across - 2, 5.5), team_swatch(rules, district), 4.2)
        score = points_text(sum(points(rules, built) for built in cities[district]))
        scene.text((left, top + high - 6.5, across, 6), score, 4.6, name=f"score_{district}")
    temple(scene, (x + width / 2 - 5, y + height / 2 - 3.5, 10, 7), 3, WHITE)
