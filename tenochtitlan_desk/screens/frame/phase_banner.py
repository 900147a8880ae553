"""The banner and the sound for the conch horn, the build stop and the end."""

from collections.abc import Callable

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.phases import Phase
from tenochtitlan_desk.wording import tr


class Banner(Struct, frozen=True):
    title: str
    text: str


def banner_for(phase: Phase) -> Banner | None:
    match phase:
        case Phase.HORN:
            return Banner(tr("Conch horn!"), tr("No more rows are paid. Trading and building go on."))
        case Phase.BUILD_STOP:
            return Banner(tr("Build stop!"), tr("No new floors. Finishing, roofs and trading go on."))
        case Phase.ENDED:
            return Banner(tr("The end!"), tr("Everything stops. Now the cities are counted."))
    return None


class PhaseBanner:
    """A banner stays until someone taps it away or starts something new on the page."""

    def __init__(self, desk: Desk, sound_horn: Callable[[], None]) -> None:
        self._sound_horn = sound_horn
        self._desk = desk
        self._seen = self._now()
        self._showing = False

    def _now(self) -> tuple[str, Phase]:
        state = self._desk.state
        return (state.game.id, self._desk.phase) if state else ("", Phase.BEFORE)

    def watch(self) -> None:
        """Only the clock gives a signal. Coming into a game that is past one gives none."""
        (game, phase), self._seen = self._seen, self._now()
        if self._seen != (game, phase):
            self._showing = self._seen[0] == game and self._seen[1] > max(phase, Phase.RUNNING)
            if self._showing:
                self._sound_horn()

    @property
    def banner(self) -> Banner | None:
        return banner_for(self._seen[1]) if self._showing else None

    def dismiss(self) -> None:
        self._showing = False
