"""Reads a QML file as a tree of objects, each with its bindings as lists of tokens."""

import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"""//[^\n]*|[ \t]+
    |(?P<token>"(?:[^"\\]|\\.)*"|`[^`]*`|(?<=\()/[^/\n]+/g?|[A-Za-z_]\w*|\d[\d.]*|\.\.\.|\?\.|\?\?|=>|[=!]==|\n|.)""",
    re.VERBOSE,
)
OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")


class Token(str):
    """`place` is the file, the line and the offset."""

    place = ("", 0, 0)


@dataclass
class Node:
    """`declared` has the types of its own properties, and `inline` the components that it defines."""

    type: str
    id: str = ""
    bindings: dict = field(default_factory=dict)
    declared: dict = field(default_factory=dict)
    children: list = field(default_factory=list)
    inline: dict = field(default_factory=dict)


def tokens_of(name, text, start=0, end=None):
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        if (word := match["token"]) and word[0] == "`":
            yield Token("(")
            for inner in re.finditer(r"\$\{([^}]*)\}", word):
                yield from tokens_of(name, text, match.start() + inner.start(1), match.start() + inner.end(1))
                yield Token("+")
            yield from map(Token, ['""', ")"])
        elif word:
            token = Token(word)
            token.place = (name, text.count("\n", 0, match.start()) + 1, match.start())
            yield token


def closer(tokens, at):
    """The index of the bracket that closes the one at `at`."""
    depth = 0
    for index in range(at, len(tokens)):
        depth += (tokens[index] in OPENERS) - (tokens[index] in CLOSERS)
        if not depth:
            return index
    raise ValueError(f"a bracket stays open at {tokens[at].place}")


def split(tokens, *separators):
    """At the separators that lie outside all brackets."""
    parts, at = [[]], 0
    while at < len(tokens):
        end = closer(tokens, at) if tokens[at] in OPENERS else at
        if tokens[at] in separators:
            parts.append([])
        else:
            parts[-1] += tokens[at : end + 1]
        at = end + 1
    return [part for part in parts if part]


def parse(name, text):
    return _object(split(list(tokens_of(name, text)), "\n")[-1])


def _is_object(tokens):
    return bool(re.match(r"[A-Z]\w* (on \w+ )?\{", " ".join(tokens[:4])))


def _members(tokens):
    """A line that begins no member continues the one before."""
    members = []
    for line in split(tokens, "\n"):
        if re.match(r"(\w+ (\. \w+ )*[:{]|\w+ \w+ )", " ".join([*line[:12], ""])):
            members.append(line)
        else:
            members[-1] += line
    return members


def _object(tokens):
    node = Node(tokens[0])
    for member in _members(tokens[tokens.index("{") + 1 : -1]):
        colon = member.index(":") if ":" in member else len(member)
        if _is_object(member):
            node.children.append(_object(member))
        elif member[0] == "component":
            node.inline[member[1]] = _object(member[3:])
        elif member[0] == "function":
            node.bindings[member[1]] = [
                *member[2 : closer(member, 2) + 1],
                Token("=>"),
                *member[member.index("{") :],
            ]
        elif member[0] != "signal":
            name, value = "".join(member[:colon]), member[colon + 1 :]
            if "property" in member[: colon - 1]:
                name = member[colon - 1]
                node.declared[name] = member[member.index("property") + 1]
            if name == "id":
                node.id = value[0]
            elif _is_object(value):
                node.bindings[name] = _object(value)
            elif value:
                node.bindings[name] = value
    return node
