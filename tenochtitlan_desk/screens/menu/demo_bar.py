"""The bar below the demo, which switches between its devices and sets its speed."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from tenochtitlan_desk.device.demo import FASTEST, Demo
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.frame.screen import Screen, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.swatch import Swatch, swatch
from tenochtitlan_desk.wording import explain, tr

Shown = Literal["master", "board", Colour]
_SPEEDS = (1, 10, 60)


class _View(Struct, frozen=True):
    shown: Shown
    stands: list[Swatch]
    speed: str
    status: str
    playing: bool


class DemoBar(Screen):
    """`show` brings a device's window to the front, and returns its shell."""

    def __init__(self, demo: Demo, show: Callable[[Shown], Shell]) -> None:
        self.shown: Shown = "board"
        self._demo, self._show = demo, show
        self._shell: Shell | None = None

    @property
    def _held(self) -> bool:
        """The game waits while the visitor is in the middle of a trade, so that its price holds."""
        shell = self._shell
        return self.shown in COLOURS and shell is not None and (shell.page.busy() or shell.dialog is not None)

    def view(self) -> _View:
        demo = self._demo
        if not demo.linked:
            status = explain(Refusal(demo.trouble)) if demo.trouble else tr("Five devices are pairing …")
        elif demo.counted:
            status = tr("The demo game is over.")
        elif self._held:
            status = tr("The game waits for you.")
        else:
            status = tr("Pick a stand and trade along.")
        return _View(
            shown=self.shown,
            stands=[swatch(demo.game.rules, colour) for colour in COLOURS],
            speed=tr("Speed {n}×", n=f"{demo.speed:g}"),
            status=status,
            playing=not demo.counted,
        )

    def play(self, seconds: float) -> None:
        counted = self._demo.counted
        if not self._held:
            self._demo.advance(seconds)
        if self._demo.counted and not counted:
            self.show_device("board")

    @action
    def show_device(self, name: Shown) -> None:
        self._shell, self.shown = self._show(name), name

    @action
    def change_speed(self) -> None:
        self._demo.speed = next((speed for speed in _SPEEDS if speed > self._demo.speed), _SPEEDS[0])

    @action
    def hurry(self) -> None:
        self._demo.speed = FASTEST
