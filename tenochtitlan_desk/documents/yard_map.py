"""The map of the yard: who stands where. The plan, the stations' page and the print kit all show this one layout.

The bases stand in the corners, on the lap. The exchanges are left and right inside it, and the leader, the site and
the roof stand in the middle. Whoever has no fixed place stands on the lower stretch of the lap.

All areas are in the map's own units, `WIDTH` by `HEIGHT`. On the smallest screen a unit is about a pixel.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tenochtitlan_desk.art.drawing import Area, Drawing, part, use
from tenochtitlan_desk.art.emblems import disc
from tenochtitlan_desk.art.palette import CLAY, PLUM, STONE
from tenochtitlan_desk.rules.posts import Post, players, posts
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording import equipment_name, post_name, tr, trn

WIDTH, HEIGHT = 560, 320
LAP_SIGN: Area = (215, 20, 130, 28)

_LOW = 57
"""The height of a base, and the least of any post: a key of 48 pixels even on an upright tablet."""
_BASE_WIDTH, _EDGE, _GAP, _PADDING = 164, 5, 5, 4
_BASES: list[Area] = [
    (x, y, _BASE_WIDTH, _LOW)
    for x, y in (
        (_EDGE, _EDGE),
        (WIDTH - _EDGE - _BASE_WIDTH, _EDGE),
        (WIDTH - _EDGE - _BASE_WIDTH, HEIGHT - _EDGE - _LOW),
        (_EDGE, HEIGHT - _EDGE - _LOW),
    )
]
_LEFT: Area = (42, 68, 158, 184)
_MIDDLE: Area = (205, 68, 150, 184)
_RIGHT: Area = (360, 68, 158, 184)
_LOWER_STRETCH: Area = (174, HEIGHT - _EDGE - _LOW, 212, _LOW)
_TALLEST_EXCHANGE, _TALLEST_IN_THE_MIDDLE = 112, 156
_MOST_FIGURES = 3
"""More people than this are one figure and a number."""


class Spot(Struct, frozen=True, kw_only=True):
    """A post's card. `crew` and `note` share `note_area`, the crew first. Texts wrap and shrink to fit their area."""

    post: Post
    area: Area
    picture: Drawing | None
    picture_area: Area
    title: str
    title_area: Area
    crew: Drawing | None
    """A figure for each person, and an exchange's device."""
    note: str
    note_area: Area
    centred: bool
    key: str = ""
    """On a screen, a spot with a key can be tapped."""
    tone: str = "plain"
    selected: bool = False


class YardMap(Struct, frozen=True, kw_only=True):
    ground: Drawing
    """The lap and the trees. Its box is the whole map."""
    spots: list[Spot]
    """In the order of `posts`."""
    lap: str
    lap_area: Area = LAP_SIGN


def yard_map(rules: Rules, lap: str = "") -> YardMap:
    """`lap` is the text of the sign on the lap, if it is to have one."""
    everyone = posts(rules)
    exchanges = [post for post in everyone if post.gutters]
    left = (len(exchanges) + 1) // 2
    middle = [post for post in everyone if post.job in ("leader", "site", "roofs")]
    roaming = [post for post in everyone if post.job in ("rounds", "spare")]
    areas = dict(zip((post for post in everyone if post.district), _BASES, strict=True))
    areas.update(_stacked(exchanges[:left], _LEFT, _TALLEST_EXCHANGE))
    areas.update(_stacked(exchanges[left:], _RIGHT, _TALLEST_EXCHANGE))
    areas.update(_stacked(middle, _MIDDLE, _TALLEST_IN_THE_MIDDLE))
    areas.update(_side_by_side(roaming, _LOWER_STRETCH))
    spots = [_spot(rules, post, areas[post]) for post in everyone]
    return YardMap(ground=_ground(len(exchanges)), spots=spots, lap=lap)


def _stacked(column: Sequence[Post], room: Area, tallest: float) -> Iterator[tuple[Post, Area]]:
    x, y, width, height = room
    for index, post in enumerate(column):
        step = min((height + _GAP) / len(column), tallest + _GAP)
        top = y + (height + _GAP - step * len(column)) / 2
        yield post, (x, top + index * step, width, step - _GAP)


def _side_by_side(row: Sequence[Post], room: Area) -> Iterator[tuple[Post, Area]]:
    x, y, width, height = room
    for index, post in enumerate(row):
        step = (width + _GAP) / len(row)
        yield post, (x + index * step, y, step - _GAP, height)


def _spot(rules: Rules, post: Post, area: Area) -> Spot:
    """A low card has its picture at the left, and a taller one above the texts."""
    x, y = area[0] + _PADDING, area[1] + _PADDING
    width, height = area[2] - 2 * _PADDING, area[3] - 2 * _PADDING
    picture, low = _picture(rules, post), area[3] < 1.5 * _LOW
    if low:
        side = 0 if picture is None else height - 6 if post.district else height - 14
        picture_area = (x, y + (height - side) / 2, side, side)
        x, width = x + side + _PADDING, width - side - _PADDING
        title_height, note_height = (28, height - 28) if post.district else (height - 19, 19)
    else:
        roomy = height > 2 * _LOW - 20
        title_height, note_height = 34 if roomy else 19, 36 if post.gutters else 30
        picture_area = (x, y, width, height - title_height - note_height)
        y += picture_area[3]
    return Spot(
        post=post,
        area=area,
        picture=picture,
        picture_area=picture_area,
        title=post_name(rules, post),
        title_area=(x, y, width, title_height),
        crew=_crew(post),
        note=_note(rules, post),
        note_area=(x, y + title_height, width, note_height),
        centred=not (low and picture),
    )


def _picture(rules: Rules, post: Post) -> Drawing | None:
    if post.gutters:
        bricks = (use("brick", 120 * at, fill=rules.shade(colour)) for at, colour in enumerate(post.gutters))
        return Drawing((-60, -40, 120 * len(post.gutters), 80), "".join(bricks))
    if post.district:
        return disc(post.district, rules.shade(post.district))
    if "site" in post.jobs:
        return part("temple")
    return {"leader": part("conch"), "roofs": part("roof", rules.roof_shade)}.get(post.job)


def _crew(post: Post) -> Drawing | None:
    figures = post.people if post.people <= _MOST_FIGURES else 1
    shade = CLAY if post.job == "leader" else PLUM
    markup, width = "".join(use("person", 13 + 26 * at, fill=shade) for at in range(figures)), 26 * figures
    if post.gutters:
        markup, width = markup + use(post.device, width + 22), width + 42
    return Drawing((0, -18, width, 35), markup) if markup else None


def _note(rules: Rules, post: Post) -> str:
    many = f"× {post.people}" if post.people > _MOST_FIGURES else ""
    if post.job == "leader":
        return tr("you")
    if post.gutters:
        return f"{many} {equipment_name(post.device)}".strip()
    if post.district and not post.people:
        return tr("children in turns")
    if post.district:
        each, more = divmod(players(rules), len(COLOURS))
        children = each + (COLOURS.index(post.district) < more)
        return f"{many} {trn('for {n} child', 'for {n} children', children)}".strip()
    return many


def _ground(exchanges: int) -> Drawing:
    """The children run clockwise. Trees stand where the exchanges leave room."""
    left, top, right, bottom = 23, 34, WIDTH - 23, HEIGHT - 34
    markup = (
        f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" rx="24" '
        f'fill="none" stroke="{STONE}" stroke-width="28"/>'
    )
    for step, x in enumerate(range(182, 390, 28)):
        side = 5 if step % 2 else -5
        markup += use("footprint", x, top + side, 0.33) + use("footprint", x, bottom + side, 0.33, turn=180)
    for step, y in enumerate(range(85, 250, 30)):
        side = 5 if step % 2 else -5
        markup += use("footprint", right + side, y, 0.33, turn=90)
        markup += use("footprint", left + side, y, 0.33, turn=270)
    trees = [(62, 101, 0.26), (80, 102, 0.2)] if exchanges < 3 else []
    trees += [(498, 253, 0.26), (480, 254, 0.2)] if exchanges < 4 else []
    trees += [(420, 190, 0.5), (452, 196, 0.4)] if exchanges < 2 else []
    return Drawing((0, 0, WIDTH, HEIGHT), markup + "".join(use("willow", *tree) for tree in trees))
