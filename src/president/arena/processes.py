"""Batches in worker processes, each of which keeps its bots from one batch to the next."""

import pickle
import sys
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue

from president import workers
from president.arena.jobs import Batch, Job, timed
from president.errors import PresidentError

_NOT_IMPORTABLE = (
    "Workers cannot import one of these bots. Put its class in a file and name it "
    "my_bot.py:MyBot, or use one worker."
)
_WORKER_LOST = (
    "A worker process ended suddenly. A Python bot that can end its process is safer as "
    "exec:COMMAND; a script that uses workers needs if __name__ == '__main__'."
)


class Processes:
    batch_seconds = 0.2

    def __init__(self, job: Job[object], count: int) -> None:
        try:
            self._job = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise PresidentError("bad-bot", _NOT_IMPORTABLE) from None
        self.slots = count
        self._pool = workers.Pool(count)
        self._finished: SimpleQueue[Future[Batch]] = SimpleQueue()

    def start(self, numbers: range) -> None:
        self._pool.submit(_run, self._job, numbers).add_done_callback(self._finished.put)

    def wait(self) -> Batch:
        try:
            while True:
                with suppress(Empty):  # Windows hears Ctrl-C only between waits.
                    return self._finished.get(timeout=0.2).result()
        except workers.WorkerFailed:
            raise PresidentError("worker-lost", _WORKER_LOST) from None

    def close(self) -> None:
        self._pool.close()


def _run(pickled_job: bytes, numbers: range) -> Batch:
    return timed(_unpickled(pickled_job), numbers)


@cache
def _unpickled(pickled_job: bytes) -> Job[object]:
    sys.stdout = sys.stderr  # A bot's prints must not end up in the report.
    try:
        job: Job[object] = pickle.loads(pickled_job)
    except (AttributeError, ImportError):
        raise PresidentError("bad-bot", _NOT_IMPORTABLE) from None
    workers.on_exit.append(job.close)
    return job
