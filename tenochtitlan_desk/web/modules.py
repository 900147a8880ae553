"""Joins ES modules into one script, so that a station is one file in the phone's cache and no user needs Node.

    import { tr } from "./words.js";              const { tr } = $0;
    export function title() { ... }        →      function title() { ... }
                                                  return { title };

Each module becomes a function that runs once, after those that it imports. Only these two forms are understood.
Comments and indentation are stripped line by line, so a template string must end on its line.
"""

import re
from pathlib import Path

_COMMENT = re.compile(r"^ *(/\*\*(?s:.*?)\*/|//.*)", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_IMPORT = re.compile(r'^import \{([\w\s,]+)\} from "(\.[\w./]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_NOT_UNDERSTOOD = re.compile(r"^(import|export)\b.*|</script|<!--", re.MULTILINE | re.IGNORECASE)


def joined(main: Path) -> str:
    """`main` and all that it imports, without comments and indentation."""
    names: dict[Path, str] = {}
    parts: list[str] = []

    def add(file: Path, importers: tuple[Path, ...]) -> str:
        if file in importers:
            raise ValueError(f"{file.name} imports itself by way of {importers[-1].name}")
        if file not in names:

            def taken(found: re.Match[str]) -> str:
                module = add((file.parent / found[2]).resolve(), (*importers, file))
                return f"const {{{found[1].replace(' as ', ': ')}}} = {module};"

            source = _COMMENT.sub("", file.read_text("utf-8"))
            if any(line.count("`") % 2 for line in source.splitlines()):
                raise ValueError(f"{file.name} cannot be joined: a template string goes beyond its line")
            source = _IMPORT.sub(taken, source)
            exported = ", ".join(name for _, name in _EXPORT.findall(source))
            source = _EXPORT.sub(r"\1", source)
            if strange := _NOT_UNDERSTOOD.search(source):
                raise ValueError(f"{file.name} cannot be joined: {strange[0]}")
            names[file] = f"${len(names)}"
            parts.append(f"const {names[file]} = (() => {{\n{source}\nreturn {{ {exported} }};\n}})();")
        return names[file]

    add(main.resolve(), ())
    return _INDENT.sub("", "\n".join(parts))
