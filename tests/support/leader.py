"""A master and its stands on real screens, linked over loopback."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.loopback import introduce


def open_master(open_screen, rules=None, name="", **options):
    master = open_screen("master", **options)
    games.create_game(master.desk, rules, name=name, master=True)
    master.settle()
    return master


def pair(master, other):
    introduce(master.app, other.app)
    other.wait(lambda: other.app.sync.state.pairing == "paired")
    master.app.sync.close_pairing()


def follow(master, other):
    other.wait(lambda: other.desk.state and other.desk.game.game == master.desk.game.game)
    other.settle()


def paired_stand(open_screen, master, colour, *, counted=True, **options):
    stand = open_screen("stand", colour, **options)
    pair(master, stand)
    follow(master, stand)
    if counted:
        stand.tap("confirm")
        agree(master, stand)
    return stand


def agree(*screens):
    """Waits until all hold the same entries."""
    screens[0].wait(lambda: len({frozenset(s.desk.history.frontier().items()) for s in screens}) == 1)


def shows(screen, name, text):
    """Waits until the item says this, among whatever else."""
    screen.wait(lambda: screen.has(name) and text in screen.text(name).replace("\u00a0", " "))


def write(screen, field, text):
    """Types into a field on a real keyboard."""
    screen.tap(field)
    for sign in text:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QCoreApplication.sendEvent(screen.quick, QKeyEvent(kind, 0, Qt.KeyboardModifier.NoModifier, sign))
