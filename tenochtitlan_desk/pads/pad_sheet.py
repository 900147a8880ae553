"""Any table game's score, row by row, with a column for each player."""

from msgspec import Struct

from tenochtitlan_desk.pads.fold import Pad
from tenochtitlan_desk.pads.game import LARGEST_COUNT, Counts, Formula, Item
from tenochtitlan_desk.pads.pad import PadPage, Player, players_of
from tenochtitlan_desk.pads.words import number_text, pad_warning, player_name, row_words, score_text
from tenochtitlan_desk.rules.pad_events import PadCountSet
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.wording import tr


class _Cell(Struct, frozen=True):
    count: str
    points: str


class _Row(Struct, frozen=True):
    key: str
    name: str
    rule: str
    typed: bool
    cells: list[_Cell]


class _View(Struct, frozen=True):
    players: list[Player]
    rows: list[_Row]
    can_undo: bool
    warning: str


class PadSheetPage(PadPage):
    def view(self) -> _View:
        pad = self.read()
        return _View(
            players=players_of(pad),
            rows=[_row(pad, row) for row in pad.game.rows],
            can_undo=bool(pad.steps),
            warning=pad_warning(pad),
        )

    @action
    def enter(self, player: Index, key: str) -> None:
        if self.game.counts[key].kind == "flag":
            self.toggle(player, key)
        else:
            self._ask(player, key)

    def _ask(self, player: int, key: str) -> None:
        """A table counts one row at a time, so the keypad moves on to the next player who lacks it."""
        pad, (name, rule) = self.read(), row_words(self.game, key)

        def done(value: int) -> None:
            self.book(PadCountSet(player, key, value))
            if player + 1 < len(pad.table) and key not in pad.table[player + 1]:
                self._ask(player + 1, key)

        self.shell.ask(
            number_keypad(
                f"{player_name(pad, player)}: {name}",
                done,
                initial=pad.table[player][key],
                hint=lambda _: rule,
                longest=len(str(LARGEST_COUNT)),
                signed=self.game.counts[key].kind == "signed",
            )
        )


def _row(pad: Pad, row: Item | Formula) -> _Row:
    typed = isinstance(row, Item) and not row.logged and (pad.log is None or pad.log.finished)
    cells = [_cell(row, counts, pad.game.lines(counts).get(row.key)) for counts in pad.table]
    name, rule = row_words(pad.game, row.key)
    return _Row(key=row.key, name=name, rule=rule, typed=typed, cells=cells)


def _cell(row: Item | Formula, counts: Counts, points: int | None) -> _Cell:
    scored = "" if points is None else score_text(points)
    if isinstance(row, Formula):
        return _Cell(scored, "")
    if row.kind == "flag":
        return _Cell(tr("yes"), scored) if counts[row.key] else _Cell("–", "")
    return _Cell(number_text(counts[row.key]), scored) if row.key in counts else _Cell("–", "")
