"""Python and QML agree on every field of a display record and on every action."""

import ast
import importlib
import pkgutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path
from typing import get_args

import grimp
import pytest

import tenochtitlan_desk
from tenochtitlan_desk import assets, pads, screens
from tenochtitlan_desk.gui.adapter import qml_file
from tenochtitlan_desk.screens.frame.routes import Route, page_class
from tenochtitlan_desk.screens.frame.screen import Screen, actions
from tests.border.follow import Border
from tests.border.qml_syntax import parse

MODULES = [
    found.name
    for package in (screens, pads)
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
]
SOURCES = {
    path.relative_to(assets.ui()).as_posix(): path.read_text("utf-8") for path in assets.ui().rglob("*.qml")
}
TREES = {name: parse(name, text) for name, text in SOURCES.items()}
WINDOWS = {"Shell": "Main.qml", "DemoBar": "DemoWindow.qml", "StartTrouble": "StartTrouble.qml"}
SCREENS = {
    kind: WINDOWS.get(kind.__name__) or qml_file(kind)
    for module in map(importlib.import_module, MODULES)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Screen) and kind.view is not Screen.view
}


def followed(trees, kinds=SCREENS):
    border = Border(trees)
    for kind in kinds:
        border.follow(kind, SCREENS[kind])
    return border


@pytest.fixture(scope="module")
def border():
    return followed(TREES)


def test_qml_reads_only_fields_and_calls_only_actions_that_python_has(border):
    assert "\n".join(border.problems()) == ""


def test_every_field_of_a_display_record_is_read_and_every_action_is_called(border):
    own = [record for record in border.records if record.__module__.startswith(screens.__name__)]
    read = {
        (base, name) for record, name in border.used if isinstance(record, type) for base in record.__mro__
    }
    unread = [
        f"{r.__module__}.{r.__name__}.{n}" for r in own for n in r.__struct_fields__ if (r, n) not in read
    ]
    called = {method for method, _ in border.used}
    idle = {
        method.__qualname__ for kind in SCREENS for method in actions(kind).values() if method not in called
    }
    assert "\n".join(sorted([*unread, *idle])) == ""


@pytest.mark.parametrize(
    ("route", "file", "old", "new"),
    [
        ("stand", "screens/stand/ToolKeys.qml", ".cash_low", ".cash_short"),
        ("stand", "screens/stand/ToolKeys.qml", ".recount(", ".count_again("),
        ("stand", "Kit/Ladder.qml", ".colour.shade", ".colour.tint"),
        ("backups", "screens/copies/Backups.qml", "row.reason", "row.cause"),
        ("link", "screens/joining/Link.qml", 'go("stick")', 'go("usb")'),
    ],
)
def test_a_name_changed_in_qml_alone_is_found(route, file, old, new):
    assert old in SOURCES[file]
    trees = TREES | {file: parse(file, SOURCES[file].replace(old, new, 1))}
    assert [text for text in followed(trees, [page_class(route)]).complaints if text.startswith(file)]


def test_every_route_leads_to_a_page():
    assert {page_class(route) for route in get_args(Route)} <= set(SCREENS)


def test_the_screens_import_with_qt_and_sqlalchemy_out_of_reach():
    program = "import sys; sys.modules.update(PySide6=None, sqlalchemy=None); import " + ", ".join(MODULES)
    subprocess.run(
        [sys.executable, "-c", program], check=True, cwd=Path(tenochtitlan_desk.__file__).parents[1]
    )


def test_a_record_of_more_than_three_fields_is_built_by_keyword():
    package, found = Path(tenochtitlan_desk.__file__).parent, []
    trees = {path: ast.parse(path.read_text("utf-8")) for path in package.rglob("*.py")}
    classes = [node for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    records = {c.name for c in classes if any(keyword.arg == "frozen" for keyword in c.keywords)}
    records -= {c.name for c in classes if not c.keywords}  # Another class may have the same name.
    for path, tree in trees.items():
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and len(node.args) > 3)
        found += [
            f"{path.name}:{c.lineno}" for c in calls if ast.unparse(c.func).rpartition(".")[2] in records
        ]
    assert found == []


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(tenochtitlan_desk.__name__, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_source_folder_is_a_heap():
    files = [*Path(tenochtitlan_desk.__file__).parent.rglob("[!_]*.py"), *assets.ui().rglob("*.*")]
    assert [folder for folder, count in Counter(file.parent for file in files).items() if count > 22] == []
