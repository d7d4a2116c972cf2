"""A run of numbered deals or matches, and what plays a batch of them."""

import time
from typing import Any, Protocol, TypeVar

T_co = TypeVar("T_co", covariant=True)

Batch = tuple[range, Any, float]
"""The numbers of its deals or matches, their totals, and the seconds that they took."""


class Job(Protocol[T_co]):
    def run(self, numbers: range) -> T_co: ...

    def close(self) -> None: ...


class Runner(Protocol):
    @property
    def slots(self) -> int:
        """How many batches it takes at a time."""

    @property
    def batch_seconds(self) -> float:
        """How long a batch should last."""

    def start(self, numbers: range) -> None: ...

    def wait(self) -> Batch: ...

    def close(self) -> None: ...


class ThisProcess:
    slots = 1
    batch_seconds = 0.1

    def __init__(self, job: Job[object]) -> None:
        self._job, self._games = job, range(0)

    def start(self, numbers: range) -> None:
        self._games = numbers

    def wait(self) -> Batch:
        return timed(self._job, self._games)

    def close(self) -> None:
        self._job.close()


def timed(job: Job[object], numbers: range) -> Batch:
    start = time.perf_counter()
    return numbers, job.run(numbers), time.perf_counter() - start
