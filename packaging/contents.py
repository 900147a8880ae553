"""What goes into a frozen build. Qt comes by allow-list: small, and without GPL-only modules."""

import importlib.metadata
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import PySide6
from product import PACKAGE, ROOT

WINDOWS = sys.platform == "win32"
PYSIDE = Path(PySide6.__file__).parent
QT = PYSIDE if WINDOWS else PYSIDE / "Qt"

# Quick loads Network and OpenGL; Test, with which self-check taps, loads Widgets.
QT_BINDINGS = ["Core", "Gui", "Network", "OpenGL", "Qml", "Quick", "Svg", "Test", "Widgets"]
QT_LIBRARIES = {
    *QT_BINDINGS,
    *("QmlMeta", "QmlModels", "QmlWorkerScript", "QuickLayouts"),
    *("DBus", "WaylandClient", "XcbQpa"),
}
QML_MODULES = ["QtQml", "QtQml/Models", "QtQml/WorkerScript", "QtQuick", "QtQuick/Layouts", "QtQuick/Window"]
WINDOWS_PLUGINS = ["platforms/qoffscreen.dll", "platforms/qwindows.dll"]
LINUX_PLUGINS = [
    "platforms/libqoffscreen.so",
    "platforms/libqxcb.so",
    "platforms/libqwayland.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
]
# Python's own needs. Graphics, fonts and the C++ runtime must be those of the machine that runs the program.
LINUX_SYSTEM_LIBRARIES = re.compile(r"lib(python|ssl|crypto|sqlite3|ffi|bz2|lzma|expat|z\.)")

# Optional imports of our libraries, which the development environment would otherwise satisfy.
UNUSED = [
    *("_pytest", "click", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools"),
    *("PIL", "lxml", "numpy", "pandas"),
    *("_distutils_hack", "curses", "pydoc", "readline", "tkinter", "unittest"),
    *(f"sqlalchemy.dialects.{name}" for name in ("mssql", "mysql", "oracle", "postgresql")),
]


def own_modules() -> list[str]:
    """Commands and pages are imported by name, which no analysis can follow."""
    files = (ROOT / PACKAGE).rglob("*.py")
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names if not name.endswith("__main__"))


def qt_plugins() -> list[tuple[str, str]]:
    plugins = [QT / "plugins" / name for name in (WINDOWS_PLUGINS if WINDOWS else LINUX_PLUGINS)]
    for module in QML_MODULES:
        plugins += (QT / "qml" / module).glob("*.dll" if WINDOWS else "*.so")
    return [_in_place(plugin) for plugin in plugins]


def data_files() -> list[tuple[str, str]]:
    own = [(str(ROOT / folder), f"{PACKAGE}/{folder}") for folder in ("ui", "resources")]
    return own + [_in_place(QT / "qml" / module / "qmldir") for module in QML_MODULES]


def _in_place(file: Path) -> tuple[str, str]:
    return str(file), str(file.parent.relative_to(PYSIDE.parent))


def is_wanted(name: str, source: str) -> bool:
    """Whether a binary that the analysis found belongs in the build."""
    file = Path(name).name
    if (qt := re.match(r"(?:lib)?Qt6(\w+)", file)) and qt[1] not in QT_LIBRARIES:
        raise SystemExit(
            f"{file} is not on the allow-list. Check that it is LGPL, then add it to contents.py."
        )
    if WINDOWS:
        from_windows = Path(source).is_relative_to(os.environ["SYSTEMROOT"])
        return not from_windows and not file.lower().startswith(("api-ms-win-", "ucrtbase"))
    from_system = file == name and file.startswith("lib") and not Path(source).is_relative_to(PYSIDE.parent)
    return not from_system or not Path(source).is_absolute() or bool(LINUX_SYSTEM_LIBRARIES.match(file))


def library_licences(modules: Iterable[str]) -> dict[str, Path]:
    """The licence files of each library that one of these modules is from, by their place in the package."""
    owners = importlib.metadata.packages_distributions()
    covered_by_readme = {PACKAGE, "PySide6", "shiboken6"}
    tops = {module.partition(".")[0] for module in modules} - covered_by_readme
    licences = {}
    for name in sorted({name for top in tops for name in owners.get(top, [])}):
        library = importlib.metadata.distribution(name)
        about = [file for file in library.files if file.parts[0].endswith(".dist-info")]
        texts = [file for file in about if re.match(r"licen[cs]e|copying|notice", file.name, re.IGNORECASE)]
        if not texts:
            raise SystemExit(f"{name} would be bundled, but comes without a licence file.")
        for file in texts + [file for file in about if "sboms" in file.parts]:
            licences[f"{name}-{library.version}/{file.name}"] = Path(file.locate())
    return licences
