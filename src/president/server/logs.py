"""Logs as JSON Lines on stderr. They name tables and causes, never a token, a card or a chat."""

import json
import logging
import traceback
from datetime import UTC, datetime

_FIELDS = ("table", "cause", "address", "count", "server")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip().partition("\n")[0],
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.name == "president.bots":
            entry["event"] = "an outside bot lost a move"  # What it said may show its hand.
        if record.exc_info and record.exc_info[0]:
            # An exception's own words can quote cards, so only its kind and place are kept.
            entry["fault"] = record.exc_info[0].__name__
            frames = traceback.extract_tb(record.exc_info[2])
            entry["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(entry)


def set_up_logs(level: str) -> None:
    logging.raiseExceptions = False  # On a full disk, the log fails too.
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("president").setLevel(level.upper())
    logging.getLogger("uvicorn").setLevel(logging.ERROR)  # Any visitor can cause its warnings.
