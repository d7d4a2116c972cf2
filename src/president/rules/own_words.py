"""Options that hold a table's own words. They change nothing in play."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from president.rules.kinds import Option
from president.rules.notation import structured

MAX_TITLES_AN_END = 12

# Control characters, and the marks that turn round the text that follows.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


def tidied(text: str) -> str:
    """A person's own words on one line, with nothing in them that a screen would obey."""
    return " ".join(unicodedata.normalize("NFC", _UNWANTED.sub(" ", text)).split())


def one_line(option: Option, raw: object, limit: int) -> str:
    if not isinstance(raw, str) or re.search("[\ud800-\udfff]", raw):
        raise option.refusal(raw)
    if len(text := tidied(raw)) > limit:
        raise option.fault("long-text", f"takes at most {limit} characters a line", limit=limit)
    return text


@dataclass(frozen=True)
class TitleNames:
    """`top` counts down from first place and `bottom` up from last. An empty name is left out."""

    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    middle: str = ""

    def __bool__(self) -> bool:
        return bool(self.top or self.bottom or self.middle)

    def of(self, place: int, players: int, is_titled: bool) -> str:
        """The name of a place, or "". `is_titled`: whether it usually has a title of its own."""
        above, below = place - 1, players - place
        is_top, is_bottom = above < len(self.top), below < len(self.bottom)
        if is_top and is_bottom:
            is_top, is_bottom = above < below, below < above
        if is_top or is_bottom:
            return self.top[above] if is_top else self.bottom[below]
        is_end_left_out = not (self.top if above < below else self.bottom)
        return "" if is_titled and is_end_left_out else self.middle


class Titles(Option):
    @property
    def expected(self) -> str:
        example = '{ top = ["Boss", "Deputy"], bottom = ["Scum"], middle = "Worker" }'
        return f"names of at most {self.high} characters, like {example}"

    def read(self, raw: object) -> TitleNames:
        given = asdict(raw) if isinstance(raw, TitleNames) else structured(raw)
        if not isinstance(given, Mapping):
            raise self.refusal(raw)
        parts = {str(key).strip().lower(): value for key, value in given.items()}
        if unknown := parts.keys() - {"top", "bottom", "middle"}:
            raise self.refusal(min(unknown))
        top, bottom = (self._names(parts.get(end, ())) for end in ("top", "bottom"))
        return TitleNames(top, bottom, one_line(self, parts.get("middle", ""), self.high))

    def write(self, value: TitleNames) -> dict[str, Any]:
        parts = {"top": [*value.top], "bottom": [*value.bottom], "middle": value.middle}
        return {key: part for key, part in parts.items() if part}

    def _names(self, raw: object) -> tuple[str, ...]:
        given = structured(raw)
        items = given.split(",") if isinstance(given, str) else given
        if not isinstance(items, list | tuple):
            raise self.refusal(raw)
        if len(items) > MAX_TITLES_AN_END:
            cause = f"takes at most {MAX_TITLES_AN_END} names for each end"
            raise self.fault("too-many", cause, limit=MAX_TITLES_AN_END)
        names = [one_line(self, item, self.high) for item in items]
        while names and not names[-1]:
            names.pop()
        return tuple(names)


class Lines(Option):
    @property
    def expected(self) -> str:
        example = '["The Scum makes the tea."]'
        return f"up to {self.most} lines of {self.high} characters, like {example}"

    def read(self, raw: object) -> tuple[str, ...]:
        given = structured(raw)
        items = given.splitlines() if isinstance(given, str) else given
        if not isinstance(items, list | tuple):
            raise self.refusal(raw)
        lines = tuple(filter(None, (one_line(self, item, self.high) for item in items)))
        if len(lines) > self.most:
            raise self.fault("too-many", f"takes at most {self.most} lines", limit=self.most)
        return lines
