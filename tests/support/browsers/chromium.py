"""Chromium as a phone with a touch screen, steered over the DevTools protocol on a pipe."""

import base64
import itertools
import json
import time

from tests.support.browsers.engine import Engine, ScriptError, as_json

_FLAGS = (
    "--headless",
    "--no-sandbox",  # Namespaces need root, and the sandbox refuses it.
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-features=Translate,OptimizationHints,MediaRouter,SpareRendererForSitePerProcess",
    "--hide-scrollbars",
    "--remote-debugging-pipe",
)


class Chromium(Engine):
    programs = ("chromium",)

    def __init__(self, host, profile, size):
        on_pipes = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
        self._launch(host, profile, [*on_pipes, *_FLAGS, f"--user-data-dir={profile}", "--no-startup-window"])
        self._ids, self._unread, self._size = itertools.count(1), b"", size
        self._tabs, self._session = [], None
        self.new_tab()

    def send(self, method, **params):
        """One command of the DevTools protocol, to the tab in front."""
        message = {"id": next(self._ids), "method": method, "params": params}
        if not method.startswith("Target."):
            message["sessionId"] = self._session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self._next_message()).get("id") != message["id"]:
            pass
        if "error" in answer:
            raise ScriptError(answer["error"])
        return answer["result"]

    def _next_message(self):
        while b"\0" not in self._unread:
            more = self.process.stdout.read1(1 << 20)
            assert more, "Chromium has ended"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def new_tab(self):
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        self._tabs.append(self.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"])
        self.show_tab(-1)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)
        self.resize(*self._size)

    def show_tab(self, index):
        self._session = self._tabs[index]
        self.send("Page.bringToFront")

    def resize(self, width, height):
        self._size = width, height
        self.send(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=True
        )

    def open(self, url):
        self.send("Page.navigate", url=url)

    def reload(self):
        self.send("Page.reload")

    def back(self):
        history = self.send("Page.getNavigationHistory")
        self.send(
            "Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"]
        )

    def run(self, expression):
        answer = self.send("Runtime.evaluate", expression=as_json(expression), awaitPromise=True)
        if "exceptionDetails" in answer:
            raise ScriptError(answer["result"].get("description"))
        return json.loads(answer["result"]["value"])

    def touch(self, x, y):
        """With a finger of its own. Both halves bear one time, so that a busy machine makes no long press of it."""
        now = time.time()
        self.finger("touchStart", 0, x, y, now)
        self.finger("touchEnd", 0, x, y, now)

    def finger(self, deed, number, x, y, at=None):
        """`deed` is touchStart, touchMove or touchEnd. The other fingers stay where they are."""
        point = {"id": number, "x": x, "y": y}
        self.send("Input.dispatchTouchEvent", type=deed, touchPoints=[point], timestamp=at or time.time())

    def picture(self, path):
        path.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
