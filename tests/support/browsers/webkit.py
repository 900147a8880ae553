"""WebKit, Safari's engine, in a window of our own (see `webkit_window.py`) on an X server of its own."""

import json
import subprocess
from pathlib import Path

import psutil

from tests.support.browsers.engine import Engine, ScriptError, as_json
from tests.support.device_process import wait_for

_SYSTEM_PYTHON = "/usr/bin/python3"
_WINDOW = Path(__file__).with_name("webkit_window.py")


class WebKit(Engine):
    programs = ("Xvfb", _SYSTEM_PYTHON)

    @classmethod
    def why_not(cls):
        if reason := super().why_not():
            return reason
        probe = [_SYSTEM_PYTHON, "-c", "import gi, cairo; gi.require_version('WebKit2', '4.1')"]
        found = subprocess.run(probe, capture_output=True).returncode == 0
        return None if found else "WebKit needs python3-gi-cairo and gir1.2-webkit2-4.1"

    def __init__(self, host, profile, size):
        self._launch(host, profile, [_SYSTEM_PYTHON, "-I", _WINDOW, profile])
        self._cache = profile / "cache"
        self.new_tab()
        self.resize(*size)

    def wait_until_cached(self):
        """WebKit writes its cache about a second after loading. Only the record of a navigation has a fragment."""
        address = self.run("location.href").partition("#")[0].encode() + b"#"

        def pages():
            return [path for path in self._cache.glob("**/Resource/*") if not path.name.endswith("-blob")]

        wait_for(lambda: len(pages()) >= 2 and any(address in page.read_bytes() for page in pages()), pages)

    def lose_storage(self):
        """Kills this browser's network process, which holds IndexedDB, as iOS does in the background."""
        helpers = psutil.Process(self.process.pid).children(recursive=True)
        [network] = [helper for helper in helpers if helper.name() == "WebKitNetworkProcess"]
        network.kill()
        wait_for(lambda: not network.is_running(), network.is_running)

    def _ask(self, *command):
        self.process.stdin.write(json.dumps(command).encode() + b"\n")
        self.process.stdin.flush()
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ScriptError(answer["error"])
        return answer["value"]

    def new_tab(self):
        self._ask("new_tab")

    def show_tab(self, index):
        self._ask("show_tab", index)

    def resize(self, width, height):
        self._ask("resize", width, height)

    def open(self, url):
        self._ask("open", url)

    def reload(self):
        self._ask("reload")

    def back(self):
        self._ask("back")

    def run(self, expression):
        return json.loads(self._ask("run", f"return {as_json(expression)}"))

    def touch(self, x, y):
        self._ask("click", x, y)

    def picture(self, path):
        self._ask("picture", str(path))
