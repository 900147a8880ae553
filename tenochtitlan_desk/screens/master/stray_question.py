"""The question about bookings that a station made in another game."""

import time
from collections import Counter
from collections.abc import Callable

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.screens.frame.dialogs import Choice, Dialog, Option, number_keypad
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.wording import game_name, tr, trn


def stray_text(station: Station, one: strays.Strays) -> str:
    return trn(
        "{device} made {n} booking in “{game}”.",
        "{device} made {n} bookings in “{game}”.",
        len(one.bookings),
        device=device_title(station, one.device),
        game=game_name(one.game),
    )


def ask_about_strays(station: Station, subject: str, ask: Callable[[Dialog], None]) -> None:
    desk = station.desk
    one = strays.find(desk, subject)
    total, since = len(one.bookings), strays.since_the_start(desk, one)

    def decide(latest: int) -> None:
        strays.decide(desk, strays.find(desk, subject), latest)

    def hint(latest: int) -> str:
        return tr("From {time} on", time=_time(one.bookings[-latest][0])) if 0 < latest <= total else ""

    def ask_how_many() -> None:
        title = tr("How many of the last bookings belong to this game?")
        ask(number_keypad(title, decide, initial=since, hint=hint))

    lines = [
        stray_text(station, one),
        f"{_time(one.bookings[0][0])} – {_time(one.bookings[-1][0])} · {_kinds_text(one)}",
        tr("After this game began, by that device's clock: {n} of {all}.", n=since, all=total),
    ]
    options = [
        Option(tr("Take all over"), lambda: decide(total), "primary" if since == total else "plain"),
        Option(tr("Leave them there"), lambda: decide(0), "primary" if not since else "plain"),
    ]
    if total > 1:
        options.append(
            Option(tr("Only the last …"), ask_how_many, "primary" if 0 < since < total else "plain")
        )
    title = tr("Do they belong to “{game}”?", game=game_name(desk.game.game))
    ask(Choice(title, "\n".join(lines), options, tr("Later")))


def _kinds_text(one: strays.Strays) -> str:
    names = {"TradeBooked": tr("Trading"), "RowPaid": tr("Base"), "SlipIssued": tr("Base")}
    names |= dict.fromkeys(("BuildingFounded", "FloorBegun", "FloorFinished", "RoofSet"), tr("Building site"))
    names["CityCounted"] = tr("Final count")
    kinds = Counter(names.get(booking[0].kind, tr("Corrections")) for booking in one.bookings)
    return ", ".join(f"{name}: {number}" for name, number in kinds.items())


def _time(entry: Entry) -> str:
    return time.strftime("%H:%M", time.localtime(entry.wall_ms // 1000 % 2**34))
