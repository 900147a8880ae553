"""The question about bookings that a station made in another game."""

from collections import Counter
from functools import partial

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.trade_text import time_of_day
from tenochtitlan_desk.wording import game_name, tr, trn


def ask_about_strays(shell: Shell, subject: str) -> None:
    """One question for all devices that booked in that game, unless their clocks suggest different answers."""
    app, desk = shell.app, shell.app.desk
    one = strays.find(desk, subject)
    every = _of_game(shell, one.game)
    since = sum(strays.since_the_start(desk, each) for each in every)
    total = sum(len(each.bookings) for each in every)
    if len(every) == 1 or 0 < since < total:
        _ask_about_device(shell, one)
        return

    def decide(take: bool) -> None:
        for each in [strays.find(desk, other.subject) for other in every]:
            strays.decide(desk, each, len(each.bookings) if take else 0)
        _tell_moved(shell, total if take else 0)

    options = [
        Option(tr("Take all over"), partial(decide, True), "plain"),
        Option(tr("Leave them there"), partial(decide, False), "plain"),
        Option(tr("Device by device …"), partial(_ask_about_device, shell, one), "plain"),
    ]
    lines = [*(f"{_stray_text(app, each)} {_span_text(each)}" for each in every), _since_text(since, total)]
    shell.ask(Choice(_title(app, one), "\n".join(lines), options, tr("Later")))


def _of_game(shell: Shell, game: Game) -> list[strays.Strays]:
    return [one for one in strays.undecided(shell.app.desk) if one.game == game]


def _tell_moved(shell: Shell, moved: int) -> None:
    if moved:
        shell.tell(trn("{n} booking now counts in this game.", "{n} bookings now count in this game.", moved))


def _ask_about_device(shell: Shell, one: strays.Strays) -> None:
    """The answer leads on to the next device."""
    app, desk = shell.app, shell.app.desk
    total, since = len(one.bookings), strays.since_the_start(desk, one)

    def decide(latest: int) -> None:
        strays.decide(desk, strays.find(desk, one.subject), latest)
        _tell_moved(shell, latest)
        if others := _of_game(shell, one.game):
            _ask_about_device(shell, others[0])

    def hint(latest: int) -> str:
        return tr("From {time} on", time=time_of_day(one.bookings[-latest][0])) if 0 < latest <= total else ""

    def ask_how_many() -> None:
        title = tr("How many of the last bookings belong to this game?")
        shell.ask(number_keypad(title, decide, initial=since, hint=hint))

    lines = [_stray_text(app, one), f"{_span_text(one)} · {_kinds_text(one)}", _since_text(since, total)]
    options = [
        Option(tr("Take all over"), lambda: decide(total), "primary" if since == total else "plain"),
        Option(tr("Leave them there"), lambda: decide(0), "primary" if not since else "plain"),
    ]
    if total > 1:
        options.append(
            Option(tr("Only the last …"), ask_how_many, "primary" if 0 < since < total else "plain")
        )
    shell.ask(Choice(_title(app, one), "\n".join(lines), options, tr("Later")))


def _title(app: App, one: strays.Strays) -> str:
    return tr("Do they belong to “{game}”?", game=game_name(app.desk.game.game, one.game))


def _stray_text(app: App, one: strays.Strays) -> str:
    return trn(
        "{device} made {n} booking in “{game}”.",
        "{device} made {n} bookings in “{game}”.",
        len(one.bookings),
        device=device_title(app, one.device),
        game=game_name(one.game, app.desk.game.game),
    )


def _since_text(since: int, total: int) -> str:
    return tr("After this game began, by the device's clock: {n} of {all}.", n=since, all=total)


def _span_text(one: strays.Strays) -> str:
    first, last = time_of_day(one.bookings[0][0]), time_of_day(one.bookings[-1][0])
    return first if first == last else f"{first} – {last}"


def _kinds_text(one: strays.Strays) -> str:
    names = {"TradeBooked": tr("Trading"), "RowPaid": tr("Base"), "SlipIssued": tr("Base")}
    names |= dict.fromkeys(("BuildingFounded", "FloorBegun", "FloorFinished", "RoofSet"), tr("Building site"))
    names["CityCounted"] = tr("Final count")
    kinds = Counter(names.get(booking[0].kind, tr("Corrections")) for booking in one.bookings)
    return ", ".join(f"{name}: {number}" for name, number in kinds.items())
