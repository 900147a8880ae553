"""A stand's till: what should be in it, top-ups and the closing count."""

from msgspec import Struct

from tenochtitlan_desk.desk import districts, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.trade_text import colour_names
from tenochtitlan_desk.wording import gold_text, tr


class _View(Struct, frozen=True):
    lines: list[tuple[str, str]]
    cash: str
    warning: bool
    counted: str
    can_undo: bool


def _count_text(till: Till) -> str:
    if till.counted is None:
        return ""
    text, off = tr("Last counted: {gold}", gold=gold_text(till.counted)), till.difference
    if off is None:
        return text
    if off == 0:
        return f"{text} · {tr('It adds up')}"
    return f"{text} · {tr('{n} too few', n=-off) if off < 0 else tr('{n} too many', n=off)}"


class TillPage(Page):
    def __init__(self, shell: Shell, desk: Desk, colours: tuple[Colour, ...]) -> None:
        super().__init__(shell)
        self.desk, self._colours = desk, colours

    @property
    def _till(self) -> Till:
        return trading.own_till(self.desk, self._colours)

    def title(self) -> str:
        return tr("Till {name}", name=colour_names(self.desk.game.rules, self._till.colours))

    def view(self) -> _View:
        till = self._till
        lines = [
            (tr("Float at the start"), str(till.at_start)),
            (tr("Topped up"), f"{sum(top_up.event.gold for top_up in till.top_ups):+}"),
            (tr("Taken minus paid out"), f"{till.taken:+}".replace("-", "−")),
        ]
        return _View(
            lines=lines,
            cash=gold_text(till.cash),
            warning=till.is_low or bool(till.difference),
            counted=_count_text(till),
            can_undo=bool(till.top_ups),
        )

    @action
    def top_up(self) -> None:
        def done(gold: int) -> None:
            trading.top_up_till(self.desk, self._till.colours[0], gold)

        self.shell.ask(number_keypad(tr("How much gold goes into the till?"), done))

    @action
    def count(self) -> None:
        def done(gold: int) -> None:
            first, *others = self._till.colours
            trading.count_till(self.desk, first, gold, others)

        self.shell.ask(number_keypad(tr("How much gold is in the till?"), done))

    @action
    def undo_top_up(self) -> None:
        last = self._till.top_ups[-1]
        title = tr("Undo the top-up of {gold}?", gold=gold_text(last.event.gold))
        self.shell.confirm(
            title, "", tr("Undo"), lambda: districts.undo_step(self.desk, last.id), danger=True
        )
