"""Writes `docs/protocol.schema.json` and `web/protocol.d.ts` from the table's Python types.

Run it after changing a message, a request or an event: `python tools/protocol_types.py`.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from president.cards import Card
from president.match import events
from president.match.moves import MoveKind, Shape
from president.match.view import DecisionKind
from president.rules import Rules
from president.table import messages, requests
from president.table.history import Summary
from president.table.hosted_match import StandIn

Schema = dict[str, Any]

ROOT = Path(__file__).parents[1]
_SIMPLE = {str: "string", Card: "string", int: "integer", float: "number", bool: "boolean"}
# The page's types are global, so none may take the name of one of the browser's own.
_RENAMED = {"Summary": "MatchSummary"}
_RULES = ("Options", "RulesFile")
"""Objects of options, which the page declares for itself."""


class Move(TypedDict, total=False):
    """What `Move.to_json` writes, with a table's two warnings."""

    type: Required[MoveKind]
    cards: list[str]
    stands_for: list[str]
    rank: str
    shape: Shape
    offends: bool
    strands: bool


class _Remarks(TypedDict, total=False):
    by: StandIn
    was: Required[str]
    is_rename: Required[bool]


_MOVES = (
    *(events.Played, events.Passed, events.Gave, events.Discarded),
    *(events.Named, events.Asked, events.Laid, events.Took, events.Locked),
)
_REMARKS = {**dict.fromkeys(_MOVES, ("by",)), events.Replaced: ("was", "is_rename")}


class _Schemas:
    """Names each class once. A client may leave out a field with a default; a table never does."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return _reference(arguments[1])
        if origin in (Required, NotRequired):
            return self.of(arguments[0])
        if origin in (Union, UnionType):
            return {"anyOf": [*map(self.of, arguments)]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        if origin is tuple and ... not in arguments:
            return {"type": "array", "prefixItems": [*map(self.of, arguments)]}
        if origin:
            return {"type": "array", "items": self.of(arguments[0])}
        if hint in (Any, object):
            return {}
        if hint is NoneType or hint in _SIMPLE:
            return {"type": _SIMPLE.get(hint, "null")}
        return _reference("RulesFile") if hint is Rules else self._class(hint)

    def _class(self, kind: Any) -> Schema:
        is_request = kind.__module__ == requests.__name__ and "type" in vars(kind)
        name = _RENAMED.get(kind.__name__, kind.__name__) + "Request" * is_request
        name += "Event" * (name in ("Result", "Left", "Effect"))
        if name not in self.named:
            self.named[name] = self._object(kind, is_request=is_request)
        return _reference(name)

    def _object(self, kind: Any, *, is_request: bool) -> Schema:
        hints, optional = get_type_hints(kind, include_extras=True), set()
        if is_typeddict(kind):
            optional |= kind.__optional_keys__
        elif is_dataclass(kind) and kind.__module__ == requests.__name__:
            optional |= {f.name for f in fields(kind) if f.default is not f.default_factory}
        if isinstance(tag := getattr(kind, "type", MISSING), str):
            hints["type"] = Literal[tag]
        if is_request:
            hints["id"] = str
        hints |= {name: _Remarks.__annotations__[name] for name in _REMARKS.get(kind, ())}
        optional |= {"by"} if kind in _MOVES else {"id"} if is_request else set()
        written = {name: "as" if name == "stands_for" else name for name in hints}
        return {
            "type": "object",
            "properties": {written[name]: self.of(hint) for name, hint in hints.items()},
            "required": [written[name] for name in hints if name not in optional],
        }


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def json_schema() -> Schema:
    schemas = _Schemas()
    unions = {
        "ServerMessage": messages.ServerMessage,
        "ClientMessage": requests.Hello | requests.Question | requests.Command,
        "GameEvent": events.Event,
        "Decision": DecisionKind,
        **dict.fromkeys(_RULES, dict[str, Any]),
    }
    named = {name: schemas.of(hint) for name, hint in unions.items()}
    for kind in (Move, requests.NewTable, Summary):
        schemas.of(kind)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The President table's protocol",
        "description": "A message of the socket. Later releases may add fields and messages.",
        "anyOf": [_reference("ServerMessage"), _reference("ClientMessage")],
        "$defs": dict(sorted((schemas.named | named).items())),
    }


def _typescript(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(map(_typescript, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_typescript, schema['prefixItems']))}]"
    if "items" in schema:
        item = _typescript(schema["items"])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if "additionalProperties" in schema:
        return f"Record<string, {_typescript(schema['additionalProperties'])}>"
    if "properties" in schema:
        lines = (
            f"  {name}{'' if name in schema['required'] else '?'}: {_typescript(field)};\n"
            for name, field in schema["properties"].items()
        )
        return f"{{\n{''.join(lines)}}}"
    return str(schema.get("type", "any")).replace("integer", "number")


def typescript(schema: Schema) -> str:
    """As the page keeps them: `Game` is whole, and a `Problem` may be one of its own."""
    named = dict(schema["$defs"])
    named["Game"] = {**named["Game"], "required": named["Game"]["properties"]}
    named["Problem"] = {**named["Problem"], "required": ["code", "text"]}
    types = "".join(
        f"type {name} = {_typescript(each)};\n"
        for name, each in named.items()
        if name not in _RULES
    )
    header = "// Made by tools/protocol_types.py from the server's types. Do not edit.\n\n"
    return header + types.replace("game?: Game", "game?: Partial<Game>")


def files() -> dict[Path, str]:
    schema = json_schema()
    rows = ",\n".join(f"    {json.dumps(k)}: {json.dumps(v)}" for k, v in schema["$defs"].items())
    head = json.dumps({**schema, "$defs": {}}, indent=2)
    return {
        ROOT / "docs/protocol.schema.json": head.replace("{}", f"{{\n{rows}\n  }}") + "\n",
        ROOT / "src/president/web/protocol.d.ts": typescript(schema),
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
