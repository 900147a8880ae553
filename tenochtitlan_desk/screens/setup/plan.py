"""Finds the rules for a group, its time and its bricks, on the way to a new game."""

from collections.abc import Callable, Iterator
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.rules.settings import LOOKS, Rules
from tenochtitlan_desk.screens.frame.dialogs import number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.setup.guesses import GuessesPage
from tenochtitlan_desk.screens.setup.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.learning.basis import Basis, caveat, source_name
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.simulation.planning.explanation import outlook, refusal, sentences
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Unmet
from tenochtitlan_desk.simulation.planning.wish import RANGES, Wish
from tenochtitlan_desk.wording import explain, lookup, tr

_SEED = 1
_Figure = Literal["children", "minutes", "bricks", "lap_seconds"]
_Stage = Literal["asking", "planning", "planned", "offering", "refused"]


class _Input(Struct, frozen=True):
    key: _Figure
    name: str
    value: str


class _View(Struct, frozen=True):
    inputs: list[_Input]
    stage: _Stage
    progress: int
    """Per cent."""
    verdict: str
    changes: list[str]
    caveat: str


class PlanPage(Page):
    """The `draft` keeps its price rule, names, shades and pallets. `adopt` gets it back with the plan's numbers,
    and `create` makes the game of it."""

    needs_game = False
    live = True

    def __init__(
        self, shell: Shell, draft: Rules, adopt: Callable[[Rules], None], create: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._draft, self._adopt, self._create = draft, adopt, create
        self._wish = Wish(children=draft.boys, minutes=draft.minutes, pricing=draft.pricing)
        self._basis = Basis()
        self._planner = Planner(self._wish, _SEED)
        self._answer: Plan | Unmet | None = None
        self._work = SlicedWork(shell)

    def title(self) -> str:
        return tr("Plan a game")

    def view(self) -> _View:
        stage, verdict = self._verdict()
        return _View(
            inputs=[
                _Input(key=key, name=lookup(f"wish.{key}"), value=self._shown(key))
                for key in get_args(_Figure)
            ],
            stage=stage,
            progress=int(self._planner.progress * 100),
            verdict=verdict,
            changes=sentences(self._answer) if isinstance(self._answer, Plan) else [],
            caveat=caveat(self._basis),
        )

    def _verdict(self) -> tuple[_Stage, str]:
        if self._work.running:
            return "planning", tr("The program is trying out rules in simulated games.")
        if isinstance(self._answer, Plan):
            return "planned", outlook(self._answer)
        if isinstance(self._answer, Unmet):
            return "offering" if self._answer.nearest else "refused", explain(refusal(self._answer))
        return "asking", tr(
            "Enter your group above and tap “Propose rules”. You get the rules nearest to the rule sheet's "
            "that play well and make do with your bricks."
        )

    def _shown(self, key: _Figure) -> str:
        if (value := self._wish.value(key)) is None:
            return tr("not counted")
        source = self._basis.source(key)
        return (
            f"{value:.0f} ({source_name(source)})"
            if key == "lap_seconds" and source != "given"
            else f"{value:.0f}"
        )

    @action
    def ask(self, key: _Figure) -> None:
        optional = key in ("bricks", "lap_seconds")
        low, high = RANGES[key]
        hint = lookup(f"wish_hint.{key}") if optional else tr("From {low} to {high}", low=low, high=high)
        value = self._wish.value(key)
        keypad = number_keypad(
            lookup(f"wish.{key}"),
            lambda typed: self._set(key, None if optional and not typed else typed),
            initial=None if value is None else round(value),
            hint=lambda _: hint,
        )
        self.shell.ask(keypad)

    def _set(self, key: _Figure, value: int | None) -> None:
        if key != "lap_seconds":
            self._change(self._wish.with_value(key, value), self._basis)
        elif value is None:
            self._change(self._wish, Basis({}, self._basis.measured))
        else:
            self._change(self._wish.with_value(key, value), Basis({key: str(value)}, self._basis.measured))

    def _change(self, wish: Wish, basis: Basis) -> None:
        """An answer holds only for the wish that it was found for."""
        wish = wish.assuming(basis.assumptions)
        if wish != self._wish:
            self._work.stop()
            self._answer = None
        self._wish, self._basis = wish, basis

    @action
    def show_guesses(self) -> None:
        def take(measured: dict[str, Reading]) -> None:
            self._change(self._wish, Basis(self._basis.given, measured))

        self.shell.show(GuessesPage(self.shell, self._basis, take))

    @action
    def propose(self) -> None:
        self._planner, self._answer = Planner(self._wish, _SEED), None
        self._work.start(self._plan())

    def _plan(self) -> Iterator[None]:
        self._answer = yield from self._planner.plan()

    @action
    def stop(self) -> None:
        self._work.stop()

    @action
    def take_nearest(self) -> None:
        if isinstance(self._answer, Unmet) and (nearest := self._answer.nearest):
            if (lap := nearest.wish.assumptions.lap_seconds) != self._wish.assumptions.lap_seconds:
                self._set("lap_seconds", round(lap))
            self._wish, self._answer = nearest.wish, nearest

    @action
    def adjust(self) -> None:
        if self._hand_over():
            self.shell.back()

    @action
    def create(self) -> None:
        if self._hand_over():
            self._create()

    def _hand_over(self) -> bool:
        if not isinstance(self._answer, Plan):
            return False
        self._adopt(
            replace(self._answer.rules, **{key: getattr(self._draft, key) for key in (*LOOKS, "pallets")})
        )
        return True

    def close(self) -> None:
        self._work.stop()
