"""A game that is being prepared: the leader's answers, the rules in hand, and the planning that follows them."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tenochtitlan_desk.rules.posts import on_device, staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, STAFFING, Rules, checked_rules
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.learning.basis import Basis
from tenochtitlan_desk.simulation.learning.readings import Reading
from tenochtitlan_desk.simulation.planning.candidates import sheet_for, with_looks
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Search, Unmet
from tenochtitlan_desk.simulation.planning.staffing import staffings
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.wording import colour_name, team_name

Numbers = Literal["kept", "fitted", "own"]
"""`kept` are a saved game's, until an answer changes. `own` are the leader's, which no planning changes."""

SEED = 1


class Draft(Struct, frozen=True):
    """What is kept of a plan that the leader leaves without saving it."""

    rules: Rules
    bricks: int | None
    name: str = ""
    practice: bool = False
    numbers: Numbers = "kept"
    own: bool = False
    """Whether the leader chose the numbers, now or before they were kept."""


class Preparation:
    """`rules` may contradict themselves while they are edited; `checked` refuses them then."""

    def __init__(self, shell: Shell, draft: Draft) -> None:
        self.name, self.practice, self.rules = draft.name, draft.practice, draft.rules
        self.numbers, self.own = draft.numbers, draft.own
        self.answer: Plan | Unmet | None = None
        """What came of fitting the numbers, or of playing those that are not to be fitted."""
        self.basis = Basis()
        self._unmeasured_lap = float(draft.rules.lap_seconds)
        self._keep(wish_of(draft.rules, draft.bricks))
        self.work = SlicedWork(shell)
        self._search: Search | None = None

    @property
    def draft(self) -> Draft:
        return Draft(
            self._tidied(),
            self.wish.bricks,
            name=self.name,
            practice=self.practice,
            numbers=self.numbers,
            own=self.own,
        )

    @property
    def ready(self) -> bool:
        return self.numbers != "fitted" or isinstance(self.answer, Plan)

    @property
    def progress(self) -> float:
        return self._search.progress if self._search else 0

    def set_wish(self, wish: Wish) -> None:
        if wish != self.wish:
            self._keep(wish)
            group = _values(staffings(wish)[0][1], "boys", "lap_seconds", *STAFFING)
            self.change(minutes=wish.minutes, pricing=wish.pricing, **group)
            self.forget_answer("own" if self.own else "fitted")

    def _keep(self, wish: Wish) -> None:
        self.basis = self.basis.with_lap(wish.assumptions.lap_seconds)
        self.wish = wish.assuming(self.basis.assumptions)
        if self.basis.source("lap_seconds") != "measured":
            self._unmeasured_lap = wish.assumptions.lap_seconds

    def set_measured(self, measured: dict[str, Reading]) -> None:
        """A lap that was measured in a game replaces the leader's answer, until it is discarded."""
        basis = Basis(measured=measured)
        self.basis = basis if "lap_seconds" in measured else basis.with_lap(self._unmeasured_lap)
        self.set_wish(self.wish.assuming(self.basis.assumptions))

    def change(self, **values: Any) -> None:
        """For what does not alter how the game plays."""
        self.rules = replace(self.rules, **values)

    def take(self, rules: Rules, numbers: Numbers = "own") -> None:
        """Numbers that the leader chose, by hand or from a file."""
        self.rules = rules
        self._keep(wish_of(rules, self.wish.bricks))
        self.forget_answer(numbers)

    def take_sheet(self) -> None:
        self.take(with_looks(sheet_for(self.wish, staffings(self.wish)[0][1]), self.rules))

    def take_plan(self, plan: Plan) -> None:
        self._keep(plan.wish)
        self.answer, self.rules = plan, with_looks(plan.rules, self.rules)

    def forget_answer(self, numbers: Numbers) -> None:
        """An answer holds only for the wish and the numbers that it was found for."""
        self.work.stop()
        self.own = self.own if numbers == "kept" else numbers == "own"
        self.numbers, self.answer, self._search = numbers, None, None

    def find_answer(self) -> None:
        if not (self.answer or self.work.running):
            self.work.start(self._fit() if self.numbers == "fitted" else self._try())

    def _fit(self) -> Iterator[None]:
        planner = self._search = Planner(self.wish, SEED)
        self.answer = yield from planner.plan()
        if isinstance(self.answer, Plan):
            self.take_plan(self.answer)

    def _try(self) -> Iterator[None]:
        rules = self.rules
        if rules.build_stop_minutes <= rules.horn_minutes < rules.minutes:
            search = self._search = Search(SEED)
            self.answer = yield from search.play(rules, self.wish)

    def _tidied(self) -> Rules:
        """With names as they were meant, whatever spaces were typed."""
        typed: dict[str, Any] = {
            key: {colour: " ".join(name.split()) for colour, name in names.items() if name.strip()}
            for key, names in _values(self.rules, "names", "teams").items()
        }
        return replace(self.rules, prize=" ".join(self.rules.prize.split()), **typed)

    def checked(self) -> Rules:
        rules = self._tidied()
        if len({colour_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("colours_alike")
        if len({team_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("teams_alike")
        return checked_rules(asdict(rules))


def _values(rules: Rules, *keys: str) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in keys}


def wish_of(rules: Rules, bricks: int | None = None) -> Wish:
    """The exchanges are left to the plan unless the leader has given them different devices."""
    mixed = staffed(on_device(rules, rules.device)).exchanges != staffed(rules).exchanges
    return Wish(
        children=rules.boys,
        minutes=rules.minutes,
        bricks=bricks,
        people=rules.people,
        device=rules.device,
        exchanges=rules.exchanges if mixed else (),
        pricing=rules.pricing,
        assumptions=Assumptions(lap_seconds=rules.lap_seconds),
    )
