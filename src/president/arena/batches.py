"""Cuts a run of numbered deals or matches into batches, for this process, workers or a cluster.

Each depends on its number alone and totals are whole numbers, so no cut changes a result.
"""

import os
from collections.abc import Generator
from contextlib import closing
from typing import TypeVar

from president.arena.jobs import Job, Runner, ThisProcess

T = TypeVar("T")


def cores() -> int:
    """How many cores this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def run_in_batches(
    job: Job[T], numbers: range, workers: int = 1, cluster: str | None = None
) -> Generator[tuple[range, T], None, None]:
    """Yield batches of numbers with their totals, in order. Close this to stop the workers."""
    finished: dict[int, tuple[range, T]] = {}
    started = given = numbers.start
    size, busy = 1, 0
    with closing(_runner(job, min(workers, len(numbers)), cluster)) as runner:
        while given < numbers.stop:
            while busy < runner.slots and started < numbers.stop:
                # Batches shrink at the end, so that the workers finish together.
                share = min(size, max(1, (numbers.stop - started) // runner.slots))
                runner.start(range(started, started + share))
                started, busy = started + share, busy + 1
            batch, totals, seconds = runner.wait()
            busy -= 1
            size = max(1, int(len(batch) * min(4, runner.batch_seconds / max(seconds, 1e-6))))
            finished[batch.start] = batch, totals
            while given in finished:
                batch, totals = finished.pop(given)
                given = batch.stop
                yield batch, totals


def _runner(job: Job[object], workers: int, cluster: str | None) -> Runner:
    if cluster is not None:
        from president.arena.cluster import Cluster

        return Cluster(job, cluster)
    if workers > 1:
        from president.arena.processes import Processes

        return Processes(job, workers)
    return ThisProcess(job)
