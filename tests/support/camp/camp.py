"""The test camp: a master with phones and tablets, on one clock that the test moves and a network without sockets.

The shared cases, the random camps, the fault seeds and the tests of a link all play in it.
"""

import json
import random
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.sync.pins import with_device
from tenochtitlan_desk.web.pages import Pages
from tests.support.camp.air import Air
from tests.support.camp.phones import Phone
from tests.support.camp.program import Program
from tests.support.camp.tablets import Tablet
from tests.support.phones import NoPort

NOON_MS = 1_782_900_000_000
FIRST_HOST = "10.0.0.1"
ROUND_MS = 1_700
"""Long enough for every page to call once."""
_pages = cache(Pages)
_MEMORY = Path("/dev/shm")


@contextmanager
def scratch_folder():
    """In memory where Linux offers that, because a camp commits hundreds of times."""
    with tempfile.TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None) as name:
        yield Path(name)


class Camp:
    """`laptop` is the master's device, and `master` its app.

    Without `node` no phone runs the real pages. Without `folder` the devices have no files and no screens.
    """

    def __init__(self, folder=None, node=None, rules=None, seed=0, **game):
        self.folder, self.node, self.chance = folder, node, random.Random(seed)
        self.air, self.devices, self.crashes, self.exported = Air(), {}, [], []
        self._ports = {}
        self.moment = 0
        """Counts whatever may have changed a tablet's screen."""
        self.held = False
        """While set, no device reaches the master, whatever its own `online`."""
        self.on_answer = lambda phone, request, status, answer: None
        if node:
            node.camp = self
            node.ask("begin")
        self.laptop = (Tablet if folder else Program)(self, "master")
        games.create_game(self.laptop.desk, rules, master=True, **game)
        self.lead()

    def lead(self, host=FIRST_HOST):
        """Makes `laptop` the master that phones reach."""
        self.master, self.host = self.laptop.app, host
        self.master.take_role("master")
        if self.folder:
            self.laptop.shell.go_home()
        if self.node:
            self.open_port()

    def open_port(self):
        self._ports.pop(self.master, None)
        self.port = self.port_of(self.laptop, self.host)
        site = self.port.site
        self.node.serve(site.entrance, lambda path: site.page(path, gzip=False).body.decode())

    def port_of(self, device, host=FIRST_HOST):
        if device.app not in self._ports:
            with patch("tenochtitlan_desk.web.routes.Pages", _pages):
                self._ports[device.app] = NoPort(device.app, host)
        return self._ports[device.app]

    def restart_master(self, meanwhile=lambda: None):
        self.laptop.close()
        meanwhile()
        self.laptop.open()
        self.lead(self.host)

    @property
    def desk(self):
        return self.master.desk

    @property
    def now_ms(self):
        return self.air.now_ms

    def wall_ms(self):
        return NOON_MS + self.now_ms

    def new_id(self):
        return f"{self.chance.getrandbits(64):016x}"

    def phone(self, name):
        self.devices[name] = Phone(self, name)
        return self.devices[name]

    def tablet(self, name):
        self.devices[name] = Tablet(self, name)
        return self.devices[name]

    def program(self, name, disk=None):
        """A stand without screens, whose links the test makes by hand."""
        program = Program(self, name, disk)
        if disk is None:
            program.app.change_profile(role="stand")
        return program

    @property
    def tablets(self):
        return [device for device in self.devices.values() if isinstance(device, Tablet)]

    def post(self, name, now_ms, to, path, origin, body):
        self.air.now_ms, phone = now_ms, self.devices[name]
        if self.held or not phone.online or to != f"http://{self.host}:14326":
            return {"status": 0}
        request = json.loads(body)
        status, answer = self.port.post(path, request, origin)
        if phone.loses_answers:
            return {"status": 0}
        self.on_answer(phone, request, status, answer)
        text = json.dumps(answer)
        takes_ms = phone.bytes_a_second and 1000 * (len(body) + len(text)) // phone.bytes_a_second
        return {"status": status, "answer": text, "takes_ms": takes_ms}

    def pair(self, tablet):
        pins = self.laptop.replication.pins
        for device in (self.laptop, tablet):
            pins = with_device(pins, device.id, device.id.encode())
        for device in (self.laptop, tablet):
            device.replication.set_pins(pins)
        self._turn()

    def _turn(self):
        """Links follow the Wi-Fi, and every station that is awake ticks."""
        self.moment += 1
        for tablet in self.tablets:
            if self.held or tablet.asleep or not tablet.online:
                self.air.unlink(tablet)
            elif not self.air.linked(tablet, self.laptop):
                self.air.link(self.laptop, tablet)
        self.air.deliver()
        for device in (self.laptop, *self.tablets):
            if not device.asleep:
                device.tick()
        self.air.deliver()

    def wait(self, millis=ROUND_MS):
        """Of a long wait only the end is played out; until then the clocks alone move."""
        end = self.now_ms + millis
        while self.now_ms < end - ROUND_MS:
            self.air.now_ms = min(self.now_ms + 20_000, end - ROUND_MS)
            for device in (self.laptop, *self.tablets):
                if not device.asleep:
                    device.desk.clock.tick()
        # The first turn may only find that the links have fallen silent.
        for _ in range(2 if millis > ROUND_MS else millis == ROUND_MS):
            self._turn()
        if self.node:
            self.node.ask("run", self.now_ms, end)
        self.air.now_ms = end
        self._turn()

    def close(self):
        for program in reversed(self.air.programs):
            if program.alive:
                program.close()
