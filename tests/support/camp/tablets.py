"""A program of the camp with its screens, but no window."""

from importlib import import_module
from types import SimpleNamespace

from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.rules.entry import order_of
from tenochtitlan_desk.screens.frame.host import Display
from tenochtitlan_desk.screens.frame.shell import Shell
from tests.support.camp.controls.frame import frame_controls
from tests.support.camp.device import Device
from tests.support.camp.program import Program

_PAGES = {
    name: describe
    for app in ("frame", "stand", "base", "site", "count")
    for name, describe in import_module(f"tests.support.camp.controls.{app}").PAGES.items()
}


class _Timer:
    def __init__(self, camp, fire):
        self._camp, self.fire, self.due = camp, fire, None

    @property
    def running(self):
        return self.due is not None

    def start(self, millis):
        self.due = self._camp.now_ms + millis

    def stop(self):
        self.due = None


class Tablet(Program, Device):
    """It is also the host of its shell."""

    horns = 0

    def __init__(self, camp, name):
        self.printer, self.second_screen = self, SimpleNamespace(is_open=False, switch=lambda: None)
        super().__init__(camp, name)

    def open(self):
        super().open()
        self._timers, self._shown = [], (None, None)
        self.shell = Shell(self.app, self)

    def close(self):
        self.shell.close()
        super().close()

    def tick(self):
        super().tick()
        for timer in self._timers:
            if timer.running and timer.due <= self.camp.now_ms:
                timer.stop()
                timer.fire()

    def join(self, seat):
        """The final count is no role of a tablet: the site opens it."""
        self.seat = seat
        self.camp.pair(self)
        colours = getattr(seat, "colours", [seat.colour] if seat.colour else [])
        become(self.app, "site" if seat.role == "count" else seat.role, colours)
        self._go_to_seat()

    def _go_to_seat(self):
        self.camp.moment += 1
        self.shell.go_home()
        if self.seat.role == "count":
            self.shell.open("final_count")

    def controls(self):
        if self._shown[0] != self.camp.moment or self is self.camp.laptop:
            self._shown = self.camp.moment, self._describe_screen()
        return self._shown[1]

    def _describe_screen(self):
        self.shell.update()
        page = self.shell.page
        own = _PAGES.get(type(page).__name__, lambda view: {})(page.view())
        own = {name: one._replace(do=one.do and (page, *one.do)) for name, one in own.items() if one}
        return frame_controls(self.shell, own)

    def press(self, name):
        screen, action, *arguments = self.controls()[name].do
        self.camp.moment += 1
        self.shell.act(lambda: getattr(screen, action)(*arguments))

    def reload(self):
        self.close()
        self.open()
        self._go_to_seat()

    def sleep(self, asleep):
        self.asleep = asleep

    def set_fault(self, fault):
        self.fault = fault

    def entries(self):
        """Its own, oldest first."""
        history = self.desk.history
        return sorted(
            (e for e in history.counting(history.games()) if e.device == self.id and e.game != "phones"),
            key=order_of,
        )

    def redraw(self, *, frame_only=False):
        pass

    def timer(self, fire):
        self._timers.append(_Timer(self.camp, fire))
        return self._timers[-1]

    def sound_horn(self):
        self.horns += 1

    def display(self):
        return Display(width=1280, height=800, scale=1, touchable=True)

    def usual_folder(self, which):
        return self.camp.folder / "home"

    def show_folder(self, folder):
        pass

    def export(self, desk, path, *, certificates):
        """As the host's printer. It draws nothing, and keeps the standings that the file would have."""
        self.camp.exported.append((desk.game.game.id, certificates, desk.game.standings))
        return lambda progress: None
