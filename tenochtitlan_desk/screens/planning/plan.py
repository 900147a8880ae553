"""Prepares a game: six questions, then the map of the yard and what to pack."""

from contextlib import suppress
from functools import partial
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.games import change_plan
from tenochtitlan_desk.device.phones.network_check import outcomes
from tenochtitlan_desk.documents.print_kit.gutters import BRICK_MM
from tenochtitlan_desk.documents.yard_map import YardMap
from tenochtitlan_desk.rules.posts import posts, split_gutters, staffed
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import DEVICES, Colour, Equipment, Exchange, Rules
from tenochtitlan_desk.screens.frame.dialogs import Choice, Option
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games import ending
from tenochtitlan_desk.screens.planning import plan_view
from tenochtitlan_desk.screens.planning.plan_settings import PlanSettingsPage
from tenochtitlan_desk.screens.planning.preparation import Draft, Preparation
from tenochtitlan_desk.screens.planning.questions import Pick, Question, QuestionsPage, QuestionsView
from tenochtitlan_desk.screens.planning.saved_kit import kit_state, printed_rules
from tenochtitlan_desk.simulation.planning.planner import Unmet
from tenochtitlan_desk.simulation.planning.wish import Wish
from tenochtitlan_desk.wording import equipment_name, lookup, post_name, tr, trn

_FRESH = Rules(prize="")
"""Only the rule sheet's own game has its pallets unasked."""
_MOST_WARNINGS_SHOWN = 5

_Key = Literal["more", "propose", "resetRules", "reasons", "create", "warnings", "takeNearest"]


class _Unsaved(Struct, frozen=True):
    """A draft is offered again only by a page that begins from the same plan."""

    began: Draft
    editing: str
    draft: Draft
    next_question: Question | None


class _View(Struct, frozen=True):
    questions: QuestionsView
    devices: list[Pick]
    asking: bool
    map: YardMap
    things: list[plan_view.Thing]
    verdict: str
    progress: float | None
    remarks: list[Pick]
    keys: list[Pick]


def needs_network_check(shell: Shell, rules: Rules) -> bool:
    """Until one phone has passed it with this laptop."""
    on_phones = any(exchange.device == "phones" for exchange in staffed(rules).exchanges)
    passed = any(outcome.passed for outcome in outcomes(shell.app.desk))
    return on_phones and not passed and shell.app.profile.role == "master"


class PlanPage(QuestionsPage):
    """Changes the open game's plan until play has begun. From then on it plans the next game."""

    needs_game = False
    changes_open_game = True
    questions = get_args(Question)

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        super().__init__(shell)
        state, local = self.desk.state, self.desk.local
        self._editing = state.game.id if state and self.changes_open_game and not state.has_begun else ""
        bricks = local.get("plan_bricks", int, 0) or None
        if state and self._editing:
            own = local.get("plan_own", str, "") == self._editing
            self._began = Draft(
                state.rules, bricks, name=state.game.name, practice=state.game.practice, own=own
            )
        else:
            self._began = Draft(state.game.printed or state.rules if state else _FRESH, bricks)
        unsaved = None if rules else self._unsaved()
        self._prepared = Preparation(shell, unsaved.draft if unsaved else self._began)
        self._chose_phones = self._saved = False
        if rules:
            self._prepared.take(rules)
        first = unsaved.next_question if unsaved else None if rules or self._editing else self.questions[0]
        self._in_turn = first is not None
        if first:
            self.ask(first)
        else:
            self._show_plan()

    def _unsaved(self) -> _Unsaved | None:
        """Settings that could not be read back are not worth more than a fresh start."""
        with suppress(msgspec.DecodeError):
            found = msgspec.json.decode(self.desk.local.get("plan_draft", str, ""), type=_Unsaved)
            return found if (found.began, found.editing) == (self._began, self._editing) else None
        return None

    def title(self) -> str:
        return tr("Plan")

    def view(self) -> _View:
        prepared, rules = self._prepared, self._prepared.rules
        brick_mm = self.desk.local.get("brick_mm", float, BRICK_MM)
        packing = prepared.ready and not self.asking
        return _View(
            questions=self.questions_view(),
            devices=[
                Pick(one, lookup(f"with.{one}"), lookup(f"with_hint.{one}"), selected=one == rules.device)
                for one in DEVICES
                if self.asking == "device"
            ],
            asking=self.asking is not None,
            map=plan_view.map_with_keys(rules),
            things=plan_view.things_to_pack(rules, brick_mm, printed_rules(self.desk)) if packing else [],
            verdict=plan_view.verdict(prepared),
            progress=prepared.progress if prepared.work.running else None,
            remarks=self._remarks(),
            keys=[Pick("more", tr("More settings")), *self._numbers_key(), self._large_key()],
        )

    def _remarks(self) -> list[Pick]:
        if isinstance(answer := self._prepared.answer, Unmet):
            return [Pick("takeNearest", tr("Plan it that way"), tone="primary")] if answer.nearest else []
        count = len(plan_view.warnings(self._prepared))
        return (
            [Pick("warnings", trn("! See {n} warning", "! See {n} warnings", count), tone="warning")]
            if count
            else []
        )

    @property
    def _untouched(self) -> bool:
        """Whether the questions are open and none has a new answer, so that one tap can skip them all."""
        return self.asking is not None and self._prepared.numbers == "kept" and not self.has_typed

    def _numbers_key(self) -> list[Pick]:
        if self.asking:
            return [Pick("propose", tr("Propose rules"), tr("to suit your group"))] if self._untouched else []
        if not self._prepared.ready:
            return [Pick("resetRules", tr("The rule sheet's numbers"))]
        count = len(plan_view.changed_numbers(self._prepared.rules))
        text = trn("{n} change to the rule sheet", "{n} changes to the rule sheet", count)
        return [
            Pick("reasons", text if count else tr("As on the rule sheet"), tr("see, or take other rules"))
        ]

    def _large_key(self) -> Pick:
        prepared = self._prepared
        if self._untouched and not self._editing:
            text = tr("Play by the rule sheet") if self._began.rules is _FRESH else tr("Play as last time")
            return Pick("create", text, tr("with no planning"))
        if self.asking and not self._untouched:
            return Pick("create", tr("See the plan"))
        checking = self._chose_phones and needs_network_check(self.shell, prepared.rules)
        then = tr("then: try a phone") if checking else "" if self._editing else tr("then: print")
        detail = tr("Practice game") if prepared.practice else then
        return Pick("create", tr("We play it so"), detail, tone="primary" if prepared.ready else "off")

    def figure(self, question: Question) -> int:
        prepared = self._prepared
        if question == "device":
            return 0
        return round(
            (staffed(prepared.rules).people if question == "people" else prepared.wish.value(question)) or 0
        )

    def answer_text(self, question: Question) -> str:
        if question == "device":
            return plan_view.devices_text(self._prepared)
        return super().answer_text(question) if self.figure(question) else tr("not counted")

    def take(self, question: Question, figure: int) -> None:
        value = None if (question, figure) == ("bricks", 0) else figure
        self._prepared.set_wish(self._prepared.wish.with_value(question, value))

    def go_on(self) -> None:
        if self._in_turn and self.asking:
            if self.asking == "people":  # The figure that was offered is an answer too.
                self.take("people", self.figure("people"))
            self.ask(self.questions[self.questions.index(self.asking) + 1])
        else:
            self._show_plan()

    def _show_plan(self) -> None:
        if self._in_turn and self._prepared.numbers == "kept":
            self._prepared.forget_answer("fitted")
        self.asking, self._in_turn = None, False
        self._prepared.find_answer()

    def plan_for(self, wish: Wish) -> None:
        """For a day that the printed rules do not bear."""
        self._prepared.set_wish(replace(wish, bricks=self._prepared.wish.bricks))
        self._prepared.forget_answer("fitted")
        self._show_plan()

    @action
    def choose_device(self, device: Equipment) -> None:
        self._chose_phones = device == "phones"
        self._prepared.set_wish(replace(self._prepared.wish, device=device, exchanges=()))
        self._show_plan()

    @action
    def show_post(self, index: Index) -> None:
        """Says what the post is for. An exchange can be given another device."""
        rules = self._prepared.rules
        post = posts(rules)[index]

        def on(device: Equipment) -> None:
            self._chose_phones |= device == "phones"
            self._post(_with_device(rules, post.gutters, device))

        options = [Option(equipment_name(one), partial(on, one), "plain") for one in DEVICES]
        options.append(Option(tr("Share gutters"), self._choose_exchanges, "plain"))
        about = " ".join(lookup(f"about.{job}") for job in post.jobs)
        self.shell.ask(Choice(post_name(rules, post), about, options if post.gutters else []))

    def put_on_paper(self, gutters: tuple[Colour, ...]) -> None:
        """The numbers stay, since the rest of the kit may be printed."""
        rules = self._began.rules
        self._prepared.take(replace(rules, exchanges=_with_device(rules, gutters, "paper")), "kept")
        self._show_plan()

    def _choose_exchanges(self) -> None:
        options = [
            Option(trn("{n} exchange", "{n} exchanges", n), partial(self._post, split_gutters(n)), "plain")
            for n in range(1, min(self.figure("people") - 1, 4) + 1)
        ]
        self.shell.ask(Choice(tr("How many exchanges share the four gutters?"), "", options))

    def _post(self, exchanges: tuple[Exchange, ...]) -> None:
        self._prepared.set_wish(replace(self._prepared.wish, exchanges=exchanges))
        self._show_plan()

    @action
    def use(self, key: _Key) -> None:
        prepared, skipping = self._prepared, self._untouched or not self.asking
        self.take_typed()
        match key:
            case "more":
                self.shell.show(PlanSettingsPage(self.shell, prepared, self._back_from_settings))
            case "propose":
                prepared.forget_answer("fitted")
                self._show_plan()
            case "resetRules":
                prepared.take_sheet()
                self._show_plan()
            case "reasons":
                self._show_reasons()
            case "warnings":
                lines = plan_view.warnings(prepared)[:_MOST_WARNINGS_SHOWN]
                self.shell.ask(Choice(tr("Warnings"), "\n".join(f"• {line}" for line in lines), []))
            case "takeNearest" if isinstance(prepared.answer, Unmet) and prepared.answer.nearest:
                prepared.take_plan(prepared.answer.nearest)
            case "create" if not skipping:
                self._show_plan()
            case "create" if prepared.ready:
                self._create()

    def _back_from_settings(self) -> None:
        """A leader who has set numbers of her own has no more use for the questions."""
        if self not in self.shell.pages:
            return
        question, self.asking = self.asking, None
        if question and self._prepared.numbers != "own":
            self.ask(question)  # Its figure may have been measured meanwhile.
        else:
            self._show_plan()

    def _show_reasons(self) -> None:
        options = [Option(tr("The rule sheet's numbers"), partial(self.use, "resetRules"), "plain")]
        if self._prepared.numbers != "fitted":
            options.append(Option(tr("Propose rules"), partial(self.use, "propose"), "plain"))
        title = tr("Compared with the rule sheet")
        self.shell.ask(Choice(title, plan_view.reasons(self._prepared), options, tr("Close")))

    def _create(self) -> None:
        prepared, desk = self._prepared, self.desk
        rules = Rules() if prepared.numbers == "kept" and prepared.rules is _FRESH else prepared.checked()
        # Play may have begun while this page was open.
        overtaken = bool(self._editing) and desk.game.has_begun
        in_place = bool(self._editing) and not overtaken and desk.game.game.practice == prepared.practice

        def save() -> None:
            if in_place:
                change_plan(desk, prepared.name, rules)
            else:
                master = self.app.profile.role == "master"
                games.create_game(desk, rules, name=prepared.name, practice=prepared.practice, master=master)
            own = desk.game.game.id if prepared.own else ""
            desk.local.commit(
                (), {"plan_bricks": prepared.wish.bricks or 0, "plan_own": own, "plan_draft": ""}
            )
            self._saved = True
            self.shell.go_home()
            if in_place and kit_state(desk) == "stale":
                self.shell.tell(tr("The plan has changed. Save and print the kit again."))
            if self._chose_phones and needs_network_check(self.shell, rules):
                self.app.phones.open()
                self.shell.open("network_check")

        if not in_place and ending.is_under_way(self.app):
            text = ending.left_behind_text(self.app)
            self.shell.confirm(
                tr("A game is under way. Begin a new one?"), text, tr("Create game"), save, danger=True
            )
        else:
            save()

    def close(self) -> None:
        """The answers are kept for the next time that the page is opened."""
        self.take_typed_if_possible()
        self._prepared.work.stop()
        unsaved = _Unsaved(
            began=self._began,
            editing=self._editing,
            draft=self._prepared.draft,
            next_question=self.asking if self._in_turn else None,
        )
        if self._saved or (unsaved.draft == self._began and not self._unsaved()):
            return
        with suppress(Refusal, ValueError):  # A full disk, or half a surrogate pair in a name.
            self.desk.local.set("plan_draft", msgspec.json.encode(unsaved).decode())
            if self._editing:
                self.shell.tell(tr("Your answers are kept. They count once you tap “We play it so”."))


def _with_device(rules: Rules, gutters: tuple[Colour, ...], device: Equipment) -> tuple[Exchange, ...]:
    """The exchanges, with those that serve these gutters on the device."""
    return tuple(
        replace(one, device=device) if set(gutters) & set(one.gutters) else one
        for one in staffed(rules).exchanges
    )
