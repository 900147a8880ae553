"""The real pages, as the master serves them, in Node. Their posts come back here and go to the real exchange."""

import json
import os
import re
import shutil
import subprocess
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tenochtitlan_desk.rules.entry import Entry
from tests.support.camp.device import Control, Device
from tests.support.camp.qml import Screens

OLDEST_NODE = 18


class Node:
    """One process serves one camp after the other. `camp` answers the posts."""

    def __init__(self):
        program = shutil.which("node")
        version = subprocess.check_output([program, "--version"], text=True) if program else "v0."
        if int(version[1:].partition(".")[0]) < OLDEST_NODE:
            reason = f"The pages' cases need Node {OLDEST_NODE} or newer on the path."
            assert not os.environ.get("NEEDS_BROWSERS"), reason
            pytest.skip(reason)
        driver = Path(__file__).parent / "node" / "driver.js"
        self._process = subprocess.Popen(
            [program, "--single-threaded", "--min-semi-space-size=32", driver],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._served, self.camp, self.drawn = set(), None, {}

    @cached_property
    def screens(self):
        return Screens(self)

    def serve(self, entrance, read):
        """`read` gives the HTML at a path."""
        for path in {entrance, f"{entrance}app"} - self._served:
            given, _, script = re.findall(r"<script[^>]*>(.*?)</script>", read(path), re.DOTALL)
            self.ask("serve", path, given, script)
            self._served.add(path)

    def ask(self, *command):
        self._say(command)
        while "post" in (said := json.loads(self._process.stdout.readline())):
            try:
                answer = self.camp.post(*said["post"])
            except Exception as error:  # The driver waits for an answer, and later tests need it.
                answer = {"status": 0}
                self.camp.crashes.append(error)
            self._say(answer)
        assert not said["errors"], "\n".join(said["errors"])
        if self.camp and self.camp.crashes:
            raise self.camp.crashes.pop()
        self.drawn = said["drawn"]
        return said["done"]

    def _say(self, message):
        self._process.stdin.write(json.dumps(message).encode() + b"\n")
        self._process.stdin.flush()

    def close(self):
        self._process.communicate()


class Phone(Device):
    """Each seat is opened in a tab of its own, as a camera app does."""

    loses_answers = False
    bytes_a_second = None

    def __init__(self, camp, name):
        self.camp, self.name, self.origin, self.seat, self.urls = camp, name, None, None, {}
        self._shown = -1, None
        self._ask("buy", camp.chance.getrandbits(32), camp.wall_ms() - camp.now_ms)

    def _ask(self, command, *details):
        return self.camp.node.ask(command, self.name, *details)

    def scan(self, url, seat=None):
        """Leaves the entrance open."""
        self.seat, self.origin = seat or self.seat, f"http://{urlsplit(url).netloc}"
        self.urls[self.seat] = url
        self._ask("show", str(self.seat), url)

    def join(self, seat):
        self.scan(self.camp.master.phones.invitation_url(seat), seat)
        self.tap("enter")

    def show(self, seat):
        """A tab that is open already."""
        self.seat = seat
        self._ask("show", str(seat))

    def close_tab(self):
        del self.urls[self.seat]
        self._ask("closeTab")

    def controls(self):
        if self._shown[0] != (drawn := self.camp.node.drawn.get(self.name)):
            self._shown = drawn, {name: Control(*facts) for name, facts in self._ask("screen").items()}
        return self._shown[1]

    def press(self, name):
        self._ask("tap", name)

    def reload(self):
        self._ask("reload")

    def sleep(self, asleep):
        self.asleep = asleep
        self._ask("sleep", asleep)

    def jump(self, millis):
        self._ask("jump", millis)

    def set_fault(self, fault):
        """See node/disk.js."""
        self.fault = fault
        self._ask("fault", self.origin, fault)

    def clear(self):
        self._ask("clear", self.origin)

    def smash(self):
        self._ask("smash")

    @property
    def stored(self):
        return self._ask("stored", self.origin)

    def entries(self):
        """Its own, oldest first."""
        return [Entry(*fields) for fields in self.stored["entries"]]

    def restore(self, origin, content):
        self._ask("restore", origin, content)

    @property
    def id(self):
        return self.stored["local"].get("device")

    @property
    def horns(self):
        return self._ask("horns")
