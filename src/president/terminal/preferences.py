"""How the people at this keyboard like to play. It is kept beside the record of their match."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from president.engine import COMPILED
from president.text import LANGUAGES, Words, system_language
from president.textfiles import check_nesting, read_text

PACES = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}
FORMAT = 1
_MAX_BYTES = 4096
_KEPT: dict[str, tuple[object, ...]] = {
    "lang": tuple(LANGUAGES),
    "polite": (False, True),
    "hints": (False, True),
    "auto_pass": (False, True),
    "pace": tuple(PACES),
}
"""What a resumed match remembers, with the values that each can take."""


@dataclass(frozen=True)
class Preferences:
    lang: str = "en"
    polite: bool = False
    hints: bool = True
    auto_pass: bool = False
    pace: str = "normal"
    is_repeatable: bool = False
    """A seeded run lets no clock cut a bot or the coach short, unless they run uncompiled."""

    @classmethod
    def of(cls, record: Path | None, people: int, flags: Mapping[str, Any]) -> "Preferences":
        """The flags that were given, then those kept with the record, then the defaults."""
        usual = cls(system_language(), hints=people <= 1, is_repeatable=flags["seed"] is not None)
        kept = _read(_file_of(record)) if record else {}
        return replace(usual, **_valid(kept) | _valid(flags))

    @property
    def words(self) -> Words:
        return Words(self.lang, polite=self.polite)

    def cap(self, seconds: float) -> float | None:
        return None if self.is_repeatable and COMPILED else seconds

    def keep_with(self, record: Path) -> None:
        with suppress(OSError):  # The match matters more, and saving it says what is wrong.
            kept = {"format": FORMAT} | _valid(vars(self))
            _file_of(record).write_text(json.dumps(kept) + "\n", encoding="utf-8")


def forget_preferences(record: Path) -> None:
    with suppress(OSError):
        _file_of(record).unlink()


def _file_of(record: Path) -> Path:
    return record.with_name(f".{record.name}.preferences")


def _read(path: Path) -> dict[str, Any]:
    """A record may come alone, and it resumes whatever state this file is in."""
    with suppress(ValueError):
        check_nesting(text := read_text(path, _MAX_BYTES))
        if isinstance(found := json.loads(text), dict):
            return found
    return {}


def _valid(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: values[name] for name, allowed in _KEPT.items() if values.get(name) in allowed}
