"""What the commands `review` and `study` share."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from president.cli import common
from president.coach import Phrase
from president.coach.time_budget import Progress
from president.text import Words

_BAR = 100


def add_seconds_argument(parser: ArgumentParser, job: str, uncompiled: int) -> None:
    parser.add_argument(
        "--seconds",
        type=common.whole_number(1, 1_000_000),
        metavar="S",
        help=f"cut {job} short after about that long (default: never; uncompiled, {uncompiled})",
    )


@contextmanager
def tracked(label: str) -> Iterator[Progress]:
    """A progress bar for a job that learns its own length as it starts."""
    shown = 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        advance(_BAR * done // total - shown)
        shown = _BAR * done // total

    with common.progress(label, _BAR) as advance:
        yield report


def with_text(data: Any, words: Words) -> Any:
    """JSON in which each sentence has its `text` beside its key."""
    if isinstance(data, list):
        return [with_text(item, words) for item in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"key", "params"}:
        return {**data, "text": _phrase(data).say(words)}
    return {name: with_text(value, words) for name, value in data.items()}


def _phrase(data: dict[str, Any]) -> Phrase:
    params = data["params"].items()
    return Phrase(data["key"], {k: _phrase(v) if isinstance(v, dict) else v for k, v in params})
