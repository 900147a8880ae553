"""What a station shows in place of its keys while it knows that its bookings would not count."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.wording import game_name, tr


class _View(Struct, frozen=True):
    headline: str
    detail: str
    way_on: str
    stay: str


class StopPage(Page):
    def title(self) -> str:
        return game_name(self.desk.game.game)

    def view(self) -> _View:
        if game := self.app.sync.state.other_game:
            return _View(
                headline=tr("The master now plays “{game}”.", game=game_name(game)),
                detail=tr("What is booked here does not count there."),
                way_on=tr("Change to that game"),
                stay=tr("Stay in this game"),
            )
        return _View(
            headline=tr("The leader has removed this device."),
            detail=tr("Bookings made here would not count. Go to the leader, or write on paper."),
            way_on=tr("Connection"),
            stay=tr("Go on without the master"),
        )

    @action
    def decide(self, way: Literal["on", "stay"]) -> None:
        sync = self.app.sync
        if sync.state.other_game:
            sync.accept_game() if way == "on" else sync.decline_game()
        elif way == "on":
            self.shell.open("link")
        else:
            sync.go_on_alone()
