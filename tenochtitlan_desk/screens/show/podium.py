"""Four temples under the night sky, which rise as their places are revealed."""

from tenochtitlan_desk.desk.show import shown_count
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.parts.building_view import points_text
from tenochtitlan_desk.screens.parts.swatch import team_swatch
from tenochtitlan_desk.screens.show import drawings
from tenochtitlan_desk.screens.show.scene import (
    CLAY,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PAPER,
    WATER,
    WHITE,
    Scene,
    stage,
)
from tenochtitlan_desk.wording import team_name, tr, trn

_COLUMNS = (1, 0, 2, 3)
"""The winner stands between second and third."""


def ranking(state: GameState) -> list[tuple[int, Colour]]:
    """Rank and district, best first."""
    return sorted((standing.rank, district) for district, standing in state.standings.items())


def is_complete(state: GameState) -> bool:
    return shown_count(state, state.board.revealed or 0) == len(COLOURS)


def counting_scene() -> Scene:
    """No figure at all, since any would be read as a result."""
    scene = stage(NIGHT)
    scene.text((5, 8, 150, 18), tr("The end!"), 15, GOLD, name="headline")
    scene.text((5, 27, 150, 12), tr("Everything stops. Now the cities are counted."), 6.5, WHITE)
    scene.box((0, 86, 160, 14), WATER)
    drawings.waves(scene, (0, 87, 160, 12), 10)
    for x, high in ((10, 22), (52, 38), (116, 22)):
        drawings.temple(scene, (x, 86 - high, high * 1.5, high), high // 7)
    return scene


def podium_scene(state: GameState, *, provisional: bool) -> Scene:
    """What is still hidden is not in the scene, so it reaches no browser either."""
    scene, rules, order = stage(NIGHT), state.rules, ranking(state)
    hidden = len(order) - shown_count(state, state.board.revealed or 0)
    winners = [team_name(rules, district) for rank, district in order if rank == 1]
    won = trn("{names} wins!", "{names} win!", len(winners), names=" & ".join(winners))
    scene.text((12, 1, 136, 15), tr("Ceremony") if hidden else won, 12, GOLD, name="winner")
    if provisional:
        scene.text((1, 16, 36, 6), tr("provisional"), 4.5, WHITE, name="provisional")
    for index, (rank, district) in enumerate(order):
        x = 2 + _COLUMNS[index] * 39.5
        if index < hidden:
            drawings.temple(scene, (x, 77, 37.5, 21), 3, MUTED)
            scene.text((x, 79, 37.5, 19), "?", 15, WHITE)
            continue
        high, standing = 39 - 7 * rank, state.standings[district]
        drawings.temple(scene, (x, 72 - high, 37.5, high), 5 - rank, GOLD if rank == 1 else CLAY)
        scene.text((x, 72 - min(high, 16), 37.5, min(high, 16)), f"{rank}.", 13, INK, name=f"rank{index}")
        scene.box((x + 1, 52 - high + 3, 35.5, 17), PAPER, INK, 1.5)
        drawings.skyline(
            scene, (x + 2, 56 - high, 33.5, 15), rules, state.buildings(district), rules.shade(district)
        )
        scene.tag((x, 72, 37.5, 10), team_swatch(rules, district), 7, f"district{index}")
        scene.text((x, 82.5, 37.5, 9), points_text(standing.score), 6.5, WHITE, name=f"points{index}")
        scene.text(
            (x, 91.5, 37.5, 7),
            trn("{n} pallet", "{n} pallets", standing.pallets),
            5,
            GOLD,
            name=f"pallets{index}",
        )
    return scene
