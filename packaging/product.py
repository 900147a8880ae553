"""The names under which the product is packaged."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "tenochtitlan_desk"
NAME = "Tenochtitlan Desk"  # Also the windowed program.
COMMAND = "tenochtitlan-desk"  # Its console twin.
VERSION = runpy.run_path(str(ROOT / PACKAGE / "__init__.py"))["__version__"]
ICON = ROOT / "resources/icons/app.ico"

DIST = ROOT / "dist"
WINDOWS_ZIP = DIST / f"{COMMAND}-{VERSION}-windows-x64.zip"
WINDOWS_SETUP = DIST / f"{COMMAND}-{VERSION}-windows-x64-setup.exe"
