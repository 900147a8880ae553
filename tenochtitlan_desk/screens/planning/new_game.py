"""The plan for a further game."""

from tenochtitlan_desk.screens.planning.plan import PlanPage


class NewGamePage(PlanPage):
    """Leaves the open game as it is, played or not."""

    changes_open_game = False
