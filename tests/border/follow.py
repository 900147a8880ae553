"""Follows a screen's display record and actions through its QML, by their Python types.

`page.view.rows` is a list of some record. A `List` with those rows hands each to its delegate as `json`, and so on
into every component that is given a part. Where QML reads a member of a `var` whose type is lost on the way, that
is a complaint too: so no read goes unchecked.
"""

import json
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import get_type_hints

import msgspec
from msgspec import inspect as types

from tenochtitlan_desk.screens.frame.screen import actions, parameters
from tests.border.qml_syntax import OPENERS, Node, closer, split

PLAIN, LOST = "not from Python", "a var of unknown type"
_SAME_LIST = {"slice", "filter", "concat", "sort", "reverse"}
_OF_JAVASCRIPT = _SAME_LIST | {
    "length",
    "map",
    "find",
    "some",
    "every",
    "forEach",
    "join",
    "includes",
    "indexOf",
}
_OF_JAVASCRIPT |= {
    "findIndex",
    "arg",
    "replace",
    "split",
    "trim",
    "startsWith",
    "toFixed",
    "pop",
    "push",
    "reduce",
}


@dataclass(frozen=True)
class Actions:
    screen: type


class Item:
    """One object on the screen. `layers` are its use and the components that it derives from, each with its ids."""

    def __init__(self, parent):
        self.parent, self.layers, self.given = parent, [], {}

    def binding(self, name):
        return next(((node.bindings[name], ids) for node, ids in self.layers if name in node.bindings), None)

    def declared(self, name):
        return next((node.declared[name] for node, _ in self.layers if name in node.declared), None)


def _type(kind):
    """Without None and annotations."""
    if isinstance(kind, types.UnionType):
        return _type(next(one for one in kind.types if not isinstance(one, types.NoneType)))
    return _type(kind.type) if isinstance(kind, types.Metadata) else kind


def _element(value, index=()):
    if isinstance(value, types.TupleType):
        return _type(value.item_types[int(index[0]) if len(index) == 1 and index[0].isdigit() else 0])
    if isinstance(value, types.DictType):
        return _type(value.value_type)
    if isinstance(value, types.CollectionType):
        return _type(value.item_type)
    return LOST if value is LOST or isinstance(value, types.StructType) else PLAIN


class Border:
    """`files` has the tree of each QML file by its path below ui/."""

    def __init__(self, files):
        self.files = files
        self.complaints = set()
        self.used = set()
        """(class, name) of each field that was read and each action that was called."""
        self.records = set()
        self._checked, self._blind, self._evaluating = set(), {}, set()

    def follow(self, screen, file):
        view = types.type_info(get_type_hints(screen.view)["return"])
        items = []
        root = self._build(self.files[file], {"": file}, None, items)
        root.given = {"vm": Actions(screen), "view": _type(view)}
        for item in items:
            for node, ids in item.layers:
                for tokens in node.bindings.values():
                    if not isinstance(tokens, Node):
                        self._value(tokens, item, ids, {})

    def problems(self):
        blind = {
            f"{at[0]}:{at[1]}: cannot tell whose `{name}` this is"
            for at, name in self._blind.items()
            if at not in self._checked
        }
        return sorted(self.complaints | blind)

    def _build(self, node, ids, parent, items, item=None):
        if item is None:
            items.append(item := Item(parent))
        item.layers.append((node, ids))
        ids.update(node.inline)
        if node.id:
            ids[node.id] = item
        if isinstance(ids.get(node.type), Node):
            self._build(ids[node.type], _Ids(ids), parent, items, item)
        elif file := self._file_of(node.type, ids[""]):
            self._build(self.files[file], {"": file}, parent, items, item)
        for child in [*node.children, *(b for b in node.bindings.values() if isinstance(b, Node))]:
            self._build(child, ids, item, items)
        return item

    def _file_of(self, name, user):
        """The nearest file of that name."""
        found = [file for file in self.files if PurePosixPath(file).stem == name and file != user]
        folder = str(PurePosixPath(user).parent)
        return min(
            found,
            key=lambda f: (not f.startswith(folder), "parts/" not in f and "Kit/" not in f),
            default=None,
        )

    def _property(self, item, name):
        if name in item.given:
            return item.given[name]
        if name == "view" and item.declared("vm") and item.layers[-1][1][""] == "Kit/Page.qml":
            return _type(types.type_info(get_type_hints(self._property(item, "vm").screen.view)["return"]))
        if name in ("json", "modelData") and item.declared(name):
            return _element(self._model(item.parent))
        if item.declared(name) != "var":
            return PLAIN
        if (bound := item.binding(name)) is None or (item, name) in self._evaluating:
            return LOST
        self._evaluating.add((item, name))
        value = self._value(bound[0], item, bound[1], {})
        self._evaluating.remove((item, name))
        return LOST if value is PLAIN else value

    def _model(self, item):
        while item and not (
            bound := item.binding("rows") if item.declared("rows") == "var" else item.binding("model")
        ):
            item = item.parent
        if item is None:
            return LOST
        tokens, ids = bound
        value = self._value(tokens.bindings["of"] if isinstance(tokens, Node) else tokens, item, ids, {})
        return LOST if value is PLAIN else value

    def _value(self, tokens, item, ids, names, argument=PLAIN):
        """Checks all that the tokens read. Returns the first list or record among their operands."""
        names, values, at = dict(names), [], 0
        while at < len(tokens):
            token = tokens[at]
            end = closer(tokens, at) if token in OPENERS else at
            if tokens[end + 1 : end + 2] == ["=>"]:
                taken = [name for name in tokens[at : end + 1] if name.isidentifier()]
                names |= dict.fromkeys(taken, PLAIN) | dict.fromkeys(taken[:1], argument)
                names |= {tokens[i - 2]: LOST for i in range(at, end) if tokens[i] == "var"}
                at, values = end + 2, []
                continue
            if tokens[at : at + 3] == ["for", "(", "const"] and tokens[at + 4] == "of":
                end = closer(tokens, at + 1)
                names[tokens[at + 3]] = _element(self._value(tokens[at + 5 : end], item, ids, names))
                at = end + 1
                continue
            if token in ("const", "let") and tokens[at + 2] == "=":
                statement = split(tokens[at + 3 :], ";", ",", "\n")[0]
                names[tokens[at + 1]] = self._value(statement, item, ids, names)
                at += 3 + len(statement)
                continue
            if (
                token == "{"
                and tokens[at - 1] == "??"
                and values
                and isinstance(values[-1], types.StructType)
            ):
                for entry in split(tokens[at + 1 : end], ",", "\n"):
                    self._member(values[-1], entry[0], read=False)
            if token in OPENERS:
                inner = self._value(tokens[at + 1 : end], item, ids, names)
                value = inner if token == "(" else PLAIN
            elif tokens[at : at + 4] == ["JSON", ".", "parse", "("]:
                end = closer(tokens, at + 3)
                value = self._value(tokens[at + 4 : end], item, ids, names)
            else:
                value = self._name(token, item, ids, names) if token.isidentifier() else None
            at = end + 1
            if value is not None:
                value, at = self._chain(value, tokens, at, item, ids, names)
                # What stands before a question mark is a condition.
                values += [value] if tokens[at : at + 1] != ["?"] else []
        return next((value for value in values if value is LOST or _is_composite(value)), PLAIN)

    def _name(self, name, item, ids, names):
        if name in names:
            return names[name]
        return ids[name] if isinstance(ids.get(name), Item) else self._property(item, name)

    def _chain(self, value, tokens, at, item, ids, names):
        while at < len(tokens) and tokens[at] in (".", "?.", "[", "("):
            if tokens[at] == "?." and tokens[at + 1] == "[":
                at += 1
            if tokens[at] in OPENERS:
                end = closer(tokens, at)
                if isinstance(value, types.StructType):
                    self._complain(
                        tokens[at], "a field is picked by a computed name, which cannot be checked"
                    )
                self._value(tokens[at + 1 : end], item, ids, names)
                value, at = _element(value, tokens[at + 1 : end]) if tokens[at] == "[" else PLAIN, end + 1
            elif tokens[at + 2 : at + 3] == ["("] and not isinstance(value, Item | types.StructType):
                name, end = tokens[at + 1], closer(tokens, at + 2)
                arguments = split(tokens[at + 3 : end], ",")
                for part in arguments:
                    self._value(part, item, ids, names, _element(value))
                if isinstance(value, Actions):
                    self._call(value.screen, name, arguments)
                else:
                    self._member(value, name)
                value = value if name in _SAME_LIST else _element(value) if name == "find" else PLAIN
                at = end + 1
            else:
                value, at = self._member(value, tokens[at + 1]), at + 2
        return value, at

    def _member(self, value, name, *, read=True):
        if isinstance(value, Item):
            return self._property(value, name)
        if isinstance(value, types.StructType):
            self._checked.add(name.place)
            self.records.add(value.cls)
            for field in value.fields:
                if field.encode_name == name:
                    if read:
                        self.used.add((value.cls, str(name)))
                    return _type(field.type)
            self._complain(name, f"{value.cls.__module__}.{value.cls.__name__} has no field `{name}`")
        elif isinstance(value, types.DictType):
            self._checked.add(name.place)
            return _element(value)
        elif (
            value is not PLAIN
            and name not in _OF_JAVASCRIPT
            and not (isinstance(value, Actions) and name == "json")
        ):
            if value is not LOST:
                self._complain(name, f"`{name}` is read from something that is no record")
            self._blind[name.place] = name
            return LOST
        return PLAIN

    def _call(self, screen, name, arguments):
        self._checked.add(name.place)
        if (method := actions(screen).get(name)) is None:
            return self._complain(name, f"{screen.__name__} has no action `{name}`")
        self.used.add((method, str(name)))
        if len(arguments) != len(parameters(method)):
            return self._complain(name, f"`{name}` takes {len(parameters(method))} arguments")
        for tokens, kind in zip(arguments, parameters(method), strict=True):
            if len(tokens) == 1 and tokens[0].startswith('"'):
                try:
                    msgspec.convert(json.loads(tokens[0]), kind)
                except msgspec.ValidationError:
                    self._complain(name, f"`{name}` does not take {tokens[0]}")
        return None

    def _complain(self, token, text):
        self.complaints.add(f"{token.place[0]}:{token.place[1]}: {text}")


class _Ids(dict):
    """An inline component's own ids, before those of its file."""

    def __init__(self, outer):
        super().__init__()
        self._outer = outer

    def __missing__(self, name):
        return self._outer[name]

    def get(self, name):
        return super().get(name) or self._outer.get(name)


def _is_composite(value):
    return isinstance(
        value, Actions | types.StructType | types.CollectionType | types.TupleType | types.DictType
    )
