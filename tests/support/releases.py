"""The code of earlier releases, taken from the git history."""

import shutil
import subprocess
import sys

import pytest

from tests.support.device_process import ROOT

RELEASES = {1: "55e17f4", 2: "0ccb2ac", 3: "8d01e72"}


def checkout(release, tmp_path_factory):
    folder, commit = tmp_path_factory.getbasetemp() / f"release-{release}", RELEASES[release]
    if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", commit], cwd=ROOT).returncode:
        pytest.skip("needs a checkout with the git history")
    if not folder.exists():
        folder.mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        assert evaluate(folder, "import tenochtitlan_desk as t; print(t.__file__)").startswith(str(folder))
    return folder


def evaluate(folder, program):
    return subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True)
