"""A device's screens with no window: display records in, actions out. Nothing here imports Qt."""

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.screens.frame.host import Display
from tenochtitlan_desk.screens.frame.shell import Shell


class _Timer:
    """Never fires. Each action brings the shell up to date by itself."""

    running = False

    def start(self, millis):
        pass

    def stop(self):
        pass


class Windowless:
    """The host of a shell. `view` is the display record of the dialog if one is open, and else the page's."""

    def __init__(self, loop, folder, role, colours, *, rules=None, time=None):
        self.loop, self.folder, self.time, self.horns = loop, folder, time, 0
        self.app = loop.open(folder, world=time and time.world)
        self.desk = self.app.desk
        if rules:
            games.create_game(self.desk, rules)
        if role:
            become(self.app, role, colours)
        self.shell = Shell(self.app, self)

    @property
    def top(self):
        self.shell.update()
        return self.shell.dialog or self.shell.page

    @property
    def view(self):
        return self.top.view()

    @property
    def notice(self):
        return self.shell.notice.text if self.shell.notice else ""

    def do(self, action, *arguments):
        method = getattr(self.top, action)
        self.shell.act(lambda: method(*arguments))

    def type(self, signs):
        """On the open keypad, with OK."""
        for sign in str(signs):
            self.do("press", sign)
        self.do("accept")

    def redraw(self, *, frame_only=False):
        pass

    def timer(self, fire):
        return _Timer()

    def sound_horn(self):
        self.horns += 1

    def display(self):
        return Display(width=1366, height=768, scale=1, touchable=True)

    def usual_folder(self, which):
        return self.folder.parent / which
