"""The frame of a window: which page is shown, the header, notices, banners and dialogs."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk import wording
from tenochtitlan_desk.desk import show
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.profile import BOOKING_ROLES
from tenochtitlan_desk.device.roles import take_given_post
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.alerts import Alerts, AlertView
from tenochtitlan_desk.screens.frame.calling import IntercomKey, call_choice, intercom_key
from tenochtitlan_desk.screens.frame.dialogs import Choice, Dialog, Option
from tenochtitlan_desk.screens.frame.header import Header, header
from tenochtitlan_desk.screens.frame.home import damage_notice, home_route, left_behind
from tenochtitlan_desk.screens.frame.host import Host
from tenochtitlan_desk.screens.frame.pause import Pause, PauseView
from tenochtitlan_desk.screens.frame.phase_banner import Banner, PhaseBanner
from tenochtitlan_desk.screens.frame.routes import Route, page_class
from tenochtitlan_desk.screens.frame.screen import Index, Screen, ShownPage, action
from tenochtitlan_desk.screens.parts.device_text import new_post_text
from tenochtitlan_desk.wording import tr

_NOTICE_MS = 5_000
_TICK_MS = 500


class Notice(Struct, frozen=True):
    text: str
    bad: bool


class _View(Struct, frozen=True):
    header: Header
    framed: bool
    can_go_back: bool
    home: str
    """The key that leads home in one tap. Empty where going back does."""
    back: str
    notice: Notice | None
    banner: Banner | None
    banner_above: bool
    """On the leader's home it covers nothing."""
    intercom: IntercomKey | None
    alert: AlertView | None
    pause: PauseView | None


class Shell(Screen):
    """`home` fixes the first page, as for a second window; otherwise it follows the device's role."""

    def __init__(self, app: App, host: Host, home: Route | None = None) -> None:
        self.app = app
        self.host = host
        self.last_folder = Path.home()
        self.pages: list[ShownPage] = []
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self._home = home
        self._banner = PhaseBanner(app.desk, host.sound_horn)
        self._alerts = Alerts(app, lambda: page_class("findings")(self).interrupting())
        self._pause = Pause(app, lambda: self.go("menu"))
        self._situation: tuple[str | None, str | None] = (None, None)
        self._later = host.timer(self.update)
        self._rest_until = 0.0
        self._notice_timer = host.timer(lambda: self.act(self.hide_notice))
        self._ticker = host.timer(self._tick)
        self._ticker.start(_TICK_MS)
        self._phase: object = None
        app.desk.listeners.append(self.update_soon)
        app.sync.listeners.append(self.update_soon)
        self.go_home()

    @property
    def page(self) -> ShownPage:
        return self.pages[-1]

    @property
    def page_name(self) -> str:
        """The name of the page's module, which is also its route if it has one."""
        return type(self.page).__module__.rpartition(".")[2]

    def view(self) -> _View:
        page = self.page
        covered = page.busy() or self.dialog is not None or not page.framed
        leads, depth = self.app.profile.role == "master" and page.desk.state is not None, len(self.pages)
        top = header(self.app, page, self.page_name, is_home=depth == 1)
        home = tr("Home") if leads else tr("First page")
        # The second window is the children's. With several gutters, the header names the one of the trade.
        quiet = self._home is not None or (page.serving() and bool(top.tabs))
        return _View(
            header=top,
            framed=page.framed,
            can_go_back=depth > 1,
            home=home if depth > 2 else "",
            back="←" if depth > 2 else f"← {home if leads else tr('Back')}",
            notice=self.notice,
            banner=None if covered else self._banner.banner,
            banner_above=leads and depth == 1,
            intercom=None if self._home else intercom_key(self.app),
            alert=None if quiet else self._alerts.view(),
            pause=self._pause.view(page) if page.framed else None,
        )

    def act(self, deed: Callable[[], object]) -> None:
        """Does what a person has asked for. A refusal becomes a notice, and the screen is brought up to date."""
        self.notice = None
        was_busy = self.page.busy()
        try:
            deed()
        except Refusal as refusal:
            self.refuse(refusal)
        except OSError as error:
            self.refuse(Refusal("system_refused", cause=error))
        if self.page.busy() and not was_busy:
            self._banner.dismiss()
        self.update()

    def refuse(self, refusal: Refusal) -> None:
        state = self.app.desk.state
        self.notice = Notice(wording.explain(refusal, state.rules if state else None), True)
        self._notice_timer.stop()
        self.update_soon()

    def tell(self, text: str) -> None:
        """Good news, which goes away by itself."""
        self.notice = Notice(text, False)
        self._notice_timer.start(_NOTICE_MS)
        self.update_soon()

    def ask(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self.update_soon()

    def confirm(
        self, title: str, text: str, yes: str, choose: Callable[[], object], *, danger: bool = False
    ) -> None:
        self.ask(Choice(title, text, [Option(yes, choose, "danger" if danger else "primary")]))

    def open(self, route: Route, *, replace: bool = False) -> None:
        self.show(page_class(route)(self), replace=replace)

    def show(self, page: ShownPage, *, replace: bool = False) -> None:
        self._set_pages([*self.pages[: -1 if replace else None], page])

    def go_home(self) -> None:
        app = self.app
        self._first = route = home_route(self.app, self._home)
        self._situation = app.profile.role, app.desk.state.game.id if app.desk.state else None
        self._set_pages([page_class(route)(self)])
        if route == "welcome" and app.profile.role == "master":
            self.open("plan")
        if not self._home:
            self.dialog = self.dialog or damage_notice(app.desk)

    def _must_leave(self) -> bool:
        """A stop ends every page but the connection's, which puts its question itself."""
        route = home_route(self.app, self._home)
        return route != self._first and (
            len(self.pages) == 1 or (route == "stop" and self.page_name != "link")
        )

    def has_moved(self) -> bool:
        """A game that was joined to another is still the same game to the person at the screen."""
        (role, game), state = self._situation, self.app.desk.state
        return role != self.app.profile.role or game not in (state.game.members if state else (None,))

    def _set_pages(self, pages: list[ShownPage]) -> None:
        before, self.pages, self.dialog = self.pages, pages, None
        for page in before:
            if page not in pages:
                page.close()
        self.update_soon()

    def update(self) -> None:
        """Brings the screen up to date now. Another game or role leads back to the first page."""
        began = time.perf_counter()
        if self.pages and not self._home and not self.page.serving():
            self._go_to_given_post()
        if self.pages and self.has_moved():
            (role, game), state = self._situation, self.app.desk.state
            self.go_home()
            if game and state and role in BOOKING_ROLES and role == self.app.profile.role:
                self._announce_game(left=game)
        elif self.pages and self._must_leave() and not self.page.serving():
            self.go_home()
        self._later.stop()
        if not self.pages:
            return
        if self.dialog and self.dialog.answered:
            self.dialog = None
        self._banner.watch()
        self.host.redraw()
        self._rest_until = began + (time.perf_counter() - began) * 4

    def _announce_game(self, left: str) -> None:
        desk = self.app.desk
        news = tr("Change of game: {game}", game=wording.game_name(desk.game.game))
        if text := left_behind(desk, left):
            self.ask(Choice(news, text, [], tr("OK")))
        else:
            self.notice = Notice(news, False)

    def _go_to_given_post(self) -> None:
        """A helper who leaves a post has to acknowledge it, and may still be counting out the last trade."""
        app, before = self.app, self.app.profile
        if app.intercom.notes.post_to_take(app.desk.device) is None:
            return
        last = self.page.last_instruction()
        with suppress(Refusal):  # The next update tries again.
            if take_given_post(app):
                self.go_home()
                if before.role:
                    title, text = new_post_text(app, before)
                    if last:
                        text += f"\n{tr('Only if you are still counting out the last trade:')}\n{last}"
                    # By then the device that was relieved has left, and the new stand opens with its count.
                    self.ask(Choice(title, text, [], tr("OK"), self.go_home))

    def update_soon(self, _: Sequence[Entry] = ()) -> None:
        """For changes from outside. However many arrive, redrawing takes at most a quarter of the time."""
        if not self._later.running:
            self._later.start(max(round((self._rest_until - time.perf_counter()) * 1000), 0))

    def _tick(self) -> None:
        self._ticker.start(_TICK_MS)
        desk = self.app.desk
        reading = desk.clock.reading()
        before, self._phase = self._phase, reading and (desk.phase, reading.confirmed)
        if before != self._phase or self.page.live:
            self.update()
        else:
            self.host.redraw(frame_only=True)

    def close(self) -> None:
        self.app.desk.listeners.remove(self.update_soon)
        self.app.sync.listeners.remove(self.update_soon)
        self._set_pages([])
        for timer in (self._ticker, self._notice_timer, self._later):
            timer.stop()

    @action
    def go(self, route: Route) -> None:
        self._banner.dismiss()
        if route != self.page_name:
            self.open(route)

    @action
    def show_links(self) -> None:
        self.go("stations" if self.app.profile.role == "master" else "link")

    @action
    def back(self) -> None:
        if len(self.pages) > 1:
            self.page.may_leave(lambda: self._set_pages(self.pages[:-1]))

    @action
    def home(self) -> None:
        self.page.may_leave(lambda: self._set_pages(self.pages[:1]))

    @action
    def turn_to(self, route: Route) -> None:
        if route != self.page_name:
            self.page.may_leave(lambda: self.open(route, replace=True))

    @action
    def show_colour(self, colour: Colour) -> None:
        self.app.change_profile(colour=colour)

    @action
    def hide_notice(self) -> None:
        self.notice = None
        self._notice_timer.stop()

    @action
    def hide_banner(self) -> None:
        self._banner.dismiss()

    @action
    def open_intercom(self) -> None:
        if self.app.profile.role == "master":
            self._pause.leave()
            self.go("messages")
        else:
            self.ask(call_choice(self.app))

    @action
    def answer_alert(self, alert: str, index: Index) -> None:
        self._alerts.answer(alert, index)

    @action
    def step_show(self, forward: bool) -> None:
        """The leader's clicker, whose keys a number block without Num Lock also sends."""
        if self.app.profile.role != "master" or self.dialog or not self.page.presents():
            return
        desk = self.app.desk
        if not forward:
            show.backward(desk)
        elif show.ceremony_is_next(desk):
            page_class("ceremony")(self).go_on()
        else:
            show.forward(desk)

    @action
    def use_pause(self, name: str) -> None:
        self._pause.use(self.page, name)

    @action
    def quit(self) -> None:
        if self._home:
            self.host.close_window()
        else:
            text = tr("Everything booked stays saved. The next start continues here.")
            self.confirm(
                tr("Close the program?"), text, tr("Close program"), self.host.close_window, danger=True
            )
