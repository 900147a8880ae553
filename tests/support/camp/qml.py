"""What any screen offers, read from its own QML without Qt.

`node/qml.js` evaluates the bindings against the display record. So a key is there only if it is visible and enabled,
it has its real name and text, and it calls the action that its `onTapped` calls. Layout is left out: nothing here is
off the screen or beneath something else, except under a dialog or a pause.
"""

import json
import re
from functools import lru_cache
from pathlib import PurePosixPath

import msgspec

from tenochtitlan_desk import assets, wording
from tests.border.qml_syntax import Node, closer, parse
from tests.support.camp.device import Control, Device

_LEAVES = {"Key", "Label", "Art", "Scene", "Ladder", "Chart", "QrCode", "ScrollKeys"}
"""Components whose insides only draw."""
_LAYOUT = re.compile(r"(anchors|Layout|Keys|Accessible|font|border)\..*|x|y|(implicit)?([wW]idth|[hH]eight)")
_TEXT = r'"(?:[^"\\]|\\.)*"'


class Screens:
    """One for each Node process. Most dialogs and menus recur, so their controls are kept."""

    def __init__(self, node):
        self._node = node
        self.read = lru_cache(4096)(self._read)
        paths = {path.relative_to(assets.ui()).as_posix(): path for path in assets.ui().rglob("*.qml")}
        node.ask(
            "qml", {name: _component(name, path.read_text("utf-8"), paths) for name, path in paths.items()}
        )

    def _read(self, file, view):
        return self._node.ask("controls", file, view.decode())

    def controls(self, screen, file=None):
        found = self.read(file or _file_of(type(screen)), msgspec.json.encode(screen.view()))
        return {
            name: Control(text, off, tone, do=tuple(do) and (screen, *do))
            for name, text, off, tone, do in found
        }


class Window(Device):
    """The screens of a shell, as its QML draws them."""

    def __init__(self, node, shell):
        self._screens, self.shell, self._shown = node.screens, shell, None

    def controls(self):
        if self._shown is None:
            shell, read = self.shell, self._screens.controls
            shell.update()
            if shell.dialog:
                self._shown = {"dialog": Control()} | read(shell.dialog)
            else:
                frame = read(shell, "Main.qml")
                del frame["dialog"]
                self._shown = frame if frame.pop("page").off else read(shell.page) | frame
        return self._shown

    def keys(self):
        """Those that can be tapped now."""
        return {name: one for name, one in self.controls().items() if one.do and not one.off}

    def look_again(self):
        self._shown = None

    def press(self, name):
        screen, action, *arguments = self.controls()[name].do
        self.shell.act(lambda: getattr(screen, action)(*arguments))
        self.look_again()


def _file_of(kind):
    """As `gui.adapter.qml_file`, which would load Qt."""
    stem = kind.__name__.removesuffix("Page") if kind.__name__.endswith("Page") else f"{kind.__name__}Dialog"
    return f"screens/{kind.__module__.split('.')[-2]}/{stem}.qml"


def _component(file, source, files):
    """The tree of a file, with each binding as JavaScript and each type resolved to its file."""
    # The parser takes a template apart. A string of the same length keeps every token's place in the source.
    root = parse(file, re.sub(r"`[^`\n]*`", lambda found: f'"{"_" * (len(found[0]) - 2)}"', source))
    if PurePosixPath(file).stem in _LEAVES:
        root.children.clear()

    def tree(node):
        bindings = {name: value for name, value in node.bindings.items() if not _LAYOUT.fullmatch(name)}
        return {
            "type": node.type,
            "file": _nearest(node.type, file, files),
            "id": node.id,
            "declared": node.declared,
            "bindings": {
                name: tree(value) if isinstance(value, Node) else _script(name, value, source)
                for name, value in bindings.items()
            },
            "children": list(map(tree, node.children)),
            "inline": {name: tree(one) for name, one in node.inline.items()},
        }

    return tree(root)


def _nearest(name, user, files):
    folder = str(PurePosixPath(user).parent)
    found = [file for file in files if file.endswith(f"/{name}.qml") and file != user]
    return min(
        found, key=lambda f: (not f.startswith(folder), "parts/" not in f and "Kit/" not in f), default=""
    )


def _script(name, tokens, source):
    """An expression. That of a function or a signal's handler gives a function."""

    def text(part):
        return source[part[0].place[2] : part[-1].place[2] + len(part[-1])]

    end = closer(tokens, 0) if tokens[0] == "(" else 0
    is_function = tokens[end + 1 : end + 2] == ["=>"]
    if is_function and not tokens[end + 1].place[0]:
        script = f"{re.sub(r': *[A-Za-z<>]+', '', text(tokens[: end + 1]))} => {text(tokens[end + 2 :])}"
    elif re.fullmatch(r"(.*\.)?on[A-Z]\w*", name) and not is_function:
        script = f"() => {{ {text(tokens)} }}"
    else:
        script = f"(() => {text(tokens)})()" if tokens[0] == "{" else text(tokens)
    script = re.sub(
        rf"qsTr\(({_TEXT})\)", lambda found: json.dumps(wording.lookup(json.loads(found[1]))), script
    )
    return script.replace(".arg(", r".replace(/%\d/, ")
