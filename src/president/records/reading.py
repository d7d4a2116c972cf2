"""Reads a record and referees it, line by line."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from president.errors import PresidentError
from president.match import Match
from president.match.events import Fact
from president.records.lines import from_line
from president.textfiles import UnreadableFile, decode, read_bytes

MAX_RECORD_BYTES = 32 * 1024 * 1024


class RecordError(PresidentError):
    """The first fault of a record: its `path`, its `line` (if it has one) and the `reason`."""

    def __init__(self, path: str, line: int | None, cause: PresidentError) -> None:
        self.path, self.line = path, line
        where = path if line is None else f"{path}, line {line}"
        self.reason = str(cause).removeprefix(f"{where}: ")
        super().__init__(cause.code, f"{where}: {self.reason}")
        self.details = cause.details


class UnreadableRecord(RecordError):
    """A file that is not a record."""


class IllegalRecord(RecordError):
    """A record of something that the rules forbid."""


@dataclass(frozen=True)
class Record:
    match: Match
    """Exactly as far as the record goes. `settle()` adds what is forced from there."""
    torn_line: int | None
    """The last line, if it was cut short and so left out."""


def load_record(path: str | os.PathLike[str], *, seed: int | None = None) -> Record:
    origin = os.fspath(path)
    try:
        data = read_bytes(Path(path), MAX_RECORD_BYTES)
        text = decode(data, origin, may_be_torn=True)
    except UnreadableFile as error:
        line = error.details.get("line")
        raise UnreadableRecord(origin, line if isinstance(line, int) else None, error) from None
    return parse_record(text, origin, seed=seed)


def read_record(path: str | os.PathLike[str], *, seed: int | None = None) -> Match:
    """The match in a record, ready to carry on. `seed` is for the deals to come."""
    match = load_record(path, seed=seed).match
    match.settle()
    return match


def parse_record(text: str, origin: str = "record", *, seed: int | None = None) -> Record:
    lines = text.removeprefix("\ufeff").split("\n")
    if re.match(r"\s*(\[|\{\s*\n)", text.removeprefix("\ufeff")):
        message = "a record is one JSON object to a line, not a JSON array or indented JSON"
        raise UnreadableRecord(origin, None, PresidentError("not-json-lines", message))
    match: Match | None = None
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fact = from_line(line)
        except PresidentError as error:
            if match and number == len(lines) and error.code == "not-json" and _may_be_torn(line):
                return Record(match, number)
            raise UnreadableRecord(origin, number, error) from None
        try:
            match = _extended(match, fact, seed)
        except PresidentError as error:
            raise IllegalRecord(origin, number, error) from None
    if match is None:
        raise UnreadableRecord(origin, None, PresidentError("empty", "the record is empty"))
    return Record(match, None)


def _extended(match: Match | None, fact: Fact, seed: int | None) -> Match:
    if match is None:
        return Match.replay([fact], seed=seed)
    match.apply(fact)
    return match


def _may_be_torn(line: str) -> bool:
    """A crash leaves the start of a line, or on some file systems zeros."""
    return line.lstrip().startswith(("{", "\0"))
