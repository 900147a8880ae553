"""Everything that a device offers beside its main screen."""

from collections.abc import Iterator
from functools import partial

from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.sections import route_name
from tenochtitlan_desk.wording import tr


class MenuPage(Page):
    needs_game = False

    def title(self) -> str:
        return tr("Menu")

    def view(self) -> list[KeyView]:
        return keys_of(self.offers())

    def offers(self) -> Iterator[Offer]:
        if self.app.profile.role == "master":
            yield self._way("games", detail=tr("new, or an earlier one"))
            yield from self._ways("printing", "stations", "board")
            yield self._way("journal", tr("History"), tr("journal, findings, districts"))
            yield self._way("ceremony", tr("Result"), tr("count, ceremony, evaluation"))
            yield self._way("stick", tr("In need"), tr("USB stick, sheets, backups"))
            yield self._way("this_device", tr("This device"), tr("check, role, language"))
            yield from self._ways("practice", "pads")
        else:
            if self.app.sync.state.paired:
                yield self._way("post")
            yield from self._ways("overview", "final_count", "practice", "stick", "games", "backups")
            yield from self.of_this_device()
        yield Offer("quit", tr("Close program"), self.shell.quit)

    def of_this_device(self) -> Iterator[Offer]:
        profile, change = self.app.profile, self.app.change_profile
        yield from self._ways("link", "checkup", "welcome")
        other = "en" if profile.language == "de" else "de"
        yield Offer("language", "Deutsch / English", partial(change, language=other))
        switch = partial(change, full_screen=not profile.full_screen)
        yield Offer("fullScreen", tr("Full screen"), switch, selected=profile.full_screen)

    def _ways(self, *routes: Route) -> Iterator[Offer]:
        return map(self._way, routes)

    def _way(self, route: Route, text: str = "", detail: str = "") -> Offer:
        return Offer(
            f"go_{route}", text or route_name(route), partial(self.shell.open, route, replace=True), detail
        )

    @action
    def use(self, name: str) -> None:
        take(self.offers(), name)
