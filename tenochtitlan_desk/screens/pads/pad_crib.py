"""The costs and limits of a table game."""

from tenochtitlan_desk.screens.pads.pad import PadPage
from tenochtitlan_desk.wording.pads import crib


class PadCribPage(PadPage):
    def view(self) -> list[tuple[str, str]]:
        return crib(self.game)
