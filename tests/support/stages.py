"""Brings the game of a leader's screen to a stage."""

from typing import get_args

from tenochtitlan_desk.desk import counts, play, show, trading
from tenochtitlan_desk.desk.show import Stage, stage_of
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.settings import COLOURS

STAGES = get_args(Stage)


def count_all(desk):
    """White wins, with four houses."""
    for houses, district in enumerate(COLOURS, 1):
        counts.count_city(desk, district, [Building("house", 1)] * houses)


def reach(screen, stage):
    """Each stage at its fullest: the slide with keys of its own, and a signal that can be taken back."""
    desk, step = screen.desk, STAGES.index(stage)
    if step >= 1:
        show.change(desk, slide=show.SLIDES.index("trying"))
    if step >= 2:
        play.start_clock(desk)
        trading.open_shift(desk, "blue", 83)
        play.adjust_clock(desk, 9 * 60_000)
    if step >= 3:
        play.adjust_clock(desk, 0)
    if step >= 4:
        count_all(desk)
        show.change(desk, revealed=4)
    screen.shell.update()
    screen.shell.hide_banner()
    assert stage_of(desk) == stage
