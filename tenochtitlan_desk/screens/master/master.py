"""The leader's home. It follows the stage of the game, and its one large key is always the next step."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk import play, show
from tenochtitlan_desk.desk.show import Stage, stage_of
from tenochtitlan_desk.rules.attention import grouped
from tenochtitlan_desk.rules.evaluation.findings import findings_of_play
from tenochtitlan_desk.rules.result import Result, count_doubts
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.attention.attention import attention
from tenochtitlan_desk.screens.attention.count_questions import CountQuestion
from tenochtitlan_desk.screens.attention.remedies import remedies
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.header import reach_chip
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games import ending
from tenochtitlan_desk.screens.master.tasks import (
    Task,
    TaskView,
    duties,
    final_counts,
    preparations,
)
from tenochtitlan_desk.screens.results.ceremony import begin_ceremony, doubt_text
from tenochtitlan_desk.screens.results.evaluation import save_certificates
from tenochtitlan_desk.screens.show.podium import podium_layers
from tenochtitlan_desk.screens.show.scene import Scene
from tenochtitlan_desk.screens.show.slides import slide_layers, slide_of
from tenochtitlan_desk.screens.stand.overview import GutterCard, gutter_cards
from tenochtitlan_desk.wording import stones_text, team_name, tr, trn


class _View(Struct, frozen=True, kw_only=True):
    tasks: list[TaskView]
    gutters: list[GutterCard]
    scene: Scene | None
    hint: str
    warnings: list[KeyView]
    keys: list[KeyView]
    large: KeyView


class MasterPage(Page):
    live = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = Derived(findings_of_play, may_lag=True)
        self._saved: tuple[Path, Result] | None = None
        """Where the certificates were saved, and of which result."""

    def title(self) -> str:
        stages = {
            "before": tr("Before"),
            "explaining": tr("Explain"),
            "playing": tr("Playing"),
            "counting": tr("Counting"),
            "after": tr("After"),
        }
        return " · ".join(filter(None, [stages[stage_of(self.desk)], self.desk.game.game.name]))

    def presents(self) -> bool:
        return stage_of(self.desk) == "explaining"

    def view(self) -> _View:
        state, stage = self.desk.game, stage_of(self.desk)
        tasks, scene = self._tasks(stage), None
        if stage == "explaining":
            scene = Scene([layer.stilled() if state.board.still else layer for layer in slide_layers(state)])
        elif stage == "after":
            scene = Scene([layer.stilled() for layer in podium_layers(state)])
        all_done = tr("All done. Print the certificates, and close the program.") if self._saved_in else ""
        return _View(
            tasks=[task.view for task in tasks],
            gutters=gutter_cards(state, self.app.sync.state) if stage == "playing" else [],
            scene=scene,
            hint=duties(state) if stage == "playing" else all_done,
            warnings=keys_of(self._warnings(stage)),
            keys=keys_of(self._keys(stage)),
            large=keys_of([self._large(stage, tasks)])[0],
        )

    @property
    def _saved_in(self) -> Path | None:
        """Certificates of a result that was declared anew since have to be saved again."""
        is_current = (
            self._saved and self._saved[1] == self.desk.game.result and stage_of(self.desk) == "after"
        )
        return self._saved[0] if self._saved and is_current else None

    def _save_certificates(self) -> None:
        result = self.desk.game.result

        def saved(folder: Path) -> None:
            self._saved = folder, result

        save_certificates(self.shell, self.desk, saved)

    def _tasks(self, stage: Stage) -> list[Task]:
        if stage == "before":
            return preparations(self.shell)
        return final_counts(self.shell) if stage == "counting" else []

    def _way(self, route: Route, text: str, detail: str = "", tone: str = "plain") -> Offer:
        return Offer(f"go_{route}", text, partial(self.shell.open, route), detail, tone)

    def _warnings(self, stage: Stage) -> Iterator[Offer]:
        """While the children look on there are none, and after the game none that names points."""
        if stage == "explaining":
            return
        found = grouped(attention(self.app, self._history), lambda _: None)
        # Calls and tills have their own key above, and a district's doubt has its row.
        found = [one for one in found if one.treatment.result or not one.treatment.interrupts]
        if stage == "counting":
            found = [one for one in found if not (one.treatment.result and "district" in one.facts)]
        if not found:
            return
        first, rules = found[0], self.desk.game.rules
        if first.treatment.interrupts:
            yield Offer(
                "decide", doubt_text(rules, first), remedies(self.shell, first)[0].deed, tone="warning"
            )
        elif first.treatment.result or stage in ("before", "playing"):
            yield self._way("findings", doubt_text(rules, first) + _further(len(found)), tone="warning")
        else:
            yield self._way("findings", f"{tr('Findings')}: {len(found)}", tone="warning")

    def _keys(self, stage: Stage) -> Iterator[Offer]:
        desk, shell = self.desk, self.shell
        if stage == "explaining":
            yield Offer("previous", "← " + tr("Back"), partial(show.backward, desk))
            yield Offer("endSlides", tr("Close the slides"), partial(show.change, desk, slide=None))
        yield self._way("board", tr("Board"), tr("for a projector"))
        if stage == "before":
            yield Offer("startNow", tr("Start at once"), partial(ending.start, shell))
        elif stage == "explaining" and slide_of(desk.game) == "trying":
            yield Offer(
                "tryBuy5", stones_text(5), partial(show.try_trade, desk, "buy", 5), tr("buy them"), "buy"
            )
            yield Offer(
                "trySell5", stones_text(5), partial(show.try_trade, desk, "sell", 5), tr("sell them"), "sell"
            )
        elif stage == "after":
            yield self._way("evaluation", tr("Evaluation"))
            yield self._way("new_game", tr("New game"))
        elif stage != "explaining":
            reach = reach_chip(self.app)
            yield self._way(
                "stations", tr("Stations"), reach.text, "warning" if reach.tone == "warning" else "plain"
            )
            yield self._way("journal", tr("History"))
            yield from ending.taking_back(shell)
        if stage == "playing":
            end = partial(ending.ask_to_end, shell) if desk.game.clock else partial(shell.open, "final_count")
            yield Offer("endGame", tr("End the game"), end)

    def _large(self, stage: Stage, tasks: list[Task]) -> Offer:
        desk, reading = self.desk, self.desk.clock.reading()
        start = Offer("start", tr("Start the clock"), partial(ending.start, self.shell, ask=False))
        first_open = next((Offer("next", task.call, task.deed) for task in tasks if not task.view.done), None)
        match stage:
            case "before":  # Once the children have heard the rules, a task that was skipped stays so.
                return start if tasks[-1].view.done else first_open or start
            case "explaining" if slide_of(desk.game) != show.SLIDES[-1]:
                count = tr(
                    "Slide {n} of {all}",
                    n=(desk.game.board.slide or 0) + 1,
                    all=len(show.slides_of(desk.game)),
                )
                return Offer("next", tr("Next"), partial(show.forward, desk), count)
            case "counting" | "after" if doubtful := count_doubts(desk.game):
                district = doubtful[0].district
                text = tr("Check district {name}", name=team_name(desk.game.rules, district))
                return Offer("next", text, CountQuestion(self.shell, district).ask)
            case "counting" if desk.game.board.revealed is not None:
                return Offer("next", tr("Go on with the ceremony"), partial(self.shell.open, "ceremony"))
            case "counting":
                return first_open or Offer("next", tr("Begin the ceremony"), self._begin_ceremony)
            case "after" if self._saved_in:
                show_folder = partial(self.shell.host.show_folder, self._saved_in)
                return Offer("showFolder", tr("Show the folder"), show_folder)
            case "after":
                return Offer("next", tr("Save the certificates"), self._save_certificates)
        if reading is None:
            return start
        if reading.running:
            return Offer("pause", tr("Pause"), partial(play.pause_clock, desk))
        return Offer("resume", tr("Play on"), partial(play.resume_clock, desk))

    def _begin_ceremony(self) -> None:
        """A tie is put to the leader first."""
        if len({standing.rank for standing in self.desk.game.standings.values()}) == len(COLOURS):
            begin_ceremony(self.shell)
        else:
            self.shell.open("ceremony")

    @action
    def use(self, name: str) -> None:
        stage = stage_of(self.desk)
        tasks = self._tasks(stage)
        self.shell.hide_banner()
        offers = [*(task.offer for task in tasks), *self._warnings(stage), *self._keys(stage)]
        take([*offers, self._large(stage, tasks)], name)

    @action
    def ask_level(self, colour: Colour) -> None:
        self.app.change_profile(colour=colour)
        self.shell.open("level")


def _further(count: int) -> str:
    return " " + trn("(and {n} other)", "(and {n} others)", count - 1) if count > 1 else ""
