"""Who is there today? Keeps what is printed, moves the people, and says what to announce."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk.games import change_plan
from tenochtitlan_desk.documents.yard_map import YardMap
from tenochtitlan_desk.rules.posts import staffed
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning.plan import PlanPage
from tenochtitlan_desk.screens.planning.plan_view import map_of
from tenochtitlan_desk.screens.planning.preparation import SEED, wish_of
from tenochtitlan_desk.screens.planning.questions import Pick, Question, QuestionsPage, QuestionsView
from tenochtitlan_desk.screens.planning.saved_kit import printed_rules
from tenochtitlan_desk.screens.planning.sliced_work import SlicedWork
from tenochtitlan_desk.simulation.planning.explanation import spoilt_text
from tenochtitlan_desk.simulation.planning.planner import Plan
from tenochtitlan_desk.simulation.planning.roll_call import RollCall, Spoilt
from tenochtitlan_desk.wording import tr
from tenochtitlan_desk.wording.posts import lap_text
from tenochtitlan_desk.wording.roll_call import announcements, moves


class _Passage(Struct, frozen=True):
    title: str
    text: str


class _View(Struct, frozen=True):
    questions: QuestionsView
    map: YardMap
    passages: list[_Passage]
    progress: float | None
    keys: list[Pick]


class RollCallPage(QuestionsPage):
    questions = ("children", "people", "minutes", "lap_seconds")

    def __init__(self, shell: Shell, then: Route | None = None) -> None:
        """`then` is the page that follows, if not home."""
        super().__init__(shell)
        game = self.desk.game.game
        # A kit that was saved anew after the last roll call is the one that counts now.
        self._printed = game.rules if printed_rules(self.desk) == game.rules else game.printed or game.rules
        self._then, self._today = then, game.rules
        self._wish = replace(wish_of(staffed(game.rules)), exchanges=())
        self._call: RollCall | None = None
        self._spoilt: Spoilt | None = None
        self._work = SlicedWork(shell)

    def title(self) -> str:
        return tr("Who is there today?")

    def view(self) -> _View:
        return _View(
            questions=self.questions_view(),
            map=map_of(self._today),
            passages=self._passages(),
            progress=self._call.progress if self._call and self._work.running else None,
            keys=self._keys(),
        )

    def _passages(self) -> list[_Passage]:
        if self._work.running:
            return [
                _Passage(tr("One moment"), tr("The program is trying the printed rules with those who came."))
            ]
        if self._spoilt:
            return [_Passage(spoilt_text(self._spoilt), self._remedy_text(self._spoilt.remedy))]
        found = [
            _Passage(tr("Move your people"), "\n".join(moves(self._printed, self._today))),
            _Passage(
                tr("Announce; the slides show it too"), "\n".join(announcements(self._printed, self._today))
            ),
        ]
        as_printed = _Passage(
            tr("Everything stays as printed."), tr("If someone is missing, tap the figure above.")
        )
        return [passage for passage in found if passage.text] or [as_printed]

    def _remedy_text(self, remedy: Plan | None) -> str:
        if remedy is None:
            return tr(
                "Other posts, another length or another lap do not help. A new plan shows what to print anew."
            )
        if remedy.rules.minutes != self._wish.minutes:
            return tr("With a game of {n} minutes the printed rules will do.", n=remedy.rules.minutes)
        return tr("With a lap of {time} the printed rules will do.", time=lap_text(remedy.rules))

    def _keys(self) -> list[Pick]:
        if self.has_typed:
            return [Pick("confirm", tr("See the plan"))]
        if self._spoilt:
            anew = Pick(
                "planAnew",
                tr("Plan anew"),
                tr("and print"),
                tone="plain" if self._spoilt.remedy else "primary",
            )
            remedy = [Pick("takeRemedy", tr("Do it that way"), tone="primary")] if self._spoilt.remedy else []
            return [Pick("confirm", tr("Play all the same")), anew, *remedy]
        text = (
            tr("Everybody is there")
            if staffed(self._today) == staffed(self._printed)
            else tr("We play it so today")
        )
        return [Pick("confirm", text, tone="off" if self._work.running else "primary")]

    def figure(self, question: Question) -> int:
        return round(self._wish.value(question) or 0)

    def take(self, question: Question, figure: int) -> None:
        wish = replace(self._wish.with_value(question, figure), exchanges=())
        self._call = call = RollCall(self._printed, wish, SEED)
        self._wish, self._today, self._spoilt = wish, call.first_choice, None
        self._work.start(self._fit(call))

    def _fit(self, call: RollCall) -> Iterator[None]:
        found = yield from call.fit()
        self._spoilt = found if isinstance(found, Spoilt) else None
        self._today = found.as_asked.rules if isinstance(found, Spoilt) else found.rules

    @action
    def use(self, key: Literal["confirm", "takeRemedy", "planAnew"]) -> None:
        self.take_typed()
        self.asking = None
        if self._work.running:
            return
        if key == "planAnew":
            self.shell.show(plan := PlanPage(self.shell), replace=True)
            plan.plan_for(self._wish)
        elif key == "takeRemedy" and self._spoilt and (remedy := self._spoilt.remedy):
            self._wish, self._today, self._spoilt = remedy.wish, remedy.rules, None
        elif key == "confirm":
            change_plan(self.desk, self.desk.game.game.name, self._rules_to_keep(), printed=self._printed)
            self.shell.go_home()
            if self._then:
                self.shell.open(self._then)

    def _rules_to_keep(self) -> Rules:
        """Posts that the plan left open stay open while nothing has changed."""
        return self._printed if staffed(self._today) == staffed(self._printed) else self._today

    def may_leave(self, leave: Callable[[], None]) -> None:
        if self.has_typed or self._rules_to_keep() != self.desk.game.rules:
            text = tr("The game still has the figures from before.")
            self.shell.confirm(
                tr("Leave without today's answers?"), text, tr("Discard them"), leave, danger=True
            )
        else:
            leave()

    def close(self) -> None:
        self._work.stop()
