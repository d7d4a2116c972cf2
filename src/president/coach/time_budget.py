"""Shares a limited time among the steps of a job, and reports its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

Progress = Callable[[int, int], object]
"""Called with the steps done and the steps in all."""


class TimeBudget:
    """`work` is the most that the steps add up to, in any unit."""

    def __init__(
        self, steps: int, work: float, seconds: float | None, progress: Progress | None
    ) -> None:
        self._steps, self._done, self._work_left = steps, 0, work
        self._deadline = None if seconds is None else monotonic() + seconds
        self._grace = (seconds or 0) + 1
        self._progress = progress
        self.is_rushed = False
        """Whether the clock cut any step short."""

    @property
    def is_overdue(self) -> bool:
        """Whether to give up the steps that are left.

        Each step does some work however little time it has, and uncompiled that adds up.
        """
        return self._deadline is not None and monotonic() > self._deadline + self._grace

    @contextmanager
    def step(self, work: float) -> Iterator[float | None]:
        """Yields the seconds that a step may take: its share of those left."""
        start, allowed = monotonic(), None
        if self._deadline is not None:
            allowed = max(self._deadline - start, 0) * work / max(self._work_left, work)
        self._work_left -= work
        yield allowed
        self.is_rushed |= allowed is not None and monotonic() - start >= allowed
        self.skip()

    def skip(self) -> None:
        self._done += 1
        if self._progress:
            self._progress(self._done, self._steps)
