"""The level of a gutter, as a stand that works on paper calls it out: tens, then the number."""

from msgspec import Struct

from tenochtitlan_desk.desk import trading
from tenochtitlan_desk.rules.ladder import rate
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import colour_name, stones_text, tr


class _View(Struct, frozen=True):
    question: str
    tens: int
    levels: list[tuple[int, str]]
    """Ten levels, each with its rate."""


class LevelPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tens: int | None = None

    def colour(self) -> Colour:
        return self.app.profile.colour

    def title(self) -> str:
        return tr("Exchange {name}", name=colour_name(self.desk.game.rules, self.colour()))

    def view(self) -> _View:
        rules, level = self.desk.game.rules, self.desk.game.gutters[self.colour()].level
        tens = level // 10 * 10 if self._tens is None else self._tens
        return _View(
            question=tr(
                "How many stones does exchange {name} call out? So far: {n}",
                name=colour_name(rules, self.colour()),
                n=level,
            ),
            tens=tens,
            levels=[(stock, tr("rate {rate}", rate=rate(rules, stock))) for stock in range(tens, tens + 10)],
        )

    @action
    def choose_tens(self, tens: Index) -> None:
        self._tens = tens

    @action
    def call(self, stock: Index) -> None:
        trading.call_level(self.desk, self.colour(), stock)
        self.shell.back()
        self.shell.tell(f"{self.title()}: {stones_text(stock)}")

    @action
    def ask_level(self) -> None:
        self.shell.ask(number_keypad(tr("How many stones are in the gutter?"), self.call, longest=4))
