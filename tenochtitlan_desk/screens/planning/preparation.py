"""A game that is being prepared: the leader's answers, the rules in hand, and the planning that follows them."""

from collections.abc import Iterator
from typing import Any, Literal, get_args

from msgspec.structs import asdict, replace

from tenochtitlan_desk.rules.posts import on_device, staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, LOOKS, STAFFING, Rules, checked_rules
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.learning.basis import Basis
from tenochtitlan_desk.simulation.planning.candidates import sheet_for
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner, Search, Unmet
from tenochtitlan_desk.simulation.planning.staffing import staffings
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.wording import colour_name, team_name

Question = Literal["children", "minutes", "people", "bricks", "device"]
QUESTIONS: tuple[Question, ...] = get_args(Question)
Numbers = Literal["kept", "fitted", "own"]
"""`kept` are a saved game's, until an answer changes. `own` are the leader's, which no planning changes."""

_SEED = 1


class Preparation:
    """`rules` may contradict themselves while they are edited; `checked` refuses them then."""

    def __init__(self, shell: Shell, rules: Rules, bricks: int | None) -> None:
        self.name, self.practice = "", False
        self.basis = Basis()
        self.asking: Question | None = None
        self.answer: Plan | Unmet | None = None
        """What came of fitting the numbers, or of playing those that are not to be fitted."""
        self.rules = rules
        self.wish = _wish_of(rules, bricks)
        self.numbers: Numbers = "kept"
        self.own = False
        """Whether the leader chose the numbers, now or before they were kept."""
        self.work = SlicedWork(shell)
        self._search: Search | None = None

    @property
    def ready(self) -> bool:
        return self.numbers != "fitted" or isinstance(self.answer, Plan)

    @property
    def progress(self) -> float:
        return self._search.progress if self._search else 0

    def set_wish(self, wish: Wish) -> None:
        if (wish := wish.assuming(self.basis.assumptions)) == self.wish:
            return
        self.wish = wish
        group = staffings(wish)[0][1]
        self.change(minutes=wish.minutes, pricing=wish.pricing, **_values(group, "boys", *STAFFING))
        self.restart("own" if self.own else "fitted")

    def set_basis(self, basis: Basis) -> None:
        wish = self.wish.assuming(basis.assumptions)
        self.basis, self.wish = basis, wish
        self.restart(self.numbers)

    def change(self, **values: Any) -> None:
        """For what does not alter how the game plays."""
        self.rules = replace(self.rules, **values)

    def take(self, rules: Rules, numbers: Numbers = "own") -> None:
        """Numbers that the leader chose: by hand, from a file or in the simulator."""
        self.rules, self.asking = rules, None
        self.wish = _wish_of(rules, self.wish.bricks).assuming(self.basis.assumptions)
        self.restart(numbers)

    def take_sheet(self) -> None:
        self.take(self._dressed(sheet_for(self.wish, staffings(self.wish)[0][1])))

    def take_plan(self, plan: Plan) -> None:
        if (lap := plan.wish.assumptions.lap_seconds) != self.wish.assumptions.lap_seconds:
            self.basis = Basis({"lap_seconds": f"{lap:g}"}, self.basis.measured)
        self.wish, self.answer, self.rules = plan.wish, plan, self._dressed(plan.rules)

    def restart(self, numbers: Numbers) -> None:
        """An answer holds only for the wish and the numbers that it was found for."""
        self.work.stop()
        self.own = self.own if numbers == "kept" else numbers == "own"
        self.numbers, self.answer, self._search = numbers, None, None
        if not self.asking:
            self.work.start(self._fit() if numbers == "fitted" else self._try())

    def _fit(self) -> Iterator[None]:
        planner = self._search = Planner(self.wish, _SEED)
        self.answer = yield from planner.plan()
        if isinstance(self.answer, Plan):
            self.take_plan(self.answer)

    def _try(self) -> Iterator[None]:
        rules = self.rules
        if rules.build_stop_minutes <= rules.horn_minutes < rules.minutes:
            search = self._search = Search(_SEED)
            self.answer = yield from search.play(rules, self.wish)

    def _dressed(self, rules: Rules) -> Rules:
        return replace(rules, **_values(self.rules, *LOOKS, "pallets"))

    def checked(self) -> Rules:
        """With names as they were meant, whatever spaces were typed."""
        typed: dict[str, Any] = {
            key: {colour: " ".join(name.split()) for colour, name in names.items() if name.strip()}
            for key, names in _values(self.rules, "names", "teams").items()
        }
        rules = replace(self.rules, prize=" ".join(self.rules.prize.split()), **typed)
        if len({colour_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("colours_alike")
        if len({team_name(rules, colour).casefold() for colour in COLOURS}) < len(COLOURS):
            raise Refusal("teams_alike")
        return checked_rules(asdict(rules))


def _values(rules: Rules, *keys: str) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in keys}


def _wish_of(rules: Rules, bricks: int | None) -> Wish:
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
    )
