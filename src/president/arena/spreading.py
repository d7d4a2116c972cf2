"""Cuts a run of numbered games into batches, for this process, other processes or a cluster.

A game depends on its number alone and totals are whole numbers, so no cut changes a result.
"""

import os
import time
from collections.abc import Generator
from contextlib import closing
from typing import Any, Protocol, TypeVar

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

Batch = tuple[range, Any, float]
"""The games, their totals, and the seconds that they took."""


class Job(Protocol[T_co]):
    def run(self, games: range) -> T_co: ...

    def close(self) -> None: ...


class Crew(Protocol):
    @property
    def slots(self) -> int:
        """How many batches it takes at a time."""

    @property
    def batch_seconds(self) -> float:
        """How long a batch should last."""

    def start(self, games: range) -> None: ...

    def wait(self) -> Batch: ...

    def close(self) -> None: ...


class Alone:
    slots = 1
    batch_seconds = 0.1

    def __init__(self, job: Job[object]) -> None:
        self._job, self._games = job, range(0)

    def start(self, games: range) -> None:
        self._games = games

    def wait(self) -> Batch:
        return timed(self._job, self._games)

    def close(self) -> None:
        self._job.close()


def timed(job: Job[object], games: range) -> Batch:
    start = time.perf_counter()
    return games, job.run(games), time.perf_counter() - start


def cores() -> int:
    """How many cores this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def spread(
    job: Job[T], games: range, workers: int = 1, cluster: str | None = None
) -> Generator[tuple[range, T], None, None]:
    """Yield batches of games with their totals, in order. Close this to stop the workers."""
    finished: dict[int, tuple[range, T]] = {}
    started = given = games.start
    size, busy = 1, 0
    with closing(_crew(job, min(workers, len(games)), cluster)) as crew:
        while given < games.stop:
            while busy < crew.slots and started < games.stop:
                # Batches shrink at the end, so that the workers finish together.
                share = min(size, max(1, (games.stop - started) // crew.slots))
                crew.start(range(started, started + share))
                started, busy = started + share, busy + 1
            batch, totals, seconds = crew.wait()
            busy -= 1
            size = max(1, int(len(batch) * min(4, crew.batch_seconds / max(seconds, 1e-6))))
            finished[batch.start] = batch, totals
            while given in finished:
                batch, totals = finished.pop(given)
                given = batch.stop
                yield batch, totals


def _crew(job: Job[object], workers: int, cluster: str | None) -> Crew:
    if cluster is not None:
        from president.arena.cluster import Cluster

        return Cluster(job, cluster)
    if workers > 1:
        from president.arena.processes import Processes

        return Processes(job, workers)
    return Alone(job)
