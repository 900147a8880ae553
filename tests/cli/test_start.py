"""The Windows program has no standard error, so whatever ends its start must show in a window."""

import os
import subprocess
import sys

import pytest

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tests.support import namespaces
from tests.support.device_process import ROOT

_TELLING = """
import sys
from tenochtitlan_desk.cli import main
from PySide6.QtGui import QGuiApplication
from tenochtitlan_desk.gui import start_trouble
QGuiApplication.platformName = staticmethod(lambda: "windows")
start_trouble.ask_about = lambda refusal, folder: print("window:", refusal.code, file=sys.stderr)
sys.exit(main())
"""


@pytest.fixture
def host():
    if reason := namespaces.why_not():
        pytest.skip(reason)
    host = namespaces.Host()
    yield host
    host.close()


def start(host, folder):
    options = ["--data", folder, "--role", "master", "--no-discovery", "--phones"]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(
        [*host.prefix, sys.executable, "-c", _TELLING, *options], cwd=ROOT, env=environment, **pipes
    )


@pytest.mark.namespaces
def test_phones_before_the_first_game_are_refused_in_a_window(host, tmp_path):
    app = start(host, tmp_path)
    assert "window: phones_need_master" in app.communicate()[1]
    assert app.returncode == 1


@pytest.mark.namespaces
def test_without_a_network_the_app_runs_on_and_prints_its_codes_when_one_comes(host, tmp_path):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk, master=True)
    app = start(host, tmp_path)
    try:
        assert any("Netz" in line for line in app.stderr)
        host.add_dead_end("wifi", "10.77.0.1")
        assert "http://10.77.0.1:14326/" in app.stdout.readline()
    finally:
        app.kill()
        app.communicate()
