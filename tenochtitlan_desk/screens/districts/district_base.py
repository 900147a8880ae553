"""A district's base: one tap for each finished row of a slip."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.rules.cautions import HANDING_OUT_MS, MOST_ROWS_AT_ONCE
from tenochtitlan_desk.rules.events import RowPaid, SlipIssued
from tenochtitlan_desk.rules.record import Record, by_order
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import gold_text, stones_text, team_name, tr


class _View(Struct, frozen=True):
    headline: str
    detail: str
    tone: str
    shade: str
    reward: str
    most_at_once: int
    rows: str
    slips: str
    issued: int
    most_slips: int
    closed: bool
    can_undo: bool


class DistrictBasePage(Page):
    live = True
    of_teams = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tapped: tuple[str, int] = ("", 0)

    def colour(self) -> Colour:
        return self.station.profile.colour

    def title(self) -> str:
        return tr("Base {name}", name=team_name(self.desk.game.rules, self.colour()))

    def busy(self) -> bool:
        return bool(self._fresh())

    def serving(self) -> bool:
        return self.busy()

    def _last(self) -> Sequence[Record[RowPaid | SlipIssued]]:
        """What the last tap booked."""
        state, district = self.desk.game, self.colour()
        steps: list[Record[RowPaid | SlipIssued]] = [*state.rows(district), *state.slips(district)]
        return districts.last_tap(sorted(steps, key=by_order))

    def _fresh(self) -> Sequence[Record[RowPaid | SlipIssued]]:
        entry, at_ms = self._tapped
        last = self._last() if self.desk.world.steady_ms() - at_ms < HANDING_OUT_MS else []
        return last if last and last[-1].id == entry else []

    def _goods(self, stones: int, gold: int) -> str:
        name = team_name(self.desk.game.rules, self.colour())
        return tr("{stones} ({name}) and {gold}", stones=stones_text(stones), name=name, gold=gold_text(gold))

    def _reward(self, rows: int = 1) -> str:
        return self._goods(rows * self.desk.game.rules.row_stones, rows * self.desk.game.rules.row_gold)

    def _message(self, rows: int, slips: int) -> tuple[str, str, str]:
        rules = self.desk.game.rules
        if fresh := self._fresh():
            if isinstance(fresh[-1].event, SlipIssued):
                return tr("Hand out a new slip"), tr("Slip {n} is booked.", n=slips), "good"
            booked = (
                tr("{n} rows are booked.", n=len(fresh)) if fresh[1:] else tr("Row {n} is booked.", n=rows)
            )
            return tr("Give {goods}", goods=self._reward(len(fresh))), booked, "good"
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
            most_at_once=MOST_ROWS_AT_ONCE,
            rows=tr("{n} of {most} rows paid", n=rows, most=rules.most_rows),
            slips=tr("Slips: {n} issued · {left} left", n=slips, left=max(rules.slips - slips, 0)),
            issued=slips,
            most_slips=rules.slips,
            closed=self.desk.is_stopped("pay_row"),
            can_undo=bool(rows or slips),
        )

    def _pay(self, rows: int, *, late: bool) -> None:
        self._tapped = (
            districts.pay_row(self.desk, self.colour(), rows, late=late).id,
            self.desk.world.steady_ms(),
        )

    @action
    def pay_rows(self, rows: Annotated[int, Meta(ge=1, le=MOST_ROWS_AT_ONCE)]) -> None:
        self._pay(rows, late=False)

    @action
    def pay_late(self) -> None:
        text = tr("Only if the child was here before the horn. The master sees it as late.")
        self.shell.confirm(tr("Add a late row?"), text, tr("Book late"), lambda: self._pay(1, late=True))

    @action
    def issue_slip(self) -> None:
        self._tapped = districts.issue_slip(self.desk, self.colour()).id, self.desk.world.steady_ms()

    @action
    def undo(self) -> None:
        if last := self._last():
            if isinstance(last[-1].event, RowPaid):
                title = tr("Take back {goods}", goods=self._reward(len(last)))
                text = (
                    tr("This undoes the last {n} rows.", n=len(last))
                    if last[1:]
                    else tr("This undoes the last row.")
                )
            else:
                title, text = tr("Take back the slip"), tr("This undoes the last slip.")
            self.shell.confirm(
                title,
                text,
                tr("Undo"),
                lambda: districts.undo_step(self.desk, *(step.id for step in last)),
                danger=True,
            )
