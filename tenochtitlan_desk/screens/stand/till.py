"""A stand's till: what should be in it, top-ups and the closing count."""

from msgspec import Struct

from tenochtitlan_desk.desk import districts, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.fold.gutter import Gutter
from tenochtitlan_desk.rules.fold.till import Till
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import colour_name, gold_text, tr


class _View(Struct, frozen=True):
    lines: list[tuple[str, str]]
    cash: str
    warning: bool
    counted: str
    can_undo: bool


def _count_text(gutter: Gutter, off: int | None) -> str:
    if not gutter.till_counts:
        return ""
    text = tr("Last counted: {gold}", gold=gold_text(max(gutter.till_counts, key=by_order).event.gold))
    if off is None:
        return text
    if off == 0:
        return f"{text} · {tr('It adds up')}"
    return f"{text} · {tr('{n} too few', n=-off) if off < 0 else tr('{n} too many', n=off)}"


class TillPage(Page):
    def __init__(self, shell: Shell, desk: Desk, colour: Colour) -> None:
        super().__init__(shell)
        self.desk, self._colour = desk, colour

    def title(self) -> str:
        return tr("Till {name}", name=colour_name(self.desk.game.rules, self._colour))

    def view(self) -> _View:
        rules, gutter = self.desk.game.rules, self.desk.game.gutters[self._colour]
        lines = [
            (tr("Float at the start"), str(rules.till_float)),
            (tr("Topped up"), f"{sum(top_up.event.gold for top_up in gutter.top_ups):+}"),
            (tr("Taken minus paid out"), f"{gutter.till:+}".replace("-", "−")),
        ]
        off = Till(self.desk.game, [self._colour]).difference
        warning = gutter.cash < rules.till_low or bool(off)
        return _View(
            lines=lines,
            cash=gold_text(gutter.cash),
            warning=warning,
            counted=_count_text(gutter, off),
            can_undo=bool(gutter.top_ups),
        )

    @action
    def top_up(self) -> None:
        title = tr("How much gold goes into the till?")
        self.shell.ask(number_keypad(title, lambda gold: trading.top_up_till(self.desk, self._colour, gold)))

    @action
    def count(self) -> None:
        title = tr("How much gold is in the till?")
        self.shell.ask(number_keypad(title, lambda gold: trading.count_till(self.desk, self._colour, gold)))

    @action
    def undo_top_up(self) -> None:
        last = self.desk.game.gutters[self._colour].top_ups[-1]
        title = tr("Undo the top-up of {gold}?", gold=gold_text(last.event.gold))
        self.shell.confirm(
            title, "", tr("Undo"), lambda: districts.undo_step(self.desk, last.id), danger=True
        )
