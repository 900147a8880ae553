"""The question with which getting a game from the phones begins. `phones/from_phones.py` has the page that follows."""

from functools import partial

from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.screens.frame.address_keypad import address_keypad
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.wording import tr


def ask_old_address(shell: Shell) -> None:
    """A phone that still reaches this laptop has told the address already."""
    if told := next(iter(shell.app.phones.with_lost_game.values()), ""):
        _begin(shell, told)
    else:
        type_old_address(shell)


def type_old_address(shell: Shell) -> None:
    hint = tr("Every phone shows it: tap “No connection” at the top right.")
    shell.ask(address_keypad(tr("The old laptop's address"), partial(_begin, shell), hint))


def _begin(shell: Shell, address: str) -> None:
    app = shell.app
    if app.desk.state:
        app.sync.check_not_led(app.desk.state.game)
    app.phones.begin_fetch(address)
    become(app, "master")
    app.phones.open()
    shell.go_home()
