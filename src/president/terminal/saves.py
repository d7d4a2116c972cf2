"""The records of the matches played in the terminal."""

import errno
import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from president.errors import PresidentError
from president.folders import data_folder
from president.match import Match
from president.records import Recorder, load_record


class InUse(PresidentError):
    """A match that another terminal is playing."""


class SavedMatch:
    """A match and its file, which no other terminal can take until `close`."""

    def __init__(self, match: Match, path: Path, torn_line: int | None = None) -> None:
        self.match, self.path, self.torn_line = match, path, torn_line
        self.has_failed = False
        """Whether the last attempt to save failed."""
        self._recorder: Recorder | None = None
        self._lock: BinaryIO | None = None

    @classmethod
    def start(cls, match: Match) -> "SavedMatch":
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{match.rules.base}-{os.urandom(2).hex()}.jsonl"
        return cls(match, matches_folder() / name)

    @classmethod
    def open(cls, path: Path, seed: int | None) -> "SavedMatch":
        record = load_record(path, seed=seed)
        record.match.settle()
        saved = cls(record.match, path.resolve(), record.torn_line)
        if not record.match.is_over:
            with suppress(OSError):  # Saving will say what is wrong with the folder.
                saved._hold()
        return saved

    def save(self) -> None:
        try:
            if self._recorder:
                self._recorder.save()
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._hold()
                self._recorder = Recorder(self.match, self.path)
        except OSError:
            self.has_failed = True
            raise
        self.has_failed = False

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            with suppress(OSError):
                os.unlink(self._lock.name)

    def _hold(self) -> None:
        # The record itself cannot carry the lock: it is replaced when it is first written.
        if self._lock:
            return
        lock = self.path.with_name(f".{self.path.name}.lock").open("ab")
        if not _try_to_lock(lock):
            lock.close()
            message = f"{self.path} is being played in another terminal. Quit it there first."
            raise InUse("in-use", message)
        self._lock = lock


def matches_folder() -> Path:
    return data_folder() / "matches"


def _try_to_lock(file: BinaryIO) -> bool:
    """Whether the file is ours, as it always is on a file system with no locks.

    The system lets go of such a lock when its process ends, however it ends.
    """
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if sys.platform == "win32":
            return error.errno == errno.EINVAL
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
