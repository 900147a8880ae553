"""The question about bookings that a station made in another game."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.screens.frame.dialogs import Choice, Dialog, Option, number_keypad
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.trade_text import time_of_day
from tenochtitlan_desk.wording import game_name, tr, trn


def stray_text(app: App, one: strays.Strays) -> str:
    return trn(
        "{device} made {n} booking in “{game}”.",
        "{device} made {n} bookings in “{game}”.",
        len(one.bookings),
        device=device_title(app, one.device),
        game=game_name(one.game, app.desk.game.game),
    )


def ask_about_strays(app: App, subject: str, ask: Callable[[Dialog], None]) -> None:
    """One question for all devices that booked in that game."""
    desk = app.desk
    one = strays.find(desk, subject)
    every = [other for other in strays.undecided(desk) if other.game == one.game]
    if len(every) == 1:
        _ask_about_device(app, one, ask)
        return

    def decide(take: bool) -> None:
        for each in [strays.find(desk, other.subject) for other in every]:
            strays.decide(desk, each, len(each.bookings) if take else 0)

    options = [
        Option(tr("Take all over"), partial(decide, True), "plain"),
        Option(tr("Leave them there"), partial(decide, False), "plain"),
        Option(tr("Device by device …"), partial(_ask_about_device, app, one, ask), "plain"),
    ]
    text = "\n".join(f"{stray_text(app, each)} {_span_text(each)}" for each in every)
    ask(Choice(_title(app, one), text, options, tr("Later")))


def _ask_about_device(app: App, one: strays.Strays, ask: Callable[[Dialog], None]) -> None:
    desk = app.desk
    total, since = len(one.bookings), strays.since_the_start(desk, one)

    def decide(latest: int) -> None:
        strays.decide(desk, strays.find(desk, one.subject), latest)

    def hint(latest: int) -> str:
        return tr("From {time} on", time=time_of_day(one.bookings[-latest][0])) if 0 < latest <= total else ""

    def ask_how_many() -> None:
        title = tr("How many of the last bookings belong to this game?")
        ask(number_keypad(title, decide, initial=since, hint=hint))

    lines = [
        stray_text(app, one),
        f"{_span_text(one)} · {_kinds_text(one)}",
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
    ask(Choice(_title(app, one), "\n".join(lines), options, tr("Later")))


def _title(app: App, one: strays.Strays) -> str:
    return tr("Do they belong to “{game}”?", game=game_name(app.desk.game.game, one.game))


def _span_text(one: strays.Strays) -> str:
    return f"{time_of_day(one.bookings[0][0])} – {time_of_day(one.bookings[-1][0])}"


def _kinds_text(one: strays.Strays) -> str:
    names = {"TradeBooked": tr("Trading"), "RowPaid": tr("Base"), "SlipIssued": tr("Base")}
    names |= dict.fromkeys(("BuildingFounded", "FloorBegun", "FloorFinished", "RoofSet"), tr("Building site"))
    names["CityCounted"] = tr("Final count")
    kinds = Counter(names.get(booking[0].kind, tr("Corrections")) for booking in one.bookings)
    return ", ".join(f"{name}: {number}" for name, number in kinds.items())
