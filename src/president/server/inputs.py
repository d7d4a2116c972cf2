"""Reads what a client sends, trusting none of it."""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NoReturn, TypeVar

from president.errors import PresidentError
from president.rules import Rules, load_rules
from president.server.limits import MAX_NAME
from president.server.refusals import Refused
from president.text import Words, language_of
from president.textfiles import check_nesting

T = TypeVar("T")

# Control characters, and the marks that turn round the text that follows.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


_decode = json.JSONDecoder(parse_constant=_no_constant).decode
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Fields:
    """A JSON object whose fields are checked as they are taken."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise Refused("bad-request")
        self.data: dict[str, Any] = data

    @classmethod
    def parse(cls, text: str | bytes) -> "Fields":
        try:
            text = text if isinstance(text, str) else text.decode("utf-8-sig")
            if text.count("[") + text.count("{") > 8:
                check_nesting(text)
            data = _decode(text)
            if "\\u" in text:
                json.dumps(data, ensure_ascii=False).encode()  # Half a surrogate pair fails here.
        except (ValueError, RecursionError, PresidentError):
            raise Refused("bad-request") from None
        return cls(data)

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) is not None

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.data[key] if key in self else default
        if type(value) is not kind:
            raise Refused("bad-field", field=key)
        return value

    def number(self, key: str, low: float, high: float) -> float:
        value = self.data.get(key)
        if not isinstance(value, int | float) or isinstance(value, bool):
            raise Refused("bad-field", field=key)
        if not low <= value <= high:
            raise Refused("bad-field", field=key)
        return value

    def choice(self, key: str, valid: Collection[str]) -> str:
        if (value := self.take(key, str)) not in valid:
            raise Refused("bad-field", field=key)
        return value

    def part(self, key: str) -> "Fields":
        return Fields(self.take(key, dict, {}))

    def line(self, key: str, limit: int) -> str:
        """One line of a person's own words."""
        text = unicodedata.normalize("NFC", _UNWANTED.sub(" ", self.take(key, str)))
        text = " ".join(text.split())
        if not any(unicodedata.category(letter)[0] not in "CMZ" for letter in text):
            raise Refused(f"empty-{key}")
        if len(text) > limit:
            raise Refused("too-long", limit=limit)
        return text

    def name(self) -> str:
        return self.line("name", MAX_NAME)

    def rules(self) -> Rules:
        # Only ever a mapping: given a string, `load_rules` would open a file.
        return load_rules(self.part("rules").data)


def words_for(lang: str | None, *, polite: bool = False) -> Words:
    return Words(language_of(lang or "") or "en", polite=polite)
