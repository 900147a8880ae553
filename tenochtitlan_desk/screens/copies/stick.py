"""Without a network: this device's file onto a USB stick, and other devices' files in."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.copies.transfer import Arrival, frontier_of, read_file, write_stick
from tenochtitlan_desk.device.drives import is_on_stick
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.rules.fold.game_index import Game
from tenochtitlan_desk.screens.copies.arrival_text import entries_text, news_text, written_at
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import colour_name, game_name, tr, trn


class _View(Struct, frozen=True):
    master: bool
    can_write: bool
    status: str
    done: bool


class StickPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._outcome = ""
        self._missed_stick = False

    def title(self) -> str:
        return tr("USB stick")

    def view(self) -> _View:
        status = self._outcome
        if not status and (waiting := self.app.sync.state.waiting_trades):
            status = trn(
                "{n} trade is not known to be at the master yet.",
                "{n} trades are not known to be at the master yet.",
                waiting,
            )
        done = bool(self._outcome) and not self._missed_stick
        return _View(
            master=self._is_master, can_write=bool(self.desk.history.streams), status=status, done=done
        )

    @property
    def _is_master(self) -> bool:
        return self.app.profile.role == "master"

    @action
    def write(self) -> None:
        self._outcome = ""
        self.shell.ask(FileChooser(self.shell, tr("Choose the stick on the left"), self._write))

    def _write(self, folder: Path) -> None:
        path = write_stick(self.desk, folder, self._own_name())
        self._missed_stick = not is_on_stick(folder)
        if self._missed_stick:
            self._outcome = tr(
                "{file} was saved on this device, not on a stick. "
                "Plug the stick in, write again and choose it on the left.",
                file=path.name,
            )
        else:
            self._outcome = tr("Written: {file}. You can pull the stick now.", file=path.name)

    def _own_name(self) -> str:
        profile, rules = self.app.profile, self.desk.state.rules if self.desk.state else None
        if self._is_master:
            return tr("Master")
        if profile.role == "stand":
            return tr("Exchange {name}", name=" ".join(colour_name(rules, c) for c in profile.colours))
        return tr("Device {name}", name=profile.name or self.desk.device[:4])

    @action
    def read(self) -> None:
        self._outcome, self._missed_stick = "", False
        self.shell.ask(
            FileChooser(self.shell, tr("Choose the other device's file"), self._preview, [files.ENDING])
        )

    def _preview(self, path: Path) -> None:
        journal = read_file(self.desk, path)
        arrival = Arrival(self.desk, [journal])
        advice, options = self._offer(journal, arrival)
        if not options:  # Even a file with nothing new tells which of our trades its writer has.
            self.app.sync.note_file(journal.label.device, frontier_of(journal))
        title = tr("File of {time}", time=written_at(journal.label.wall_ms))
        text = "\n\n".join(filter(None, (news_text(arrival), advice)))
        self.shell.ask(Choice(title, text, options))

    def _offer(self, journal: files.JournalFile, arrival: Arrival) -> tuple[str, list[Option]]:
        take = partial(self._take, journal, arrival)
        plain = [Option(tr("Take in"), take)] if arrival.new else []
        if self.desk.state is None and arrival.current:
            advice = tr("This sets the device up for “{game}”.", game=game_name(arrival.current))
            return advice, [Option(tr("Take in"), take)]
        if not arrival.others:
            return "", plain
        other = arrival.others[0]
        name, store = game_name(other), [Option(tr("Only store"), take, "plain")] if arrival.new else []
        if self._is_master and arrival.may_join():
            advice = tr(
                "The file comes from another game, “{game}”. If a stand began it alone today, "
                "join it: its trades then count in your game. That cannot be undone.",
                game=name,
            )
            join = partial(take, join=True)
            if not arrival.had_master(other):
                return advice, [Option(tr("Join the games"), join), *store]
            warning = tr("Careful: that game had its own master. Its clock and its scores come along.")
            return f"{advice}\n{warning}", [Option(tr("Join the games"), join, "danger"), *store]
        if self._is_master or not journal.label.master:
            return tr("“{game}” is another game. It is stored beside this one.", game=name), plain
        move = Option(tr("Move to the master's game"), partial(take, follow=other))
        if not any(gutter.trade_count for gutter in self.desk.game.gutters.values()):
            return tr("The master is playing “{game}”. This device moves there.", game=name), [move]
        advice = tr(
            "The master is playing “{game}”, but there are trades here in another game. "
            "Best bring the master your file first, to join the two. "
            "If you move now, they stay in the old game.",
            game=name,
        )
        return advice, [replace(move, tone="plain"), *store]

    def _take(
        self, journal: files.JournalFile, arrival: Arrival, *, join: bool = False, follow: Game | None = None
    ) -> None:
        for game in arrival.others if join else ():
            self.app.sync.check_not_led(game)
        added = arrival.merge(join=join, follow=follow)
        self.app.sync.note_file(journal.label.device, frontier_of(journal))
        self._outcome = tr("Taken in: {entries}.", entries=entries_text(added))
        if self.shell.has_moved():  # Another game leads home, away from this page.
            self.shell.tell(self._outcome)
