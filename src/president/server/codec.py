"""JSON to and from the table's types. What a client sends is trusted in nothing."""

import re
from typing import Any, TypeVar

import msgspec

from president.errors import PresidentError
from president.table import requests
from president.table.refusals import Refused
from president.table.steps import FORMAT, Change, Snapshot
from president.textfiles import check_nesting

T = TypeVar("T")

_MAX_ID = 40
_FIELD_AT_FAULT = re.compile(r"missing required field `(\w+)`|\.(\w+)(?:\[\w+\])*`$")

encode = msgspec.json.Encoder().encode
plain = msgspec.to_builtins
_decode_object = msgspec.json.Decoder(dict[str, Any]).decode


def parse(text: str | bytes) -> dict[str, Any]:
    """A JSON object. A field that is null counts as absent."""
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
        if text.count("[") + text.count("{") > 8:
            check_nesting(text)
        return {name: value for name, value in _decode_object(text).items() if value is not None}
    except ValueError:
        raise Refused("bad-request") from None


def read(kind: type[T], data: dict[str, Any]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        found = _FIELD_AT_FAULT.search(str(error))
        field = found and (found[1] or found[2])
        # Cards that are no list are unreadable in the same way here as inside a move.
        is_named = field and field != "cards"
        raise (Refused("bad-field", field=field) if is_named else Refused("bad-request")) from None


def read_id(data: dict[str, Any]) -> str | None:
    id = data.get("id")
    if id is not None and (not isinstance(id, str) or len(id) > _MAX_ID):
        raise Refused("bad-field", field="id")
    return id


def read_request(
    data: dict[str, Any],
) -> requests.Question | requests.Command | requests.Unreadable:
    name = data.get("type")
    if not isinstance(name, str) or name not in requests.BY_TYPE:
        raise Refused("bad-field", field="type")
    kind = requests.BY_TYPE[name]
    try:
        request: requests.Question | requests.Command = read(kind, data)
    except PresidentError as error:
        if issubclass(kind, requests.Question):
            raise
        error.__traceback__ = error.__context__ = None  # Their frames will hold the request.
        return requests.Unreadable(name, error)
    return request


def read_stored(kind: type[T], text: str) -> T:
    """Raises a `ValueError` if it is damaged. Fields that it does not know are passed over."""
    stored = msgspec.json.decode(text, type=kind)
    if isinstance(stored, Change | Snapshot) and stored.format > FORMAT:
        raise ValueError(f"a step of format {stored.format} needs a later release")
    return stored
