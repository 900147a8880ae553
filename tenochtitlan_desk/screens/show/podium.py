"""The ceremony: pyramids rise as their places are revealed, and then the winner's colour fills the screen."""

from random import Random

from tenochtitlan_desk.art import emblems
from tenochtitlan_desk.art.drawing import Drawing, path, placed, rectangle, use
from tenochtitlan_desk.art.palette import (
    DEEP,
    GLOW,
    INK,
    LAKE,
    MAUVE,
    NIGHT,
    PAPER,
    ROSE,
    STONE,
    WHITE,
    ink_on,
)
from tenochtitlan_desk.desk.show import shown_count
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour, Rules
from tenochtitlan_desk.screens.parts.building_view import points_text
from tenochtitlan_desk.screens.show import backdrops
from tenochtitlan_desk.screens.show.plaques import plaque
from tenochtitlan_desk.screens.show.pyramids import GROUND, height_of, pyramid, seal_height
from tenochtitlan_desk.screens.show.scene import GAIN, HEIGHT, MIDDLE, TOP, WIDTH, Layer, Move
from tenochtitlan_desk.wording import prize_text, team_name, tr

Plot = tuple[int, int]
"""The middle of a pyramid, and half its width."""

PLOTS: tuple[Plot, ...] = ((730, 336), (200, 190), (1290, 190), (1712, 190))
"""Best first. The winner stands between second and third."""
_SHARED = (720, 1200, 240, 1680)
TIERS = (5, 3, 2, 1)
_IN_THE_AIR = (
    *((200, 200), (90, 300), (400, 250), (320, 70), (372, 460), (470, 110), (1010, 70), (1080, 440)),
    *((1140, 540), (1450, 470), (1700, 420), (1860, 470), (1520, 580), (330, 340), (1120, 100), (70, 150)),
)
_RISE_MS, _MOMENT_MS = 1300, 4500
_MOMENT = Move(style="pass", ms=_MOMENT_MS, delay_ms=2 * _RISE_MS + 500)
_AFTER_RISING = Move(style="appear", ms=400, delay_ms=_MOMENT.delay_ms + 600)


def ranking(state: GameState) -> list[tuple[int, Colour]]:
    """Rank and district, best first."""
    return sorted(
        ((state.standings[district].rank, district) for district in COLOURS), key=lambda one: one[0]
    )


def counting_layers() -> list[Layer]:
    """No figure at all, since any would be read as a result."""
    words = Layer(0.3)
    words.text((960, 170, 1300), tr("The end!"), 230, PAPER, name="headline")
    words.text((960, 370, 1800), tr("Everything stops. Now the cities are counted."), 70, GLOW, name="detail")
    return [backdrops.night(), words]


def podium_layers(state: GameState) -> list[Layer]:
    """What is still hidden is not in the scene, so it reaches no browser either."""
    rules, order = state.rules, ranking(state)
    hidden = len(order) - shown_count(state, state.board.revealed or 0)
    winners = [] if hidden else [district for rank, district in order if rank == 1]
    shared = len(winners) > 1
    pyramids, signs = Layer(), floor()
    for index, (rank, district) in reversed(list(enumerate(order))):
        x, half = plot = (_SHARED[index], 228 if rank == 1 else 190) if shared else PLOTS[index]
        if index < hidden:
            pyramids.put(standing(half, 1, pyramid(half, 1, MAUVE)), x, GROUND)
            pyramids.text((x, GROUND - seal_height(1), 80), "?", 70)
        else:
            _add_place(pyramids, signs, state, (index, rank, district), plot, shared=shared)
    sky = stage(960 if shared else 730, bright=bool(winners))
    return [
        sky,
        _confetti(rules, winners),
        pyramids,
        signs,
        _verdict(rules, winners),
        _moment(rules, winners),
    ]


def stage(x: int, *, bright: bool) -> Layer:
    layer, water = Layer(), use("waves", -20, 762, 0.6, fill=DEEP)
    sky = backdrops.rays(x, 280) if bright else backdrops.before_dawn()
    layer.draw(backdrops.WHOLE, backdrops.filled(NIGHT) + sky + water)
    return layer


def floor() -> Layer:
    """Pyramids rise from behind it."""
    layer = Layer()
    layer.draw((0, GROUND - 2, WIDTH, HEIGHT - GROUND + 2), backdrops.ground(GROUND, INK))
    return layer


def standing(half: int, tiers: int, markup: str, above: int = 20) -> Drawing:
    return Drawing(
        (-half - 8, -height_of(tiers) - above, 2 * half + 16, height_of(tiers) + above + 4), markup
    )


def _add_place(
    pyramids: Layer,
    signs: Layer,
    state: GameState,
    place: tuple[int, int, Colour],
    plot: Plot,
    *,
    shared: bool,
) -> None:
    (index, rank, district), (x, half) = place, plot
    rules, won = state.rules, rank == 1
    shade, tiers = rules.shade(district), TIERS[rank - 1] - (won and shared)
    top, shield = -height_of(tiers), emblems.shield(district, shade).markup
    markup = pyramid(half, tiers, shade, whole=won, seal=60 if won else 46)
    if won:
        size = 0.76 if shared else 1.14
        flags = (use("banner", s * (half - 116), top + 144, s, fill=shade, turn=6 * s) for s in (-1, 1))
        sun = use("sun", 0, top - 168 * size, size, fill=shade)
        markup = sun + ("" if shared else "".join(flags)) + markup
        markup += placed(shield, 0, top - 168 * size, 1.24 * size)
    else:
        markup += placed(shield, 0, top - 136, 0.88)
    delay_ms = _RISE_MS * won
    drawing = standing(half, tiers, markup, 470 if won else 236)
    rise = Move(style="glide", ms=_RISE_MS, y=round(drawing.box[3]), delay_ms=delay_ms)
    risen = Move(style="appear", ms=300, delay_ms=delay_ms + _RISE_MS)
    pyramids.put(drawing, x, GROUND, move=rise)
    seal = (x, GROUND - seal_height(tiers), 90)
    pyramids.text(seal, f"{rank}.", 84 if won else 62, name=f"rank{index}", move=risen)
    wide, result = min(2 * half, 600), state.standings[district]
    sign = plaque((-wide / 2, 0, wide, 88), shade, PAPER)
    signs.put(Drawing((-wide / 2 - 4, -4, wide + 8, 96), sign), x, GROUND, move=risen)
    name, prize = team_name(rules, district), prize_text(rules, result.pallets)
    signs.text((x, GROUND + 44, wide - 36), name, 64, ink_on(shade), name=f"district{index}", move=risen)
    signs.text((x, 966, wide), points_text(result.score), 62, WHITE, name=f"points{index}", move=risen)
    signs.text((x, 1034, wide), prize, 48, GLOW, name=f"pallets{index}", move=risen)


def _verdict(rules: Rules, winners: list[Colour]) -> Layer:
    """On a brick: beside a single winner's sun, and above several."""
    layer, shade = Layer(TOP), rules.shade(winners[0]) if len(winners) == 1 else STONE
    x, y, wide, high, turn = (960, 176, 1640, 110, 0) if len(winners) > 1 else (1490, 272, 770, 192, -2)
    studs = "".join(rectangle(wide * (n / 4 - 0.455), -high / 2 - 22, wide * 0.16, 22) for n in range(4))
    brick = placed(path(studs + rectangle(-wide / 2, -high / 2, wide, high), shade, PAPER, 6), turn=turn)
    move = _AFTER_RISING if winners else None
    layer.put(Drawing((-wide / 2 - 10, -high / 2 - 44, wide + 20, high + 66), brick), x, y, move=move)
    names = " & ".join(team_name(rules, district) for district in winners) or tr("Ceremony")
    layer.text((x, y, wide - 50), names, high * 0.78, ink_on(shade), name="winner", turn=turn, move=move)
    if len(winners) > 1:
        layer.draw((656, 4, 608, 92), plaque((660, 8, 600, 84), NIGHT), move)
    lead = tr("The victory goes to") if winners else ""
    layer.text((x, 50 if len(winners) > 1 else 96, 570), lead, 62, WHITE, move=move)
    return layer


def _moment(rules: Rules, winners: list[Colour]) -> Layer:
    """Winners who share the first place share the screen."""
    layer = Layer(MIDDLE)
    for index, district in enumerate(winners):
        wide, shade = WIDTH // len(winners), rules.shade(district)
        area, ink = (-wide / 2, -GAIN / 2, wide, HEIGHT + GAIN), ink_on(shade)
        size = min(1.75, wide / 480)
        glow = "".join(
            f'<g fill-opacity=".16">{use("burst", 0, 420, size * reach, fill=PAPER, turn=turn)}</g>'
            for reach, turn in ((1.5, 0), (1.1, 7.5), (0.75, 0))
        )
        sun = use("sun", 0, 420, size, fill=shade) + placed(
            emblems.disc(district, shade).markup, 0, 420, size * 1.24
        )
        x = wide * (index + 0.5)
        layer.put(Drawing(area, path(rectangle(*area), shade, "none") + glow + sun), x, move=_MOMENT)
        layer.text((x, 944, wide - 60), team_name(rules, district), 190, ink, move=_MOMENT)
    return layer


def _confetti(rules: Rules, winners: list[Colour]) -> Layer:
    """It falls behind the pyramids and the text. Some of it stays in the air, so that a still picture has some."""
    layer, scatter = Layer(), Random(1)
    for index in range(4 * len(_IN_THE_AIR) if winners else 0):
        spot, stays, turn = index // 4, index % 4 == 0, index * 47 % 110 - 55
        x, y = _IN_THE_AIR[spot] if stays else (scatter.randint(50, 1870), GROUND + 80)
        if (spot + index) % 2:
            markup = use(
                "brick", 0, 0, 0.55, fill=rules.shade(winners[index // 8 % len(winners)]), edge=PAPER
            )
        else:
            markup = use("plume", 0, 32, 0.75, fill=(LAKE, ROSE, PAPER)[spot % 3])
        way, delay_ms = (
            round(y + GAIN + 60),
            _MOMENT.delay_ms + _MOMENT_MS - 3000 + 4000 * stays + index * 110,
        )
        fall = Move(style="fall", ms=way * (4 + index % 3), y=-way, delay_ms=delay_ms)
        layer.put(Drawing((-40, -40, 80, 80), placed(markup, turn=turn)), x, y, move=fall)
    return layer
