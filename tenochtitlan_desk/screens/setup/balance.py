"""Tries one or two settings in simulated games, and creates the game from the chosen one."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.frame.dialogs import Choice, Keypad, Option, number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import page_class
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.setup.balance_setting import (
    CHOICES,
    KEYS,
    RANGES,
    Setting,
    key_name,
    word_text,
)
from tenochtitlan_desk.screens.setup.balance_view import Result, results
from tenochtitlan_desk.screens.setup.guesses import GuessesPage
from tenochtitlan_desk.screens.setup.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.learning.basis import Basis, caveat
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.simulation.series import MOST_GAMES, Series
from tenochtitlan_desk.simulation.slices import slices
from tenochtitlan_desk.wording import language, tr

_SEED = 1
_Tab = Literal["settings", "figures", "charts"]


class _Row(Struct, frozen=True):
    key: str
    name: str
    values: list[str]


class _View(Struct, frozen=True):
    tab: _Tab
    rows: list[_Row]
    results: list[Result | None]
    """One for A, and one for B if it differs."""
    caveat: str
    games: int
    progress: int | None
    """Per cent, while games are being played."""


class BalancePage(Page):
    needs_game = False
    live = True

    def __init__(
        self,
        shell: Shell,
        rules: Rules | None = None,
        basis: Basis | None = None,
        adopt: Callable[[Rules], None] | None = None,
    ) -> None:
        """`adopt` takes the chosen rules. Without it they open as the plan of a new game."""
        super().__init__(shell)
        self._adopt = adopt or (lambda chosen: shell.show(page_class("new_game")(shell, chosen)))
        self._settings = [
            Setting(rules or (self.desk.state.rules if self.desk.state else Rules()), basis or Basis())
        ] * 2
        self._series: dict[int, Series] = {}
        self._tab: _Tab = "settings"
        self._games = 200
        self._work = SlicedWork(shell)

    def title(self) -> str:
        return tr("Balance")

    def view(self) -> _View:
        first, columns = self._settings[0], self._columns()
        rows = [
            _Row(key, first.name(key), [word_text(key, setting.word(key)) for setting in self._settings])
            for key in KEYS
        ]
        played = sum(min(series.games, self._games) for series in columns)
        progress = 100 * played // (self._games * len(columns)) if self._work.running else None
        return _View(
            tab=self._tab,
            rows=rows,
            results=results(columns),
            caveat=caveat(first.basis),
            games=self._games,
            progress=progress,
        )

    def _columns(self) -> list[Series]:
        """The games played so far of each distinct setting."""
        settings = self._settings[: 1 if self._settings[0].plays_like(self._settings[1]) else 2]
        return [
            self._series.get(column) or Series(setting.rules, setting.basis.assumptions, _SEED)
            for column, setting in enumerate(settings)
        ]

    @action
    def show_tab(self, tab: _Tab) -> None:
        self._tab = tab

    @action
    def edit(self, key: str, column: Index) -> None:
        setting = self._settings[column]
        title = f"{'AB'[column]}: {key_name(setting.rules, key)}"
        if key in CHOICES:
            options = [
                Option(word_text(key, word), partial(self._choose, key, column, word), "plain")
                for word in CHOICES[key]
            ]
            self.shell.ask(Choice(title, "", options))
            return
        low, high = RANGES[key]
        keypad = Keypad(
            title,
            lambda typed: self._set(key, column, _number(typed)),
            initial=word_text(key, setting.word(key)),
            hint=lambda _: tr("From {low} to {high}", low=low, high=high),
            signs=("," if language() == "de" else ".") if key.endswith("_seconds") else "",
        )
        self.shell.ask(keypad)

    def _choose(self, key: str, column: int, word: str) -> None:
        name, waits, _ = word.partition(":")
        if not waits:
            return self._set(key, column, word)
        keypad = number_keypad(
            tr("Until which minute?"), lambda n: self._set(key, column, f"{name}:{n}"), longest=3
        )
        return self.shell.ask(keypad)

    def _set(self, key: str, column: int, word: str) -> None:
        """B follows A in every value that was not set apart."""
        follows = column == 0 and self._settings[0].word(key) == self._settings[1].word(key)
        settings = [
            setting.with_word(key, word) if follows or index == column else setting
            for index, setting in enumerate(self._settings)
        ]
        self._change(settings)

    def _change(self, settings: list[Setting]) -> None:
        self._work.stop()
        self._series = {
            i: one for i, one in self._series.items() if settings[i].plays_like(self._settings[i])
        }
        self._settings = settings

    @action
    def ask_games(self) -> None:
        def done(games: int) -> None:
            if not 1 <= games <= MOST_GAMES:
                raise Refusal("games_out_of_range", games=games, most=MOST_GAMES)
            self._work.stop()
            self._games = games

        self.shell.ask(number_keypad(tr("How many games?"), done, initial=self._games))

    @action
    def simulate(self) -> None:
        """Goes on where a stop left off."""
        self._series = dict(enumerate(self._columns()))
        self._work.start(slices(list(self._series.values()), self._games))
        if self._tab == "settings":
            self._tab = "figures"

    @action
    def stop(self) -> None:
        self._work.stop()

    @action
    def show_guesses(self) -> None:
        def take(measured: dict[str, Reading]) -> None:
            self._change([Setting(one.rules, Basis(one.basis.given, measured)) for one in self._settings])

        self.shell.show(GuessesPage(self.shell, self._settings[0].basis, take))

    @action
    def create_game(self, column: Index) -> None:
        self._work.stop()
        self._adopt(self._settings[column].rules)

    def close(self) -> None:
        self._work.stop()


def _number(typed: str) -> str:
    """As a rules file would spell it: "007" is 7, ",5" is 0.5 and "3," is 3."""
    return re.sub(r"^0+(?=\d)", "", "0" + typed.replace(",", ".")).removesuffix(".")
