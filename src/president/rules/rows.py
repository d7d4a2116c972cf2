"""Rules that a table writes for itself, as rows: `[[effects]]` and `[[beats]]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Literal, get_args

from president.cards import JOKER
from president.errors import nearest, quoted
from president.rules.kinds import Option, RulesError
from president.rules.notation import structured
from president.rules.own_words import one_line

When = Literal["play", "pass", "skipped", "first", "last"]
Do = Literal[
    "clear", "skip", "turn-round", "reverse-trick", "revolution", "hand-on", "hand-back",
    "discard", "all-discard", "name-rank", "say",
]  # fmt: skip

FOR_EACH_CARD = ("skip", "hand-on", "hand-back", "discard", "name-rank")
MAY_BE_OPTIONAL = ("hand-on", "hand-back", "discard")
MAX_TEXT = 100
MAX_COUNT = 16


@dataclass(frozen=True)
class EffectRow:
    """When a play holds `count` of the ranks or cards `on`, it does `do`."""

    on: tuple[str, ...]
    do: Do
    count: int | str = "any"
    """`any`, `odd`, exactly a number, or at least one, like `2+`."""
    sets_only: bool = False
    """Whether it stays silent in a sequence even under `sequence_effects`. No file says it."""
    when: When = "play"
    once: bool = False
    optional: bool = False
    text: str = ""

    def fires_on(self, count: int) -> bool:
        if isinstance(self.count, int):
            return count == self.count
        if self.count == "odd":
            return count % 2 == 1
        return count >= (1 if self.count == "any" else int(self.count[:-1]))


@dataclass(frozen=True)
class BeatRow:
    """Exactly `count` cards of the rank `on` beat any lower set of up to `size` cards."""

    on: str
    count: int
    size: int


def in_row(error: RulesError, key: str, number: int) -> RulesError:
    """Makes an error about a part of a row name the row, from 1."""
    error.args = (f"{key}, row {number}: {error}",)
    error.details |= {"row": number, "rows": key}
    error.options = (key, *error.options[1:])
    return error


def _fault(code: str, message: str, **details: object) -> RulesError:
    return RulesError(f"row-{code}", message, **details)


class _Rows(Option):
    example: ClassVar[str]
    parts: ClassVar[dict[str, Option]]

    @property
    def expected(self) -> str:
        return f"up to {self.most} rows like {self.example}"

    def read(self, raw: object) -> tuple[Any, ...]:
        given = structured(raw)
        rows = [given] if isinstance(given, Mapping) else given
        if not isinstance(rows, list | tuple):
            raise self.refusal(raw)
        if len(rows) > self.most:
            error = _fault("too-many", f"there may be {self.most} rows at most.", limit=self.most)
            raise in_row(error, self.key, self.most + 1)
        return tuple(self._numbered(number, row) for number, row in enumerate(rows, 1))

    def write(self, value: tuple[Any, ...]) -> list[dict[str, Any]]:
        return [*map(self._written, value)]

    def _written(self, row: Any) -> dict[str, Any]:
        usual = {each.name: each.default for each in fields(row)}
        stated = {key: getattr(row, key) for key in self.parts}
        return {k: self.parts[k].write(v) for k, v in stated.items() if v not in (usual[k], ())}

    def _numbered(self, number: int, raw: object) -> Any:
        given = self._written(raw) if isinstance(raw, EffectRow | BeatRow) else raw
        try:
            if not isinstance(given, Mapping):
                raise _fault("not-a-table", f"a row reads like {self.example}.")
            return self._row(dict(self._part(str(key), value) for key, value in given.items()))
        except RulesError as error:
            raise in_row(error, self.key, number) from None

    def _part(self, written: str, raw: object) -> tuple[str, Any]:
        if (key := written.strip().lower()) not in self.parts:
            suggestion = nearest(key, self.parts)
            message = f"there is no key {quoted(written)}. Did you mean {suggestion}?"
            raise _fault("unknown-key", message, part=written[:60], suggestion=suggestion)
        return key, self.parts[key].read(raw)

    def _row(self, parts: dict[str, Any]) -> Any:
        raise NotImplementedError


def _require(parts: Mapping[str, object], *keys: str) -> None:
    for key in keys:
        if not parts.get(key):
            raise _fault("missing", f"{key} is missing.", part=key)


class _Count(Option):
    @property
    def expected(self) -> str:
        return f'any, odd, a number from 1 to {MAX_COUNT}, or one with a plus like "2+"'

    def read(self, raw: object) -> int | str:
        found = re.fullmatch(r"\s*([0-9]{1,2})\s*\+\s*", raw) if isinstance(raw, str) else None
        count: int | str = super().read(found[1] if found else raw)
        return count if not found else "any" if count == 1 else f"{count}+"


class _Text(Option):
    @property
    def expected(self) -> str:
        return f"text of at most {MAX_TEXT} characters"

    def read(self, raw: object) -> str:
        return one_line(self, raw, MAX_TEXT)


def _by_key(*parts: Option) -> dict[str, Option]:
    return {part.key: part for part in parts}


class Effects(_Rows):
    example = '{ on = ["9"], count = "2+", do = "clear" }'
    parts = _by_key(
        Option("when", "", "choice", "play", get_args(When)),
        Option("on", "", "ranks", (), ("top", "any"), takes_cards=True),
        _Count("count", "", "number", "any", ("any", "odd"), low=1, high=MAX_COUNT),
        Option("do", "", "choice", "", get_args(Do)),
        Option("once", "", "flag", False),
        Option("optional", "", "flag", False),
        _Text("text", "", "lines", ""),
    )

    def _row(self, parts: dict[str, Any]) -> EffectRow:
        _require(parts, "do")
        row = EffectRow(**{"on": (), **parts})
        is_play, is_say = row.when == "play", row.do == "say"
        strays = {
            "when": not is_play and not is_say,
            "on": not is_play and row.on,
            "count": not is_play and row.count != "any",
            "once": row.once and row.do not in FOR_EACH_CARD,
            "optional": row.optional and row.do not in MAY_BE_OPTIONAL,
            "text": row.text and not is_say,
        }
        for key in filter(strays.get, strays):
            other = f'when = "{row.when}"' if key in ("on", "count") else f'do = "{row.do}"'
            raise _fault("stray", f"{key} does not go with {other}.", part=key, other=other)
        _require(parts, *["on"] * is_play, *["text"] * is_say)
        return row


class Beats(_Rows):
    example = '{ on = "2", count = 1, size = 3 }'
    parts = _by_key(
        Option("on", "", "rank", "", (JOKER,)),
        Option("count", "", "number", 1, low=1, high=MAX_COUNT),
        Option("size", "", "number", 2, low=2, high=MAX_COUNT),
    )

    def _row(self, parts: dict[str, Any]) -> BeatRow:
        _require(parts, *self.parts)
        row = BeatRow(**parts)
        if row.size <= row.count:
            raise _fault("small-size", "size must be more than count.")
        return row
