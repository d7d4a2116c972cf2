"""Shares a limited time among the steps of a job, and reports its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

Progress = Callable[[int, int], object]
"""Called with the steps done and the steps in all."""


class Pace:
    def __init__(self, steps: int, seconds: float | None, progress: Progress | None) -> None:
        self._steps, self._done = steps, 0
        self._deadline = None if seconds is None else monotonic() + seconds
        self._progress = progress
        self.is_rushed = False
        """Whether the clock cut any step short."""

    @contextmanager
    def step(self) -> Iterator[float | None]:
        """Yields the seconds that a step may take: an even share of those left."""
        start, allowed = monotonic(), None
        if self._deadline is not None:
            allowed = max(self._deadline - start, 0) / (self._steps - self._done)
        yield allowed
        self.is_rushed |= allowed is not None and monotonic() - start >= allowed
        self.skip()

    def skip(self) -> None:
        self._done += 1
        if self._progress:
            self._progress(self._done, self._steps)
