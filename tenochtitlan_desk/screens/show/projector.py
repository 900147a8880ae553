"""Chooses the scene that a board shows now."""

from msgspec import Struct

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.device.result import is_final
from tenochtitlan_desk.device.station import Station
from tenochtitlan_desk.rules.evaluation import story
from tenochtitlan_desk.rules.evaluation.timeline import present_ms, stock_history
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.phases import MINUTE_MS
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.derived import Derived
from tenochtitlan_desk.screens.frame.phase_banner import banner_for
from tenochtitlan_desk.screens.intercom.note_text import board_message
from tenochtitlan_desk.screens.show import afterwards, podium
from tenochtitlan_desk.screens.show.crier import Crier, facts
from tenochtitlan_desk.screens.show.market import KeptLake, Market, draw_market
from tenochtitlan_desk.screens.show.scene import DANGER, GOLD, NIGHT, PINK, WHITE, Scene, stage
from tenochtitlan_desk.screens.show.slides import slide_scene
from tenochtitlan_desk.screens.stand.overview import is_stale
from tenochtitlan_desk.wording import tr

COUNTDOWN_MS = 10_000
CALL_HOLDS_MS = 5 * MINUTE_MS
"""After this a level that was called out is no longer taken for fresh."""


class Picture(Struct, frozen=True, kw_only=True):
    """`clock` and `countdown` each hold one empty text, which the front end fills with the time left.

    The countdown shows while the clock runs and at most `countdown_ms` are left.
    """

    scene: Scene
    clock: Scene
    countdown: Scene
    countdown_ms: int
    celebrating: bool


class Projector:
    def __init__(self, station: Station) -> None:
        self._station, self._desk = station, station.desk
        self._histories = Derived(lambda state: {colour: stock_history(state, colour) for colour in COLOURS})
        self._moments = Derived(story.moments)
        self._crier = Crier()
        self._lake = KeptLake()
        self._seen = "", 0

    def picture(self) -> Picture:
        state, act = self._desk.game, show.act_of(self._desk)
        scene, clock, countdown = self._scene(act), Scene(), Scene()
        if act == "market":
            clock.text((2, 0, 40, 15), "", 12.5, GOLD, "left", "clock")
            countdown = stage(DANGER)
            countdown.text((0, 0, 160, 100), "", 75, WHITE, name="countdown")
        elif message := board_message(self._station):
            scene.texts = [text for text in scene.texts if text.area[1] + text.area[3] < 92]
            scene.box((0, 88, 160, 12), GOLD)
            scene.text((2, 88, 156, 12), message, 6, name="message")
        if state.game.practice:
            scene.box((136, 12, 23, 4.5), PINK)
            scene.text((136, 12, 23, 4.5), tr("PRACTICE"), 3.6, name="practiceMark")
        celebrating = act == "podium" and podium.is_complete(state)
        return Picture(
            scene=scene, clock=clock, countdown=countdown, countdown_ms=COUNTDOWN_MS, celebrating=celebrating
        )

    def replay_ms(self) -> int:
        """The master goes by its own clock. Another device, whose clock may be anything, by when it heard."""
        world, setting = self._desk.world, self._desk.game.latest(BoardSet)
        if setting and setting.entry.device == self._desk.device:
            return show.replay_position(self._desk.game, world.wall_ms() - setting.entry.wall_ms)
        if setting and setting.id != self._seen[0]:
            self._seen = setting.id, world.steady_ms()
        return show.replay_position(self._desk.game, world.steady_ms() - self._seen[1])

    def _scene(self, act: show.Act) -> Scene:
        state = self._desk.game
        match act:
            case "slides":
                return slide_scene(state)
            case "market":
                return self._market()
            case "counting":
                return podium.counting_scene()
            case "podium":
                return podium.podium_scene(state, provisional=not is_final(self._station))
            case "replay":
                return afterwards.replay_scene(
                    state, self._histories.of(state), self._moments.of(state), self.replay_ms()
                )
            case "trading":
                return afterwards.trading_scene(state)
        return afterwards.question_scene(state, self._histories.of(state), show.question_of(state))

    def _market(self) -> Scene:
        desk, state = self._desk, self._desk.game
        reading, histories = desk.clock.reading(), self._histories.of(state)
        market = Market(
            histories=histories,
            now_ms=present_ms(state, histories, reading.elapsed_ms if reading else None),
            stale=frozenset(filter(self._is_stale, COLOURS)),
            cities=show.shows_scores(desk) and bool(state.site.plots),
        )
        headline, detail, alarm = self._headline(market)
        if message := board_message(self._station):
            headline, detail = (headline, message) if alarm else (message, "")
        scene = stage()
        scene.box((0, 0, 160, 15), DANGER if alarm else NIGHT)
        scene.text((43, 0.5, 105, 8.5 if detail else 14), headline, 7.5, WHITE, "left", "headline")
        scene.text((43, 9, 105, 5.5), detail, 4, WHITE, "left", "detail")
        draw_market(scene, state, market, self._lake)
        return scene

    def _is_stale(self, colour: Colour) -> bool:
        gutter, reading = self._desk.game.gutters[colour], self._desk.clock.reading()
        network = self._station.network.state
        if calls := gutter.calls:
            cut_off = network.master is not None and not network.master_in_reach
            return cut_off or (
                reading is not None and reading.elapsed_ms - (calls[-1].entry.game_ms or 0) > CALL_HOLDS_MS
            )
        return is_stale(gutter, network)

    def _headline(self, market: Market) -> tuple[str, str, bool]:
        desk, reading = self._desk, self._desk.clock.reading()
        if reading is None:
            return tr("Starting soon"), "", False
        if not reading.confirmed:
            return tr("Time not confirmed"), "", False
        if not reading.running:
            return tr("Game paused"), "", False
        if signal := banner_for(desk.phase):
            return signal.title, signal.text, True
        cried = self._crier.line(list(facts(desk.game, market)), desk.world.steady_ms())
        return cried or desk.game.game.name or "Tenochtitlan", "", False
