"""Events as plain data, for views and for the wire. Records keep less: see `records.lines`."""

from dataclasses import fields
from typing import Any

from president.cards import Card
from president.match.events import Event
from president.match.moves import Shape
from president.rules import Rules


def event_to_json(event: Event) -> dict[str, Any]:
    data = {"type": event.type}
    for field in fields(event):
        data["as" if field.name == "stands_for" else field.name] = _plain(
            getattr(event, field.name)
        )
    return data


def _plain(value: object) -> Any:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Shape):
        return value._asdict()
    if isinstance(value, Rules):
        return value.to_dict()
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
