"""Chooses what a board shows now."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.evaluation.timeline import present_ms, stock_history
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.phases import MINUTE_MS, Phase, signal_times
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.rules.skipped_time import cuts, played_ms
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.header import time_left_ms
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.parts.note_text import board_message
from tenochtitlan_desk.screens.show import afterwards, backdrops, plaques, podium
from tenochtitlan_desk.screens.show.headlines import Headlines, facts
from tenochtitlan_desk.screens.show.market import Market, market_layers
from tenochtitlan_desk.screens.show.scene import CLOCK, COUNTDOWN, Layer, Scene
from tenochtitlan_desk.screens.show.slides import slide_layers
from tenochtitlan_desk.screens.stand.overview import is_stale
from tenochtitlan_desk.wording import clock_text, tr

NEVER = 2**52


class Cue(Struct, frozen=True):
    """A layer of the board, with the game time in which it shows.

    A browser that is cut off therefore still follows the signals, counts down and ends, by its own clock.
    """

    layer: Layer
    from_ms: int = -NEVER
    until_ms: int = NEVER


def scene_at(cues: list[Cue], elapsed_ms: int, left_ms: int) -> Scene:
    """ui/web/board/board.js does the same."""
    times = {CLOCK: clock_text(left_ms), COUNTDOWN: str(left_ms // 1000)}
    return Scene(
        [
            replace(
                cue.layer,
                texts=[replace(t, text=times[t.name]) if t.name in times else t for t in cue.layer.texts],
            )
            for cue in cues
            if cue.from_ms <= elapsed_ms < cue.until_ms
        ]
    )


COUNTDOWN_MS = 10_000
CALL_HOLDS_MS = 5 * MINUTE_MS
"""After this a level that was called out is no longer taken for fresh."""


class Projector:
    def __init__(self, app: App) -> None:
        self._app, self._desk = app, app.desk
        self._histories = Derived(lambda state: {colour: stock_history(state, colour) for colour in COLOURS})
        self._moments = Derived(story.moments)
        self._headlines = Headlines()
        self._seen = "", 0

    def scene(self) -> Scene:
        reading = self._desk.clock.reading()
        return scene_at(self.cues(), reading.elapsed_ms if reading else 0, time_left_ms(self._desk))

    def cues(self) -> list[Cue]:
        state, act, reading = self._desk.game, show.act_of(self._desk), self._desk.clock.reading()
        cues = self._market() if act == "market" else [Cue(layer) for layer in self._layers(act)]
        if message := board_message(self._app):
            cues = [replace(cue, layer=plaques.below_message(cue.layer)) for cue in cues]
            cues.append(Cue(plaques.message(message)))
        if act == "market" and reading and reading.running:
            end = state.rules.minutes * MINUTE_MS
            cues = [replace(cue, until_ms=min(cue.until_ms, end)) for cue in cues]
            cues += [Cue(layer, end) for layer in podium.counting_layers()]
        if state.game.practice:
            cues.append(Cue(plaques.practice_mark(below_message=bool(message))))
        return [replace(cue, layer=cue.layer.stilled()) for cue in cues] if state.board.still else cues

    def replay_ms(self) -> int:
        """The master goes by its own clock. Another device, whose clock may be anything, by when it heard."""
        world, setting = self._desk.world, self._desk.game.latest(BoardSet)
        if setting and setting.entry.device == self._desk.device:
            return show.replay_position(self._desk.game, world.wall_ms() - setting.entry.wall_ms)
        if setting and setting.id != self._seen[0]:
            self._seen = setting.id, world.steady_ms()
        return show.replay_position(self._desk.game, world.steady_ms() - self._seen[1])

    def _layers(self, act: show.Act) -> list[Layer]:
        state = self._desk.game
        match act:
            case "slides":
                return slide_layers(state)
            case "counting":
                return podium.counting_layers()
            case "podium":
                return podium.podium_layers(state)
            case "replay":
                return afterwards.replay_layers(
                    state, self._histories.of(state), self._moments.of(state), self.replay_ms()
                )
            case "trading":
                return afterwards.trading_layers(state)
        return afterwards.question_layers(state, self._histories.of(state), show.question_of(state))

    def _market(self) -> list[Cue]:
        desk, state = self._desk, self._desk.game
        reading, histories = desk.clock.reading(), self._histories.of(state)
        market = Market(
            histories=histories,
            now_ms=present_ms(state, histories, reading.elapsed_ms if reading else None),
            stale=frozenset(filter(self._is_stale, COLOURS)),
            scores=show.shows_scores(desk),
        )
        day, dusk, last = backdrops.valley(), backdrops.valley(dusk=True), []
        if reading is None:
            skies, heads = [Cue(day)], [Cue(plaques.title(tr("Starting soon"), beside_clock=True))]
        elif not reading.running:
            stop = tr("Everyone stops: no running, trading or building.")
            skies, heads = [Cue(dusk)], [Cue(plaques.alarm("pause", tr("PAUSE"), stop, 210))]
        else:
            horn_ms, stop_ms, end = signal_times(state.rules)
            news = self._news(market) if reading.confirmed else tr("Time not confirmed")
            plates = plaques.title(news, beside_clock=True), _signal(Phase.HORN), _signal(Phase.BUILD_STOP)
            spans = pairwise((-NEVER, horn_ms, stop_ms, end))
            skies = [Cue(day, until_ms=horn_ms), Cue(dusk, horn_ms)]
            heads = [Cue(plate, *span) for plate, span in zip(plates, spans, strict=True)]
            last = [Cue(plaques.countdown(), end - COUNTDOWN_MS)]
        return [*skies, *map(Cue, market_layers(state, market)), *heads, Cue(plaques.clock()), *last]

    def _is_stale(self, colour: Colour) -> bool:
        gutter, reading = self._desk.game.gutters[colour], self._desk.clock.reading()
        sync = self._app.sync.state
        if calls := gutter.calls:
            cut_off = sync.master is not None and not sync.master_in_reach
            skipped, times = (
                cuts(self._desk.game),
                (reading.elapsed_ms if reading else 0, calls[-1].entry.game_ms or 0),
            )
            now, then = (played_ms(skipped, at_ms) for at_ms in times)
            return cut_off or now - then > CALL_HOLDS_MS
        return is_stale(gutter, sync)

    def _news(self, market: Market) -> str:
        desk = self._desk
        cried = self._headlines.line(list(facts(desk.game, market)), desk.world.steady_ms())
        return cried or desk.game.game.name or "Tenochtitlan"


def _signal(phase: Phase) -> Layer:
    banner = banner_for(phase)
    return plaques.alarm(plaques.SIGNS[phase], banner.title, banner.text) if banner else Layer()
