"""A master's process and browsers, each on a host of one private network."""

import itertools
import json
import os
import subprocess
import sys

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tests.support.browsers.mobile import PHONE, Mobile
from tests.support.device_process import ROOT, DeviceProcess, wait_for
from tests.support.namespaces import Yard

MASTER = "10.77.0.1"


class BrowserCamp:
    def __init__(self, folder, engine):
        self.folder, self.engine, self.yard = folder, engine, Yard()
        self.laptop = self.yard.host(MASTER)
        self._numbers, self._kills = itertools.count(10), []

    def new_game(self, rules=None, folder="master"):
        with Desk.open(self.folder / folder) as desk:
            games.create_game(desk, rules, master=True)
        return self.folder / folder

    def master(self, rules=None):
        """A station without screens, which the test steers."""
        master = DeviceProcess(self.new_game(rules), prefix=self.laptop.prefix, discovery=False)
        self._kills.append(master.kill)
        master.evaluate("app.take_role('master')")
        master.offer_phones()
        wait_for(lambda: master.invitation("site"), master.view)
        return master

    def app(
        self, folder, host=None, command=(sys.executable, "-m", "tenochtitlan_desk"), options=(), **streams
    ):
        """The whole app as a master. Returns its process and the invitations that it prints."""
        options = ["--data", folder, "--role", "master", "--no-discovery", "--phones", *options]
        process = subprocess.Popen(
            [*(host or self.laptop).prefix, *command, *options],
            cwd=ROOT,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            stdout=subprocess.PIPE,
            **streams,
        )
        self._kills.append(lambda: kill(process))
        self.printed = lines = [json.loads(process.stdout.readline()) for _ in range(11)]
        return process, {(line["role"], line["colour"]): line["url"] for line in lines}

    def phone(self, url=None, size=PHONE, engine=None):
        number = next(self._numbers)
        phone = Mobile(
            engine or self.engine, self.yard.host(f"10.77.0.{number}"), self.folder / f"phone{number}", size
        )
        self._kills.append(lambda: phone.engine.kill())
        if url:
            phone.enter(url)
        return phone

    def close(self):
        for end in reversed(self._kills):
            end()
        self.yard.close()


def kill(process):
    if process.returncode is None:
        process.kill()
        process.communicate()


def cut(phone):
    """At once, as when the Wi-Fi is switched off."""
    phone.host.ip("link set wifi down")


def mend(phone):
    phone.host.filter_incoming()
    phone.host.ip("link set wifi up")
