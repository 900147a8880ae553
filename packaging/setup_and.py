"""Sets up .venv from requirements.lock on a machine that has only Python, and then does one thing.

python packaging/setup_and.py run [ARGUMENTS]      start the app, or one of its commands
python packaging/setup_and.py test [ARGUMENTS]     run pytest
python packaging/setup_and.py package [ARGUMENTS]  build the packages (see docs/building.md)
python packaging/setup_and.py check-windows        try the Windows packages under Wine
python packaging/setup_and.py stop                 only set up
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

import debian

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
ACTIONS = {
    "run": ["-m", "tenochtitlan_desk"],
    "test": ["-m", "pytest"],
    "package": [str(ROOT / "packaging" / "package.py")],
    "check-windows": [str(ROOT / "packaging" / "check_windows.py")],
    "stop": ["-c", ""],
}


def install_system_packages() -> None:
    packages = debian.missing_for_qt()
    if not importlib.util.find_spec("ensurepip"):
        packages.append(f"python{sys.version_info.major}.{sys.version_info.minor}-venv")
    debian.install(packages)


def install_locked_libraries() -> None:
    """The stamp is written last, so a set-up that was interrupted starts again."""
    stamp = VENV / "installed-from"
    wanted = hashlib.sha256(LOCK.read_bytes() + sys.version.encode()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the locked libraries into {VENV}. This happens once.", file=sys.stderr, flush=True)
    venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    subprocess.run(
        [*pip, "install", "--require-hashes", "--no-deps", "-r", LOCK], stdout=sys.stderr, check=True
    )
    stamp.write_text(wanted)


def main(action: str = "", *arguments: str) -> int:
    if action not in ACTIONS:
        sys.exit(__doc__)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tenochtitlan Desk needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    try:
        if sys.platform == "linux":
            install_system_packages()
        install_locked_libraries()
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed for the reason above. It needs the internet, the first time only.")
    command = [str(PYTHON), *ACTIONS[action], *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)
    if action == "test":
        os.chdir(ROOT)
        if sys.platform == "linux":
            debian.offer_browsers()
    if os.name != "nt":  # There, exec would hand the prompt back while the program still runs.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
