"""Batches on a Dask cluster. Its scheduler runs again any batch that a lost worker held."""

import logging
import time
from concurrent.futures import CancelledError
from contextlib import closing
from copy import deepcopy
from importlib.metadata import version
from typing import Any

from president.arena.jobs import Batch, Job, timed
from president.errors import PresidentError, quoted
from president.extras import needs_extra

with needs_extra("dask", "An arena on a cluster"):
    import distributed

CONNECT_SECONDS = 10
_dask: Any = distributed  # Few of its functions have types.
_log = logging.getLogger("president.arena")


class Cluster:
    def __init__(self, job: Job[object], address: str) -> None:
        try:
            self._client = _dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            message = (
                f"No Dask scheduler answers at {quoted(address)} ({str(error)[:100]}).\n"
                "Give the address that 'dask scheduler' prints, like tcp://127.0.0.1:8786."
            )
            raise PresidentError("no-cluster", message) from None
        self._job, self._version = job, version("president-game")
        self._running: set[Any] = set()
        self._began = time.monotonic()
        self.slots = self._count_slots()
        if not self._client.nthreads():
            _log.warning("The cluster has no worker yet. Waiting for one.")

    @property
    def batch_seconds(self) -> float:
        # Each batch starts its bots afresh, so a long run is better cut into long batches.
        return min(30, 0.5 + (time.monotonic() - self._began) / 10)

    def start(self, numbers: range) -> None:
        self._running.add(self._client.submit(_run, self._job, numbers, self._version, pure=False))

    def wait(self) -> Batch:
        try:
            future = next(_dask.as_completed(self._running, loop=self._client.loop))
            self._running.remove(future)
            batch: Batch = future.result()
            self.slots = self._count_slots()
        except (CancelledError, _dask.comm.CommClosedError):
            raise _failure("The scheduler was lost. Start it again, then add --resume") from None
        except _dask.KilledWorker:
            raise _failure(
                "The same deals ended one worker after another: see their logs"
            ) from None
        except ImportError as error:
            cause = (
                f"A worker cannot import {error.name}. Install president-game and the bots on each"
            )
            raise _failure(cause) from None
        return batch

    def close(self) -> None:
        self._client.close()

    def _count_slots(self) -> int:
        """Two batches for each thread, so that none waits for the network."""
        return 2 * max(1, int(sum(self._client.nthreads().values())))


def _run(job: Job[object], numbers: range, expected: str) -> Batch:
    if (found := version("president-game")) != expected:
        raise _failure(f"A worker has president-game {found}, not {expected}. Use the same on all")
    with closing(deepcopy(job)) as own:  # A worker's threads may be handed the same object.
        return timed(own, numbers)


def _failure(cause: str) -> PresidentError:
    return PresidentError("cluster-failed", f"{cause}.")
