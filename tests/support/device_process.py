"""A station in a process of its own, steered through its standard input.

Run as a module, this file is the device. Imported, it gives the test a handle on one.
"""

import json
import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_S = 90


class DeviceProcess:
    """Any method of `_Commands` can be called on it.

    `prefix` is that of a host in `namespaces`. Without one the device stays on loopback, whatever the options.
    `root` is the checkout whose code it runs.
    """

    def __init__(self, folder, *, prefix=(), env=None, root=ROOT, **options):
        self.folder = folder
        if not prefix:
            options |= {"listen": "127.0.0.1:0", "discovery": False}
        command = [*prefix, sys.executable, "-m", "tests.support.device_process", folder, json.dumps(options)]
        self.process = subprocess.Popen(
            command, cwd=root, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __getattr__(self, name):
        return partial(self._ask, name)

    def _ask(self, name, *arguments):
        print(json.dumps([name, *arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def wait(self, condition):
        """Returns the first view of the device that meets the condition."""
        wait_for(lambda: condition(self.view()), self.view)
        return self.view()

    def stop(self):
        self.process.communicate(timeout=PATIENCE_S)
        assert self.process.returncode == 0

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()


def wait_for(condition, describe):
    end = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < end, describe()
        time.sleep(0.03)


def wait_until_agreed(*devices):
    def agreed():
        views = [device.view() for device in devices]
        return len({view["digest"] for view in views}) == 1 and not any(v["waiting_entries"] for v in views)

    wait_for(agreed, lambda: [device.view() for device in devices])


def pair(master, stand, address=None):
    stand.pair(master.open_pairing(), address)
    stand.wait(lambda view: view["pairing"] == "paired" and view["has_game"])


class _Commands:
    def __init__(self, app):
        from tenochtitlan_desk.desk import games, trading

        self.app, self.desk, self.games, self.trading = app, app.desk, games, trading
        self.pair, self.dial = app.sync.pair, app.sync.dial

    def become_master(self, rules_file=None):
        from tenochtitlan_desk.documents.rules_file import read_rules

        rules = rules_file and read_rules(Path(rules_file))
        self.games.create_game(self.desk, rules, master=True)
        self.app.take_role("master")

    def become_stand(self, colour):
        self.app.take_role("stand", [colour])

    def open_pairing(self):
        self.app.sync.open_pairing()
        return self.app.sync.state.code

    def count(self, stock):
        self.trading.open_shift(self.desk, self.app.profile.colour, stock)

    def trade(self, side, stones):
        self.trading.book_trade(self.desk, self.app.profile.colour, side, stones)

    def offer_phones(self):
        from tenochtitlan_desk.web.hosting import offer_pages

        offer_pages(self.app)
        self.app.phones.open()

    def invitation(self, role, colour=None, *others):
        from tenochtitlan_desk.rules.phones import Seat

        return self.app.phones.invitation_url(Seat(role, colour, others))

    def begin_check(self):
        """Returns its code."""
        from tenochtitlan_desk.device.phones.network_check import NetworkCheck

        self.app.phones.check = NetworkCheck(self.app, "")
        return self.app.phones.check.url

    def end_check(self):
        self.app.phones.check = None

    def check(self):
        from msgspec import to_builtins

        return to_builtins(self.app.phones.check.outcome)

    def book_sheet(self, path, up_to=0):
        """With `up_to`, as the list of the only phone."""
        from msgspec.structs import replace

        from tenochtitlan_desk.desk import sheets
        from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
        from tenochtitlan_desk.rules.sheets.rows import TypedList

        sheet, register = read_sheet(Path(path), self.desk.game.rules), self.app.phones.register
        for phone in register.phones if up_to else ():
            sheet = replace(sheet, of_list=TypedList(phone, register.last_line(phone), up_to))
        sheets.book(self.desk, sheet)

    def evaluate(self, expression):
        """With the station, its desk, and the desk's modules of commands at hand."""
        import msgspec

        from tenochtitlan_desk.desk import counts, districts, play, show, strays
        from tenochtitlan_desk.rules.building import Building

        names = {
            "counts": counts,
            "districts": districts,
            "play": play,
            "show": show,
            "strays": strays,
            "Building": Building,
        }
        return msgspec.to_builtins(eval(expression, vars(self) | names))

    def view(self):
        import msgspec

        history, state = self.desk.history, self.desk.state
        return msgspec.to_builtins(self.app.sync.state) | {
            "digest": history.digest(history.games()),
            "has_game": state is not None,
            "gutters": {c: [g.trade_count, g.stock, g.till] for c, g in state.gutters.items()}
            if state
            else {},
        }


def _serve(folder, options):
    from tenochtitlan_desk.device.profile import NetworkOptions
    from tests.support.loop import Loop

    ended = []

    def obey(name, *arguments):
        print(json.dumps(getattr(commands, name)(*arguments)), flush=True)

    def read():
        for line in sys.stdin:
            loop.post(partial(obey, *json.loads(line)))
        loop.post(partial(ended.append, True))

    with Loop() as loop:
        commands = _Commands(loop.open(folder, NetworkOptions(**options)))
        threading.Thread(target=read, daemon=True).start()
        loop.run_until(lambda: ended)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), json.loads(sys.argv[2]))
