"""Starting the game, ending it early, and taking that back."""

from collections.abc import Iterator
from functools import partial

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, phase_at
from tenochtitlan_desk.rules.skipped_time import cuts
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.master.readiness import stragglers_text, unreached_text
from tenochtitlan_desk.wording import clock_text, tr


def start(shell: Shell, *, ask: bool = True) -> None:
    """It always asks while a station is in another game."""
    desk, stragglers = shell.station.desk, stragglers_text(shell.station)
    if not (ask or stragglers):
        games.start_clock(desk)
        return
    leads = desk.game.master == desk.device
    text = tr("This holds for every device.") if leads else tr("This holds until the master sets the clock.")
    title = tr("Start the clock at {time}?", time=clock_text(desk.game.rules.minutes * MINUTE_MS))
    shell.confirm(title, stragglers or text, tr("Start the clock"), partial(games.start_clock, desk))


def ask_to_end(shell: Shell) -> None:
    desk, minutes = shell.station.desk, shell.station.desk.game.rules.horn_minutes

    def cut_to(phase: Phase, left_ms: int) -> None:
        if desk.phase < phase:  # The signal may have come by itself while the question was open.
            games.adjust_clock(desk, left_ms)

    options = [Option(tr("Stop at once"), partial(cut_to, Phase.ENDED, 0), "danger")]
    lines = [tr("Stop at once: everything ends, and the cities are counted."), tr("You can take it back.")]
    if minutes and desk.phase < Phase.HORN:
        options.insert(0, Option(tr("Conch horn now"), partial(cut_to, Phase.HORN, minutes * MINUTE_MS)))
        lines.insert(0, tr("Conch horn now: {n} minutes remain to finish the buildings.", n=minutes))
    lines += filter(None, [unreached_text(shell.station)])
    shell.ask(Choice(tr("End the game?"), "\n".join(lines), options, tr("Play on")))


def taking_back(shell: Shell) -> Iterator[Offer]:
    """While a signal holds that a cut of the time has brought."""
    desk, rules = shell.station.desk, shell.station.desk.game.rules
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
        shell.confirm(f"{title}?", text, title, lambda: games.adjust_clock(desk, left_ms()))

    title = tr("Take the end back")
    yield Offer("takeBackEnd", title, ask)
