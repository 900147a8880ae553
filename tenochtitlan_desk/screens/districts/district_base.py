"""A district's base: one tap for each finished row of a slip."""

from typing import Annotated

from msgspec import Meta, Struct

from tenochtitlan_desk.desk import districts
from tenochtitlan_desk.rules.cautions import HANDING_OUT_MS, MOST_ROWS_AT_ONCE
from tenochtitlan_desk.rules.entry import Record, by_order
from tenochtitlan_desk.rules.events import RowPaid, SlipIssued
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option, number_keypad
from tenochtitlan_desk.screens.frame.offers import Offer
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


class _Tap(Struct, frozen=True):
    """`entry` is the id of the last entry that it booked."""

    entry: str
    steady_ms: int
    instruction: str
    booked: str


class DistrictBasePage(Page):
    live = True
    of_teams = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tap: _Tap | None = None

    def colour(self) -> Colour:
        return self.app.profile.colour

    def title(self) -> str:
        return tr("Base {name}", name=team_name(self.desk.game.rules, self.colour()))

    def pause_keys(self) -> list[Offer]:
        return []

    def busy(self) -> bool:
        tap = self._standing_tap()
        return tap is not None and self.desk.world.steady_ms() - tap.steady_ms < HANDING_OUT_MS

    def serving(self) -> bool:
        return self.busy()

    def last_instruction(self) -> str:
        tap = self._standing_tap()
        return tr("Booked: {what}", what=tap.instruction) if tap else ""

    def _steps(self) -> list[Record[RowPaid | SlipIssued]]:
        state, district = self.desk.game, self.colour()
        steps: list[Record[RowPaid | SlipIssued]] = [*state.rows(district), *state.slips(district)]
        return sorted(steps, key=by_order)

    def _standing_tap(self) -> _Tap | None:
        """This page's last tap, unless it was undone or was for another district."""
        return self._tap if self._tap and any(step.id == self._tap.entry for step in self._steps()) else None

    def _goods(self, stones: int, gold: int) -> str:
        name = team_name(self.desk.game.rules, self.colour())
        return tr("{stones} ({name}) and {gold}", stones=stones_text(stones), name=name, gold=gold_text(gold))

    def _reward(self, rows: int = 1) -> str:
        return self._goods(rows * self.desk.game.rules.row_stones, rows * self.desk.game.rules.row_gold)

    def _message(self, rows: int) -> tuple[str, str, str]:
        """An instruction is green while it is fresh, and stays until the next tap."""
        rules, tap = self.desk.game.rules, self._standing_tap()
        if tap and self.busy():
            return tap.instruction, tap.booked, "good"
        if self.desk.is_stopped("pay_row"):
            why = self.last_instruction() or tr("Since the conch horn no rows are paid.")
            return tr("The base is closed"), why, "warning"
        if rows >= rules.most_rows:
            return tr("All slips are used up"), self.last_instruction(), "warning"
        if tap:
            return tap.instruction, tap.booked, "plain"
        kit = tr("Starting kit: {goods}", goods=self._goods(rules.start_stones, rules.start_gold))
        return tr("Tap once for each full row."), "" if rows else kit, "plain"

    def view(self) -> _View:
        state, rules = self.desk.game, self.desk.game.rules
        rows, slips = len(state.rows(self.colour())), len(state.slips(self.colour()))
        headline, detail, tone = self._message(rows)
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
        self._tap = None  # After a refusal, the instruction for the child before would be carried out again.
        entry = districts.pay_row(self.desk, self.colour(), rows, late=late)
        paid = self.desk.game.row_count(self.colour())
        booked = tr("{n} rows are booked.", n=rows) if rows > 1 else tr("Row {n} is booked.", n=paid)
        instruction = tr("Give {goods}", goods=self._reward(rows))
        self._tap = _Tap(
            entry=entry.id, steady_ms=self.desk.world.steady_ms(), instruction=instruction, booked=booked
        )

    def _issue(self, *, late: bool) -> None:
        self._tap = None
        entry = districts.issue_slip(self.desk, self.colour(), late=late)
        booked = tr("Slip {n} is booked.", n=len(self.desk.game.slips(self.colour())))
        instruction = tr("The slip is entered") if late else tr("Hand out a new slip")
        self._tap = _Tap(
            entry=entry.id, steady_ms=self.desk.world.steady_ms(), instruction=instruction, booked=booked
        )

    @action
    def pay_rows(self, rows: Annotated[int, Meta(ge=1, le=MOST_ROWS_AT_ONCE)]) -> None:
        self._pay(rows, late=False)

    @action
    def issue_slip(self) -> None:
        self._issue(late=False)

    @action
    def add_late(self) -> None:
        text = tr("Only if the child was here before the horn. The master sees it as late.")
        options = [
            Option(tr("A full row"), lambda: self._pay(1, late=True)),
            Option(tr("Several rows"), self._ask_late_rows),
            Option(tr("A slip that was handed out"), lambda: self._issue(late=True)),
        ]
        self.shell.ask(Choice(tr("What is still to be entered?"), text, options))

    def _ask_late_rows(self) -> None:
        def pay(rows: int) -> None:
            if rows:
                self._pay(rows, late=True)

        self.shell.ask(number_keypad(tr("How many full rows?"), pay, longest=2))

    @action
    def undo(self) -> None:
        if last := districts.last_tap(self._steps()):
            if isinstance(last[-1].event, RowPaid):
                title = tr("Take back {goods}", goods=self._reward(len(last)))
                text = (
                    tr("This undoes the last {n} rows.", n=len(last))
                    if len(last) > 1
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
