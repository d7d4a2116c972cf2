"""Writes records: whole, or as the match goes on."""

import os
from collections.abc import Iterable
from pathlib import Path

from president.match import Match
from president.match.events import Fact
from president.records.lines import to_line


def record_text(facts: Iterable[Fact]) -> str:
    return "".join(f"{to_line(fact)}\n" for fact in facts)


def write_record(match: Match, path: str | os.PathLike[str]) -> None:
    """Write the whole match. A file already there is replaced only once the new one is safe."""
    target = Path(path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        _write(draft, "w", match.facts)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


class Recorder:
    """Keeps a file up to date with a match. Call `save()` after each change."""

    def __init__(self, match: Match, path: str | os.PathLike[str]) -> None:
        self.match, self.path = match, Path(path)
        self._saved = 0
        self.save()

    def save(self) -> None:
        saved, self._saved = self._saved, 0  # After a failure, the next save starts afresh.
        if saved:
            _write(self.path, "a", self.match.facts[saved:])
        else:
            write_record(self.match, self.path)
        self._saved = len(self.match.facts)


def _write(path: Path, mode: str, facts: Iterable[Fact]) -> None:
    with path.open(mode, encoding="utf-8", newline="\n") as file:
        file.write(record_text(facts))
        file.flush()
        os.fsync(file.fileno())
