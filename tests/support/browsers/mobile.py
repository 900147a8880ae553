"""A browser used as a helper uses a phone: by touch, on what can be seen. Controls are found by `data-testid`."""

import json
import math
import time

from tests.support.browsers.chromium import Chromium
from tests.support.browsers.engine import ScriptError
from tests.support.browsers.firefox import Firefox
from tests.support.browsers.webkit import WebKit
from tests.support.device_process import wait_for

ENGINES = {"chromium": Chromium, "webkit": WebKit, "firefox": Firefox}
PHONE = (375, 553)
_ECHO_S = 0.37

_AIM = """(() => {
  const found = document.querySelectorAll(%s);
  if (found.length !== 1 || found[0].disabled) return null;
  found[0].scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = found[0].getBoundingClientRect(), point = [x + width / 2, y + height / 2];
  window.lifted = new Promise(done => addEventListener("pointerup", done, {once: true}));
  return found[0].contains(document.elementFromPoint(...point)) ? point : null;
})()"""
# A transaction that begins after the page's own ends after it.
_SETTLE = """(async () => {
  await window.lifted;
  await new Promise(done => setTimeout(done));
  const storage = (frames[frames.length - 1] ?? window).indexedDB;
  const database = await new Promise(done => {
    const request = storage.open("tenochtitlan");
    request.onsuccess = request.onerror = () => done(request.result);
  });
  if (!database) return;
  await new Promise(done => database.transaction("local", "readwrite").objectStore("local").count().onsuccess = done);
  database.close();
  await new Promise(done => setTimeout(done));
})()"""


class Mobile:
    def __init__(self, engine, host, profile, size=PHONE):
        self.host, self.profile, self.size, self._kind = host, profile, size, ENGINES[engine]
        self.url, self._last_tap = None, ((0, 0), 0)
        self.engine = self._kind(host, profile, size)

    def restart(self):
        """After kill -9."""
        self.engine.wait_until_cached()
        self.engine.kill()
        self.engine = self._kind(self.host, self.profile, self.size)

    def scan(self, url=None):
        """The last code again, without one."""
        self.url = url or self.url
        self.engine.open(self.url)
        self.wait_for("title")

    def enter(self, url=None):
        self.scan(url)
        self.wait_for("enter")
        self.go_in()

    def go_in(self):
        self.touch("enter")
        self.wait(
            lambda: self.ask(
                "location.pathname.endsWith('/app') && !!document.querySelector('.header, .board')"
            )
        )

    def ask(self, expression):
        """None while there is no page to answer."""
        try:
            return self.engine.run(expression)
        except ScriptError:
            return None

    def text(self, name):
        return self.ask(f"document.querySelector({_selector(name)})?.innerText.trim()")

    def has(self, name):
        return self.text(name) is not None

    def texts(self):
        return self.ask("document.body.innerText")

    def is_enabled(self, name):
        return self.engine.run(f"!document.querySelector({_selector(name)}).disabled")

    def wait(self, condition):
        wait_for(condition, self.texts)

    def wait_for(self, name, text=""):
        self.wait(lambda: (shown := self.text(name)) is not None and text in " ".join(shown.split()))

    def aim(self, name):
        """The middle of a control, once it is enabled and nothing covers it."""
        found = []
        wait_for(
            lambda: found.append(self.ask(_AIM % _selector(name))) or found[-1], lambda: (name, self.texts())
        )
        return found[-1]

    def touch(self, name):
        """Does not wait for what the tap does."""
        point, (place, at) = self.aim(name), self._last_tap
        if math.dist(place, point) < 20:
            time.sleep(max(at + _ECHO_S - time.monotonic(), 0))
        self.engine.touch(*point)
        self._last_tap = point, time.monotonic()

    def settle(self):
        self.engine.run(_SETTLE)

    def tap(self, *names):
        for name in names:
            self.touch(name)
            self.settle()

    def type(self, number):
        self.tap(*(f"digit{digit}" for digit in str(number)), "dialogAccept")

    def wait_until_sent(self):
        self.wait(lambda: (self.text("linkChip") or "").startswith("✓"))


def _selector(name):
    return json.dumps(f'[data-testid="{name}"]')
