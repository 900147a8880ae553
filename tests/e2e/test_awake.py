import os
import subprocess
import sys
import time

from tests.support.device_process import ROOT
from tests.support.loop import PATIENCE_S


def test_a_stand_asks_the_system_to_keep_its_screen_awake(tmp_path):
    command = [sys.executable, "-m", "tenochtitlan_desk", "--data", tmp_path, "--role", "stand"]
    command += ["--colour", "blue", "--no-discovery", "--listen", "127.0.0.1:0"]

    def logged():
        return "".join(log.read_text("utf-8") for log in tmp_path.rglob("*.log"))

    # The variable makes wakepy grant the request where there is no desktop to ask.
    with subprocess.Popen(command, cwd=ROOT, env={**os.environ, "WAKEPY_FAKE_SUCCESS": "1"}) as app:
        deadline = time.monotonic() + PATIENCE_S
        while "awake" not in logged() and app.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
        app.kill()
    assert "Keeping the screen awake: True" in logged()
