"""What the bar at the top of every screen says."""

from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.desk.counts import unsaved_districts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.games import EarlierGame
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.sync.state import SyncState
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase
from tenochtitlan_desk.screens.frame.offers import KeyView
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.frame.screen import ShownPage
from tenochtitlan_desk.screens.frame.sections import section_tabs
from tenochtitlan_desk.screens.parts.device_text import is_expected
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch, team_swatch
from tenochtitlan_desk.wording import clock_text, game_name, tr, trn


class Chip(Struct, frozen=True):
    text: str
    tone: Literal["plain", "good", "warning", "danger"] = "plain"


class Header(Struct, frozen=True, kw_only=True):
    title: str
    shade: str
    tabs: list[Swatch]
    current: str
    practice: bool
    can_practise: bool = False
    pages: list[KeyView] = []
    """The tabs of a section, in place of the title."""
    clock: Chip | None
    link: Chip | None


def header(app: App, page: ShownPage, page_name: str, *, is_home: bool) -> Header:
    """In practice or in an earlier game, the page's desk is not the device's own, and has no clock or link."""
    desk, profile, title, colour = page.desk, app.profile, page.title(), page.colour()
    if (state := desk.state) is None:
        return Header(title=title, shade="", tabs=[], current="", practice=False, clock=None, link=None)
    own = desk is app.desk
    leads = own and profile.role == "master"
    several = own and page.has_tabs and colour in profile.served and len(profile.served) > 1
    tab = team_swatch if page.of_teams else swatch
    sections = section_tabs(page_name) if leads else []
    has_room_for_link = not (leads and (sections or several or is_home)) or desk.write_failed
    return Header(
        title=f"{game_name(state.game)} · {title}" if isinstance(desk, EarlierGame) else title,
        shade=state.rules.shade(colour) if colour else "",
        tabs=[tab(state.rules, served) for served in profile.served] if several else [],
        current=colour or "",
        practice=state.game.practice,
        can_practise=page_name == "stand" and waits_for_the_start(app),
        pages=sections,
        clock=clock_chip(desk) if own else None,
        link=link_chip(app) if own and has_room_for_link else None,
    )


def waits_for_the_start(app: App) -> bool:
    """At a stand in a leader's game. One that plays alone has no start to wait for."""
    state = app.desk.state
    return state is not None and state.master not in (None, app.desk.device) and not state.has_begun


def time_left_ms(desk: Desk) -> int:
    """Rounded up to a whole second, so that 0:00 and the end come together."""
    reading = desk.clock.reading()
    left = desk.game.rules.minutes * MINUTE_MS - (reading.elapsed_ms if reading else 0)
    return max(-(-left // 1000) * 1000, 0)


def clock_chip(desk: Desk) -> Chip:
    reading = desk.clock.reading()
    if reading is None:
        return Chip(tr("Clock not started"))
    left = clock_text(time_left_ms(desk))
    signal = banner_for(desk.phase)
    if not reading.confirmed:
        text = tr("{time} unconfirmed", time=left)
        return Chip(f"{signal.title} {text}", "danger") if signal else Chip(text, "warning")
    if not reading.running and desk.phase < Phase.ENDED:
        return Chip(tr("Paused {time}", time=left), "warning")
    if signal:
        return Chip(f"{signal.title} {left}", "danger")
    return Chip(tr("{time} left", time=left))


def reach_chip(app: App) -> Chip:
    needed = [device for device in app.sync.state.devices if is_expected(app, device)]
    near, known = sum(device.in_reach for device in needed), len(needed)
    text = tr("{near} of {known} in reach", near=near, known=known) if known else ""
    return Chip(text, "good" if near == known else "warning")


def link_chip(app: App) -> Chip | None:
    """The master's shows only when something is wrong."""
    if app.desk.write_failed:
        return Chip(tr("Cannot save"), "danger")
    sync = app.sync.state
    if app.profile.role == "master":
        return chip if (chip := reach_chip(app)).tone == "warning" else None
    if sync.other_game:
        return Chip(tr("The master has another game"), "warning")
    waiting = _waiting(sync)
    if not waiting and app.desk.state and unsaved_districts(app.desk):
        waiting = tr("Count not handed in")
    if sync.master_in_reach:
        return Chip(waiting) if waiting else Chip("✓ " + tr("all sent"), "good")
    if sync.paired:
        return Chip(tr("No connection") + "\n" + (waiting or tr("all sent")), "warning")
    return Chip("\n".join(filter(None, (tr("Not paired"), waiting if sync.waiting_trades else ""))))


def _waiting(sync: SyncState) -> str:
    if sync.waiting_trades:
        return trn("{n} trade waits", "{n} trades wait", sync.waiting_trades)
    return trn("{n} entry waits", "{n} entries wait", sync.waiting_entries) if sync.waiting_entries else ""
