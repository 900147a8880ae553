"""A district's base: one tap for each finished row of a slip."""

from msgspec import Struct

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.rules.events import RowPaid, SlipIssued
from tenochtitlan_desk.rules.record import Record, by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import gold_text, stones_text, team_name, tr

HANDING_OUT_MS = 6_000
"""How long the helper is taken to be counting out what a tap asked for."""


class _View(Struct, frozen=True):
    headline: str
    detail: str
    tone: str
    shade: str
    reward: str
    rows: str
    slips: str
    issued: int
    most_slips: int
    closed: bool
    can_undo: bool


class DistrictBasePage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tapped: tuple[str, int] = ("", 0)

    def colour(self) -> Colour:
        return self.station.profile.colour

    def title(self) -> str:
        return tr("Base {name}", name=team_name(self.desk.game.rules, self.colour()))

    def busy(self) -> bool:
        return self._fresh() is not None

    def serving(self) -> bool:
        return self.busy()

    def _last(self) -> Record[RowPaid | SlipIssued] | None:
        state, district = self.desk.game, self.colour()
        steps: list[Record[RowPaid | SlipIssued]] = [*state.rows(district), *state.slips(district)]
        return max(steps, key=by_order, default=None)

    def _fresh(self) -> Record[RowPaid | SlipIssued] | None:
        entry, at_ms = self._tapped
        last = self._last() if self.desk.world.steady_ms() - at_ms < HANDING_OUT_MS else None
        return last if last and last.id == entry else None

    def _goods(self, stones: int, gold: int) -> str:
        name = team_name(self.desk.game.rules, self.colour())
        return tr("{stones} ({name}) and {gold}", stones=stones_text(stones), name=name, gold=gold_text(gold))

    def _reward(self) -> str:
        return self._goods(self.desk.game.rules.row_stones, self.desk.game.rules.row_gold)

    def _message(self, rows: int, slips: int) -> tuple[str, str, str]:
        rules = self.desk.game.rules
        if fresh := self._fresh():
            if isinstance(fresh.event, SlipIssued):
                return tr("Hand out a new slip"), tr("Slip {n} is booked.", n=slips), "good"
            return tr("Give {goods}", goods=self._reward()), tr("Row {n} is booked.", n=rows), "good"
        if self.desk.is_stopped("pay_row"):
            return tr("The base is closed"), tr("Since the conch horn no rows are paid."), "warning"
        if rows >= rules.most_rows:
            return tr("All slips are used up"), "", "warning"
        kit = tr("Starting kit: {goods}", goods=self._goods(rules.start_stones, rules.start_gold))
        return tr("Tap once for each full row."), "" if rows else kit, "plain"

    def view(self) -> _View:
        state, rules = self.desk.game, self.desk.game.rules
        rows, slips = len(state.rows(self.colour())), len(state.slips(self.colour()))
        headline, detail, tone = self._message(rows, slips)
        return _View(
            headline=headline,
            detail=detail,
            tone=tone,
            shade=rules.shade(self.colour()),
            reward=self._reward(),
            rows=tr("{n} of {most} rows paid", n=rows, most=rules.most_rows),
            slips=tr("Slips: {n} issued · {left} left", n=slips, left=max(rules.slips - slips, 0)),
            issued=slips,
            most_slips=rules.slips,
            closed=self.desk.is_stopped("pay_row"),
            can_undo=bool(rows or slips),
        )

    def _pay(self, *, late: bool) -> None:
        self._tapped = districts.pay_row(self.desk, self.colour(), late=late).id, self.desk.world.steady_ms()

    @action
    def pay_row(self) -> None:
        self._pay(late=False)

    @action
    def pay_late(self) -> None:
        text = tr("Only if the child was here before the horn. The master sees it as late.")
        self.shell.confirm(tr("Add a late row?"), text, tr("Book late"), lambda: self._pay(late=True))

    @action
    def issue_slip(self) -> None:
        self._tapped = districts.issue_slip(self.desk, self.colour()).id, self.desk.world.steady_ms()

    @action
    def undo(self) -> None:
        if last := self._last():
            if isinstance(last.event, RowPaid):
                title, text = tr("Take back {goods}", goods=self._reward()), tr("This undoes the last row.")
            else:
                title, text = tr("Take back the slip"), tr("This undoes the last slip.")
            self.shell.confirm(
                title, text, tr("Undo"), lambda: districts.undo_step(self.desk, last.id), danger=True
            )
