"""A bare WebKitGTK window that obeys lines of JSON. The system's Python runs it, with the profile as its argument.

WebKit's own WebDriver will not do: its sessions keep no storage, so nothing could be shown to survive a kill, and its
browser cannot be made as narrow as a phone.
"""

import json
import os
import subprocess
import sys

import gi

answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
# With no socket file, the display's number belongs to this network namespace alone.
x_server = subprocess.Popen(
    ["Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1920x1400x24"], stdout=subprocess.PIPE
)
os.environ |= {
    "DISPLAY": ":" + x_server.stdout.readline().decode().strip(),
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GIO_USE_NETWORK_MONITOR": "base",
    "GSETTINGS_BACKEND": "memory",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
}
gi.require_versions({"Gtk": "3.0", "Gdk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402


def answer(**what):
    print(json.dumps(what), file=answers, flush=True)


class Window:
    def __init__(self, profile):
        storage = WebKit2.WebsiteDataManager(
            base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
        )
        self._context = WebKit2.WebContext.new_with_website_data_manager(storage)
        self._tabs = Gtk.Notebook(show_tabs=False, show_border=False)
        self._window = Gtk.Window(child=self._tabs)
        self._window.show_all()

    @property
    def _view(self):
        return self._tabs.get_nth_page(self._tabs.get_current_page())

    def obey(self, *_):
        line = sys.stdin.readline()
        if not line:
            Gtk.main_quit()
            return False
        name, *arguments = json.loads(line)
        getattr(self, name)(*arguments)
        if name not in ("run", "picture"):
            answer(value=None)
        return True

    def new_tab(self):
        view = WebKit2.WebView(web_context=self._context, visible=True)
        view.load_uri("about:blank")
        self.show_tab(self._tabs.append_page(view))

    def show_tab(self, index):
        self._tabs.set_current_page(index)

    def resize(self, width, height):
        self._window.resize(width, height)

    def open(self, url):
        self._view.load_uri(url)

    def reload(self):
        self._view.reload()

    def back(self):
        self._view.go_back()

    def run(self, body):
        def done(view, result):
            try:
                answer(value=view.call_async_javascript_function_finish(result).to_string())
            except GLib.Error as error:
                answer(error=error.message)

        self._view.call_async_javascript_function(body, -1, None, None, None, None, done)

    def click(self, x, y):
        for kind in (Gdk.EventType.BUTTON_PRESS, Gdk.EventType.BUTTON_RELEASE):
            event = Gdk.Event.new(kind)
            event.window, event.x, event.y = self._view.get_window(), float(x), float(y)
            event.button.button = 1
            event.set_device(Gdk.Display.get_default().get_default_seat().get_pointer())
            self._view.event(event)

    def picture(self, path):
        def done(view, result):
            view.get_snapshot_finish(result).write_to_png(path)
            answer(value=None)

        self._view.get_snapshot(WebKit2.SnapshotRegion.VISIBLE, WebKit2.SnapshotOptions.NONE, None, done)


GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, Window(sys.argv[1]).obey)
Gtk.main()
