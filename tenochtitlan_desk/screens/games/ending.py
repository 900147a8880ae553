"""Starting the game, ending it early, taking that back, and leaving it for another."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from tenochtitlan_desk.desk import play
from tenochtitlan_desk.desk.counts import unsaved_districts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, phase_at
from tenochtitlan_desk.rules.result import has_result
from tenochtitlan_desk.rules.skipped_time import cuts
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.device_text import device_title
from tenochtitlan_desk.screens.parts.readiness import stragglers_text, unreached_text
from tenochtitlan_desk.wording import clock_text, game_name, tr, trn


def start(shell: Shell, *, ask: bool = True) -> None:
    """It always asks while a station is in another game."""
    desk, stragglers = shell.app.desk, stragglers_text(shell.app)
    with_clock = partial(begin_play, shell, partial(play.start_clock, desk))
    if not (ask or stragglers):
        with_clock()
        return
    leads, options = desk.game.master == desk.device, [Option(tr("Start the clock"), with_clock)]
    if leads and not desk.game.has_begun:
        without = partial(begin_play, shell, partial(play.begin_without_clock, desk))
        options.append(Option(tr("Play without the clock"), without, "plain"))
    text = tr("This holds for every device.") if leads else tr("This holds until the master sets the clock.")
    title = tr("Start the clock at {time}?", time=clock_text(desk.game.rules.minutes * MINUTE_MS))
    shell.ask(Choice(title, stragglers or text, options))


def begin_play(shell: Shell, begin: Callable[[], None]) -> None:
    """Calls `begin`, at once or after the question about what was booked before."""
    desk = shell.app.desk
    taps = Counter(
        one.entry.device for one in play.early_bookings(desk) if not getattr(one.event, "same_tap", False)
    )
    if not taps:
        begin()
        return

    def answer(decide: Callable[[Desk], None]) -> None:
        decide(desk)
        begin()

    lines = [
        trn("{device}: {n} booking", "{device}: {n} bookings", n, device=device_title(shell.app, device))
        for device, n in taps.items()
    ]
    text = tr("Practice is taken back, and an exchange that practised counts its gutter again.")
    options = [
        Option(tr("That was practice"), partial(answer, play.drop_practice), "plain"),
        Option(tr("They count"), partial(answer, play.keep_early_trades), "plain"),
    ]
    shell.ask(
        Choice(tr("Booked before the start: practice, or do they count?"), "\n".join([*lines, text]), options)
    )


def ask_to_end(shell: Shell) -> None:
    desk, minutes = shell.app.desk, shell.app.desk.game.rules.horn_minutes

    def cut_to(phase: Phase, left_ms: int) -> None:
        if desk.phase < phase:  # The signal may have come by itself while the question was open.
            play.adjust_clock(desk, left_ms)

    options = [Option(tr("Stop at once"), partial(cut_to, Phase.ENDED, 0), "danger")]
    lines = [tr("Stop at once: everything ends, and the cities are counted."), tr("You can take it back.")]
    if minutes and desk.phase < Phase.HORN:
        options.insert(0, Option(tr("Conch horn now"), partial(cut_to, Phase.HORN, minutes * MINUTE_MS)))
        lines.insert(0, tr("Conch horn now: {n} minutes remain to finish the buildings.", n=minutes))
    lines += filter(None, [unreached_text(shell.app)])
    shell.ask(Choice(tr("End the game?"), "\n".join(lines), options, tr("Play on")))


def left_behind_text(app: App) -> str:
    """For the question before the master changes its game: who follows, and who and what does not."""
    state = app.desk.state
    if state is None:
        return ""
    devices = [one for one in app.sync.state.devices if one.game in state.game.members]
    unsaved = [device_title(app, one.id) for one in devices if one.unsaved]
    if unsaved_districts(app.desk):
        unsaved.append(tr("This device"))
    lines = [
        tr("All stations and boards change with you. “{game}” stays saved.", game=game_name(state.game)),
        tr("A count that is not saved stays behind: {devices}.", devices=", ".join(unsaved))
        if unsaved
        else "",
        unreached_text(app),
    ]
    return "\n".join(filter(None, lines))


def is_under_way(app: App) -> bool:
    """Whether leaving the game needs a question. A plan does not, nor a game that has its result and all its counts."""
    desk = app.desk
    if desk.state is None:
        return False
    unsaved = unsaved_districts(desk) or any(one.unsaved for one in app.sync.state.devices)
    played = desk.game.has_begun or play.early_bookings(desk)
    return bool(unsaved or (played and not has_result(desk.game)))


def taking_back(shell: Shell) -> Iterator[Offer]:
    """While a signal holds that a cut of the time has brought."""
    desk, rules = shell.app.desk, shell.app.desk.game.rules
    if not (skipped := cuts(desk.game)) or desk.game.board.revealed is not None:
        return
    before, after = (phase_at(rules, at_ms) for at_ms in skipped[-1])
    if before == after or (desk.phase == Phase.ENDED) != (after == Phase.ENDED):
        return
    total = rules.minutes * MINUTE_MS

    def left_ms() -> int:
        return min(total - (desk.game_ms or 0) + skipped[-1][1] - skipped[-1][0], total)

    def ask() -> None:
        text = tr("The game goes on with {time} left.", time=clock_text(left_ms()))
        shell.confirm(f"{title}?", text, title, lambda: play.adjust_clock(desk, left_ms()))

    title = tr("Take the end back")
    yield Offer("takeBackEnd", title, ask)
