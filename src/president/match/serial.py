"""Events as plain data, for views and for the wire. Records keep less: see `records.lines`."""

from dataclasses import fields
from functools import cache
from typing import Any

from president.cards import Card
from president.match.events import Event
from president.match.moves import Shape
from president.rules import Rules

_ALREADY_PLAIN = frozenset([int, bool, str, type(None)])


def event_to_json(event: Event) -> dict[str, Any]:
    data = {"type": event.type}
    kind: type = type(event)
    for key, name in _keys(kind):
        value = getattr(event, name)
        data[key] = value if type(value) in _ALREADY_PLAIN else _plain(value)
    return data


@cache
def _keys(kind: type) -> list[tuple[str, str]]:
    return [
        ("as" if field.name == "stands_for" else field.name, field.name) for field in fields(kind)
    ]


def _plain(value: object) -> Any:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Shape):
        return value._asdict()
    if isinstance(value, Rules):
        return value.to_dict()
    if not isinstance(value, tuple):
        return value
    return [str(item) if type(item) is Card else _plain(item) for item in value]
