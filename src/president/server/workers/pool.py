"""A pool of worker processes, as the event loop sees it."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from president.server.logs import set_up_logs
from president.server.refusals import Refused
from president.workers import Pool, WorkerFailed

T = TypeVar("T")

_SILENCE_SECONDS = 60


class Workers:
    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self.jobs = 0
        """How many are running or waiting."""
        prepare = partial(_prepare, niceness)
        self._pool = Pool(size, prepare=prepare, silence_seconds=_SILENCE_SECONDS)

    async def run(
        self,
        job: Callable[..., T],
        *args: object,
        progress: Callable[[float], None] | None = None,
    ) -> T:
        """With `progress`, the job gets a `progress(done, total)` keyword of its own."""
        loop = asyncio.get_running_loop()
        report = progress and (lambda share: loop.call_soon_threadsafe(progress, share))
        self.jobs += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(job, *args, progress=report))
        except (WorkerFailed, OSError):
            raise Refused("busy") from None
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._pool.close(wait=False)


def _prepare(niceness: int) -> None:
    set_up_logs("warning")
    if hasattr(os, "nice"):
        os.nice(niceness)
