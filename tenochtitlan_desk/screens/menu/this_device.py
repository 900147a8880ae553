"""The part of the leader's menu that concerns the device and not the game."""

from collections.abc import Iterator

from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.menu.menu import MenuPage
from tenochtitlan_desk.wording import tr


class ThisDevicePage(MenuPage):
    def title(self) -> str:
        return tr("This device")

    def offers(self) -> Iterator[Offer]:
        return self.of_this_device()
