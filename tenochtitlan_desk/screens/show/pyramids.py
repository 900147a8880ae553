"""The podium's pyramids. Only a winner's is wholly in its colour."""

from tenochtitlan_desk.art.drawing import path, placed, rectangle, use
from tenochtitlan_desk.art.palette import CLAY, INK, PAPER, STONE, WHITE, ink_on

GROUND = 830
_STAIR = 76


def height_of(tiers: int) -> int:
    return max(72 * tiers, 100)


def pyramid(half: int, tiers: int, shade: str, *, whole: bool = False, seal: int = 46) -> str:
    """Stands on the origin. `seal` is the radius of the round plate for its rank, which `seal_height` places."""
    height = height_of(tiers)
    rise, inset = height / tiers, (half - 130) / max(tiers - 1, 2)
    walls = cornices = shadows = frets = ""
    for tier in range(tiers):
        wide, foot = round(half - inset * tier), -round(rise * tier)
        top = foot - rise
        walls += f"M{-wide} {foot}l14 {16 - rise:g}h{2 * wide - 28}l14 {rise - 16:g}z"
        shadows += f"M{wide - 2} {foot}l-13 {22 - rise:g}H60V{foot}z"
        cornices += rectangle(8 - wide, top, 2 * wide - 16, 22)
        cornices += rectangle(15 - wide, top - 10, 22, 10) + rectangle(wide - 37, top - 10, 22, 10)
        for x in range(_STAIR + 10, wide - 62, 50) if whole else ():
            frets += use("fret", x, foot - 39, 0.7, fill=ink_on(shade))
    # A dark shade would sink into the night without a light rim.
    rim = path(walls + cornices, edge=PAPER, pen=12) if ink_on(shade) == WHITE else ""
    body = path(walls, shade if whole else STONE)
    body += f'<path d="{shadows}" fill="{INK}" fill-opacity=".16" stroke="none"/>' + path(cornices, shade)
    treads = "".join(f"M-56 {-y}h112" for y in range(18, height, 18))
    rails = "".join(f"M{s * _STAIR} 0l{-s * 14} {-height}h{-s * 18}l{s * 12} {height}z" for s in (-1, 1))
    stair = path(f"M-70 0l14 {-height}h112l14 {height}z", PAPER) + path(treads, pen=2.5) + path(rails, CLAY)
    plate = f'<circle cy="{-seal_height(tiers)}" r="{seal}" fill="{PAPER}" stroke-width="5"/>'
    return rim + body + frets + placed(frets, scale=-1) + stair + plate


def seal_height(tiers: int) -> int:
    return max(height_of(tiers) // 2 - 4, 50)
