"""Prepares a game: five questions, then the plan with all that the camp must bring."""

from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.phones.trial import outcomes
from tenochtitlan_desk.documents.print_kit.gutters import BRICK_MM
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.rules.posts import split_gutters, staffed
from tenochtitlan_desk.rules.settings import DEVICES, Colour, Device, Exchange, Rules
from tenochtitlan_desk.screens.frame.dialogs import Choice, Keypad, KeypadView, Option, number_keypad
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.planning import plan_view
from tenochtitlan_desk.screens.planning.plan_settings import PlanSettingsPage
from tenochtitlan_desk.screens.planning.plan_view import Pick
from tenochtitlan_desk.screens.planning.preparation import QUESTIONS, Preparation, Question
from tenochtitlan_desk.screens.setup.saved_kit import kit_state
from tenochtitlan_desk.simulation.learning.basis import caveat
from tenochtitlan_desk.simulation.planning.planner import Unmet
from tenochtitlan_desk.wording import device_name, lookup, tr, trn

_FRESH = Rules(prize="")
"""Only the rule sheet's own game has its pallets unasked."""


class _View(Struct, frozen=True):
    questions: list[Pick]
    keypad: KeypadView
    typing: bool
    devices: list[Pick]
    verdict: str
    progress: float | None
    offering: bool
    warnings: list[str]
    exchanges: list[Pick]
    posts: list[str]
    materials: list[str]
    changes: list[str]
    caveat: str
    keys: list[Pick]


def needs_network_check(shell: Shell, rules: Rules) -> bool:
    """Until one phone has passed it with this laptop."""
    on_phones = any(exchange.device == "phones" for exchange in staffed(rules).exchanges)
    passed = any(outcome.passed for outcome in outcomes(shell.station.desk))
    return on_phones and not passed and shell.station.profile.role == "master"


class PlanPage(Page):
    """Shows the open game's plan while that has not been played, and a changed plan replaces it."""

    needs_game = False
    live = True
    changes_open_game = True

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        super().__init__(shell)
        game = self.desk.state.game if self.desk.state else None
        self._editing = game if self.changes_open_game and games.is_unplayed(self.desk) else None
        self._first = game.rules if game else _FRESH
        self._prepared = Preparation(shell, self._first, self.desk.local.get("plan_bricks", int, 0) or None)
        self._keypad = Keypad("", str)
        self._in_turn = self._chose_phones = False
        if self._editing:
            self._prepared.name, self._prepared.practice = self._editing.name, self._editing.practice
            self._prepared.own = self.desk.local.get("plan_own", str, "") == self._editing.id
        if rules:
            self._prepared.take(rules)
        elif self._editing:
            self._prepared.restart("kept")
        else:
            self._in_turn = True
            self.ask(QUESTIONS[0])

    def title(self) -> str:
        return tr("Plan")

    def view(self) -> _View:
        prepared, rules = self._prepared, self._prepared.rules
        shown = prepared.ready and not prepared.asking
        brick_mm = self.desk.local.get("brick_mm", float, BRICK_MM)
        return _View(
            questions=plan_view.questions(prepared),
            keypad=self._keypad.view(),
            typing=prepared.asking not in (None, "device"),
            devices=[
                plan_view.device_pick(one, rules.device) for one in DEVICES if prepared.asking == "device"
            ],
            verdict=plan_view.verdict(prepared),
            progress=prepared.progress if prepared.work.running else None,
            offering=isinstance(prepared.answer, Unmet) and prepared.answer.nearest is not None,
            warnings=plan_view.warnings(prepared),
            exchanges=plan_view.exchanges(rules) if shown else [],
            posts=plan_view.other_posts(rules) if shown else [],
            materials=plan_view.materials(rules, brick_mm) if shown else [],
            changes=plan_view.changes(prepared),
            caveat=caveat(prepared.basis),
            keys=self._keys(),
        )

    def _keys(self) -> list[Pick]:
        prepared = self._prepared
        keys = [Pick("more", tr("More settings"))]
        if prepared.asking or prepared.numbers != "fitted":
            keys.append(Pick("propose", tr("Propose rules"), tr("to suit your group")))
        if prepared.asking and prepared.numbers == "kept" and self._first == _FRESH:
            return [*keys, Pick("create", tr("Play by the rule sheet"), tr("with no planning"))]
        if prepared.numbers == "kept" or (prepared.numbers == "fitted" and not prepared.asking):
            keys.append(Pick("resetRules", tr("The rule sheet's numbers")))
        if prepared.asking and prepared.numbers == "kept" and not self._editing:
            return [*keys, Pick("create", tr("Play as last time"), tr("with no planning"))]
        checking = self._chose_phones and needs_network_check(self.shell, prepared.rules)
        detail = tr("Practice game") if prepared.practice else tr("then: try a phone") * checking
        return [
            *keys,
            Pick("create", tr("We play it so"), detail, tone="primary" if prepared.ready else "off"),
        ]

    @action
    def ask(self, question: Question) -> None:
        prepared = self._prepared
        prepared.asking = question
        if question != "device":
            value = staffed(prepared.rules).people if question == "people" else prepared.wish.value(question)
            self._keypad = number_keypad(
                lookup(f"question.{question}"),
                partial(self._answer, question, int(value or 0)),
                initial=int(value or 0),
                hint=lambda _: lookup(f"wish_hint.{question}"),
            )

    def _answer(self, question: Question, shown: int, typed: int) -> None:
        prepared = self._prepared
        if typed != shown or (question == "people" and self._in_turn):
            prepared.set_wish(
                prepared.wish.with_value(question, typed or None if question == "bricks" else typed)
            )
        if self._in_turn:
            self.ask(QUESTIONS[QUESTIONS.index(question) + 1])
        else:
            self._show_plan()

    def _show_plan(self) -> None:
        prepared, first = self._prepared, self._in_turn
        prepared.asking, self._in_turn = None, False
        if not (prepared.answer or prepared.work.running):
            prepared.restart("fitted" if first and prepared.numbers == "kept" else prepared.numbers)

    @action
    def press(self, sign: str) -> None:
        self._keypad.press(sign)

    @action
    def erase(self) -> None:
        self._keypad.erase()

    @action
    def accept(self) -> None:
        if self._prepared.asking not in (None, "device"):
            self._keypad.accept()

    @action
    def choose_device(self, device: Device) -> None:
        self._chose_phones = device == "phones"
        self._prepared.set_wish(replace(self._prepared.wish, device=device, exchanges=()))
        self._show_plan()

    @action
    def choose_for_exchange(self, index: Index) -> None:
        exchanges = staffed(self._prepared.rules).exchanges

        def on(device: Device) -> None:
            self._chose_phones |= device == "phones"
            self._post(
                (*exchanges[:index], replace(exchanges[index], device=device), *exchanges[index + 1 :])
            )

        name = plan_view.exchanges(self._prepared.rules)[index].text
        self.shell.ask(
            Choice(name, "", [Option(device_name(one), partial(on, one), "plain") for one in DEVICES])
        )

    def put_on_paper(self, gutters: tuple[Colour, ...]) -> None:
        """The numbers stay, since the rest of the kit may be printed."""
        exchanges = tuple(
            replace(one, device="paper") if set(gutters) & set(one.gutters) else one
            for one in staffed(self._first).exchanges
        )
        self._prepared.take(replace(self._first, exchanges=exchanges), "kept")

    @action
    def choose_exchanges(self) -> None:
        helpers = (staffed(self._prepared.rules).people or 0) - 1
        options = [
            Option(trn("{n} exchange", "{n} exchanges", n), partial(self._post, split_gutters(n)), "plain")
            for n in range(1, min(helpers, 4) + 1)
        ]
        self.shell.ask(Choice(tr("How many exchanges share the four gutters?"), "", options))

    def _post(self, exchanges: tuple[Exchange, ...]) -> None:
        self._prepared.set_wish(replace(self._prepared.wish, exchanges=exchanges))

    @action
    def take_nearest(self) -> None:
        if isinstance(answer := self._prepared.answer, Unmet) and answer.nearest:
            self._prepared.take_plan(answer.nearest)

    @action
    def use(self, key: Literal["more", "propose", "resetRules", "create"]) -> None:
        prepared = self._prepared
        if key == "more":
            self.shell.show(PlanSettingsPage(self.shell, prepared))
        elif key == "create":
            self._create()
        else:
            prepared.asking, self._in_turn = None, False
            prepared.restart("fitted") if key == "propose" else prepared.take_sheet()

    def _create(self) -> None:
        prepared, desk = self._prepared, self.desk
        if not prepared.ready:
            return
        rules = Rules() if prepared.numbers == "kept" and prepared.rules is _FRESH else prepared.checked()
        # A helper may have booked while this page was open.
        old = self._editing if games.is_unplayed(desk) else None
        old = old if old and old.practice == prepared.practice else None

        def begin() -> None:
            if not (old and (old.rules, old.name) == (rules, prepared.name.strip())):
                master, replaces = self.station.profile.role == "master", old.id if old else ""
                games.create_game(
                    desk,
                    rules,
                    name=prepared.name,
                    practice=prepared.practice,
                    master=master,
                    replaces=replaces,
                )
            desk.local.set("plan_bricks", prepared.wish.bricks or 0)
            desk.local.set("plan_own", desk.game.game.id if prepared.own else "")
            self.shell.go_home()
            if old and kit_state(desk) == "stale":
                self.shell.tell(tr("The plan has changed. Save and print the kit again."))
            if self._chose_phones and needs_network_check(self.shell, rules):
                self.station.phones.open()
                self.shell.open("network_check")

        if Phase.BEFORE < desk.phase < Phase.ENDED or (self._editing and not games.is_unplayed(desk)):
            text = tr("The other devices follow into it. The game that is open now stays saved.")
            self.shell.confirm(
                tr("A game is under way. Begin a new one?"), text, tr("Create game"), begin, danger=True
            )
        else:
            begin()

    def close(self) -> None:
        self._prepared.work.stop()
