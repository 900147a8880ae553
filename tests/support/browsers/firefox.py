"""Firefox, steered over WebDriver BiDi."""

import base64
import itertools
import json
import subprocess

from websockets.sync.client import connect

from tests.support.browsers.engine import Engine, ScriptError, as_json
from tests.support.browsers.sockets import socket_on
from tests.support.device_process import wait_for


class Firefox(Engine):
    programs = ("firefox-esr",)

    def __init__(self, host, profile, size):
        announced = profile / "WebDriverBiDiServer.json"
        announced.unlink(missing_ok=True)
        command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        self._launch(host, profile, [*command, "about:blank"], stdout=subprocess.DEVNULL)
        wait_for(lambda: announced.exists() and announced.stat().st_size, lambda: "Firefox has not started")
        port = json.loads(announced.read_text())["ws_port"]
        plain = socket_on(host)
        plain.connect(("127.0.0.1", port))
        self._socket = connect(
            f"ws://127.0.0.1:{port}/session", sock=plain, max_size=None, ping_interval=None, legacy=True
        )
        self._ids, self._size, self._tabs = itertools.count(1), size, []
        self._send("session.new", capabilities={})
        self.new_tab()

    def kill(self):
        super().kill()
        self._socket.close()

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv())).get("id") != number:
            pass
        if answer["type"] == "error":
            raise ScriptError(answer["message"])
        return answer["result"]

    def _navigate(self, method, **params):
        try:
            self._send(method, context=self._tab, **params)
        except ScriptError as error:
            if "NS_ERROR" not in str(error):  # The error page is a result like any other.
                raise

    def new_tab(self):
        self._tabs.append(self._send("browsingContext.create", type="tab")["context"])
        self.show_tab(-1)
        self.resize(*self._size)

    def show_tab(self, index):
        self._tab = self._tabs[index]
        self._send("browsingContext.activate", context=self._tab)

    def resize(self, width, height):
        self._size = width, height
        self._send(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def open(self, url):
        self._navigate("browsingContext.navigate", url=url)

    def reload(self):
        self._navigate("browsingContext.reload")

    def back(self):
        self._navigate("browsingContext.traverseHistory", delta=-1)

    def run(self, expression):
        answer = self._send(
            "script.evaluate",
            expression=as_json(expression),
            target={"context": self._tab},
            awaitPromise=True,
        )
        if answer["type"] == "exception":
            raise ScriptError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def touch(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._send(
            "input.performActions",
            context=self._tab,
            actions=[{"type": "pointer", "id": "finger", "actions": steps}],
        )

    def picture(self, path):
        shot = self._send("browsingContext.captureScreenshot", context=self._tab)
        path.write_bytes(base64.b64decode(shot["data"]))
