"""The row of answers above a plan, and the question that is open beneath it.

What is typed counts however the question is left: by its own key, by another question, or by any key of the page.
"""

from contextlib import suppress
from typing import ClassVar, Literal

from msgspec import Struct

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.frame.dialogs import Keypad, KeypadView, number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.simulation.assumptions import lap_of_metres
from tenochtitlan_desk.wording import clock_text, lookup, tr

Question = Literal["children", "minutes", "people", "bricks", "lap_seconds", "device"]
LapKey = Literal["stopwatch", "metres"]


class Pick(Struct, frozen=True):
    """One key of `Picks.qml`."""

    key: str
    text: str
    detail: str = ""
    selected: bool = False
    shade: str = ""
    tone: str = "plain"


class QuestionsView(Struct, frozen=True):
    answers: list[Pick]
    keypad: KeypadView
    typing: bool
    lap_keys: list[Pick]


class QuestionsPage(Page):
    live = True
    questions: ClassVar[tuple[Question, ...]]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.asking: Question | None = None
        self._keypad = Keypad("", str)
        self._stopwatch_ms: int | None = None
        """When it was started, while it runs."""

    def figure(self, question: Question) -> int:
        """The answer so far."""
        raise NotImplementedError

    def answer_text(self, question: Question) -> str:
        figure = self.figure(question)
        return clock_text(figure * 1000) if question == "lap_seconds" else str(figure)

    def take(self, question: Question, figure: int) -> None:
        """May refuse it."""
        raise NotImplementedError

    def go_on(self) -> None:
        """After an answer that was given with the question's own key."""
        self.asking = None

    def questions_view(self) -> QuestionsView:
        running = self._stopwatch_ms is not None
        stopwatch = Pick(
            "stopwatch", tr("Stop") if running else tr("Stopwatch"), tr("run one lap"), selected=running
        )
        return QuestionsView(
            answers=[
                Pick(one, self.answer_text(one), lookup(f"answer.{one}"), selected=one == self.asking)
                for one in self.questions
            ],
            keypad=(self._lap_keypad(self._stopped_seconds()) if running else self._keypad).view(),
            typing=self._typing,
            lap_keys=[stopwatch, Pick("metres", tr("In metres"), tr("the length of a lap"))]
            if self.asking == "lap_seconds"
            else [],
        )

    @property
    def _typing(self) -> bool:
        return self.asking not in (None, "device")

    @property
    def has_typed(self) -> bool:
        """Whether the keypad holds a new answer."""
        return self._typed() not in (None, self.figure(self.asking)) if self.asking else False

    def _typed(self) -> int | None:
        shown = self._keypad.view()
        return _number_of(shown.typed) if self._typing and shown.ready else None

    def take_typed(self) -> None:
        self._stopwatch_ms = None
        if self.asking and self.has_typed:
            self.take(self.asking, self._typed() or 0)

    @action
    def ask(self, question: Question) -> None:
        if question not in self.questions:
            return
        self.take_typed()
        self.asking = question
        if question == "lap_seconds":
            self._keypad = self._lap_keypad(self.figure(question))
        elif question != "device":
            title, hint = lookup(f"question.{question}"), lookup(f"wish_hint.{question}")
            self._keypad = number_keypad(title, int, initial=self.figure(question), hint=lambda _: hint)

    def _lap_keypad(self, seconds: int) -> Keypad:
        def hint(typed: str) -> str:
            if typed and ":" not in typed:
                return tr(
                    "{seconds} seconds are {time} minutes.", seconds=typed, time=clock_text(int(typed) * 1000)
                )
            return lookup("wish_hint.lap_seconds")

        title = lookup("question.lap_seconds")
        return Keypad(title, str, initial=clock_text(seconds * 1000), hint=hint, longest=5, signs=":")

    def _stopped_seconds(self) -> int:
        return (self.desk.world.steady_ms() - (self._stopwatch_ms or 0)) // 1000

    def _stop(self) -> None:
        if self._stopwatch_ms is not None:
            self._keypad, self._stopwatch_ms = self._lap_keypad(self._stopped_seconds()), None

    @action
    def measure_lap(self, how: LapKey) -> None:
        def from_metres(metres: int) -> None:
            self._keypad, self._stopwatch_ms = self._lap_keypad(lap_of_metres(metres)), None

        def hint(metres: int) -> str:
            time = clock_text(lap_of_metres(metres) * 1000)
            return (
                tr("With the stops at the bases, that takes about {time} minutes.", time=time)
                if metres
                else ""
            )

        if self.asking != "lap_seconds":
            return
        if how == "metres":
            self.shell.ask(number_keypad(tr("How many metres is a lap?"), from_metres, hint=hint, longest=4))
        elif self._stopwatch_ms is None:
            self._stopwatch_ms = self.desk.world.steady_ms()
        else:
            self._stop()

    @action
    def press(self, sign: str) -> None:
        self._stop()
        self._keypad.press(sign)

    @action
    def erase(self) -> None:
        self._stop()
        self._keypad.erase()

    @action
    def accept(self) -> None:
        self._stop()
        if self._typed() is not None:
            self.take_typed()
            self.go_on()

    def take_typed_if_possible(self) -> None:
        """For leaving the page, which no wrong figure may prevent."""
        with suppress(Refusal):
            self.take_typed()


def _number_of(typed: str) -> int:
    """A plain number, or minutes and seconds as in 3:30."""
    number = 0
    for figure in typed.split(":"):
        number = 60 * number + int(figure or 0)
    return number
