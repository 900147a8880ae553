"""Writes ui/web/snapshots.d.ts from the records that cross to a browser: `python -m tests.border.browser_types`."""

import json

from msgspec import inspect

from tenochtitlan_desk import assets
from tenochtitlan_desk.rules.building import Kind
from tenochtitlan_desk.rules.intercom import events as intercom
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.phases import Activity
from tenochtitlan_desk.rules.phones import WRITES, PhoneRole
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.web import protocol, snapshots

FILE = assets.ui("web", "snapshots.d.ts")
WORDS = {
    "Colour": Colour,
    "Side": Side,
    "Kind": Kind,
    "Activity": Activity,
    "Need": intercom.Need,
    "Role": PhoneRole,
}
POSTS = (
    protocol.Join,
    protocol.Welcome,
    protocol.Sync,
    protocol.Synced,
    protocol.Refused,
    snapshots.Snapshot,
)
NOTES = (intercom.CallMade, intercom.NoteArrived, intercom.NoteAnswered, intercom.NoteClosed)
_PLAIN = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
}


class _Declarations:
    def __init__(self):
        self.lines, self._classes = {}, {}
        self._words = {inspect.type_info(word).values: name for name, word in WORDS.items()}
        for values, name in self._words.items():
            self.lines[name] = f"export type {name} = {' | '.join(map(json.dumps, values))};"

    def of(self, annotation):
        return self._spell(inspect.type_info(annotation))

    def table(self, name, rows):
        self.lines[name] = _interface(name, [f"{key}: {self.of(kind)}" for key, kind in rows.items()])

    def _spell(self, info):
        match info:
            case inspect.Metadata():
                return self._spell(info.type)
            case inspect.LiteralType():
                words = " | ".join(map(json.dumps, info.values))
                return self._words.get(info.values, words if len(info.values) < 30 else "string")
            case inspect.UnionType():
                return " | ".join(map(self._spell, info.types))
            case inspect.TupleType():
                return f"[{', '.join(map(self._spell, info.item_types))}]"
            case inspect.CollectionType():
                return f"Array<{self._spell(info.item_type)}>"
            case inspect.DictType():
                return f"Record<{self._spell(info.key_type)}, {self._spell(info.value_type)}>"
            case inspect.StructType():
                return self._record(info)
        return _PLAIN[type(info)]

    def _record(self, info):
        name = info.cls.__name__.lstrip("_")
        if name not in self._classes:
            self._classes[name] = info.cls
            sparse = info.cls.__struct_config__.omit_defaults or info.cls in (protocol.Join, protocol.Sync)
            fields = [f"{info.tag_field}: {json.dumps(info.tag)}"] if info.tag_field else []
            fields += [
                f"{field.encode_name}{'?' * (sparse and not field.required)}: {self._spell(field.type)}"
                for field in info.fields
            ]
            array = f"export type {name} = [\n" + "".join(f"  {field},\n" for field in fields) + "];"
            self.lines[name] = array if info.array_like else _interface(name, fields)
        assert self._classes[name] is info.cls, f"Two records are called {name}."
        return name


def _interface(name, fields):
    return f"export interface {name} {{\n" + "".join(f"  {field};\n" for field in fields) + "}"


def declarations():
    found = _Declarations()
    for record in POSTS:
        found.of(record)
    found.table("Stations", snapshots.STATIONS)
    found.table("Bodies", {kind.__name__: kind for kinds in (*WRITES.values(), NOTES) for kind in kinds})
    head = "// Generated from the msgspec records by `python -m tests.border.browser_types`. Do not edit."
    return "\n\n".join([head, *(line for _, line in sorted(found.lines.items()))]) + "\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8", newline="\n")
