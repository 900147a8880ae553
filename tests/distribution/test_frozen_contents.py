"""A frozen build takes Qt by allow-list, so a new import could work from source and fail only there."""

import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def found_in(folder, files, pattern):
    texts = (file.read_text(encoding="utf-8") for file in (ROOT / folder).rglob(files))
    return {name for text in texts for name in re.findall(pattern, text, re.MULTILINE)}


def test_every_qml_module_that_a_screen_imports_is_shipped(script):
    imported = {name.replace(".", "/") for name in found_in("ui", "*.qml", r"^import (Qt[\w.]*)")}
    assert {"QtQuick"} <= imported <= set(script("contents").QML_MODULES)


def test_every_part_of_qt_that_the_code_imports_is_shipped(script):
    imported = found_in("tenochtitlan_desk", "*.py", r"\bPySide6(?:\.| import )Qt(\w+)")
    assert {"Core"} <= imported <= set(script("contents").QT_BINDINGS)


@pytest.mark.parametrize("library", ["Qt6VirtualKeyboard.dll", "libQt6QuickTimeline.so.6"])
def test_a_gpl_only_part_of_qt_stops_the_build(script, library):
    with pytest.raises(SystemExit, match="allow-list"):
        script("contents").is_wanted(f"PySide6/{library}", library)


@pytest.mark.parametrize(
    ("name", "content"), [("icuuc.dll", b"MZ"), ("kernel32.dll", b"MZ".ljust(64) + b"Wine builtin DLL")]
)
def test_a_part_of_wine_stops_the_build(script, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SystemExit, match="belongs to Wine"):
        script("package").refuse_parts_of_wine(tmp_path)


def test_each_bundled_library_brings_its_licence(script):
    places = script("contents").library_licences(["zeroconf._dns", "xlsxwriter", "json"])
    assert sorted(file.name for file in places.values()) == ["COPYING", "LICENSE.txt"]


def test_the_windows_build_gets_the_libraries_locked_for_windows_with_their_hashes(script):
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    lines = script("wine").requirements_on_windows(lock).splitlines()
    names = {line.partition("==")[0] for line in lines}
    assert {"pefile", "pywin32-ctypes", "pyside6-essentials"} <= names
    assert not {"jeepney", "macholib"} & names
    assert all("--hash=sha256:" in line for line in lines)


def test_the_notices_of_the_works_inside_qt_are_those_of_the_locked_qt():
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    version = re.search(r"^pyside6-essentials==(\d+\.\d+)", lock, re.MULTILINE)[1]
    notices = (ROOT / "resources/licences/Qt-third-party.txt").read_text(encoding="utf-8")
    assert f"Qt {version} " in notices.splitlines()[0]
